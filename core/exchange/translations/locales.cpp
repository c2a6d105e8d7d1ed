#include "core/exchange/translations/locales.h"

#include "core/exchange/line_ids.h"
#include "core/exchange/side_files.h"
#include "core/exchange/strings_context.h"
#include "core/exchange/translations/po_reader.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

#include <map>
#include <mutex>
#include <utility>

namespace branchline {
namespace {

bool isLocaleName(std::string_view name)
{
    static const QRegularExpression form(QStringLiteral(R"(\A[A-Za-z0-9][A-Za-z0-9_@-]{0,63}\z)"));
    return form.match(toQString(name)).hasMatch() && localeKey(name) != toQString(kPseudoLocale);
}

/// `de` for "German" or "Deutsch". Anything else stays as it is.
std::string codeOfLanguage(std::string_view typed)
{
    constexpr std::size_t longestCode = 3;
    const QString name = toQString(typed);
    for (int each = QLocale::C + 1; each <= QLocale::LastLanguage && typed.size() > longestCode; ++each) {
        const auto language = static_cast<QLocale::Language>(each);
        const QLocale usual(language);
        // Some native names go on with a country, as "español de España" does.
        const QString native = usual.language() == language ? usual.nativeLanguageName() : QString();
        for (const QString &known : {QLocale::languageToString(language), native, native.section(" de ", 0, 0)}) {
            if (name.compare(known, Qt::CaseInsensitive) == 0)
                return QLocale::languageToCode(language).toStdString();
        }
    }
    return std::string(typed);
}

/// The window asks after every key press, and a large file takes long to read, so each keeps what it gave last.
Result<CataloguePtr> readCatalogue(const std::string &path, std::string_view text)
{
    struct Known {
        PoReader reader;
        std::uint64_t hash = 0;
        std::optional<Result<CataloguePtr>> catalogue;
    };
    static std::mutex mutex;
    // Never freed, which for a large catalogue saves time when the process ends.
    static auto &all = *new std::map<std::string, Known>;

    const std::uint64_t hash = mixedHash(0, text);
    const std::scoped_lock lock(mutex);
    Known &known = all[path];
    if (std::exchange(known.hash, hash) != hash || !known.catalogue) {
        auto read = known.reader.read(text, toQString(path));
        known.catalogue =
            read ? Result<CataloguePtr>(std::make_shared<const Catalogue>(std::move(*read))) : read.error();
    }
    return *known.catalogue;
}

} // namespace

std::string cataloguePath(std::string_view locale)
{
    return std::string(kLocalesFolder).append("/").append(locale).append(".po");
}

QString localeKey(std::string_view locale)
{
    return toQString(trimmed(locale)).toLower().replace(u'_', u'-');
}

std::vector<std::string> localesOf(const Snapshot &snapshot, const QString &root)
{
    // A file's spelling wins over that of the settings.
    std::map<QString, std::string> found;
    const auto add = [&](const std::string &locale) {
        if (isLocaleName(locale))
            found.try_emplace(localeKey(locale), locale);
    };
    const auto addFile = [&](const std::string &path) {
        const std::string locale = QFileInfo(toQString(path)).completeBaseName().toStdString();
        if (path == cataloguePath(locale))
            add(locale);
    };
    const QDir folder(QDir(root).filePath(toQString(kLocalesFolder)));
    for (const QString &name : root.isEmpty() ? QStringList() : folder.entryList(QDir::Files))
        addFile(std::string(kLocalesFolder) + '/' + name.toStdString());
    for (const SourceFile &file : snapshot.project.files) {
        if (!file.dialect)
            addFile(file.path);
    }
    for (const std::string &locale : snapshot.settings.locales)
        add(locale);

    std::vector<std::string> locales;
    locales.reserve(found.size());
    for (auto &[key, locale] : found)
        locales.push_back(std::move(locale));
    return locales;
}

Result<std::string> localeNamed(const Snapshot &snapshot, const QString &root, std::string_view typed)
{
    const std::string code = codeOfLanguage(typed);
    if (!isLocaleName(code)) {
        return Error{
            Strings::tr("“%1” is no locale to translate into. Name one such as de or pt-BR.").arg(toQString(typed))};
    }
    const std::vector<std::string> locales = localesOf(snapshot, root);
    for (const QString &key : {localeKey(typed), localeKey(code)}) {
        if (const auto known = std::ranges::find(locales, key, localeKey); known != locales.end())
            return *known;
    }
    return code;
}

Result<CataloguePtr> loadCatalogue(const Snapshot &snapshot, const QString &root, std::string_view locale)
{
    const std::string path = cataloguePath(locale);
    if (const FileId file = snapshot.project.fileAt(path); file != kNone && !snapshot.project.files[file].readProblem)
        return readCatalogue(path, snapshot.textOf(file));
    const auto text = readSideFile(root, path);
    if (!text)
        return text.error();
    return readCatalogue(path, *text);
}

bool isStringsFile(const QString &root, const QString &path)
{
    const QFileInfo target(path);
    const QFileInfo folder(target.absolutePath());
    // Any two paths at which there is nothing compare equal.
    const auto isRoot = [&](const QFileInfo &other) { return other.exists() && other == QFileInfo(root); };
    if (isRoot(folder) && target.fileName().startsWith(u"branchline.", Qt::CaseInsensitive))
        return QStringList{"lines", "voice"}.contains(target.suffix(), Qt::CaseInsensitive);
    const QString name = toQString(kLocalesFolder);
    return target.suffix().compare(u"po", Qt::CaseInsensitive) == 0 &&
           (folder.exists() ? folder == QFileInfo(QDir(root).filePath(name))
                            : folder.fileName() == name && isRoot(QFileInfo(folder.absolutePath())));
}

} // namespace branchline
