#include "app/window/errands.h"
#include "app/window/graph/graph_tools.h"
#include "core/text/unicode.h"
#include "widgets/graph/map_geometry.h"
#include "widgets/graph/picture.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileDialog>
#include <QMainWindow>

namespace branchline {
namespace {

using Part = Spot::Part;
using Section = GraphTools::Section;

/// The commands that change what is seen, and nothing else.
class Looking : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(GraphLooking)
public:
    explicit Looking(GraphTools &tools) : QObject(&tools), m_tools(tools), m_view(tools.view)
    {
        addGoing();
        addViews();
        addZooming();
        connect(&m_view, &GraphView::clicked, this, &Looking::click);
        connect(&m_view, &GraphView::doubleClicked, this, [this] {
            if (m_tools.isOn(Card::Kind::File) || m_tools.isOn(Card::Kind::Group))
                enter();
        });
        connect(&tools.shell, &Shell::currentFileChanged, this, [this] { m_trail.clear(); });
        connect(&tools.pane, &GraphPane::projectRequested, this, [this] { showScope(MapView::Scope::Files); });
        connect(&tools.pane, &GraphPane::fileRequested, this, &Looking::showWholeFile);
    }

private:
    [[nodiscard]] bool showsFiles() const { return m_tools.map().view.scope == MapView::Scope::Files; }

    void addGoing()
    {
        const auto rowLeads = [this] {
            return m_tools.row() && (m_tools.row()->link != kNone || m_tools.row()->target != kNone);
        };
        m_tools.add({Section::Go, "graphFollow", tr("&Follow Link"), {Qt::Key_Return, Qt::Key_Enter}, rowLeads, [this] {
                         follow();
                     }});
        m_tools.add({Section::Go,
                     "graphBack",
                     tr("&Back Along Link"),
                     {Qt::Key_Backspace},
                     [this] { return !m_trail.empty(); },
                     [this] { goBack(); }});
        m_tools.add({Section::Go,
                     "graphShowText",
                     tr("Show in &Text"),
                     {Qt::Key_Return, Qt::Key_Enter},
                     [this] { return m_tools.card(); },
                     [this] { showText(); }});
        m_tools.add({Section::Go,
                     "graphPlay",
                     tr("&Play from Here"),
                     {Qt::Key_P},
                     [this] { return m_tools.isOnNode(); },
                     [this] { emit m_tools.shell.playRequested(m_tools.map().snapshot, m_tools.card()->node); }});
    }

    void addViews()
    {
        const auto opens = [this] {
            return m_tools.card() && (m_tools.card()->hasMore || m_tools.card()->kind > Card::Kind::Node) &&
                   !m_tools.isOn(Card::Kind::Missing);
        };
        m_tools.add(
            {Section::Look, "graphOpen", tr("&Open or Close Card"), {Qt::Key_Space}, opens, [this] { enter(); }});
        m_tools.add({Section::Look,
                     "graphCollapse",
                     tr("Co&llapse Group"),
                     {QKeySequence("Shift+Space")},
                     [this] {
                         return m_tools.map().view.usesPins() && m_tools.card() && m_tools.card()->marks &&
                                !m_tools.card()->marks->group.empty();
                     },
                     [this] { collapse(std::string(m_tools.card()->marks->group)); }});
        m_tools.add({Section::Look,
                     "graphNeighbours",
                     tr("Focus on &Neighbours"),
                     {Qt::Key_B},
                     [this] { return m_tools.isOnNode(); },
                     [this] { focus(MapView::Focus::Neighbours); }});
        m_tools.add({Section::Look,
                     "graphWaysIn",
                     tr("Focus on All &Ways In"),
                     {Qt::Key_W},
                     [this] { return m_tools.isOnNode(); },
                     [this] { focus(MapView::Focus::WaysIn); }});
        m_tools.add({Section::Look,
                     "graphWholeFile",
                     tr("Show Whole F&ile"),
                     {Qt::Key_Escape},
                     [this] { return !m_tools.map().view.usesPins(); },
                     [this] { showWholeFile(); }});
        m_tools.add({Section::Zoom,
                     "graphProject",
                     tr("Show &Project"),
                     {QKeySequence("Shift+P")},
                     [this] { return !showsFiles(); },
                     [this] { showScope(MapView::Scope::Files); }});
    }

