#include "core/exchange/sheets/sheet_files.h"

#include "core/exchange/sheets/csv.h"
#include "core/exchange/sheets/xliff.h"
#include "core/exchange/sheets/xlsx.h"
#include "core/exchange/strings_context.h"
#include "core/exchange/translations/locales.h"
#include "core/exchange/translations/po_reader.h"
#include "core/exchange/translations/po_writer.h"
#include "core/storage/save_text.h"
#include "core/text/limits.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QLocale>

#include <map>

namespace branchline {
namespace {

Sheet sheetOf(const Snapshot &snapshot, const StoryLines &lines, const Catalogue &catalogue, const std::string &locale)
{
    Sheet sheet{locale};

    for (Index index = 0; index < lines.entries.size(); ++index) {
        if (!lines.isShown(index))
            continue;
        const LineEntry &line = lines.entries[index];
        Standing standing = standingOf(line.text, catalogue.find(line.id));
        using std::string;
        sheet.rows.push_back({string(line.id), string(line.file), string(line.node), string(line.speaker),
                              string(line.text), std::move(standing.text), string(nameOf(standing.status)),
                              noteOf(snapshot, lines, index)});
    }
    return sheet;
}

Result<Sheet> sheetOfPo(std::string_view text, const QString &name)
{
    const auto catalogue = parsePo(text, name);
    if (!catalogue)
        return catalogue.error();
    if (catalogue->header.empty() && catalogue->all().empty())
        return Error{Strings::tr("%1 has no messages.").arg(name)};
    Sheet sheet{headerField(*catalogue, "Language")};
    for (const TranslationPtr &each : catalogue->all()) {
        const Translation &entry = *each;
        if (entry.isAside)
            continue;
        const bool isFuzzy = entry.isDoubted || !entry.olderSource.empty();
        sheet.rows.push_back({.id = entry.id,
                              .source = entry.translatedSource(),
                              .translation = entry.text,
                              .status = std::string(nameOf(isFuzzy ? Status::Stale : Status::Translated)),
                              .isDoubted = entry.isDoubted});
    }
    return sheet;
}

Result<Sheet> parse(SheetFormat format, std::string bytes, const QString &name, std::string encoding)
{
    if (format == SheetFormat::Xliff)
        return parseXliff(bytes, name);
    if (format == SheetFormat::Po && encoding.empty())
        encoding = charsetOfPo(bytes);
    const DecodedText decoded = decode(std::move(bytes), encoding);
    if (decoded.problem) {
        return Error{Strings::tr("%1:%2: This line is not %3 text. Save the file as UTF-8 (“CSV UTF-8” "
                                 "in Excel), or import it with --sheet-encoding windows-1252, say.")
                         .arg(name, QString::number(LineIndex(decoded.text).lineOf(decoded.problem->range.begin)),
                              toQString(decoded.encoding.name))};
    }
    return format == SheetFormat::Po ? sheetOfPo(decoded.text, name) : parseCsv(decoded.text, name);
}

/// Tools write `de` as `de-DE`, and some write "German". Only two languages that are both known can disagree.
bool isOtherLanguage(std::string_view first, std::string_view second)
{
    const auto languageOf = [](std::string_view locale) {
        return QLocale::codeToLanguage(localeKey(locale).section(u'-', 0, 0));
    };
    return languageOf(first) != languageOf(second) && languageOf(first) != QLocale::AnyLanguage &&
           languageOf(second) != QLocale::AnyLanguage;
}

} // namespace

Result<SheetFormat> sheetFormatOf(const QString &path)
{
    using enum SheetFormat;
    static const std::map<QString, SheetFormat> formats{{"xlsx", Xlsx}, {"csv", Csv},   {"tsv", Tsv},    {"txt", Tsv},
                                                        {"po", Po},     {"xlf", Xliff}, {"xliff", Xliff}};
    if (const auto found = formats.find(QFileInfo(path).suffix().toLower()); found != formats.end())
        return found->second;
    return Error{Strings::tr("%1 is no kind of sheet that Branchline knows. Use .xlsx, .csv, .tsv, .po or .xlf.")
                     .arg(QDir::toNativeSeparators(path))};
}

Result<std::string> formatSheet(SheetFormat format, const Snapshot &snapshot, const StoryLines &lines,
                                const Catalogue &catalogue, const std::string &locale, std::string_view sourceLocale)
{
    if (format == SheetFormat::Po)
        return formatPo(snapshot, lines, catalogue, locale, Aside::LeftOut);
    Sheet sheet = sheetOf(snapshot, lines, catalogue, locale);
    if (format == SheetFormat::Xliff)
        return formatXliff(sheet, sourceLocale);
    const Table table = tableOf(std::move(sheet));
    if (format == SheetFormat::Xlsx)
        return formatXlsx({&table, 1});
    return formatCsv(table, format == SheetFormat::Tsv ? '\t' : ',');
}

Result<Sheet> readSheet(const QString &path, std::string_view locale, const std::string &encoding)
{
    const auto format = sheetFormatOf(path);
    if (!format)
        return format.error();
    const QString name = QDir::toNativeSeparators(path);
    if (const QFileInfo file(path);
        file.exists() && (!file.isFile() || static_cast<std::size_t>(file.size()) > limits::kFileBytes))
        return Error{Strings::tr("%1 is not an ordinary file of at most 256 MB.").arg(name)};
    auto bytes = readRaw(path);
    if (!bytes)
        return bytes.error();
    auto sheet = *format == SheetFormat::Xlsx ? readXlsx(path) : parse(*format, std::move(*bytes), name, encoding);
    if (sheet && isOtherLanguage(sheet->locale, locale)) {
        return Error{Strings::tr("%1 says that it is for %2, and not for %3.")
                         .arg(name, toQString(sheet->locale), toQString(locale))};
    }
    return sheet;
}

} // namespace branchline
