#include "app/window/parts.h"
#include "app/window/shell.h"
#include "app/window/system_keys.h"
#include "app/window/window_state.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/shortcut_dialog.h"
#include "widgets/theme/mnemonics.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>

namespace branchline {
namespace {

constexpr auto kSetting = "shortcuts";
constexpr auto kUsualKeys = "usualKeys";

struct Command {
    QAction *action;
    QString title;
};

void collect(const QWidget &menu, const QString &path, std::vector<Command> &commands)
{
    for (QAction *action : menu.actions()) {
        const QString title = path + wordsOfLabel(action->text()).remove(u'…');
        if (action->menu())
            collect(*action->menu(), title + " > ", commands);
        else if (!action->objectName().isEmpty())
            commands.push_back({action, title});
    }
}

std::vector<Command> commandsOf(const QMainWindow &window)
{
    std::vector<Command> commands;
    collect(*window.menuBar(), {}, commands);
    return commands;
}

void applyKeys(const QMainWindow &window, const QVariantMap &chosen)
{
    for (const Command &command : commandsOf(window)) {
        QAction &action = *command.action;
        if (!action.property(kUsualKeys).isValid())
            action.setProperty(kUsualKeys, QKeySequence::listToString(action.shortcuts()));
        QList<QKeySequence> keys =
            QKeySequence::listFromString(chosen.value(action.objectName(), action.property(kUsualKeys)).toString());
        keys.removeAll(QKeySequence());
        action.setShortcuts(keys);
    }
}

Binding bindingOf(const Command &command)
{
    const QAction &action = *command.action;
    Binding binding{command.title, action.shortcuts(),
                    QKeySequence::listFromString(action.property(kUsualKeys).toString())};
    binding.usualKeys.removeAll(QKeySequence());
    if (action.shortcutContext() == Qt::WindowShortcut || action.shortcutContext() == Qt::ApplicationShortcut)
        return binding;
    const QObjectList users = action.associatedObjects();
    const auto pane = std::ranges::find_if(
        users, [](const QObject *user) { return !user->inherits("QMenu") && !user->inherits("QToolButton"); });
    binding.isFixed = pane == users.end();
    binding.scope = binding.isFixed ? users.value(0) : *pane;
    return binding;
}

bool isReserved(const Shell &shell, QKeyCombination keys)
{
    const bool isFunctionKey = keys.key() >= Qt::Key_F1 && keys.key() <= Qt::Key_F35;
    if (!isFunctionKey && !(keys.keyboardModifiers() & ~Qt::ShiftModifier))
        return true;
    QKeyEvent claim(QEvent::ShortcutOverride, keys.key(), keys.keyboardModifiers());
    claim.ignore();
    if (shell.currentEditor())
        QApplication::sendEvent(shell.currentEditor(), &claim);
    return claim.isAccepted() || std::ranges::any_of(shell.window().menuBar()->actions(), [keys](const QAction *title) {
               return QKeySequence::mnemonic(title->text()) == QKeySequence(keys);
           });
}

void editKeys(Shell &shell, WindowState &state)
{
    applyKeys(shell.window(), state.value(kSetting).toMap()); // Menus may have grown since the start.
    const std::vector<Command> commands = commandsOf(shell.window());
    std::vector<Binding> bindings(commands.size());
    std::ranges::transform(commands, bindings.begin(), bindingOf);
    QStringList names;
    for (const Command &command : commands)
        names << command.action->objectName();
    ShortcutDialog dialog(
        std::move(bindings), [&shell](QKeyCombination keys) { return isReserved(shell, keys); }, &shell.window());
    if (dialog.exec() != QDialog::Accepted)
        return;

    QVariantMap chosen;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const Binding &binding = dialog.bindings()[index]; binding.keys != binding.usualKeys)
            chosen[names[index]] = QKeySequence::listToString(binding.keys);
    }
    state.setValue(kSetting, chosen);
    for (const QWidget *widget : QApplication::topLevelWidgets()) {
        if (const auto *window = qobject_cast<const QMainWindow *>(widget))
            applyKeys(*window, chosen);
    }
}

} // namespace

void addShortcutChoice(Shell &shell, WindowState &state)
{
    shell.addAction(Shell::Menu::Help, "shortcuts", Shell::tr("&Keyboard Shortcuts…"), {},
                    [&shell, &state] { editKeys(shell, state); });
    if (currentSystem() == System::MacOS)
        adaptToMacOS(shell.window());
    applyKeys(shell.window(), state.value(kSetting).toMap());
}

} // namespace branchline