    void addZooming()
    {
        const auto addButton = [&](const QString &icon, GraphTools::Command command) {
            QAction *action = m_tools.add(std::move(command));
            action->setIcon(themedIcon(icon));
            action->setIconVisibleInMenu(false);
            m_tools.pane.addButton(action);
        };
        addButton("search",
                  {Section::Zoom, "graphFind", tr("Find a &Card"), {QKeySequence::Find, Qt::Key_Slash}, {}, [this] {
                       m_tools.pane.startSearch();
                   }});
        addButton("dash-lg",
                  {Section::Zoom, "graphZoomOut", tr("Zoom &Out"), {Qt::Key_Minus, QKeySequence::ZoomOut}, {}, [this] {
                       m_view.zoomBy(1 / 1.3);
                   }});
        addButton("plus-lg", {Section::Zoom,
                              "graphZoomIn",
                              tr("Zoom &In"),
                              {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
                              {},
                              [this] { m_view.zoomBy(1.3); }});
        addButton("arrows-fullscreen", {Section::Zoom, "graphFit", tr("&Fit"), {Qt::Key_F}, {}, [this] { fit(); }});
        m_tools.add({Section::Zoom, "graphActualSize", tr("Actual Si&ze"), {Qt::Key_0}, {}, [this] {
                         m_view.zoomBy(1 / m_view.camera().scale);
                         m_view.reveal(m_tools.cursor());
                     }});
        m_tools.add({Section::Zoom,
                     "graphGoToStart",
                     tr("Go to &Start"),
                     {Qt::Key_Home},
                     [this] { return m_tools.map().placement->graph.start != kNone; },
                     [this] { m_view.goTo({Part::Card, m_tools.map().placement->graph.start}); }});
        QAction *minimap = m_tools.add({Section::Zoom, "graphMinimap", tr("&Minimap"), {Qt::Key_M}, {}, [this] {
                                            m_view.setMinimapShown(!m_view.isMinimapShown());
                                        }});
        minimap->setCheckable(true);
        minimap->setChecked(true);
        m_tools.add({Section::Zoom,
                     "graphExport",
                     tr("E&xport as SVG, PNG or PDF…"),
                     {},
                     [this] { return !m_view.scene().bounds.isEmpty(); },
                     [this] { exportPicture(); }});
    }

    /// The whole of a long story is a thread in which nothing can be seen, so its breadth comes first.
    void fit()
    {
        constexpr double kThinnest = 4;
        const QRectF &bounds = m_view.scene().bounds;
        const double whole = m_view.camera().scaleToFit(bounds);
        Camera across = m_view.camera();
        across.fitAcross(bounds);
        if (detailAt(whole) == Detail::Box && across.scale > kThinnest * whole && across.scale != m_view.camera().scale)
            m_view.lookAt(across.centre, across.scale);
        else
            m_view.fit();
    }

    void click(const Spot &spot)
    {
        if (spot.part == Part::Stub)
            follow();
        else if (spot.part == Part::Opener)
            enter();
        else if (spot.part == Part::Arrivals && m_tools.isOnNode())
            focus(MapView::Focus::Neighbours);
        else if (spot.part == Part::Group)
            collapse(m_view.scene().groups[spot.index].name.toStdString());
    }

    void follow()
    {
        const StoryMapPtr map = m_view.map();
        const Row &row = *m_tools.row();
        if (row.link != kNone) {
            m_trail.emplace_back(m_tools.card()->key, m_tools.cursor().row - m_tools.card()->rows.first);
            m_view.goTo({Part::Card, map->edgeOf(row.link).to});
            return;
        }
        const Story &story = map->snapshot->story;
        const Offset name = std::max(story.nodes[row.target].nameRange.begin, story.nodes[row.target].range.begin);
        showWholeFile();
        m_tools.shell.reveal(*map->snapshot, {story.fileOf(row.target), {name, name}}, Shell::Focus::Keep);
    }

    void goBack()
    {
        const auto [key, row] = m_trail.back();
        m_trail.pop_back();
        const CardId card = m_tools.map().findCard(key);
        const Span rows = card == kNone ? Span{} : m_tools.map().cards[card].rows;
        m_view.goTo(card == kNone ? m_tools.cursor()
                                  : Spot{Part::Row, card, row < rows.count ? rows.first + row : kNone});
    }

    void showText()
    {
        const StoryMapPtr map = m_view.map();
        const Spot at = m_tools.cursor();
        Location location = at.row == kNone ? map->locationOfCard(at.card) : map->locationOfRow(at.card, at.row);
        location.range.begin = location.range.end;
        if (showsFiles())
            showScope(MapView::Scope::File);
        m_tools.shell.reveal(*map->snapshot, location);
    }

    /// Opens what is closed, and closes what is open.
    void enter()
    {
        const StoryMapPtr map = m_view.map();
        const Card &card = *m_tools.card();
        const std::string name = card.name();
        if (card.kind == Card::Kind::File) {
            showScope(MapView::Scope::File);
            m_tools.shell.showFile(card.key, Shell::Focus::Keep);
        } else if (card.kind == Card::Kind::Group) {
            m_tools.feed.changeView(
                [&](MapView &view) { view.collapsedGroups.erase(name); },
                [this, node = card.node] { m_view.goTo({Part::Card, m_tools.map().cardOfNode[node]}); });
        } else {
            m_view.select({Part::Card, map->cardOfNode[card.node]});
            m_tools.feed.changeView(
                [&](MapView &view) { view.opened[name] = card.kind == Card::Kind::Node && !card.isOpen; });
        }
    }

    void collapse(const std::string &name)
    {
        m_tools.feed.changeView([&](MapView &view) { view.collapsedGroups.insert(name); },
                                [this, name] { selectCard(groupKey(name)); });
    }

    void selectCard(const std::string &key)
    {
        if (const CardId card = m_tools.map().findCard(key); card != kNone) {
            m_view.select({Part::Card, card});
            m_view.reveal(m_tools.cursor());
        }
    }

    void focus(MapView::Focus kind)
    {
        const std::string name = m_tools.card()->name();
        if (m_tools.map().view.focus == MapView::Focus::None)
            m_scaleBeforeFocus = m_view.camera().scale;
        const auto narrow = [&](MapView &view) {
            view.focus = kind;
            view.focusNode = name;
        };
        m_tools.feed.changeView(narrow, [this, name] {
            m_view.lookAtBeginning();
            selectCard(name);
        });
    }

    void showScope(MapView::Scope scope)
    {
        m_tools.feed.changeView([&](MapView &view) { view.scope = scope; });
    }

    void showWholeFile()
    {
        if (!m_view.map())
            return;
        if (showsFiles()) {
            showScope(MapView::Scope::File);
        } else if (m_tools.map().view.focus != MapView::Focus::None) {
            const std::string centre = m_tools.map().view.focusNode;
            m_tools.feed.endFocus([this, centre] {
                if (!m_tools.card())
                    m_view.select({Part::Card, m_tools.map().findCard(centre)});
                const QRectF around =
                    m_tools.card() ? m_tools.map().rectOf(m_tools.cursor().card) : m_view.scene().bounds;
                m_view.lookAt(around.center(), m_scaleBeforeFocus);
            });
        }
    }

    void exportPicture()
    {
        const QString name = showsFiles() ? tr("project") : toQString(conversationName(m_tools.map().view.file));
        const QStringList filters{tr("SVG picture (*.svg)"), tr("PNG picture (*.png)"), tr("PDF document (*.pdf)")};
        QFileDialog dialog(&m_tools.shell.window(), tr("Export Graph"),
                           m_tools.shell.workspace().absolutePath(name.toStdString()));
        dialog.setNameFilters(filters);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("svg");
        connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString &filter) {
            dialog.setDefaultSuffix(QStringList{"svg", "png", "pdf"}.value(filters.indexOf(filter)));
        });
        if (dialog.exec() != QDialog::Accepted)
            return;
        runErrand(m_tools.shell, tr("Exporting…"),
                  [map = m_view.map(), colours = m_tools.shell.colours(),
                   path = dialog.selectedFiles().value(0)](const Progress &progress) -> Result<QString> {
                      if (const Result<Done> written = writePicture(map, colours, path, progress); !written)
                          return written.error();
                      return tr("Exported to %1").arg(QDir::toNativeSeparators(path));
                  });
    }

    GraphTools &m_tools;
    GraphView &m_view;
    /// The cards, and their rows, from which links were followed.
    std::vector<std::pair<std::string, Index>> m_trail;
    double m_scaleBeforeFocus = 1;
};

} // namespace

void addLooking(GraphTools &tools)
{
    new Looking(tools);
}

} // namespace branchline
