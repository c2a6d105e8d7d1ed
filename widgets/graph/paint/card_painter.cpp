#include "widgets/graph/paint/card_painter.h"

#include "core/layout/geometry.h"

#include <QPainter>

#include <algorithm>

namespace branchline {
namespace {

using namespace card_size;

constexpr double kPadding = 12;
constexpr double kCorner = 8;
constexpr std::size_t kMostFaces = 10'000;

float shareOf(const std::vector<float> &shares, CardId card)
{
    return card < shares.size() ? shares[card] : -1;
}

QColor tintOf(const Colours &colours, const Card &card)
{
    return card.marks ? tintColour(colours, card.marks->colour) : QColor();
}

/// Invalid for a card that nothing sets apart.
QColor stateColour(const Scene &scene, const Colours &colours, CardId id)
{
    const Card &card = scene.map->cards[id];
    if (id == scene.play.playing)
        return colours.accent;
    if (card.kind == Card::Kind::Missing || card.errors > 0)
        return colours.danger;
    if (card.isUnreachable)
        return colours.caution;
    return card.isStart || isSet(scene.play.isEntered, id) ? colours.good : QColor();
}

QString prettyGuard(QString guard)
{
    return guard.replace(" >= ", " ≥ ").replace(" <= ", " ≤ ").replace(" != ", " ≠ ");
}

/// Rounded corners cost ten times as much, and do not show from afar.
void fillRounded(QPainter &painter, const QRectF &rect, double radius, const QColor &colour)
{
    if (radius * painter.transform().m11() < 3.2) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(rect, colour);
        painter.setRenderHint(QPainter::Antialiasing);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, radius, radius);
}

} // namespace

QColor tintColour(const Colours &colours, std::string_view name)
{
    const auto found = std::ranges::find(kTints, name);
    return found == kTints.end() ? QColor() : colours.speakers[found - kTints.begin()];
}

QColor boxColour(const Scene &scene, const Colours &colours, CardId card)
{
    if (scene.isSelected[card] || isSet(scene.isFound, card))
        return colours.text;
    for (const QColor &colour : {stateColour(scene, colours, card), tintOf(colours, scene.map->cards[card])}) {
        if (colour.isValid())
            return colour;
    }
    if (const float heat = shareOf(scene.play.heat, card); heat >= 0)
        return blend(plainBoxColour(colours), colours.danger, heat);
    if (const float coverage = shareOf(scene.play.coverage, card); coverage >= 0)
        return blend(plainBoxColour(colours), colours.good, coverage);
    return {};
}

QColor plainBoxColour(const Colours &colours)
{
    return blend(colours.panel, colours.mutedText, 0.55);
}

void CardPainter::paint(QPainter &painter, CardId card, Detail detail, const QRectF &area)
{
    m_rect = m_scene.rectOf(card);
    const Span rows = m_scene.map->cards[card].rows;
    const auto rowAt = [&](double y) {
        return static_cast<Index>(std::clamp<double>((y - m_rect.top() - kHeader) / kRow, 0, rows.count));
    };
    m_rows = {rows.first + rowAt(area.top()), rowAt(area.bottom() + kRow) - rowAt(area.top())};
    painter.setOpacity(m_scene.isFound.empty() || m_scene.isFound[card] ? 1 : 0.3);
    paintFrame(painter, card, detail);
    if (detail == Detail::Full) {
        paintHeader(painter, card);
        paintRows(painter, card);
        paintPorts(painter, card);
        paintTrimmings(painter, card);
    } else {
        paintName(painter, card, detail);
    }
    painter.setOpacity(1);
}

QColor CardPainter::fillOf(CardId id) const
{
    const Card &card = m_scene.map->cards[id];
    if (const float heat = shareOf(m_scene.play.heat, id); heat >= 0)
        return blend(m_colours.panel, m_colours.danger, 0.42 * heat);
    if (const QColor tint = tintOf(m_colours, card); tint.isValid())
        return blend(m_colours.panel, tint, 0.2);
    return card.kind == Card::Kind::Missing ? m_colours.canvas : m_colours.panel;
}

QPen CardPainter::borderOf(CardId id) const
{
    const Card &card = m_scene.map->cards[id];
    QPen pen(stateColour(m_scene, m_colours, id), id == m_scene.play.playing ? 2.5 : 1.6);
    if (!stateColour(m_scene, m_colours, id).isValid()) {
        const QColor tint = tintOf(m_colours, card);
        pen = QPen(tint.isValid() ? blend(m_colours.border, tint, 0.7)
                                  : blend(m_colours.border, m_colours.mutedText, 0.15),
                   1);
    }
    if (card.kind == Card::Kind::Missing)
        pen.setDashPattern({2.5, 2.5});
    else if (card.isUnreachable)
        pen.setDashPattern({8, 3});
    return pen;
}

