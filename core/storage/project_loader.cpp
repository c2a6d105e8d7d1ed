#include "core/storage/project_loader.h"

#include "core/storage/file_errors.h"
#include "core/storage/file_names.h"
#include "core/storage/glob.h"
#include "core/storage/overrides.h"
#include "core/text/limits.h"
#include "core/text/messages.h"
#include "core/text/unicode.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QSet>

#include <algorithm>

namespace branchline {
namespace {

bool hasSettings(const QDir &folder)
{
    return QFileInfo(folder.filePath(toQString(kSettingsFileName))).isFile();
}

/// Walks a project's folders, each of them once however links lead to it.
class ScriptFinder
{
public:
    ScriptFinder(const QString &root, const Settings &settings) : m_root(root)
    {
        for (const std::string &pattern : settings.include)
            m_included.emplace_back(toQString(pattern));
    }

    Result<QStringList> find()
    {
        m_folders.append(m_root.absolutePath());
        // What links lead to comes last, so that a file which is also here by its own name keeps that name.
        while (!m_folders.isEmpty() || !m_links.isEmpty()) {
            const QFileInfo next(m_folders.isEmpty() ? m_links.takeFirst() : m_folders.takeLast());
            if (m_seen.contains(next.canonicalFilePath()))
                continue;
            if (!next.isDir())
                addFile(next);
            else if (const auto entered = enter(next); !entered)
                return entered.error();
        }
        m_scripts.sort();
        return m_scripts;
    }

private:
    Result<Done> enter(const QFileInfo &folder)
    {
        const QString canonical = folder.canonicalFilePath();
        m_seen.insert(canonical);
        const QDir dir(folder.filePath());
        const bool holdsRoot =
            (m_root.canonicalPath() + u'/').startsWith(canonical.endsWith(u'/') ? canonical : canonical + u'/');
        if (m_seen.size() > 1 && (holdsRoot || hasSettings(dir)))
            return Done{};
        if (!dir.isReadable())
            return cannotRead(dir.path(), QCoreApplication::translate("Storage", "The folder may not be opened"));

        for (const QFileInfo &entry : dir.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::Name)) {
            if (entry.fileName().startsWith(u'.'))
                continue;
            if (entry.isSymbolicLink())
                m_links.append(entry.filePath());
            else if (entry.isDir())
                m_folders.append(entry.filePath());
            else
                addFile(entry);
        }
        return Done{};
    }

    void addFile(const QFileInfo &file)
    {
        const QString path = m_root.relativeFilePath(file.filePath());
        const bool isIncluded = std::ranges::any_of(m_included, [&](const Glob &glob) { return glob.matches(path); });
        if (!dialectForExtension(path.toStdString()) && (!isIncluded || isProjectsOwn(path.toStdString())))
            return;
        m_scripts.append(path);
        if (file.exists())
            m_seen.insert(file.canonicalFilePath());
    }

    QDir m_root;
    std::vector<Glob> m_included;
    QStringList m_folders;
    QStringList m_links;
    QSet<QString> m_seen;
    QStringList m_scripts;
};

Result<Settings> loadSettings(LoadedProject &loaded)
{
    if (loaded.project.standsAlone || !hasSettings(loaded.root))
        return Settings{};
    auto decoded = readText(QDir(loaded.root).filePath(toQString(kSettingsFileName)));
    if (!decoded)
        return decoded.error();
    loaded.project.files.push_back(
        {std::string(kSettingsFileName), shareText(std::move(decoded->text)), nullptr, decoded->problem});
    loaded.encodings.push_back(decoded->encoding);
    return parseSettings(*loaded.project.files.back().text);
}

} // namespace

bool isProjectsOwn(std::string_view path)
{
    return path.starts_with("branchline.") && !dialectForExtension(path);
}

