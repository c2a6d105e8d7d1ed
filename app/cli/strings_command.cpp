#include "app/cli/console.h"
#include "app/cli/opened_story.h"
#include "core/exchange/export_format.h"
#include "core/exchange/ids/kept_ids.h"
#include "core/exchange/sheets/csv.h"
#include "core/exchange/sheets/recording.h"
#include "core/exchange/sheets/sheet_files.h"
#include "core/exchange/sheets/sheet_import.h"
#include "core/exchange/sheets/xlsx.h"
#include "core/exchange/side_files.h"
#include "core/exchange/translations/locales.h"
#include "core/exchange/translations/po_writer.h"
#include "core/storage/safe_write.h"
#include "core/text/unicode.h"

#include <QDir>

namespace branchline::cli {
namespace {

/// The locale that --locale names, if it names one, with its translations.
struct Locale {
    std::string name;
    CataloguePtr catalogue;
};

Result<Locale> openLocale(const OpenedStory &opened, const Arguments &arguments)
{
    if (!arguments.has("--locale"))
        return Locale{};
    const auto name = localeNamed(opened.snapshot(), opened.root(), arguments.one("--locale"));
    if (!name)
        return name.error();
    const auto catalogue = loadCatalogue(opened.snapshot(), opened.root(), *name);
    if (!catalogue)
        return catalogue.error();
    return Locale{*name, *catalogue};
}

Result<SettledLines> keepIds(const OpenedStory &opened)
{
    return identifyLines(opened.snapshot(), opened.root(), Keeping::Create, {Deletions::Final});
}

Result<Done> writeCatalogue(const OpenedStory &opened, const StoryLines &lines, const Catalogue &catalogue,
                            const std::string &locale)
{
    return writeSideFile(opened.root(), cataloguePath(locale), formatPo(opened.snapshot(), lines, catalogue, locale));
}

Result<Done> writeOutput(const QString &path, const Result<std::string> &bytes)
{
    return bytes ? writeSafely(path, *bytes) : bytes.error();
}

Result<Done> exportSheet(const OpenedStory &opened, const Locale &locale, const QString &output,
                         const Arguments &arguments)
{
    const auto format = sheetFormatOf(output);
    if (!format)
        return format.error();
    const auto settled = keepIds(opened);
    if (!settled)
        return settled.error();
    if (!isStringsFile(opened.root(), output)) {
        const std::string source = arguments.has("--source-locale") ? arguments.one("--source-locale") : "en";
        if (auto written = writeOutput(output, formatSheet(*format, opened.snapshot(), settled->lines,
                                                           *locale.catalogue, locale.name, source));
            !written)
            return written;
    }
    remark(QStringLiteral("%1: %2.").arg(toQString(locale.name),
                                         countStatuses(settled->lines.entries, *locale.catalogue).describe()));
    // It remembers the sources that were sent, for a sheet that comes back without them.
    return writeCatalogue(opened, settled->lines, *locale.catalogue, locale.name);
}

Result<Done> exportScripts(const OpenedStory &opened, const Locale &locale, const QString &output,
                           const Arguments &arguments)
{
    const auto format = sheetFormatOf(output);
    const bool isCsv =
        format && *format == SheetFormat::Csv && arguments.all("--actor").size() == 1 && !arguments.has("--actors");
    if (!isCsv && (!format || *format != SheetFormat::Xlsx))
        return Error{Cli::tr(
            "Write recording scripts to an .xlsx file, or one actor's to .csv. The editor also writes PDF: Story › Translation and Voice › Recording Scripts.")};
    const auto voiceText = readSideFile(opened.root(), kVoiceFileName);
    const auto settled = voiceText ? keepIds(opened) : voiceText.error();
    if (!settled)
        return settled.error();
    const RecordingOrder order{locale.name, locale.catalogue.get(),
                               arguments.has("--actors") ? std::vector<std::string>() : arguments.all("--actor")};
    const auto recording = recordingOf(opened.snapshot(), settled->lines, order, *voiceText);
    if (!recording)
        return recording.error();

    std::vector<Table> tables;
    for (const RecordingScript &script : recording->scripts)
        tables.push_back(tableOf(script));
    if (auto written = writeOutput(output, isCsv ? formatCsv(tables.front()) : formatXlsx(tables));
        !written || arguments.has("--draft"))
        return written;
    return writeSideFile(opened.root(), kVoiceFileName, recording->voiceText);
}

Exit refuseForErrors()
{
    remark(Cli::tr("Nothing was written, because the story has errors."));
    return Exit::No;
}

Exit exportStrings(const Arguments &arguments)
{
    const bool isForActors = arguments.has("--actor") || arguments.has("--actors");
    if (!isForActors && !arguments.has("--locale"))
        return refuse(Cli::tr("Say whom the sheet is for: --locale for a translator, or --actor or --actors."));
    auto opened = OpenedStory::open(arguments);
    if (!opened)
        return refuse(opened.error().message);
    if (opened->remarkOn(Severity::Error))
        return refuseForErrors();
    const auto locale = openLocale(*opened, arguments);
    if (!locale)
        return refuse(locale.error().message);

    const QString output = toQString(arguments.one("--output"));
    const bool isOwnCatalogue =
        isStringsFile(opened->root(), output) && QFileInfo(output).fileName() == toQString(locale->name + ".po");
    if (const auto allowed = checkExportTarget(opened->snapshot(), opened->root(), output); !allowed && !isOwnCatalogue)
        return refuse(allowed.error().message);
    const auto done = (isForActors ? exportScripts : exportSheet)(*opened, *locale, output, arguments);
    return done ? Exit::Fine : refuse(done.error().message);
}

void writeReport(const SheetReport &report)
{
    JsonWriter json(print);
    json.object([&] {
        json.key("changes").array([&] {
            for (const SheetReport::Change &change : report.changes) {
                json.object([&] {
                    json.key("id").string(change.id);
                    json.key("before").string(change.before);
                    json.key("after").string(change.after);
                    json.key("status").string(nameOf(change.status));
                });
            }
        });
        json.key("problems").array([&] {
            for (const SheetReport::Problem &problem : report.problems) {
                json.object([&] {
                    json.key("place").string(problem.place.toStdString());
                    json.key("id").string(problem.id);
                    json.key("message").string(problem.reason.toStdString());
                });
            }
        });
        json.key("unchanged").number(report.unchanged);
        json.key("empty").number(report.empty);
    });
    json.finish();
}

Exit importStrings(const Arguments &arguments)
{
    const std::string encoding = arguments.one("--sheet-encoding");
    if (!encoding.empty() && !isKnownEncoding(encoding))
        return refuse(Cli::tr("The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.")
                          .arg(printable(encoding)));
    auto opened = OpenedStory::open(arguments);
    if (!opened)
        return refuse(opened.error().message);
    if (opened->remarkOn(Severity::Error))
        return refuseForErrors();
    const auto locale = openLocale(*opened, arguments);
    const QString file = toQString(arguments.one("FILE"));
    const auto sheet = locale ? readSheet(file, locale->name, encoding) : locale.error();
    const auto settled = sheet ? keepIds(*opened) : sheet.error();
    if (!settled)
        return refuse(printable(settled.error().message.toStdString()));

    Catalogue catalogue = *locale->catalogue;
    const SheetReport report = importSheet(*sheet, *settled, catalogue);
    if (const auto written = writeCatalogue(*opened, settled->lines, catalogue, locale->name); !written)
        return refuse(written.error().message);

    if (arguments.wantsJson()) {
        writeReport(report);
    } else {
        for (const SheetReport::Change &change : report.changes)
            printLine(printable(change.describe().toStdString()));
        for (const SheetReport::Problem &problem : report.problems)
            remark(printable(Cli::tr("%1: warning: %2").arg(file, problem.describe()).toStdString()));
        printLine(report.summary());
    }
    remark(QStringLiteral("%1: %2.").arg(toQString(locale->name),
                                         countStatuses(settled->lines.entries, catalogue).describe()));
    return !report.problems.empty() && arguments.has("--deny-warnings") ? Exit::No : Exit::Fine;
}

} // namespace

Command stringsExportCommand()
{
    using enum Option::Kind;
    return {"strings export",
            Cli::tr("Write a sheet for a translator, or scripts for actors"),
            {pathOption(),
             {"--locale", Value, "L", Cli::tr("The language to translate into or to record, such as de or pt-BR")},
             {"-o,--output", Required, "FILE", Cli::tr("Ends in .xlsx, .csv, .tsv, .po or .xlf")},
             {"--source-locale", Value, "L", Cli::tr("The language of the story, for XLIFF; en unless told")},
             {"--actor", Repeated, "NAME", Cli::tr("Write the recording script of this speaker")},
             {"--actors", Flag, "", Cli::tr("Write those of all speakers, a worksheet each")},
             {"--draft", Flag, "", Cli::tr("Do not count these scripts as the last that the actors were given")}},
            exportStrings,
            Cli::tr("Exchange sheets with translators, and write scripts for actors")};
}

Command stringsImportCommand()
{
    using enum Option::Kind;
    return {"strings import",
            Cli::tr("Take a translator's sheet into locales/L.po"),
            {pathOption(),
             {"FILE", Required, "", Cli::tr("Ends in .xlsx, .csv, .tsv, .po or .xlf")},
             {"--locale", Required, "L", Cli::tr("The language of the translations")},
             {"--sheet-encoding", Value, "NAME", Cli::tr("For a sheet that is not UTF-8 and has no byte-order mark")},
             {"--deny-warnings", Flag, "", Cli::tr("Exit with 1 if a row has a problem")},
             formatOption()},
            importStrings};
}

} // namespace branchline::cli
