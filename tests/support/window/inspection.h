#pragma once

#include "tests/support/window/window_fixture.h"

/// Looks the window over as someone would who cannot use a mouse, see the screen, or read English.
namespace branchline::test {

/// Opens the example, and shows `inspect` each dialog, each menu, and the window with each of its tabs in front.
/// The name tells them apart in any language.
void tour(WindowFixture &app, const std::function<void(QWidget &, const QString &name)> &inspect);

// Each of these describes the faults of a window, a dialog or a menu.

/// Controls that a screen reader would have no name for.
[[nodiscard]] QStringList namelessIn(const QWidget &top);
/// Controls that Tab does not reach or leave, or that look the same with the focus as without.
[[nodiscard]] QStringList focusFaultsIn(QWidget &top);
/// Underlined letters that two things share, and added letters that are not underlined.
[[nodiscard]] QStringList clashesIn(const QWidget &top);
/// Buttons, labels and column titles that have less room than their text needs.
[[nodiscard]] QStringList clippedIn(const QWidget &top);

} // namespace branchline::test
