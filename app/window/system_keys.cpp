#include "app/window/system_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>

#include <algorithm>

namespace branchline {
namespace {

/// By the commands' names. Qt's Ctrl is Command there, Alt is Option, and Meta is Control.
const QHash<QString, QString> &macKeys()
{
    static const QHash<QString, QString> keys{
        {"manual", "F1"}, // Command+? searches the menus.
        {"redo", "Ctrl+Shift+Z"},
        {"openReplace", "Ctrl+Alt+F"}, // Command+H hides the program.
        {"findNext", "Ctrl+G; F3"},
        {"findPrevious", "Ctrl+Shift+G; Shift+F3"},
        {"complete", "Meta+Space; Alt+Esc"}, // Command+Space is Spotlight's.
        {"goBack", "Ctrl+["},
        {"goForward", "Ctrl+]"},
        {"fold", "Ctrl+Alt+Left"},
        {"unfold", "Ctrl+Alt+Right"},
        {"foldAll", "Ctrl+Alt+Shift+Left"},
        {"unfoldAll", "Ctrl+Alt+Shift+Right"},
        {"nextTab", "Ctrl+}; Meta+Tab"},
        {"previousTab", "Ctrl+{; Meta+Shift+Backtab"},
        {"play", "Ctrl+R; F5"},
        {"playFromNode", "Ctrl+Shift+R"}, // Command+F5 starts VoiceOver.
        {"runToChoice", "Alt+F10"},       // F11 shows the desktop.
        {"playBack", "Shift+F10"},
        {"contextMenu", "Meta+Return"},
    };
    return keys;
}

QList<QKeySequence> macKeysOf(const QAction &action)
{
    if (const QString listed = macKeys().value(action.objectName()); !listed.isEmpty())
        return QKeySequence::listFromString(listed);
    QList<QKeySequence> keys;
    for (const QKeySequence &usual : action.shortcuts()) {
        const Qt::KeyboardModifiers modifiers = usual[0].keyboardModifiers();
        // Most of its keyboards have no Delete, and Option types characters.
        if (usual[0].key() == Qt::Key_Delete)
            keys << QKeyCombination(modifiers | Qt::ControlModifier, Qt::Key_Backspace) << usual;
        else if (modifiers == Qt::AltModifier && usual[0].key() < Qt::Key_Escape)
            keys << QKeyCombination(modifiers | Qt::ControlModifier, usual[0].key());
        else
            keys << usual;
    }
    return keys;
}

bool listsKeyOfAPane(const QWidget &menu, const QKeySequence &key)
{
    return std::ranges::any_of(menu.actions(), [&key](const QAction *action) {
        const Qt::ShortcutContext context = action->shortcutContext();
        return action->menu() ? listsKeyOfAPane(*action->menu(), key)
                              : action->shortcut() == key &&
                                    (context == Qt::WidgetShortcut || context == Qt::WidgetWithChildrenShortcut);
    });
}

} // namespace

System currentSystem()
{
    const QString platform = QGuiApplication::platformName();
    return platform == u"cocoa" ? System::MacOS : platform == u"windows" ? System::Windows : System::Other;
}

void adaptToMacOS(const QMainWindow &window)
{
    // Qt guesses by how a command begins whether it is About, Settings or Quit, and would take "Übersetzungen" for
    // "Über". These four are left to its guess, by which they also work in the system's file dialogs.
    static const QStringList guessed{"cut", "copy", "paste", "selectAll"};
    for (QAction *action : window.findChildren<QAction *>()) {
        action->setShortcuts(macKeysOf(*action));
        if (action->menuRole() == QAction::TextHeuristicRole && !guessed.contains(action->objectName()))
            action->setMenuRole(QAction::NoRole);
    }
}

bool isNoShortcut(System system, const QObject &receiver, const QKeyEvent &key)
{
    // Qt takes a pane's own keys, such as the graph's letters, to be the menu bar's too once a menu lists them.
    if ((receiver.inherits("QMenu") || receiver.inherits("QMenuBar")) && !(key.modifiers() & ~Qt::ShiftModifier))
        return true;

    // Windows reports AltGr as Ctrl+Alt, with which Poles type ń and Czechs [.
    if (system == System::Windows)
        return key.modifiers().testFlags(Qt::ControlModifier | Qt::AltModifier) && !key.text().isEmpty() &&
               key.text().front().isPrint();

    // The menu bar of macOS runs a command wherever the focus is, unless the focused widget claims the key when it
    // asks. Claimed, the key comes again from the keyboard, and then Qt minds which pane it belongs to.
    if (system != System::MacOS || key.spontaneous() || &receiver != QApplication::focusWidget())
        return false;
    const auto *window = qobject_cast<QMainWindow *>(QApplication::activeWindow());
    const QKeyCombination pressed(key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key()));
    return window && listsKeyOfAPane(*window->menuBar(), pressed);
}

} // namespace branchline
