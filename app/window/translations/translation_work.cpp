#include "app/window/translations/translation_work.h"

#include "core/exchange/ids/kept_ids.h"
#include "core/exchange/sheets/sheet_files.h"
#include "core/exchange/sheets/xlsx.h"
#include "core/exchange/side_files.h"
#include "core/exchange/translations/locales.h"
#include "core/exchange/translations/po_writer.h"
#include "core/storage/file_names.h"
#include "core/storage/safe_write.h"
#include "core/text/parallel.h"
#include "core/text/unicode.h"
#include "widgets/translations/script_pdf.h"

#include <QDir>
#include <QRegularExpression>

#include <atomic>

namespace branchline {
namespace {

/// Nobody reads it: the outcome of work that was cancelled is dropped.
const Error kCancelled;

struct OpenLocale {
    /// Null for the source.
    CataloguePtr catalogue;
    SettledLines settled;
};

Result<OpenLocale> openLocale(const StoryAt &story, const std::string &locale)
{
    const auto catalogue = locale.empty() ? CataloguePtr() : loadCatalogue(*story.snapshot, story.root, locale);
    auto settled = catalogue ? identifyLines(*story.snapshot, story.root, Keeping::Create) : catalogue.error();
    if (!settled)
        return settled.error();
    return OpenLocale{*catalogue, std::move(*settled)};
}

/// Without what some system forbids in a name, and unlike those `taken` even where case does not count.
QString fileNameFor(QString title, QSet<QString> &taken)
{
    static const QRegularExpression forbidden(QStringLiteral(R"([<>:"/\\|?*\x00-\x1F]|\A\.)"));
    constexpr qsizetype longest = 60;
    title = unlikeDevices(title.replace(forbidden, QStringLiteral("_")).left(longest));
    QString name = title;
    for (int number = 2; taken.contains(name.toLower()); ++number)
        name = title + u' ' + QString::number(number);
    taken.insert(name.toLower());
    return name;
}

struct ScriptFiles {
    Result<std::string> workbook = std::string();
    std::string pdf;
};

/// One for each script, made on all cores.
std::vector<ScriptFiles> filesOf(std::span<const RecordingScript> scripts, const QString &subtitle,
                                 const Progress &progress)
{
    std::size_t all = 0;
    for (const RecordingScript &script : scripts)
        all += script.rows.size();
    std::atomic<std::size_t> done = 0;
    const auto share = [&](std::size_t rows) { return static_cast<double>(rows) / static_cast<double>(all); };
    std::vector<ScriptFiles> files(scripts.size());
    forEachInParallel(scripts.size(), [&](std::size_t at) {
        files[at].pdf = pdfOf(scripts[at], subtitle, [&] { return progress(share(++done)); });
        if (progress(share(done)))
            files[at].workbook = formatXlsx(std::array{tableOf(scripts[at])});
    });
    return files;
}

} // namespace

Result<std::string> refreshCatalogue(const StoryAt &story, const std::string &locale)
{
    const auto open = openLocale(story, locale);
    if (!open)
        return open.error();
    return formatPo(*story.snapshot, open->settled.lines, *open->catalogue, locale);
}

Result<std::string> writeSheet(const StoryAt &story, const std::string &locale, const QString &path,
                               const Progress &progress)
{
    const auto format = sheetFormatOf(path);
    const auto open = format ? openLocale(story, locale) : format.error();
    if (!open || !progress(0))
        return open ? kCancelled : open.error();
    const auto bytes = formatSheet(*format, *story.snapshot, open->settled.lines, *open->catalogue, locale);
    if (!bytes || !progress(1))
        return bytes ? kCancelled : bytes.error();
    if (const auto written = writeSafely(path, *bytes); !written)
        return written.error();
    // It remembers the sources that were sent, for a sheet that comes back without them.
    return formatPo(*story.snapshot, open->settled.lines, *open->catalogue, locale);
}

Result<std::string> takeSheet(const StoryAt &story, const std::string &locale, const QString &path,
                              const Progress &progress, SheetReportText &report)
{
    const auto sheet = readSheet(path, locale);
    if (!sheet || !progress(0))
        return sheet ? kCancelled : sheet.error();
    const auto open = openLocale(story, locale);
    if (!open)
        return open.error();
    Catalogue catalogue = *open->catalogue;
    report = textOf(importSheet(*sheet, open->settled, catalogue));
    if (!progress(1))
        return kCancelled;
    return formatPo(*story.snapshot, open->settled.lines, catalogue, locale);
}

Result<Done> writeRecordingScripts(const StoryAt &story, ScriptChoice choice, const QString &folder,
                                   const Progress &progress)
{
    const auto voiceText = readSideFile(story.root, kVoiceFileName);
    const auto open = voiceText ? openLocale(story, choice.order.locale) : voiceText.error();
    if (!open)
        return open.error();
    choice.order.catalogue = open->catalogue.get();
    const auto recording = recordingOf(*story.snapshot, open->settled.lines, choice.order, *voiceText);
    if (!recording)
        return recording.error();
    const QString language =
        choice.order.locale.empty() ? QString() : QStringLiteral(" (%1)").arg(toQString(choice.order.locale));
    const std::vector<ScriptFiles> files = filesOf(recording->scripts, QDir(story.root).dirName() + language, progress);
    if (!progress(1))
        return kCancelled;
    QSet<QString> taken;
    for (std::size_t at = 0; at < files.size(); ++at) {
        const QString path = QDir(folder).filePath(fileNameFor(recording->scripts[at].title(), taken) + language);
        const auto &[workbook, pdf] = files[at];
        Result<Done> written = workbook ? writeSafely(path + ".xlsx", *workbook) : workbook.error();
        if (written)
            written = writeSafely(path + ".pdf", pdf);
        if (!written)
            return written;
    }
    return choice.isDraft ? Done{} : writeSideFile(story.root, kVoiceFileName, recording->voiceText);
}

} // namespace branchline
