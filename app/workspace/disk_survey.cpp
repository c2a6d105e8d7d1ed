#include "app/workspace/disk_survey.h"

#include "core/storage/file_names.h"
#include "core/storage/overrides.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QSet>

namespace branchline {
namespace {

/// A system has few watches to give. Changes beyond them are found when the window is next activated.
constexpr qsizetype kMostWatchedFolders = 1000;

FileStamp stampOf(const QFileInfo &info)
{
    return {info.size(), info.lastModified().toMSecsSinceEpoch(), info.metadataChangeTime().toMSecsSinceEpoch()};
}

QStringList foldersBelow(const QString &root)
{
    QStringList folders{root};
    for (qsizetype next = 0; next < folders.size() && folders.size() < kMostWatchedFolders; ++next) {
        for (const QFileInfo &entry :
             QDir(folders[next]).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            folders << entry.filePath();
    }
    return folders.mid(0, kMostWatchedFolders);
}

/// What a file on its own may have been renamed to: renaming leaves its size and date alone.
QStringList lookAlikes(const QDir &root, const KnownFile &lost)
{
    QStringList names;
    for (const QFileInfo &entry : root.entryInfoList(QDir::Files)) {
        const FileStamp stamp = stampOf(entry);
        if (stamp.size == lost.stamp.size && stamp.modified == lost.stamp.modified &&
            entry.suffix() == QFileInfo(toQString(lost.path)).suffix())
            names << entry.fileName();
    }
    return names;
}

} // namespace

Result<LoadedFile> readKnownFile(const QString &root, const KnownFile &file, const Settings &settings)
{
    if (file.isScript && file.encoding.empty())
        return loadScript(root, toQString(file.path), settings);
    Result<DecodedText> read = readText(QDir(root).filePath(toQString(file.path)), file.encoding);
    if (!read)
        return read.error();
    return LoadedFile{{file.path, shareText(std::move(read->text)), nullptr, read->problem}, read->encoding};
}

bool isToldByContent(const std::string &path, const Settings &settings)
{
    return !dialectForExtension(path) && !overrideFor(settings, path).dialect;
}

Survey surveyDisk(const SurveyRequest &request)
{
    const QDir root(request.root);
    Survey survey;
    const Result<QStringList> listed =
        request.standsAlone ? QStringList() : listScripts(request.root, request.settings);
    // A drive that is unplugged for a moment has deleted nothing.
    if (!root.exists() || !listed)
        return survey;
    survey.watched = request.standsAlone ? QStringList(request.root) : foldersBelow(request.root);

    const auto read = [&](const KnownFile &file, std::vector<Survey::Found> &into) {
        const QFileInfo info(root.filePath(toQString(file.path)));
        survey.watched << info.filePath();
        const FileStamp stamp = stampOf(info);
        if (stamp == file.stamp)
            return;
        if (Result<LoadedFile> loaded = readKnownFile(request.root, file, request.settings); loaded)
            into.push_back({std::move(*loaded), stamp});
    };

    QSet<QString> unknown(listed->begin(), listed->end());
    for (const KnownFile &file : request.files) {
        const QString path = toQString(file.path);
        const bool isListed = unknown.remove(path);
        // Where case does not count, a file still answers to the name that it had before its case was changed.
        const bool isRespelt =
            file.isScript && !isListed && !request.standsAlone && spelledAsListed(request.root, path) != path;
        if (isRespelt || !QFileInfo(root.filePath(path)).isFile()) {
            survey.missing.push_back(file.path);
            for (const QString &name : request.standsAlone &&file.isScript ? lookAlikes(root, file) : QStringList())
                read({name.toStdString(), true, file.encoding}, survey.added);
            continue;
        }
        if (file.isScript && !isListed && !request.standsAlone)
            survey.excluded.push_back(file.path);
        read(file, survey.changed);
    }
    for (const QString &path : std::as_const(unknown))
        read({path.toStdString(), true}, survey.added);
#ifdef Q_OS_WIN
    // Windows lets nobody rename a folder while another inside it is watched, which watching a file also does.
    survey.watched.removeIf([&root](const QString &path) {
        return root.relativeFilePath(QFileInfo(path).isDir() ? path : QFileInfo(path).path()).contains(u'/');
    });
#endif
    return survey;
}

} // namespace branchline
