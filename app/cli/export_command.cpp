#include "app/cli/console.h"
#include "app/cli/opened_story.h"
#include "core/exchange/export_format.h"
#include "core/text/unicode.h"

#include <QFileInfo>

namespace branchline::cli {
namespace {

Exit exportStory(const Arguments &arguments)
{
    auto opened = OpenedStory::open(arguments);
    if (!opened)
        return refuse(opened.error().message);
    if (opened->remarkOn(Severity::Warning)) {
        remark(Cli::tr("Nothing was exported, because the story has errors."));
        return Exit::No;
    }

    const QString output = toQString(arguments.one("--output"));
    const bool isToFile = arguments.has("--output") && output != u"-";
    if (const auto allowed = isToFile ? checkExportTarget(opened->snapshot(), opened->root(), output) : Done{};
        !allowed)
        return refuse(allowed.error().message);
    const auto edition =
        prepareExport(opened->sharedSnapshot(), opened->root(), arguments.one("--locale"), Deletions::Final);
    if (!edition)
        return refuse(edition.error().message);
    for (const QString &warning : edition->warnings)
        remark(printable(warning.toStdString()));

    const ExportFormat format =
        exportFormatNamed(arguments.has("--to") ? toQString(arguments.one("--to")) : QFileInfo(output).suffix());
    const auto produce = [&](const ByteSink &sink) { format.write(*edition, sink); };
    if (!isToFile) {
        produce(print);
        return Exit::Fine;
    }
    const auto written = writeSafely(output, produce);
    return written ? Exit::Fine : refuse(written.error().message);
}

} // namespace

Command exportCommand()
{
    std::vector<std::string> formats;
    for (const ExportFormat &format : exportFormats())
        formats.push_back(format.name.toStdString());
    return {"export",
            Cli::tr("Write the story for a game. With errors, nothing is written"),
            {pathOption(),
             {"-o,--output", Option::Kind::Value, "FILE", Cli::tr("Where to write; standard output unless told")},
             {"--to", Option::Kind::Value, "",
              Cli::tr("JSON for a game, or a web page that plays. JSON, unless FILE ends in .html"), formats},
             {"--locale", Option::Kind::Value, "L",
              Cli::tr("Export a translation, or “pseudo” for the source made overlong")}},
            exportStory};
}

} // namespace branchline::cli
