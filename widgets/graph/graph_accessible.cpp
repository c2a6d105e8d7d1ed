#include "widgets/graph/graph_accessible.h"

#include "widgets/graph/graph_view.h"
#include "widgets/graph/map_geometry.h"
#include "widgets/graph/spot_text.h"
#include "widgets/theme/screen_reader.h"

#include <QAccessibleWidget>

#include <map>

namespace branchline {
namespace {

class GraphAccessible : public QAccessibleWidget
{
public:
    explicit GraphAccessible(GraphView *view) : QAccessibleWidget(view, QAccessible::Canvas)
    {
        m_following = QObject::connect(view, &GraphView::cursorChanged, view, [this] { followCursor(); });
    }

    ~GraphAccessible() override
    {
        QObject::disconnect(m_following);
        forget();
    }

    [[nodiscard]] GraphView &view() const { return *static_cast<GraphView *>(object()); }
    /// Null for the canvas.
    [[nodiscard]] QAccessibleInterface *partFor(Spot spot) const;

    [[nodiscard]] int childCount() const override { return partCount() + QAccessibleWidget::childCount(); }
    [[nodiscard]] QAccessibleInterface *child(int index) const override;
    [[nodiscard]] int indexOfChild(const QAccessibleInterface *child) const override;

    [[nodiscard]] QAccessibleInterface *childAt(int x, int y) const override
    {
        const QPointF point = view().camera().toMap(view().mapFromGlobal(QPoint(x, y)));
        return view().map() ? partFor(spotAt(view().scene(), point, view().camera().scale)) : nullptr;
    }

    [[nodiscard]] QAccessibleInterface *focusChild() const override
    {
        return view().hasFocus() ? partFor(view().scene().cursor) : QAccessibleWidget::focusChild();
    }

private:
    [[nodiscard]] int cardCount() const { return static_cast<int>(view().scene().isSelected.size()); }
    [[nodiscard]] int partCount() const { return cardCount() + static_cast<int>(view().scene().noteRects.size()); }

    void followCursor()
    {
        if (!QAccessible::isActive())
            return;
        const Scene &scene = view().scene();
        const bool isOtherMap = std::exchange(m_map, scene.map.get()) != scene.map.get();
        const QString text = describeSpot(scene, scene.cursor);
        // After an edit another card may have the same number, and a reader skips a move to where it already is.
        if (std::exchange(m_cursorText, text) != text && isOtherMap)
            forget();
        if (view().hasFocus())
            announceFocusedPart();
    }

    void forget()
    {
        for (const auto &[spot, id] : std::exchange(m_parts, {}))
            QAccessible::deleteAccessibleInterface(id);
    }

    /// Made as they are asked for, by card, row and note.
    mutable std::map<std::array<Index, 3>, QAccessible::Id> m_parts;
    /// Only compared.
    const StoryMap *m_map = nullptr;
    QString m_cursorText;
    QMetaObject::Connection m_following;
};

/// A card, a row or a note.
class SpotAccessible : public QAccessibleInterface
{
public:
    SpotAccessible(const GraphAccessible &graph, const Spot &spot) : m_graph(graph), m_spot(spot) {}

    [[nodiscard]] const Spot &spot() const { return m_spot; }

    [[nodiscard]] bool isValid() const override
    {
        if (!m_graph.isValid())
            return false;
        if (m_spot.part == Spot::Part::Note)
            return m_spot.index < scene().noteRects.size();
        return m_spot.card < scene().map->cards.size() &&
               (m_spot.row == kNone || scene().map->cards[m_spot.card].rows.contains(m_spot.row));
    }

    [[nodiscard]] QObject *object() const override { return nullptr; }
    [[nodiscard]] QWindow *window() const override { return m_graph.window(); }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*which*/, const QString & /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text which) const override
    {
        return which == QAccessible::Name && isValid() ? describeSpot(scene(), m_spot) : QString();
    }

    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_graph.focusChild() == this;
        state.selectable = m_spot.part == Spot::Part::Card;
        state.selected = state.selectable && isSet(scene().isSelected, m_spot.card);
        state.offscreen = !rect().intersects(m_graph.rect());
        return state;
    }

    [[nodiscard]] QRect rect() const override
    {
        const QRectF onMap = isValid() ? rectOfSpot(scene(), m_spot) : QRectF();
        return m_graph.view().camera().toWindow(onMap).toRect().translated(m_graph.rect().topLeft());
    }

    [[nodiscard]] QAccessibleInterface *parent() const override
    {
        return m_spot.row == kNone ? QAccessible::queryAccessibleInterface(m_graph.object())
                                   : m_graph.partFor({Spot::Part::Card, m_spot.card});
    }

    [[nodiscard]] int childCount() const override { return static_cast<int>(rows().count); }
    [[nodiscard]] QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }

    [[nodiscard]] QAccessibleInterface *child(int index) const override
    {
        const RowId row = rows().first + index;
        return rows().contains(row) ? m_graph.partFor({Spot::Part::Row, m_spot.card, row}) : nullptr;
    }

    [[nodiscard]] int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *part = dynamic_cast<const SpotAccessible *>(child);
        return part && rows().contains(part->m_spot.row) ? static_cast<int>(part->m_spot.row - rows().first) : -1;
    }

private:
    [[nodiscard]] const Scene &scene() const { return m_graph.view().scene(); }

    [[nodiscard]] Span rows() const
    {
        return m_spot.part == Spot::Part::Card && isValid() ? scene().map->cards[m_spot.card].rows : Span{};
    }

    const GraphAccessible &m_graph;
    Spot m_spot;
};

QAccessibleInterface *GraphAccessible::partFor(Spot spot) const
{
    if (spot.card != kNone)
        spot = {spot.row == kNone ? Spot::Part::Card : Spot::Part::Row, spot.card, spot.row};
    else if (spot.part != Spot::Part::Note)
        return nullptr;
    QAccessible::Id &id = m_parts[{spot.card, spot.row, spot.index}];
    if (id == 0)
        id = QAccessible::registerAccessibleInterface(new SpotAccessible(*this, spot));
    return QAccessible::accessibleInterface(id);
}

QAccessibleInterface *GraphAccessible::child(int index) const
{
    if (index < 0 || index >= partCount())
        return QAccessibleWidget::child(index - partCount());
    return partFor(index < cardCount()
                       ? Spot{Spot::Part::Card, static_cast<CardId>(index)}
                       : Spot{.part = Spot::Part::Note, .index = static_cast<Index>(index - cardCount())});
}

int GraphAccessible::indexOfChild(const QAccessibleInterface *child) const
{
    if (const auto *part = dynamic_cast<const SpotAccessible *>(child)) {
        const Spot &spot = part->spot();
        return static_cast<int>(spot.part == Spot::Part::Note ? cardCount() + spot.index : spot.card);
    }
    const int index = QAccessibleWidget::indexOfChild(child);
    return index < 0 ? index : partCount() + index;
}

} // namespace

QAccessibleInterface *graphAccessible(const QString & /*className*/, QObject *object)
{
    auto *view = qobject_cast<GraphView *>(object);
    return view ? new GraphAccessible(view) : nullptr;
}

} // namespace branchline
