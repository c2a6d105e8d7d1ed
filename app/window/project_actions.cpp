#include "app/window/main_window.h"
#include "app/window/parts.h"
#include "app/window/saving.h"
#include "app/window/shell.h"
#include "app/window/starter_projects.h"
#include "app/window/window_state.h"
#include "widgets/editor/editor.h"
#include "widgets/theme/mnemonics.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>

namespace branchline {
namespace {

/// Opens the files and folders that are dropped on the widgets that it watches, and leaves dropped text to them.
class DropOpener : public QObject
{
public:
    explicit DropOpener(MainWindow &window) : QObject(&window.shell()), m_window(window) {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
            return false;
        auto &drop = static_cast<QDropEvent &>(*event);
        QStringList paths;
        for (const QUrl &url : drop.mimeData()->urls()) {
            if (url.isLocalFile())
                paths << url.toLocalFile();
        }
        if (paths.isEmpty())
            return false;
        // Never as a move, after which the file manager would delete the file.
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
        // Later, as the file manager waits for this call while a question is open.
        if (event->type() == QEvent::Drop)
            QMetaObject::invokeMethod(this, [this, paths] { m_window.openAll(paths); }, Qt::QueuedConnection);
        return true;
    }

private:
    MainWindow &m_window;
};

void addRecentMenu(MainWindow &window, const WindowState &state)
{
    QMenu *menu = window.shell().menu(Shell::Menu::File).addMenu(Shell::tr("Open &Recent"));
    menu->setObjectName("recentMenu");
    QObject::connect(menu, &QMenu::aboutToShow, &window, [&window, &state, menu] {
        menu->clear();
        for (const QString &path : state.recentProjects()) {
            if (path != window.shell().workspace().location() && QFileInfo::exists(path))
                menu->addAction(literalLabel(QDir::toNativeSeparators(path)), &window,
                                [&window, path] { window.open(path); });
        }
        if (menu->isEmpty())
            menu->addAction(Shell::tr("No Other Projects"))->setEnabled(false);
    });
}

} // namespace

void addProjectActions(MainWindow &window, const WindowState &state)
{
    constexpr auto file = Shell::Menu::File;
    Shell &shell = window.shell();
    shell.addAction(file, "newProject", Shell::tr("New &Project…"), QKeySequence("Ctrl+Shift+N"),
                    [&window] { createProject(window); });
    shell.addAction(file, "open", Shell::tr("&Open File…"), QKeySequence::Open, [&window] {
        window.openAll(QFileDialog::getOpenFileNames(&window, Shell::tr("Open File"), window.shell().workspace().root(),
                                                     scriptFilters().join(";;")));
    });
    shell.addAction(file, "openFolder", Shell::tr("Open &Folder…"), QKeySequence("Ctrl+Shift+O"), [&window] {
        const QString folder =
            QFileDialog::getExistingDirectory(&window, Shell::tr("Open Folder"), window.shell().workspace().root());
        if (!folder.isEmpty())
            window.open(folder);
    });
    addRecentMenu(window, state);

    auto *opener = new DropOpener(window);
    window.setAcceptDrops(true);
    window.installEventFilter(opener);
    QObject::connect(&shell, &Shell::editorOpened, opener, [opener](Editor *editor) {
        editor->installEventFilter(opener);
        editor->viewport()->installEventFilter(opener);
    });
}

} // namespace branchline
