#pragma once

class QKeyEvent;
class QMainWindow;
class QObject;

/// Commands are declared with the keys of Linux and Windows. This is all that differs between systems.
namespace branchline {

enum class System { Other, Windows, MacOS };

/// The one whose windows are in use, so that without a display the keys are the same everywhere.
[[nodiscard]] System currentSystem();

/// Gives the commands of a finished window the keys and the places that macOS expects.
void adaptToMacOS(const QMainWindow &window);

/// Whether the key of a ShortcutOverride must reach `receiver`, although Qt or the system would take it for a shortcut.
[[nodiscard]] bool isNoShortcut(System system, const QObject &receiver, const QKeyEvent &key);

} // namespace branchline
