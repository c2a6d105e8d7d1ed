#include "widgets/graph/graph_view.h"

#include "widgets/graph/input/key_gestures.h"
#include "widgets/graph/input/pointer_gestures.h"
#include "widgets/graph/minimap.h"
#include "widgets/graph/paint/scene_painter.h"
#include "widgets/graph/spot_text.h"

#include "widgets/graph/graph_accessible.h"
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

namespace branchline {
namespace {

constexpr double kLeastReadableScale = 0.72;
constexpr double kOpeningScale = 0.85;

} // namespace

GraphView::GraphView(QWidget *parent)
    : QWidget(parent),
      m_painter(std::make_unique<ScenePainter>(m_scene, m_colours)),
      m_pointer(std::make_unique<PointerGestures>(*this, m_scene))
{
    QAccessible::installFactory(graphAccessible);
    setAccessibleName(tr("Graph"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
}

GraphView::~GraphView() = default;

void GraphView::setMap(StoryMapPtr map)
{
    const CardId was = m_scene.cursor.card;
    const QPointF corner = was == kNone ? QPointF() : m_scene.map->rectOf(was).topLeft();
    const bool isRearranged = m_scene.map && m_scene.map->view != map->view;
    const QRectF bounds = m_scene.bounds;
    m_pointer->cancel();
    m_scene.setMap(std::move(map));
    m_painter->forget();
    // A gesture must not move the map from under the pointer.
    if (m_scene.bounds != bounds && isAncestorOf(window()->focusWidget()))
        m_isAtBeginning = false;
    // Otherwise, when all is laid out anew, the card at hand stays where the eye is.
    if (m_isAtBeginning && m_scene.bounds != bounds)
        lookAtBeginning();
    else if (!m_isAtBeginning && isRearranged && m_scene.cursor.card != kNone)
        lookAt(m_camera.centre + m_scene.rectOf(m_scene.cursor.card).topLeft() - corner, m_camera.scale);
    noteCursor();
}

void GraphView::setColours(const Colours &colours)
{
    m_colours = colours;
    m_painter->forget();
    update();
}

void GraphView::setPlayMarks(PlayMarks marks)
{
    m_scene.play = std::move(marks);
    update();
}

void GraphView::setFound(const std::optional<std::vector<CardId>> &cards)
{
    m_scene.isFound.assign(cards ? m_scene.isSelected.size() : 0, false);
    for (const CardId card : cards.value_or(std::vector<CardId>()))
        m_scene.isFound[card] = true;
    update();
}

void GraphView::setMinimapShown(bool isShown)
{
    m_isMinimapShown = isShown;
    update();
}

void GraphView::select(Spot spot, Selecting how)
{
    if (how == Selecting::Only)
        m_scene.isSelected.assign(m_scene.isSelected.size(), false);
    if (spot.card != kNone) {
        if (spot.part != Spot::Part::Link)
            spot.part = spot.row == kNone ? Spot::Part::Card : Spot::Part::Row;
        m_scene.isSelected[spot.card] = how != Selecting::Toggle || !m_scene.isSelected[spot.card];
        if (!m_scene.isSelected[spot.card]) {
            const std::vector<CardId> others = m_scene.selection();
            spot = others.empty() ? Spot{} : Spot{Spot::Part::Card, others.front()};
        }
    }
    m_scene.cursor = spot;
    noteCursor();
}

void GraphView::selectCards(const std::vector<CardId> &cards)
{
    m_scene.isSelected.assign(m_scene.isSelected.size(), false);
    for (const CardId card : cards)
        m_scene.isSelected[card] = true;
    m_scene.cursor = cards.empty() ? Spot{} : Spot{Spot::Part::Card, cards.front()};
    noteCursor();
}

void GraphView::goTo(const Spot &spot, Selecting how)
{
    select(spot, how);
    reveal(spot);
    emit chosen(m_scene.cursor);
}

void GraphView::reveal(const Spot &spot)
{
    const QRectF rect = rectOfSpot(m_scene, spot);
    if (rect.isNull() || m_camera.inView().contains(rect))
        return;
    Camera camera = m_camera;
    camera.reveal(rect);
    lookAt(camera.centre, camera.scale);
}

void GraphView::lookAt(QPointF centre, double scale)
{
    m_isAtBeginning = false;
    m_camera.centre = centre;
    m_camera.scale = scale;
    update();
    emit cameraChanged();
}

void GraphView::zoomBy(double factor, std::optional<QPointF> anchor)
{
    Camera camera = m_camera;
    const double least = std::min({camera.scaleToFit(m_scene.bounds) * 0.8, 0.1, camera.scale});
    camera.zoomTo(std::clamp(camera.scale * factor, least, Camera::kLargestScale), anchor.value_or(camera.middle()));
    lookAt(camera.centre, camera.scale);
}

void GraphView::fit()
{
    lookAt(m_scene.bounds.center(), m_camera.scaleToFit(m_scene.bounds));
}

void GraphView::lookAtBeginning()
{
    const QRectF &bounds = m_scene.bounds;
    Camera camera = m_camera;
    camera.fit(bounds);
    const bool fits = camera.scale >= kLeastReadableScale;
    if (!fits) {
        const CardId start = m_scene.map->placement->graph.start;
        const QRectF first = start == kNone ? bounds : m_scene.rectOf(start);
        camera.scale = std::clamp(camera.scaleToFit({0, 0, bounds.width(), 1}), kLeastReadableScale, kOpeningScale);
        const double spare = std::max((bounds.width() - camera.inView().width()) / 2 + 24, 0.0);
        camera.centre.rx() += std::clamp(first.center().x() - camera.centre.x(), -spare, spare);
        camera.centre.setY(first.top());
    }
    // At the top, since a story grows downwards.
    camera.centre.setY((fits ? bounds.top() : camera.centre.y()) + (camera.size.height() / 2 - 24) / camera.scale);
    lookAt(camera.centre, camera.scale);
    m_isAtBeginning = true;
}

void GraphView::noteCursor()
{
    update();
    emit cursorChanged();
}

QAction *GraphView::actionFor(const QKeyEvent &event) const
{
    // A sign such as + takes Shift on some keyboards and not on others.
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if (event.key() < Qt::Key_A && event.key() != Qt::Key_Space)
        modifiers &= ~Qt::ShiftModifier;
    const QKeySequence keys(QKeyCombination(modifiers, static_cast<Qt::Key>(event.key())));
    const auto found = std::ranges::find_if(
        m_commands, [&](QAction *action) { return action->isEnabled() && action->shortcuts().contains(keys); });
    return found == m_commands.end() ? nullptr : *found;
}

bool GraphView::event(QEvent *event)
{
    if (!m_scene.map)
        return QWidget::event(event);
    if ((event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) && hasFocus()) {
        emit aboutToTakeKey();
        if (QWidget *taker = QApplication::focusWidget(); taker && taker != this)
            return QApplication::sendEvent(taker, event);
    }
    if (event->type() == QEvent::ShortcutOverride && hasFocus()) {
        const auto &key = *static_cast<QKeyEvent *>(event);
        if (actionFor(key) || isGraphKey(key)) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::KeyPress && hasFocus() &&
               stepThroughRows(*this, *static_cast<QKeyEvent *>(event))) {
        return true;
    } else if (event->type() == QEvent::ToolTip) {
        const QString text = describeSpot(m_scene, m_scene.hover);
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(),
                           text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal), this);
        return true;
    }
    return m_pointer->handle(*event) || QWidget::event(event);
}

void GraphView::focusInEvent(QFocusEvent *event)
{
    // As shortcuts, the letters also work on a keyboard of another script.
    addActions(m_commands);
    QWidget::focusInEvent(event);
}

void GraphView::focusOutEvent(QFocusEvent *event)
{
    // Or they would take the letters from an open menu.
    for (QAction *action : m_commands)
        removeAction(action);
    QWidget::focusOutEvent(event);
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    if (!m_scene.map || !hasFocus() || (event->key() == Qt::Key_Escape && m_pointer->cancel()))
        return;
    if (QAction *action = actionFor(*event); action)
        action->trigger();
    else if (isGraphKey(*event))
        pressGraphKey(*this, *event);
    else
        QWidget::keyPressEvent(event);
}

void GraphView::contextMenuEvent(QContextMenuEvent *event)
{
    if (!m_scene.map)
        return;
    QPointF at = m_camera.toMap(event->pos());
    if (event->reason() != QContextMenuEvent::Mouse) {
        reveal(m_scene.cursor);
        at = m_scene.cursor.part == Spot::Part::Canvas ? m_camera.centre : rectOfSpot(m_scene, m_scene.cursor).center();
    } else if (const Spot spot = spotAt(m_scene, at, m_camera.scale); spot.part == Spot::Part::Group) {
        selectCards(m_scene.groups[spot.index].members);
    } else {
        select(spot, isSet(m_scene.isSelected, spot.card) ? Selecting::Add : Selecting::Only);
    }
    emit menuRequested(mapToGlobal(m_camera.toWindow(at).toPoint()), at);
}

void GraphView::resizeEvent(QResizeEvent *)
{
    // The top edge stays, as the bottom panel comes and goes.
    m_camera.centre.ry() += (height() - m_camera.size.height()) / 2 / m_camera.scale;
    m_camera.size = size();
    if (m_isAtBeginning)
        lookAtBeginning();
    else
        emit cameraChanged();
}

void GraphView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_painter->paintBackground(painter, m_camera);
    if (!m_scene.map)
        return;
    m_painter->paintMap(painter, m_camera, detailAt(m_camera.scale));
    if (m_isMinimapShown)
        Minimap(m_scene, m_camera).paint(painter, m_colours);
    if (m_scene.bounds.isEmpty()) {
        painter.setPen(m_colours.mutedText);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_scene.map->conversation != kNone ? tr("Double-click to add a node.")
                                                            : tr("A file with dialogue shows its graph here."));
    }
    if (hasFocus()) {
        painter.setPen(blend(m_colours.canvas, m_colours.accent, 0.45));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

} // namespace branchline
