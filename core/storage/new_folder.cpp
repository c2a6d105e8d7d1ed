#include "core/storage/new_folder.h"

#include "core/storage/safe_write.h"
#include "core/text/unicode.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace branchline {
namespace {

Result<Done> writeWithFolders(const QString &path, std::string_view text, QStringList &madeFolders)
{
    const QString folder = QFileInfo(path).path();
    QStringList missing;
    for (QFileInfo above(folder); !above.exists() && !missing.contains(above.filePath()); above.setFile(above.path()))
        missing.prepend(above.filePath());
    madeFolders += missing;
    if (QDir().mkpath(folder))
        return writeSafely(path, text);
    return Error{
        QCoreApplication::translate("Storage", "Cannot create the folder %1.").arg(QDir::toNativeSeparators(folder))};
}

/// Finder and Explorer leave notes of their own in a folder that was only looked at.
bool looksEmpty(const QString &folder)
{
    static const QStringList notes{".DS_Store", "desktop.ini", "Thumbs.db"};
    const auto anything = QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System;
    return std::ranges::all_of(QDir(folder).entryList(anything),
                               [](const QString &name) { return notes.contains(name, Qt::CaseInsensitive); });
}

} // namespace

Result<Done> checkNewFolder(const QString &folder)
{
    const QFileInfo info(folder);
    const QString shown = QDir::toNativeSeparators(folder);
    if (folder.isEmpty())
        return Error{QCoreApplication::translate("Storage", "The new folder needs a name.")};
    if (info.exists() && !info.isDir())
        return Error{QCoreApplication::translate("Storage", "%1 is a file. Name a new or empty folder.").arg(shown)};
    if (info.exists() && !(info.isReadable() && looksEmpty(folder)))
        return Error{QCoreApplication::translate("Storage", "%1 is not empty. Name a new or empty folder.").arg(shown)};
    return Done{};
}

Result<Done> writeNewFolder(const QString &folder, const FolderContent &content)
{
    if (auto isNew = checkNewFolder(folder); !isNew)
        return isNew;
    QDir dir(QDir(folder).absolutePath());
    QStringList madeFolders;
    QStringList madeFiles;
    for (const auto &[path, text] : content) {
        auto written = writeWithFolders(dir.filePath(toQString(path)), text, madeFolders);
        if (written) {
            madeFiles.append(toQString(path));
            continue;
        }
        for (const QString &file : std::as_const(madeFiles))
            dir.remove(file);
        while (!madeFolders.isEmpty())
            QDir().rmdir(madeFolders.takeLast());
        return written;
    }
    return Done{};
}

} // namespace branchline