void CardPainter::paintFrame(QPainter &painter, CardId id, Detail detail) const
{
    const Card &card = m_scene.map->cards[id];
    const double pixel = 1 / std::min(painter.transform().m11(), 1.0);
    const QColor fill = detail == Detail::Full ? fillOf(id) : blend(fillOf(id), m_colours.mutedText, 0.1);
    QPen border = borderOf(id);
    border.setWidthF(border.widthF() * pixel);
    const auto box = [&](const QRectF &rect, const QPen &pen, const QColor &inside) {
        const double width = pen.widthF();
        if (pen.style() == Qt::SolidLine) {
            // Two fills are quicker than a fill and a stroke.
            fillRounded(painter, rect, kCorner, pen.color());
            fillRounded(painter, grown(rect, -width), kCorner - 1, inside);
            return;
        }
        painter.setPen(pen);
        painter.setBrush(inside);
        painter.drawRoundedRect(grown(rect, -width / 2), kCorner, kCorner);
    };
    if (m_scene.isSelected[id] || (m_scene.wire && m_scene.hover.card == id))
        fillRounded(painter, grown(m_rect, 3.5 * pixel), kCorner + 3, blend(m_colours.canvas, m_colours.accent, 0.6));
    // A stack of cards stands for many.
    if (card.kind == Card::Kind::File || card.kind == Card::Kind::Group)
        box(m_rect.translated(5, 5), border, fill);
    box(m_rect, border, fill);
    if (card.isEnding && !card.canReturn && !card.isUnreachable)
        box(grown(m_rect, -border.widthF() - 2 * pixel), QPen(blend(fill, m_colours.mutedText, 0.55), pixel), fill);
    if (const float coverage = shareOf(m_scene.play.coverage, id); coverage >= 0) {
        QRectF bar(m_rect.left() + kPadding, m_rect.top() + 3, kWidth - 2 * kPadding, 3 * pixel);
        fillRounded(painter, bar.adjusted(0, pixel, 0, -pixel), 0, m_colours.caution);
        bar.setWidth(bar.width() * coverage);
        fillRounded(painter, bar, 0, m_colours.good);
    }
}

void CardPainter::paintName(QPainter &painter, CardId card, Detail detail)
{
    const Lettering lettering = detail == Detail::Name ? Lettering::Name : Lettering::LargeName;
    const Label name = m_labels.get(titleOfCard(*m_scene.map, card), lettering, kWidth - 16);
    const std::vector<Badge> badges = detail == Detail::Name ? badgesOf(card) : std::vector<Badge>();
    QPointF at(m_rect.center().x() - name.width / 2, m_rect.top() + std::min(m_rect.height() / 2, 80.0));
    if (!badges.empty()) {
        painter.save();
        painter.translate(m_rect.center().x(), at.y() + 14);
        painter.scale(1.7, 1.7);
        const Label badge = m_labels.get(badges.front().text, Lettering::Badge, kWidth / 2);
        badge.paint(painter, {-badge.width / 2, 0}, badges.front().colour);
        painter.restore();
        at.ry() -= 11;
    }
    name.paint(painter, at, m_scene.map->cards[card].kind == Card::Kind::Part ? m_colours.good : m_colours.text);
}

std::vector<CardPainter::Badge> CardPainter::badgesOf(CardId id) const
{
    const Card &card = m_scene.map->cards[id];
    std::vector<Badge> badges;
    if (id == m_scene.play.playing)
        badges.push_back({tr("PLAYING"), m_colours.accent});
    else if (card.kind == Card::Kind::Missing)
        badges.push_back({tr("MISSING"), m_colours.danger});
    else if (card.isStart)
        badges.push_back({tr("START"), m_colours.good});
    else if (card.isUnreachable)
        badges.push_back({tr("UNREACHED"), m_colours.caution});
    else if (card.canReturn)
        badges.push_back({tr("RETURNS"), m_colours.mutedText});
    else if (card.isEnding)
        badges.push_back({tr("ENDING"), m_colours.mutedText});

    if (id != m_scene.play.playing && isSet(m_scene.play.isEntered, id))
        badges.push_back({"✓", m_colours.good});
    if (card.errors > 0)
        badges.push_back({QString("● %1").arg(card.errors), m_colours.danger});
    else if (card.warnings > 0)
        badges.push_back({QString("▲ %1").arg(card.warnings), m_colours.caution});
    if (const float heat = shareOf(m_scene.play.heat, id); heat >= 0)
        badges.push_back(
            {tr("%1%").arg(heat > 0 && heat < 0.01 ? "<1" : QString::number(qRound(heat * 100))), m_colours.text});
    return badges;
}

