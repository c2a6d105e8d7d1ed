#include "widgets/graph/paint/labels.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace branchline {
namespace {

/// More characters than any card has room for.
constexpr qsizetype kLongestText = 100;

QTextLine shape(QTextLayout &layout, const QString &text)
{
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::NoWrap);
    layout.setTextOption(option);
    layout.setText(text);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    layout.endLayout();
    return line;
}

} // namespace

void Label::paint(QPainter &painter, QPointF at, const QColor &colour) const
{
    painter.setPen(colour);
    at.ry() -= middle;
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        // In an SVG or a PDF, text should stay text.
        painter.setFont(fontOf(lettering));
        painter.drawText(at + QPointF(0, ascent), text);
        return;
    }
    for (const QGlyphRun &run : glyphs)
        painter.drawGlyphRun(at, run);
}

Label Labels::get(const QString &text, Lettering lettering, double room)
{
    if (text.isEmpty() || room < 8)
        return {};
    const std::pair key(text.left(kLongestText), static_cast<int>(room) * 8 + static_cast<int>(lettering));
    if (const Label *known = m_known.object(key))
        return *known;

    const QFont font = fontOf(lettering);
    const QFontMetricsF metrics(font);
    Label label{metrics.elidedText(key.first.simplified(), Qt::ElideRight, room), lettering};
    QTextLayout layout({}, font);
    layout.setCacheEnabled(true);
    const QTextLine line = shape(layout, label.text);
    label.glyphs = line.glyphRuns();
    label.width = line.naturalTextWidth();
    label.ascent = line.ascent();
    label.middle = line.ascent() - metrics.capHeight() / 2;
    m_known.insert(key, new Label(label));
    return label;
}

} // namespace branchline
