// Every command of the menus, in the middle of a story, and the undoing of each that edits.

#include "core/text/unicode.h"
#include "tests/bench/window/support/timed_window.h"
#include "widgets/graph/card_editor.h"
#include "widgets/graph/graph_view.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QRegularExpression>

using namespace branchline;
using namespace branchline::bench;

namespace {

/// Puts the caret on the target of an option, and the graph's cursor on that option's row.
void goToTheMiddle(TimedWindow &window, bool isInGraph)
{
    const SnapshotPtr snapshot = window.workspace().freshSnapshot();
    const Story &story = snapshot->story;
    const auto isLink = [](const Step &step) { return step.as<Jump>() && step.as<Jump>()->target != kNone; };
    const auto link = std::find_if(story.steps.begin() + std::ssize(story.steps) / 8, story.steps.end(), isLink);
    const Offset target = link->as<Jump>()->name.begin + 1;
    window.shell().reveal(*snapshot, {story.fileOf(link->node), {target, target}});
    TimedWindow::settle();
    if (!isInGraph)
        return;
    auto &view = window.find<GraphView>();
    const CardId card = view.map()->cardOfNode[link->node];
    view.goTo({Spot::Part::Row, card, view.map()->cards[card].rows.limit() - 1});
    view.setFocus();
}

/// Leaves the window as it was before the command `name`.
void tidyUp(TimedWindow &window, const QString &name, bool wasChecked)
{
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (widget != &window.window() && widget->isVisible())
            widget->close();
    }
    window.window().activateWindow();
    // Some menus make their actions anew.
    if (auto *action = window.window().findChild<QAction *>(name); action && action->isChecked() != wasChecked)
        action->trigger();
    TimedWindow::settle();
    for (const char *reset : {"graphWholeFile", "stopPlay", "unfoldAll", "resetZoom"})
        window.find<QAction>(reset).trigger();
}

void timeCommand(TimedWindow &window, const QString &name)
{
    const bool needsPlay = QStringList{"stepLine", "runToChoice", "playBack", "restartPlay", "stopPlay"}.contains(name);
    if (needsPlay) {
        window.trigger("play");
        TimedWindow::type("1");
    }
    goToTheMiddle(window, name.startsWith(u"graph"));
    auto *action = window.window().findChild<QAction *>(name);
    if (!action || !action->isEnabled())
        return;
    const bool wasChecked = action->isChecked();

    // A card's editor is filled in; a dialog that has all it needs is accepted.
    if (name == u"graphDelete")
        window.answer([](QDialog &dialog) { dialog.accept(); });
    const std::uint64_t before = window.workspace().revision();
    window.time(name, [&] { action->trigger(); });
    if (const auto *editor = window.window().findChild<CardEditor *>(); editor && editor->isVisible()) {
        TimedWindow::press("Ctrl+A");
        TimedWindow::type(name == u"graphLink" ? "END" : name == u"graphAddEffect" ? "BRN" : "true_");
        window.time(name + ", entered", [] { TimedWindow::press("Return"); });
        for (CardEditor *refused : window.window().findChildren<CardEditor *>())
            refused->abandon();
    }
    const std::string file = window.shell().currentFile();
    if (window.workspace().revision() != before && window.workspace().canUndo(file))
        window.time(name + ", undone", [&] { window.trigger("undo"); });
    while (window.workspace().canUndo(file))
        window.trigger("undo");
    tidyUp(window, name, wasChecked);
}

void timeCommands(TimedWindow &window)
{
    // These leave the window or the project, or have a benchmark of their own.
    static const QRegularExpression spared("^(quit|openExample|language-|dialect-|new$|closeTab|undo|redo|explore|"
                                           "export$|keepLineIds|showTranslations|dictionaryFolder|_q_|$)");
    static const QRegularExpression likeAnother("^(graphColour_[^t]|insert-.*[1-9]|spelling-(?!en_US))");
    QStringList names;
    for (const QAction *action : window.window().findChildren<QAction *>())
        names << action->objectName();
    for (const QString &name : names) {
        if (!name.contains(spared) && !name.contains(likeAnother) && isWanted(name))
            timeCommand(window, name);
    }
}

} // namespace

int main(int argc, char **argv)
{
    return timeOnEveryStory(argc, argv, timeCommands);
}
