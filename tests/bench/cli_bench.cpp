// Each command that reads a story, as a whole process.

#include "core/storage/safe_write.h"
#include "tests/bench/support/story_table.h"

#include <QCoreApplication>
#include <QDir>

using namespace branchline;
using namespace branchline::bench;

namespace {

std::vector<Timing> timeCommands(const QString &folder)
{
    std::vector<Timing> timings;
    const auto time = [&](const QString &name, const QString &command, const QStringList &more = {}, int runs = 3) {
        if (!isWanted(name))
            return;
        const Measurement measured =
            timeProcess(programPath("branchline-cli"), QStringList{command, folder} + more, runs);
        timings.push_back({name, measured.milliseconds, 0, measured.mebibytes});
    };
    for (const char *command : {"check", "export", "stats", "graph"})
        time(command, command);
    time("export as a web page", "export", {"-o", scratchPath("story.html")});
    time("play three choices", "play", {"--choices", "1,1,1"});

    QFile last(QDir(folder).entryInfoList(QDir::Files).back().filePath());
    if (!last.open(QIODevice::ReadOnly))
        fail(last.errorString());
    const QString lastLine = last.fileName() + u':' + QString::number(last.readAll().trimmed().count('\n') + 1);
    time("route to the last line", "route", {"--to", lastLine}, 1);
    time("explore", "explore", {}, 1);

    QDir(folder).mkdir("playthroughs");
    const QString first = QDir(folder).entryInfoList(QDir::Files).front().baseName();
    for (int seed = 0; seed < 100; ++seed) {
        const QString text = QString("branchline playthrough 1\nseed: %1\nstart: %2::\n").arg(seed).arg(first);
        if (!writeSafely(QString("%1/playthroughs/%2.playthrough").arg(folder).arg(seed), text.toStdString()))
            fail("Cannot write a playthrough");
    }
    time("test 100 playthroughs", "test", {"--accept"});
    time("convert", "convert", {"-o", folder + "_converted"}, 1);
    return timings;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    note("Milliseconds / MiB. The target is 12x of each for 10x the scenes.");
    tabulate(timeCommands);
}
