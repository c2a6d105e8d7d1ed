#include "tests/support/window/graph_driver.h"

#include "app/window/graph/map_feed.h"
#include "core/layout/geometry.h"
#include "widgets/graph/map_geometry.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>
#include <QTest>

namespace branchline::test {

GraphDriver::GraphDriver(const Files &files, const QString &open) : WindowFixture(files, open)
{
    window().resize(2600, 1500);
    QCoreApplication::processEvents();
    map();
}

const StoryMap &GraphDriver::map()
{
    if (!QTest::qWaitFor([&] { return find<MapFeed>().isCurrent(); }))
        qFatal("The graph does not catch up with the text");
    return *view().map();
}

QStringList GraphDriver::titles()
{
    QStringList titles;
    for (CardId card = 0; card < map().cards.size(); ++card)
        titles << titleOfCard(*view().map(), card);
    return titles;
}

QStringList GraphDriver::links()
{
    const StoryMap &shown = map();
    QStringList links;
    for (LinkId link = 0; link < shown.links.size(); ++link) {
        links << titleOfCard(shown, shown.edgeOf(link).from) + '>' + titleOfCard(shown, shown.edgeOf(link).to) +
                     (shown.rows[shown.links[link].row].isGuarded ? "?" : "");
    }
    links.sort();
    return links;
}

QStringList GraphDriver::selection()
{
    const StoryMap &shown = map();
    QStringList titles;
    for (const CardId card : view().scene().selection())
        titles << titleOfCard(shown, card);
    return titles;
}

CardId GraphDriver::card(const QString &title)
{
    const qsizetype found = titles().indexOf(title);
    if (found < 0)
        qFatal("There is no card '%s' among: %s", qPrintable(title), qPrintable(titles().join(", ")));
    return static_cast<CardId>(found);
}

QRectF GraphDriver::rectOf(const QString &title)
{
    const CardId id = card(title);
    return map().rectOf(id);
}

RowId GraphDriver::rowId(const QString &title, int row)
{
    const CardId id = card(title);
    const Span rows = map().cards[id].rows;
    return row < 0 ? rows.limit() + row : rows.first + row;
}

QPoint GraphDriver::onCard(const QString &title, QPointF fromCorner)
{
    view().reveal({Spot::Part::Card, card(title)});
    return view().camera().toWindow(rectOf(title).topLeft() + fromCorner).toPoint();
}

QPoint GraphDriver::header(const QString &title)
{
    return onCard(title, {70, 16});
}

QPoint GraphDriver::row(const QString &title, int row)
{
    const RowId id = rowId(title, row);
    return onCard(title, {24, rowRect(view().map()->cards[card(title)], id).center().y()});
}

QPoint GraphDriver::port(const QString &title, int row)
{
    const RowId id = rowId(title, row);
    return onCard(title, portOf(*view().map(), card(title), id));
}

QPoint GraphDriver::handle(const QString &title)
{
    const CardId id = card(title);
    return onCard(title, *handleOf(map(), id));
}

QPoint GraphDriver::emptySpot()
{
    const std::vector<QRectF> &boxes = map().placement->layout.boxes;
    const Camera &camera = view().camera();
    for (int y = 300; y < view().height() - 200; y += 40) {
        for (int x = 150; x < view().width() - 150; x += 40) {
            const QPointF at = camera.toMap(QPoint(x, y));
            const auto isNear = [&](const QRectF &box) { return grown(box, 170).contains(at); };
            if (std::ranges::none_of(boxes, isNear) && spotAt(view().scene(), at, camera.scale) == Spot())
                return {x, y};
        }
    }
    qFatal("The view has no room left");
}

void GraphDriver::click(QPoint at, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&view(), Qt::LeftButton, modifiers, at);
    QCoreApplication::processEvents();
}

void GraphDriver::doubleClick(QPoint at)
{
    // Through the window, which alone sends all four events of a real one.
    QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, view().mapTo(&window(), at));
    QCoreApplication::processEvents();
}

void GraphDriver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(&view(), Qt::LeftButton, modifiers, from);
    QTest::mouseMove(&view(), (from + to) / 2);
    QTest::mouseMove(&view(), to);
    QTest::mouseRelease(&view(), Qt::LeftButton, modifiers, to);
    QCoreApplication::processEvents();
}

void GraphDriver::pick(QPoint at, const char *action)
{
    QTest::mouseClick(&view(), Qt::RightButton, {}, at);
    QContextMenuEvent event(QContextMenuEvent::Mouse, at, view().mapToGlobal(at));
    QCoreApplication::sendEvent(&view(), &event);
    auto &menu = find<QMenu>("graphContextMenu");
    QAction *wanted = &find<QAction>(action);
    QList<QMenu *> menus = menu.findChildren<QMenu *>() << &menu;
    menus.removeIf([&](const QMenu *each) { return !each->actions().contains(wanted); });
    if (menus.isEmpty())
        qFatal("The context menu has no entry '%s'", action);
    if (menus.front() != &menu)
        menu.setActiveAction(menus.front()->menuAction());
    QTest::mouseClick(menus.front(), Qt::LeftButton, {}, menus.front()->actionGeometry(wanted).center());
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace branchline::test
