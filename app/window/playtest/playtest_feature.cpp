#include "app/window/playtest/playtest_feature.h"

#include "app/window/follow_colours.h"
#include "app/window/playtest/parts.h"
#include "widgets/playtest/effects_panel.h"

namespace branchline {

RowList *newList(Shell &shell, const char *name, const QString &title)
{
    auto *list = new RowList(name, title);
    list->setWindowTitle(title);
    followColours(shell, list);
    return list;
}

RowList *newBottomList(Shell &shell, const char *name, const QString &title)
{
    RowList *list = newList(shell, name, title);
    shell.addBottomTab(list);
    return list;
}

void addPlaytestFeature(Shell &shell)
{
    Workspace *workspace = &shell.workspace();
    auto *playtest = new Playtest(
        workspace->snapshot(),
        [&shell](const Snapshot &snapshot, Location location) { return shell.lineOf(snapshot, location); }, &shell);
    auto *pane = new PlaytestPane(*playtest);
    shell.setRightPane(pane);
    followColours(shell, pane);

    const auto followCaret = [&shell, playtest, pane] {
        pane->effects().setCaret(shell.caretIn(*playtest->snapshot()));
    };
    QObject::connect(workspace, &Workspace::projectOpened, pane, [=] {
        playtest->reset(workspace->snapshot());
        pane->effects().forgetChanges();
    });
    QObject::connect(workspace, &Workspace::snapshotChanged, pane, [=](const SnapshotPtr &snapshot) {
        playtest->setSnapshot(snapshot);
        followCaret();
    });
    QObject::connect(&shell, &Shell::caretMoved, pane, followCaret);
    QObject::connect(playtest, &Playtest::failed, &shell, &Shell::showError);
    QObject::connect(playtest, &Playtest::sourceWanted, &shell,
                     [&shell](const SnapshotPtr &snapshot, Location location) {
                         shell.reveal(*snapshot, {location.file, {location.range.begin, location.range.begin}});
                     });

    const PlaytestContext context{shell, *playtest, *pane};
    addPlayActions(context);
    addPlayMarks(context);
    addBreakpoints(context);
    addSearches(context);
    addStartingStates(context);
    addPlaythroughs(context);
}

} // namespace branchline
