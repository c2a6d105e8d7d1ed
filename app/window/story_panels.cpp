#include "app/window/follow_colours.h"
#include "app/window/parts.h"
#include "app/window/shell.h"
#include "widgets/panels/problem_list.h"
#include "widgets/panels/story_tree.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

namespace branchline {
namespace {

/// Keeps a view's snapshot and colours current.
template <typename View>
void feed(Shell &shell, View *view)
{
    Workspace *workspace = &shell.workspace();
    followColours(shell, view);
    QObject::connect(workspace, &Workspace::snapshotChanged, view, &View::setSnapshot);
    QObject::connect(workspace, &Workspace::projectOpened, view, [=] { view->setSnapshot(workspace->snapshot()); });
}

void addTree(Shell &shell)
{
    auto *tree = new StoryTree;
    auto *pane = new QWidget;
    auto *column = new QVBoxLayout(pane);
    column->setContentsMargins(4, 0, 0, 0);
    QLabel *heading = headingLabel(Shell::tr("Story"));
    heading->setContentsMargins(10, 12, 0, 0);
    column->addWidget(heading);
    column->addWidget(tree);
    shell.addLeftPane(pane);
    feed(shell, tree);

    Workspace *workspace = &shell.workspace();
    const auto followCaret = [&shell, tree] { tree->setCaret(shell.caretIn(*shell.workspace().snapshot())); };
    const auto markUnsaved = [workspace, tree] {
        std::set<std::string> unsaved;
        for (const Document *document : workspace->documents()) {
            if (document->isModified())
                unsaved.insert(document->path());
        }
        tree->setUnsaved(std::move(unsaved));
    };
    QObject::connect(&shell, &Shell::caretMoved, tree, followCaret);
    QObject::connect(workspace, &Workspace::snapshotChanged, tree, followCaret);
    QObject::connect(workspace, &Workspace::snapshotChanged, tree, markUnsaved);
    QObject::connect(workspace, &Workspace::fileStateChanged, tree, markUnsaved);
    QObject::connect(tree, &StoryTree::fileChosen, &shell, [&shell](const std::string &path) { shell.showFile(path); });
    QObject::connect(tree, &StoryTree::nodeChosen, &shell, [&shell](const Snapshot &snapshot, Location name) {
        shell.reveal(snapshot, {name.file, {name.range.end, name.range.end}});
    });
}

void addProblems(Shell &shell)
{
    auto *list = new ProblemList(std::bind_front(&Shell::lineOf, &shell));
    shell.addBottomTab(list);
    feed(shell, list);
    QObject::connect(list, &ProblemList::chosen, &shell,
                     [&shell](const Snapshot &snapshot, Location location) { shell.reveal(snapshot, location); });

    const auto step = [&shell, list](int by) {
        shell.workspace().freshSnapshot();
        shell.showPane(list);
        const int count = list->model()->rowCount();
        if (count == 0)
            return;
        const int row = list->currentIndex().row();
        list->setCurrentIndex(list->model()->index((std::max(row, by > 0 ? -1 : 0) + by + count) % count, 0));
        emit list->activated(list->currentIndex());
        announce(*list, list->currentIndex().data(Qt::AccessibleTextRole).toString());
    };
    shell.addAction(Shell::Menu::Story, "nextProblem", Shell::tr("&Next Problem"), QKeySequence("F8"),
                    [step] { step(1); });
    shell.addAction(Shell::Menu::Story, "previousProblem", Shell::tr("&Previous Problem"), QKeySequence("Shift+F8"),
                    [step] { step(-1); });
    shell.menu(Shell::Menu::Story).addSeparator();
}

} // namespace

void addStoryPanels(Shell &shell)
{
    addTree(shell);
    addProblems(shell);
}

} // namespace branchline