void CardPainter::paintHeader(QPainter &painter, CardId id)
{
    const Card &card = m_scene.map->cards[id];
    const double middle = m_rect.top() + kHeader / 2 + 1;
    double right = m_rect.right() - kPadding;
    if (card.hasMore) {
        const QPointF at(m_rect.left() + openerRect().center().x(), middle);
        const bool isHovered = m_scene.hover == Spot{Spot::Part::Opener, id};
        const double tip = card.isOpen ? -2 : 2;
        painter.setPen(QPen(isHovered ? m_colours.accent : m_colours.mutedText, 1.4));
        painter.drawPolyline(std::array{at + QPointF(-4, -tip), at + QPointF(0, tip), at + QPointF(4, -tip)}.data(), 3);
        right = m_rect.left() + openerRect().left();
    }
    for (const Badge &badge : badgesOf(id)) {
        const Label label = m_labels.get(badge.text, Lettering::Badge, kWidth / 2);
        label.paint(painter, {right - label.width, middle}, badge.colour);
        right -= label.width + 7;
    }
    const bool isPart = card.kind == Card::Kind::Part;
    m_labels
        .get(titleOfCard(*m_scene.map, id), isPart ? Lettering::Row : Lettering::Title,
             right - m_rect.left() - kPadding)
        .paint(painter, {m_rect.left() + kPadding, middle}, isPart ? m_colours.good : m_colours.text);
}

CardPainter::Face CardPainter::layOutRow(CardId card, RowId id)
{
    Face face;
    const StoryMap &map = *m_scene.map;
    const Row &row = map.rows[id];
    const RowText text = textOfRow(map, card, id);
    const QRectF rect = rowRect(map.cards[card], id);
    QPointF at(kPadding + (row.hasPort() ? 2 : 0) + 9 * row.indent, rect.center().y());
    double right = rect.right() - 5;
    const auto put = [&](const QString &words, const QColor &colour, double most = kWidth) {
        const Label label = m_labels.get(words, Lettering::Row, std::min(right - at.x(), most));
        if (label.width > 0) {
            face.texts.push_back({label, at, colour});
            at.rx() += label.width + 5;
        }
    };

    const QString stub = stubLabel(map, id, text);
    if (!stub.isEmpty()) {
        const QRectF pill = stubRect(rect, stub, text);
        const bool leads = row.link != kNone || row.target != kNone;
        face.stub = pill;
        face.texts.push_back({m_labels.get(stub, Lettering::Badge, pill.width() - 10),
                              {pill.left() + 6, at.y()},
                              leads ? m_colours.accent : m_colours.mutedText});
        right = pill.left() - 3;
    }
    if (!text.speaker.isEmpty())
        put(text.speaker + ':', m_colours.speaker(text.speaker.toStdString()), kWidth / 2);

    QColor colour = row.hasPort() && row.arm != kNone ? m_colours.text : m_colours.mutedText;
    if (row.kind == Row::Kind::Effect)
        colour = map.snapshot->story.steps[row.step].as<Effect>() ? m_colours.danger : m_colours.caution;
    // The guard takes what the words leave, and at least half of the row if it needs that.
    const QString guard = prettyGuard(text.guard);
    const double guardWidth = m_labels.get(guard, Lettering::Row, (right - at.x()) / 2).width;
    put(text.words, colour, right - at.x() - (guard.isEmpty() ? 0 : guardWidth + 7));
    put(guard, m_colours.caution);
    if (text.words.isEmpty() && stub.isEmpty() && !text.target.isEmpty())
        put((map.links[row.link].returns ? "⇄ " : "→ ") + text.target, m_colours.accent);
    return face;
}

const CardPainter::Face &CardPainter::faceOf(CardId card, RowId row)
{
    if (m_faces.size() > kMostFaces)
        m_faces.clear();
    const auto [entry, isNew] = m_faces.try_emplace(row);
    if (isNew)
        entry->second = layOutRow(card, row);
    return entry->second;
}

