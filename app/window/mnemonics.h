#pragma once

class QAction;
class QMenu;

namespace branchline {

/// Gives an item whose underlined letter is taken another one, until the menu closes. A command stands in several
/// menus, among others that vary with what was clicked, so no translation could pick a letter that is always free.
void shareOutMnemonics(QMenu &menu);

/// For a command that gets a button. Qt takes only the & out of "戻る(&B)", and would show a letter that does nothing.
void hideMnemonicFromButtons(QAction &action);

} // namespace branchline
