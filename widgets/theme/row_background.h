#pragma once

#include "widgets/theme/palette.h"

#include <QPainter>
#include <QStyleOptionViewItem>

namespace branchline {

/// For a delegate that paints its own rows: fills a selected one, and outlines the one that has the focus.
inline void paintRowBackground(QPainter &painter, const QStyleOptionViewItem &option, const QBrush &selected,
                               const QColor &outline)
{
    if (option.state & QStyle::State_Selected)
        painter.fillRect(option.rect, selected);
    if (option.state & QStyle::State_HasFocus) {
        painter.setPen(outline);
        painter.drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
}

/// Likewise, with a selection that is faint while the keyboard is elsewhere.
inline void paintRowBackground(QPainter &painter, const QStyleOptionViewItem &option, const Colours &colours)
{
    paintRowBackground(painter, option, option.state & QStyle::State_HasFocus ? colours.selection : colours.raised,
                       colours.accent);
}

} // namespace branchline
