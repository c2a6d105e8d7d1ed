#include "core/text/unicode.h"
#include "tests/bench/support/measure.h"

#include <QCoreApplication>

using namespace branchline;
using namespace branchline::bench;

namespace {

Measurement timeCommand(const QString &command, const QString &story)
{
    return timeProcess(programPath("branchline-cli"), {command, story}, 20, scratchPath("output"));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const Measurement ink = inkExport(10'000);
    for (const Language language : kDialects) {
        const QString story = writeStory({.language = language});
        const QString name = " 10000 scenes, " + toQString(idOf(language));
        report("export" + name, timeCommand("export", story), {.peer = ink, .timesFaster = 40, .timesSmaller = 6});
        report("check" + name, timeCommand("check", story), {.peer = ink, .timesFaster = 110});
    }
}
