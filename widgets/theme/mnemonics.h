#pragma once

#include <QString>

/// In the label of a button, a tab or a menu, `&` marks the key that goes with Alt.
namespace branchline {

/// A label that shows `text` as it is.
[[nodiscard]] QString literalLabel(QString text);

/// The words of a label, without its key or its shortcut.
[[nodiscard]] QString wordsOfLabel(const QString &label);

} // namespace branchline
