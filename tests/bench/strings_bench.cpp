#include "core/exchange/sheets/csv.h"
#include "core/exchange/sheets/sheet_files.h"
#include "core/storage/safe_write.h"
#include "core/storage/save_text.h"
#include "core/text/unicode.h"
#include "tests/bench/support/measure.h"

#include <QCoreApplication>
#include <QDir>

using namespace branchline;
using namespace branchline::bench;

namespace {

using Measurements = std::vector<std::pair<QString, Measurement>>;

/// Renames every scene, and adds a word to every `nth` line.
void rewrite(const QString &story, int nth)
{
    QStringList lines = toQString(orFail(readRaw(story))).replace("scene_", "scene_x").split(u'\n');
    int count = 0;
    for (QString &line : lines) {
        if (line.count(u' ') >= 8 && ++count % nth == 0)
            line += " indeed";
    }
    orFail(writeSafely(story, lines.join(u'\n').toStdString()));
}

Measurements measure(int scenes)
{
    const QString folder = scratchPath(QString("strings%1").arg(scenes));
    const QString story = writeStory({.scenes = scenes}, folder);
    Measurements all;
    const auto time = [&](const QString &name, const QStringList &arguments, int runs = 1) {
        all.emplace_back(name, timeProcess(programPath("branchline-cli"), arguments, runs));
    };
    const auto sheet = [&](const char *extension) { return folder + ".de." + extension; };

    time("export without ids", {"export", story}, 3);
    time("first strings export", {"strings", "export", story, "--locale", "de", "-o", sheet("csv")});
    time("export with ids", {"export", story}, 3);

    Sheet filled = orFail(readSheet(sheet("csv"), "de"));
    for (SheetRow &row : filled.rows)
        row.translation = "Ü " + row.source;
    orFail(writeSafely(sheet("csv"), formatCsv(tableOf(std::move(filled)))));
    time("first strings import", {"strings", "import", story, "--locale", "de", sheet("csv")});
    time("export translated", {"export", story, "--locale", "de"}, 3);
    for (const char *extension : {"csv", "xlsx", "po", "xlf"}) {
        time(QString("strings export ") + extension,
             {"strings", "export", story, "--locale", "de", "-o", sheet(extension)}, 3);
        time(QString("strings import ") + extension, {"strings", "import", story, "--locale", "de", sheet(extension)},
             3);
    }
    time("recording scripts", {"strings", "export", story, "--actors", "--draft", "-o", sheet("xlsx")}, 3);
    rewrite(story, 10);
    time("export, a tenth reworded", {"export", story});
    rewrite(story, 1);
    time("export, all reworded", {"export", story});
    return all;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    // A scene has eleven lines and options on average.
    const Measurements small = measure(910);
    const Measurements large = measure(9'100);
    for (std::size_t at = 0; at < large.size(); ++at)
        report(large[at].first + ", 100000 lines beside 10000", large[at].second,
               {.peer = small[at].second, .timesSlower = 12});
}
