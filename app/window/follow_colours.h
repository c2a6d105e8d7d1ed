#pragma once

#include "app/window/shell.h"

namespace branchline {

/// Gives `widget` the theme's colours, now and whenever they change.
template <typename Widget>
void followColours(Shell &shell, Widget *widget)
{
    widget->setColours(shell.colours());
    QObject::connect(&shell, &Shell::coloursChanged, widget, &Widget::setColours);
}

} // namespace branchline
