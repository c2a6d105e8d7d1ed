#pragma once

class QMenu;

namespace branchline {

/// Gives an item whose underlined letter is taken another one, until the menu closes. A command stands in several
/// menus, among others that vary with what was clicked, so no translation could pick a letter that is always free.
void shareOutMnemonics(QMenu &menu);

} // namespace branchline
