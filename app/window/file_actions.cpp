#include "app/window/parts.h"
#include "app/window/saving.h"
#include "app/window/shell.h"
#include "core/editing/rename.h"
#include "core/storage/save_text.h"
#include "core/text/unicode.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/confirmation.h"
#include "widgets/panels/file_name_dialog.h"
#include "widgets/panels/story_tree.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>

namespace branchline {
namespace {

/// New, rename and delete, from the File menu for the current file and from the tree for any.
class FileActions : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(FileActions)
public:
    FileActions(Shell &shell, Saving &saving)
        : QObject(&shell), m_shell(shell), m_workspace(shell.workspace()), m_saving(saving)
    {}

    void createBeside(const std::string &neighbour)
    {
        const QFileInfo info(toQString(neighbour));
        const QString folder = neighbour.find('/') == std::string::npos ? QString() : QString(info.path() + u'/');
        const QString extension =
            dialectForExtension(neighbour) ? info.suffix() : toQString(dialectForContent({})->traits().extension);
        const std::string path = askForPath(tr("New File"), folder + u'.' + extension, {});
        if (path.empty())
            return;
        const Result<std::string> text =
            readRaw(":/templates/new." + toQString(dialectForExtension(path)->traits().extension));
        if (!m_saving.applyAndSave({{{path, {{{}, text ? *text : std::string()}}, FileEdit::Kind::Create}}}))
            return;
        const Offset end = sizeOf(m_workspace.text(path));
        m_shell.reveal({path, {end, end}});
    }

    void rename(const std::string &path)
    {
        if (!isScript(path))
            return;
        if (m_workspace.document(path)->isUntitled) {
            m_saving.saveAs(path);
            return;
        }
        const std::string newPath = askForPath(tr("Rename File"), toQString(path), path);
        if (newPath.empty() || newPath == path)
            return;
        const SnapshotPtr snapshot = m_workspace.freshSnapshot();
        const Result<ProjectEdit> edit = renameFile(*snapshot, path, newPath);
        if (!edit)
            return m_shell.showError(edit.error().message);
        if (m_saving.applyAndSave(*edit))
            m_shell.showFile(newPath);
    }

    void remove(const std::string &path)
    {
        if (!isScript(path))
            return;
        if (confirm(m_shell.window(), {.title = tr("Delete File"),
                                       .question = tr("Move %1 to the trash?").arg(toQString(path)),
                                       .yes = tr("Move to &Trash"),
                                       .detail = tr("Undo brings it back, with any changes that are not saved."),
                                       .destroys = true}))
            m_saving.applyAndSave({{{path, {}, FileEdit::Kind::Delete}}});
    }

    void showMenu(const std::string &path, QPoint at)
    {
        QMenu menu(&m_shell.window());
        const bool isProject = !m_workspace.standsAlone();
        menu.addAction(tr("&New File…"), this, [this, path] { createBeside(path); })->setEnabled(isProject);
        menu.addAction(tr("&Rename…"), this, [this, path] { rename(path); })->setEnabled(isScript(path));
        menu.addAction(tr("Move to &Trash…"), this, [this, path] { remove(path); })
            ->setEnabled(isProject && isScript(path));
        menu.exec(at);
    }

    [[nodiscard]] bool isScript(const std::string &path) const
    {
        const Document *document = m_workspace.document(path);
        return document && document->dialect;
    }

private:
    /// Empty if the writer cancels. `own` is the path of the file that is being renamed.
    std::string askForPath(const QString &title, const QString &suggestion, const std::string &own)
    {
        // Names that differ only in case are one file on Windows and macOS.
        const auto isTaken = [this, own](const QString &path) {
            const auto isSame = [&](const std::string &other) {
                return toQString(other).compare(path, Qt::CaseInsensitive) == 0;
            };
            return !isSame(own) && (QFileInfo::exists(m_workspace.absolutePath(path.toStdString())) ||
                                    std::ranges::any_of(m_workspace.documents(), isSame, &Document::path));
        };
        FileNameDialog dialog(title, suggestion, own.empty(), isTaken, &m_shell.window());
        return dialog.exec() == QDialog::Accepted ? dialog.path().toStdString() : std::string();
    }

    Shell &m_shell;
    Workspace &m_workspace;
    Saving &m_saving;
};

} // namespace

void addFileActions(Shell &shell, Saving &saving)
{
    constexpr auto file = Shell::Menu::File;
    auto *actions = new FileActions(shell, saving);
    QAction *create =
        shell.addAction(file, "newFile", FileActions::tr("New File in Pro&ject…"), QKeySequence("Ctrl+Alt+N"),
                        [&shell, actions] { actions->createBeside(shell.currentFile()); });
    QAction *rename = shell.addAction(file, "renameFile", FileActions::tr("Rena&me File…"), {},
                                      [&shell, actions] { actions->rename(shell.currentFile()); });
    QAction *remove = shell.addAction(file, "deleteFile", FileActions::tr("Move File to &Trash…"), {},
                                      [&shell, actions] { actions->remove(shell.currentFile()); });
    QObject::connect(&shell, &Shell::currentFileChanged, actions, [=, &shell] {
        const bool isProject = !shell.workspace().standsAlone();
        create->setEnabled(isProject);
        rename->setEnabled(actions->isScript(shell.currentFile()));
        remove->setEnabled(isProject && rename->isEnabled());
    });

    auto *tree = shell.window().findChild<StoryTree *>();
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(tree, &QWidget::customContextMenuRequested, actions, [tree, actions](QPoint at) {
        actions->showMenu(tree->fileAt(tree->indexAt(at)), tree->viewport()->mapToGlobal(at));
    });
}

} // namespace branchline
