#include "widgets/graph/paint/scene_painter.h"

#include "core/layout/geometry.h"
#include "core/text/unicode.h"
#include "widgets/graph/paint/link_painter.h"

#include <QPainter>

#include <cmath>

namespace branchline {
namespace {

/// Ports, tags and handles reach this far beyond their cards.
constexpr double kOverhang = 16;

QColor translucent(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

void paintBoxes(QPainter &painter, const Scene &scene, const Colours &colours, const Camera &camera)
{
    const QRectF area = camera.inView();
    const QColor plain = plainBoxColour(colours);
    // What stands out is painted last and larger, so that it shows among thousands.
    std::vector<std::pair<QRect, QColor>> marked;
    QRect last;
    for (CardId card = 0; card < scene.map->cards.size(); ++card) {
        const QRectF rect = scene.rectOf(card);
        if (!overlaps(rect, area))
            continue;
        const QRectF exact = camera.toWindow(rect);
        const QRect box(exact.topLeft().toPoint(), exact.size().toSize().expandedTo({1, 1}));
        if (const QColor colour = boxColour(scene, colours, card); colour.isValid())
            marked.emplace_back(QRect(box.topLeft(), box.size().expandedTo({3, 3})), colour);
        else if (std::exchange(last, box) != box)
            painter.fillRect(box, plain);
    }
    for (const auto &[box, colour] : marked)
        painter.fillRect(box, colour);
}

void ScenePainter::paintBackground(QPainter &painter, const Camera &camera) const
{
    painter.fillRect(QRectF({}, camera.size), m_colours.canvas);
    const double step = 24 * camera.scale * std::exp2(std::ceil(std::log2(0.8 / camera.scale)));
    const QPointF origin = camera.transform().map(QPointF());
    const QPointF first(std::fmod(origin.x(), step), std::fmod(origin.y(), step));
    std::vector<QPoint> dots;
    for (int row = 0; first.y() + row * step < camera.size.height(); ++row) {
        for (int column = 0; first.x() + column * step < camera.size.width(); ++column)
            dots.push_back((first + QPointF(column, row) * step).toPoint());
    }
    painter.setPen(QPen(m_colours.border, 0));
    painter.drawPoints(dots.data(), static_cast<int>(dots.size()));
}

void ScenePainter::paintMap(QPainter &painter, const Camera &camera, Detail detail, const Progress &progress)
{
    const QRectF area = grown(camera.inView(), kOverhang);
    const auto onMap = [&](const auto &paint) {
        painter.save();
        painter.setTransform(camera.transform(), true);
        painter.setRenderHint(QPainter::Antialiasing);
        paint();
        painter.restore();
    };
    onMap([&] {
        paintGroups(painter, area, detail);
        paintLinks(painter, m_scene, m_colours, area);
    });
    if (detail == Detail::Box)
        paintBoxes(painter, m_scene, m_colours, camera);
    onMap([&] {
        const Index count = detail == Detail::Box ? 0 : sizeOf(m_scene.map->cards);
        for (const bool dragged : {false, true}) {
            for (CardId card = 0; card < count; ++card) {
                if (m_scene.isDragged(card) != dragged || !overlaps(m_scene.rectOf(card), area))
                    continue;
                if (progress && !progress(static_cast<double>(card) / count))
                    return;
                m_cards.paint(painter, card, detail, area);
            }
        }
        paintNotes(painter, area, detail);
        paintGesture(painter);
    });
}

void ScenePainter::paintGroups(QPainter &painter, const QRectF &area, Detail detail)
{
    for (Index index = 0; index < m_scene.groups.size(); ++index) {
        const GroupFrame &group = m_scene.groups[index];
        if (!overlaps(group.rect, area))
            continue;
        const QColor colour = m_colours.speaker(group.name.toStdString());
        const QColor wash = blend(m_colours.canvas, colour, 0.16);
        painter.setPen(QPen(blend(m_colours.canvas, colour, 0.5), 0));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(group.rect, 12, 12);
        // Other cards may stand inside the frame, so the members are marked too.
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        for (const CardId card : group.members) {
            if (detail != Detail::Box && overlaps(m_scene.rectOf(card), area))
                painter.drawRoundedRect(grown(m_scene.rectOf(card), 10), 14, 14);
        }
        if (detail == Detail::Box)
            continue;
        const QRectF tab = groupLabelRect(group);
        const bool isHovered = m_scene.hover == Spot{.part = Spot::Part::Group, .index = index};
        painter.setBrush(isHovered ? blend(wash, colour, 0.2) : wash);
        painter.drawRoundedRect(grown(tab, -1), 11, 11);
        m_labels.get("▾ " + group.name, Lettering::Title, tab.width() - 16)
            .paint(painter, {tab.left() + 12, tab.center().y()}, colour);
    }
}

void ScenePainter::paintNotes(QPainter &painter, const QRectF &area, Detail detail) const
{
    for (Index index = 0; index < m_scene.noteRects.size(); ++index) {
        const QRectF rect = m_scene.rectOfNote(index);
        if (!overlaps(rect, area))
            continue;
        const StickyNote &note = m_scene.map->marks->notes[index];
        QColor colour = tintColour(m_colours, note.colour);
        if (!colour.isValid())
            colour = tintColour(m_colours, "yellow");
        const bool isCurrent = m_scene.cursor == Spot{.part = Spot::Part::Note, .index = index};
        constexpr double kFold = 12;
        const std::array sheet{rect.topLeft(), rect.topRight(), rect.bottomRight() - QPointF(0, kFold),
                               rect.bottomRight() - QPointF(kFold, 0), rect.bottomLeft()};
        painter.setPen(isCurrent ? QPen(m_colours.accent, 2) : QPen(blend(m_colours.canvas, colour, 0.6), 0));
        painter.setBrush(blend(m_colours.canvas, colour, 0.24));
        painter.drawConvexPolygon(sheet.data(), sheet.size());
        if (detail >= Detail::Name) {
            painter.setPen(m_colours.text);
            painter.setFont(fontOf(Lettering::Row));
            painter.drawText(grown(rect, -kNotePadding), Qt::TextWordWrap, toQString(note.text));
        }
    }
}

void ScenePainter::paintGesture(QPainter &painter) const
{
    if (m_scene.band) {
        painter.setPen(QPen(m_colours.accent, 0));
        painter.setBrush(translucent(m_colours.accent, 28));
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawRect(*m_scene.band);
    }
    if (m_scene.wire) {
        painter.setPen(QPen(m_colours.accent, 2));
        painter.setBrush(m_colours.accent);
        painter.drawLine(*m_scene.wire);
        painter.drawEllipse(m_scene.wire->p2(), 3, 3);
    }
}

} // namespace branchline