void CardPainter::paintRows(QPainter &painter, CardId id)
{
    const Card &card = m_scene.map->cards[id];
    const QPointF corner = m_rect.topLeft();
    if (card.rows.empty()) {
        const QString hint =
            card.kind == Card::Kind::Missing ? tr("Double-click to create") : tr("Double-click to write");
        m_labels.get(hint, Lettering::Row, kWidth - 2 * kPadding)
            .paint(painter, corner + QPointF(kPadding, kHeader + kRow / 2), m_colours.mutedText);
    }
    const QColor well = blend(fillOf(id), m_colours.canvas, 0.85);
    for (const RowId row : m_rows) {
        const QRectF rect = rowRect(card, row).translated(corner);
        if (m_scene.cursor.row == row)
            fillRounded(painter, rect, 4, m_colours.selection);
        else if (m_scene.hover.row == row)
            fillRounded(painter, rect, 4, m_colours.raised);
        else if (m_scene.map->rows[row].hasPort())
            fillRounded(painter, rect, 4, well);

        const Face &face = faceOf(id, row);
        if (!face.stub.isNull()) {
            const bool isHovered = m_scene.hover == Spot{Spot::Part::Stub, id, row};
            const bool isTaken = isSet(m_scene.play.isTaken, m_scene.map->rows[row].link);
            fillRounded(painter, face.stub.translated(corner), 4,
                        blend(well, isTaken ? m_colours.good : m_colours.accent, isHovered || isTaken ? 0.3 : 0.14));
        }
        for (const Text &text : face.texts)
            text.label.paint(painter, corner + text.at, text.colour);
    }
}

void CardPainter::paintPorts(QPainter &painter, CardId id) const
{
    const StoryMap &map = *m_scene.map;
    painter.setPen(Qt::NoPen);
    for (const RowId index : m_rows) {
        const Row &row = map.rows[index];
        if (!row.hasPort())
            continue;
        const QPointF at = m_rect.topLeft() + portOf(map, id, index);
        const double radius = kPortRadius + (m_scene.hover == Spot{Spot::Part::Port, id, index} ? 2 : 0);
        painter.setBrush(row.isGuarded ? m_colours.caution : m_colours.good);
        if (row.isGuarded) {
            const double reach = radius + 1;
            const std::array diamond{at + QPointF(reach, 0), at + QPointF(0, reach), at - QPointF(reach, 0),
                                     at - QPointF(0, reach)};
            painter.drawConvexPolygon(diamond.data(), 4);
        } else {
            painter.drawEllipse(at, radius, radius);
        }
        if (row.link == kNone && row.target == kNone) {
            painter.setBrush(m_colours.canvas);
            painter.drawEllipse(at, radius - 2, radius - 2);
        }
    }
}

void CardPainter::paintTrimmings(QPainter &painter, CardId id)
{
    const QPointF corner = m_rect.topLeft();
    if (const Index arrivals = m_scene.arrivals[id]; arrivals > 0) {
        const QRectF tag = arrivalsRect().translated(corner);
        fillRounded(painter, tag, 7, blend(m_colours.canvas, m_colours.accent, 0.25));
        const Label label =
            m_labels.get(arrivals > 99 ? "99+" : QString("↘ %1").arg(arrivals), Lettering::Badge, tag.width());
        label.paint(painter, tag.center() - QPointF(label.width / 2, 0), m_colours.accent);
    }
    if (m_scene.map->placement->graph.boxes[id].pin) {
        const QPointF head = m_rect.topRight() + QPointF(-3, -2);
        painter.setPen(QPen(m_colours.mutedText, 1.2));
        painter.setBrush(m_colours.mutedText);
        painter.drawLine(head, head + QPointF(-6, 7));
        painter.drawEllipse(head, 2.4, 2.4);
    }
    const std::optional<QPointF> handle = handleOf(*m_scene.map, id);
    if (!handle || m_scene.wire || (m_scene.hover.card != id && m_scene.cursor.card != id))
        return;
    const QPointF at = corner + *handle;
    const bool isHovered = m_scene.hover == Spot{Spot::Part::Handle, id};
    painter.setPen(QPen(m_colours.accent, 1.2));
    painter.setBrush(isHovered ? m_colours.accent : m_colours.panel);
    painter.drawEllipse(at, kHandleRadius, kHandleRadius);
    painter.setPen(QPen(isHovered ? m_colours.onAccent : m_colours.accent, 1.4));
    painter.drawLine(at - QPointF(3.5, 0), at + QPointF(3.5, 0));
    painter.drawLine(at - QPointF(0, 3.5), at + QPointF(0, 3.5));
}

} // namespace branchline
