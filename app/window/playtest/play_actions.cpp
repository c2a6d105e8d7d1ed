#include "app/window/playtest/parts.h"
#include "core/story/lookup.h"
#include "widgets/playtest/transcript_view.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QMenu>

namespace branchline {
namespace {

using Pace = Session::Pace;

void playFromStart(const PlaytestContext &context, Pace pace)
{
    const SnapshotPtr snapshot = context.shell.workspace().freshSnapshot();
    const Story &story = snapshot->story;
    // An untitled file is a page to try something on, and no part of the story yet.
    const Document *shown = context.shell.workspace().document(context.shell.currentFile());
    const ConversationId untitled =
        shown && shown->isUntitled ? conversationOf(story, snapshot->project.fileAt(shown->path())) : kNone;
    context.playtest.start(untitled == kNone ? story.startNode() : story.conversations[untitled].start, kNone, pace);
}

void playFromCaret(const PlaytestContext &context)
{
    const PlayPoint point = playPointAtCaret(context.shell);
    if (point.empty())
        return;
    const Story &story = context.playtest.session().story();
    StepId step = point.step != kNone ? point.step : forkOf(story, point.arms.front());
    // The caret is on an `else` or the like: play what stands below it.
    if (point.step == kNone && story.steps[step].as<Fork>()->kind != Fork::Kind::Choice &&
        !story.arms[point.arms.front()].steps.empty())
        step = story.arms[point.arms.front()].steps.first;
    context.playtest.start(story.steps[step].node, step);
}

void playFromNode(const PlaytestContext &context)
{
    const SnapshotPtr snapshot = context.shell.workspace().freshSnapshot();
    const Location caret = context.shell.caretIn(*snapshot);
    const NodeId node = nodeAt(snapshot->story, caret.file, caret.range.begin);
    if (node == kNone)
        context.shell.showError(Playtest::tr("The caret is not in a node."));
    else
        context.playtest.start(node);
}

void goOn(const PlaytestContext &context, Pace pace)
{
    context.shell.workspace().freshSnapshot();
    if (context.playtest.isPlaying())
        context.playtest.go(pace);
    else
        playFromStart(context, pace);
}

} // namespace

PlayPoint playPointAtCaret(Shell &shell)
{
    const SnapshotPtr snapshot = shell.workspace().freshSnapshot();
    const Location caret = shell.caretIn(*snapshot);
    PlayPoint point = caret.file == kNone ? PlayPoint{} : playPointAt(*snapshot, caret.file, caret.range.begin);
    if (point.empty())
        shell.showError(Playtest::tr("There is nothing to play at the caret. Put it on a line or an option."));
    return point;
}

void addPlayActions(const PlaytestContext &context)
{
    Shell &shell = context.shell;
    Playtest *playtest = &context.playtest;
    const auto add = [&](const char *name, const QString &text, const QString &keys, const std::function<void()> &run) {
        return shell.addAction(Shell::Menu::Play, name, text, QKeySequence(keys), run);
    };

    QAction *play =
        add("play", Playtest::tr("&Play from the Start"), "F5", [=] { playFromStart(context, Pace::Choice); });
    play->setIconText(Playtest::tr("▶ Play"));
    shell.addToToolBar(play, true);
    add("playFromNode", Playtest::tr("Play from This &Node"), "Ctrl+F5", [=] { playFromNode(context); });
    add("playFromCaret", Playtest::tr("Play from the &Caret"), "Ctrl+Shift+F5", [=] { playFromCaret(context); });
    QObject::connect(&context.pane.transcript(), &TranscriptView::playWanted, play, &QAction::trigger);
    QObject::connect(&shell, &Shell::playRequested, playtest, [=](const SnapshotPtr &snapshot, NodeId node) {
        const NodeKey key = keyOfNode(snapshot->story, node);
        playtest->start(findByKey(context.shell.workspace().freshSnapshot()->story, key));
    });
    shell.menu(Shell::Menu::Play).addSeparator();

    QAction *step = add("stepLine", Playtest::tr("Next &Line"), "F10", [=] { goOn(context, Pace::Line); });
    QAction *run =
        add("runToChoice", Playtest::tr("&Run to the Next Choice"), "F11", [=] { goOn(context, Pace::Choice); });
    QAction *back = add("playBack", Playtest::tr("&Back"), "Shift+F11", [=] { playtest->back(); });
    QAction *restart =
        add("restartPlay", Playtest::tr("R&estart"), "Ctrl+F11", [=] { playtest->playOn(&Session::restart); });
    QAction *stop = add("stopPlay", Playtest::tr("&Stop"), "Shift+F5", [=] { playtest->stop(); });
    shell.menu(Shell::Menu::Play).addSeparator();
    back->setIcon(themedIcon("arrow-counterclockwise"));
    restart->setIcon(themedIcon("arrow-clockwise"));
    context.pane.addButton(back);
    context.pane.addButton(restart);

    const auto enable = [=] {
        for (QAction *action : {back, restart, stop})
            action->setEnabled(playtest->isPlaying());
        for (QAction *action : {step, run})
            action->setEnabled(!playtest->isPlaying() || playtest->session().status() == Session::Status::Paused);
    };
    enable();
    QObject::connect(playtest, &Playtest::changed, &context.pane, enable);
    QObject::connect(playtest, &Playtest::moved, &context.pane, [=] {
        context.shell.showPane(&context.pane);
        context.pane.setFocus();
    });
}

} // namespace branchline