bool isSourceOf(const Project &project, const QString &root, const QString &path)
{
    const QFileInfo target(path);
    return target.exists() && std::ranges::any_of(project.files, [&](const SourceFile &file) {
               return QFileInfo(QDir(root).filePath(toQString(file.path))) == target;
           });
}

QString findProjectRoot(const QString &folder)
{
    for (QDir dir(QDir::cleanPath(QDir(folder).absolutePath()));;) {
        if (hasSettings(dir))
            return dir.path();
        if (!dir.cdUp())
            return {};
    }
}

Result<QStringList> listScripts(const QString &root, const Settings &settings)
{
    return ScriptFinder(root, settings).find();
}

Result<DecodedText> readText(const QString &absolutePath, const std::string &encodingName)
{
    // A pipe or a device would be read for ever.
    if (const QFileInfo info(absolutePath); info.exists() && !info.isFile())
        return cannotRead(absolutePath, QCoreApplication::translate("Storage", "It is not an ordinary file"));
    QFile file(absolutePath);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return cannotRead(absolutePath, file.errorString());
    if (static_cast<std::size_t>(file.size()) > limits::kFileBytes)
        return DecodedText{.problem = Diagnostic{&msg::kFileTooLarge}};

    std::string bytes(static_cast<std::size_t>(file.size()), '\0');
    const qint64 read = file.read(bytes.data(), static_cast<qint64>(bytes.size()));
    if (read < 0)
        return cannotRead(absolutePath, file.errorString());
    bytes.resize(static_cast<std::size_t>(read));
    return decode(std::move(bytes), encodingName);
}

Result<LoadedFile> loadScript(const QString &root, const QString &path, const Settings &settings,
                              const LoadOptions &options)
{
    const Settings::Override named = overrideFor(settings, path.toStdString());
    auto decoded = readText(QDir(root).filePath(path), named.encoding.empty() ? options.encoding : named.encoding);
    if (!decoded)
        return decoded.error();

    SourceFile source{path.toStdString(), shareText(std::move(decoded->text)), options.dialect, decoded->problem};
    for (const Dialect *fallback : {named.dialect, dialectForExtension(source.path)})
        source.dialect = source.dialect ? source.dialect : fallback;
    if (!source.dialect)
        source.dialect = dialectForContent(*source.text, settings.syntax);
    return LoadedFile{std::move(source), decoded->encoding};
}

Result<LoadedProject> loadProject(const QString &path, const LoadOptions &options)
{
    const QFileInfo info(path.isEmpty() ? QString() : QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (!info.exists())
        return cannotRead(path, QCoreApplication::translate("Storage", "There is no such file or folder"));
    const bool isScript =
        !info.isDir() && spelledAsListed(info.path(), info.fileName()) != toQString(kSettingsFileName);
    const QString folder = info.isDir() ? info.filePath() : info.path();

    LoadedProject loaded{findProjectRoot(folder)};
    loaded.project.standsAlone = isScript && loaded.root.isEmpty();
    if (loaded.root.isEmpty())
        loaded.root = folder;
    const auto settings = loadSettings(loaded);
    if (!settings)
        return settings.error();
    auto scripts = loaded.project.standsAlone ? QStringList() : listScripts(loaded.root, *settings);
    if (!scripts)
        return scripts.error();

    const QString named =
        isScript ? spelledAsListed(loaded.root, QDir(loaded.root).relativeFilePath(info.filePath())) : QString();
    loaded.project.startFile = named.toStdString();
    if (isScript && !scripts->contains(named))
        scripts->append(named);
    for (const QString &script : std::as_const(*scripts)) {
        const bool takesDialect = isScript ? script == named : !dialectForExtension(script.toStdString());
        auto file =
            loadScript(loaded.root, script, *settings, {takesDialect ? options.dialect : nullptr, options.encoding});
        if (!file)
            return file.error();
        loaded.project.files.push_back(std::move(file->source));
        loaded.encodings.push_back(file->encoding);
    }
    return loaded;
}

} // namespace branchline
