#include "core/play/playthroughs/starting_states.h"

#include "app/window/playtest/parts.h"
#include "core/text/unicode.h"
#include "widgets/theme/mnemonics.h"

#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>

namespace branchline {
namespace {

Result<StartingStates> loadStates(Workspace &workspace)
{
    const Result<std::string> text = workspace.sideFile(kStatesFileName);
    if (!text)
        return text.error();
    Result<StartingStates> states = readStartingStates(*text);
    if (!states)
        return Error{Playtest::tr("Cannot read %1. %2").arg(toQString(kStatesFileName), states.error().message)};
    return states;
}

void changeStates(Workspace &workspace, const std::function<void(StartingStates &)> &change)
{
    workspace.edit([&](const Snapshot &) -> Result<ProjectEdit> {
        Result<StartingStates> states = loadStates(workspace);
        if (!states)
            return states.error();
        change(*states);
        return ProjectEdit{{{std::string(kStatesFileName),
                             {difference(workspace.text(kStatesFileName), writeStartingStates(*states))}}}};
    });
}

void saveState(const PlaytestContext &context)
{
    const QString name = QInputDialog::getText(&context.shell.window(), Playtest::tr("Save Starting State"),
                                               Playtest::tr("&Name for the present variables, answers and seed:"))
                             .trimmed();
    if (!name.isEmpty())
        changeStates(context.shell.workspace(), [&](StartingStates &states) {
            states[name.toStdString()] = startingStateOf(context.playtest.session());
        });
}

void listStates(const PlaytestContext &context, QMenu &menu, QMenu &removals)
{
    for (QAction *action : menu.actions()) {
        if (action->isCheckable())
            delete action;
    }
    removals.clear();
    Result<StartingStates> states = loadStates(context.shell.workspace());
    if (!states) {
        context.shell.showError(states.error().message);
        states = StartingStates();
    }
    const auto textOf = [](const Acts &acts) { return writeStartingStates({{"", acts}}); };
    const std::string chosen =
        textOf(startingStateOf(Session(context.playtest.snapshot(), context.playtest.startingState())));
    QAction *separator = menu.actions().front();
    const auto add = [&](const QString &label, const Acts &acts) {
        auto *action = new QAction(label, &menu);
        action->setCheckable(true);
        action->setChecked(textOf(acts) == chosen);
        QObject::connect(action, &QAction::triggered, &context.pane, [=] {
            context.playtest.setStartingState(acts);
            context.playtest.start(context.shell.workspace().freshSnapshot()->story.startNode());
        });
        menu.insertAction(separator, action);
    };
    add(Playtest::tr("&As Written"), {});
    for (const auto &[name, acts] : *states) {
        const QString label = literalLabel(toQString(name));
        add(label, acts);
        removals.addAction(label, &context.pane, [context, gone = name] {
            changeStates(context.shell.workspace(), [&](StartingStates &left) { left.erase(gone); });
        });
    }
    removals.setEnabled(!states->empty());
}

} // namespace

void addStartingStates(const PlaytestContext &context)
{
    QMenu *menu = context.shell.menu(Shell::Menu::Play).addMenu(Playtest::tr("Starting St&ate"));
    menu->setObjectName("startingStates");
    menu->addSeparator();
    menu->addAction(Playtest::tr("&Save the Present State…"), &context.pane, [=] { saveState(context); })
        ->setObjectName("saveStartingState");
    QMenu *removals = menu->addMenu(Playtest::tr("&Delete"));
    QObject::connect(menu, &QMenu::aboutToShow, &context.pane, [=] { listStates(context, *menu, *removals); });
}

} // namespace branchline
