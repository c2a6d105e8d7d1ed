#include "core/storage/folder_listing.h"

#include <QDir>

namespace branchline {

QStringList filesEndingIn(const QString &folder, const QString &extension)
{
    QStringList names = QDir(folder).entryList({u'*' + extension}, QDir::Files, QDir::Name | QDir::IgnoreCase);
    // Such as the "._" twins that a Mac leaves on a shared drive, which Windows does not hide.
    names.removeIf([](const QString &name) { return name.startsWith(u'.'); });
    return names;
}

} // namespace branchline
