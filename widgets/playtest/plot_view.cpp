#include "widgets/playtest/plot_view.h"

#include "core/play/session/wording.h"

#include <QKeyEvent>
#include <QPainter>

#include "widgets/theme/screen_reader.h"
#include <cmath>

namespace branchline {

PlotView::PlotView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Plot"));
    setMinimumHeight(64);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void PlotView::setPoints(std::vector<PlotPoint> points, double present)
{
    m_points = std::move(points);
    mark(present);
}

void PlotView::setColours(const Colours &colours)
{
    m_colours = colours;
    update();
}

QRectF PlotView::area() const
{
    const int line = fontMetrics().height();
    return rect().adjusted(fontMetrics().horizontalAdvance("-000.0") + 10, line + 10, -18, -line - 8);
}

QString PlotView::readout() const
{
    if (m_points.empty())
        return tr("Nothing to plot");
    return tr("At %1, the expected change is %2")
        .arg(valueText(m_points[m_marked].input), valueText(m_points[m_marked].change));
}

void PlotView::mark(double input)
{
    const auto nearest =
        std::ranges::min_element(m_points, {}, [&](const PlotPoint &point) { return std::abs(point.input - input); });
    m_marked = nearest - m_points.begin();
    setAccessibleDescription(readout());
    update();
}

void PlotView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_points.empty())
        mark(std::lerp(m_points.front().input, m_points.back().input,
                       (event->position().x() - area().left()) / area().width()));
}

void PlotView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left && m_marked > 0)
        mark(m_points[m_marked - 1].input);
    else if (event->key() == Qt::Key_Right && m_marked + 1 < m_points.size())
        mark(m_points[m_marked + 1].input);
    else
        return QWidget::keyPressEvent(event);
    announce(*this, readout());
}

void PlotView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(hasFocus() ? m_colours.accent : m_colours.mutedText);
    painter.drawText(rect().adjusted(14, 2, 0, 0), Qt::AlignTop, readout());
    if (hasFocus())
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (m_points.empty())
        return;

    const auto [least, most] = std::ranges::minmax(m_points, {}, &PlotPoint::change);
    const double low = std::min(0.0, least.change);
    const double high = std::max(most.change, low < 0 ? 0.0 : kTolerance);
    const double first = m_points.front().input;
    const double last = m_points.back().input;
    const QRectF box = area();
    const auto place = [&](const PlotPoint &point) {
        return QPointF(box.left() + box.width() * (point.input - first) / std::max(1.0, last - first),
                       box.bottom() - box.height() * (point.change - low) / (high - low));
    };

    painter.fillRect(box.adjusted(-4, -4, 4, 4), m_colours.canvas);
    painter.setPen(m_colours.mutedText);
    const double line = fontMetrics().height();
    const auto rounded = [](double number) { return valueText(std::round(number * 100) / 100); };
    const QRectF left(0, box.top() - line / 2, box.left() - 8, box.height() + line);
    const QRectF below(box.left(), box.bottom() + 6, box.width(), line);
    painter.drawText(left, Qt::AlignRight | Qt::AlignTop, rounded(high));
    painter.drawText(left, Qt::AlignRight | Qt::AlignBottom, rounded(low));
    painter.drawText(below, Qt::AlignLeft, rounded(first));
    painter.drawText(below, Qt::AlignRight, rounded(last));
    painter.setPen(m_colours.border);
    painter.drawLine(place({first, 0}), place({last, 0}));

    QPolygonF curve;
    for (const PlotPoint &point : m_points)
        curve.append(place(point));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_colours.accent, 2));
    painter.drawPolyline(curve);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_colours.caution);
    painter.drawEllipse(place(m_points[m_marked]), 4, 4);
}

} // namespace branchline
