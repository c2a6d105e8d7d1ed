#include "app/window/starter_projects.h"

#include "app/window/main_window.h"
#include "app/window/shell.h"
#include "core/editing/json_edit.h"
#include "core/storage/file_moves.h"
#include "core/storage/save_text.h"
#include "core/text/unicode.h"
#include "widgets/panels/new_project_dialog.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace branchline {
namespace {

/// Leaves no file behind if it fails. With a `title`, its one script takes that name, which its web page will bear.
Result<Done> copyProject(const QString &resource, const QString &folder, const QString &title)
{
    QStringList made;
    for (QDirIterator files(resource, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        const QString source = files.next();
        QString name = QDir(resource).relativeFilePath(source);
        Result<std::string> bytes = readRaw(source);
        if (bytes && !title.isEmpty() && name == toQString(kSettingsFileName))
            bytes = withMember(*bytes, {"start"}, title);
        else if (!title.isEmpty())
            name = title + u'.' + files.fileInfo().suffix();
        const QString target = QDir(folder).filePath(name);
        const Result<Done> copied = bytes ? createFile(target, QByteArray::fromStdString(*bytes)) : bytes.error();
        if (!copied) {
            for (const QString &path : std::as_const(made))
                QFile::remove(path);
            return copied;
        }
        made << target;
    }
    return Done{};
}

void copyAndOpen(MainWindow &window, const QString &resource, const QString &folder, const QString &title = {})
{
    const Result<Done> copied = QDir(folder).isEmpty() ? copyProject(resource, folder, title) : Done{};
    if (copied)
        window.open(folder);
    else
        window.shell().showError(copied.error().message);
}

} // namespace

void openExample(MainWindow &window)
{
    copyAndOpen(window, ":/examples/ferry",
                QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/examples/ferry");
}

void createProject(MainWindow &window)
{
    NewProjectDialog dialog(&window);
    if (dialog.exec() == QDialog::Accepted)
        copyAndOpen(window, dialog.templateFolder(), dialog.folder(), QDir(dialog.folder()).dirName());
}

} // namespace branchline
