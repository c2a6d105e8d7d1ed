#pragma once

#include <QWidget>

namespace branchline {

/// For a widget that quotes syntax. The interface's font would join `->` into an arrow, which is not what to type.
inline void showSignsAsTyped(QWidget &widget)
{
    QFont font = widget.font();
    font.setStyleStrategy(QFont::PreferNoShaping);
    widget.setFont(font);
}

} // namespace branchline
