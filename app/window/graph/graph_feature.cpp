#include "app/window/graph/graph_feature.h"

#include "app/window/follow_colours.h"
#include "app/window/graph/graph_tools.h"

namespace branchline {
namespace {

/// Hands each map to the view, and keeps a camera for each file.
class Presenter : public QObject
{
public:
    explicit Presenter(GraphTools &tools) : QObject(&tools), m_tools(tools)
    {
        connect(&tools.feed, &MapFeed::mapChanged, this, &Presenter::show);
        connect(&tools.shell.workspace(), &Workspace::projectOpened, this, [this] {
            m_cameras.clear();
            m_subject.reset();
        });
    }

private:
    /// What a camera is kept for: a file, or with no path the map of the files.
    using Subject = std::string;

    void show()
    {
        GraphView &view = m_tools.view;
        const StoryMapPtr &map = m_tools.feed.map();
        const Subject subject = map->view.scope == MapView::Scope::File ? map->view.file : Subject();
        const std::optional<Subject> before = std::exchange(m_subject, subject);
        if (before && before != subject && view.isAtBeginning())
            m_cameras.erase(*before);
        else if (before && before != subject)
            m_cameras[*before] = view.camera();
        m_tools.pane.setMap(map);
        if (before == subject)
            return;
        if (const auto known = m_cameras.find(subject); known != m_cameras.end())
            view.lookAt(known->second.centre, known->second.scale);
        else
            view.lookAtBeginning();
    }

    GraphTools &m_tools;
    std::optional<Subject> m_subject;
    std::map<Subject, Camera> m_cameras;
};

} // namespace

void addGraphFeature(Shell &shell)
{
    auto *pane = new GraphPane;
    shell.setGraphPane(pane);
    followColours(shell, &pane->view());

    shell.addAction(Shell::Menu::View, "focusGraph", GraphTools::tr("Go to the Grap&h"), QKeySequence("Alt+9"),
                    [&shell, pane] {
                        shell.showPane(pane);
                        pane->setFocus();
                    });

    auto *tools = new GraphTools(shell, *pane);
    new Presenter(*tools);
    followCaret(*tools);
    followPlay(*tools);
    addLooking(*tools);
    // Where commands share a key, the one for the smallest thing comes first.
    addRowCommands(*tools);
    addNodeCommands(*tools);
    addSelectionCommands(*tools);
    addArranging(*tools);
    tools->addMenus();
}

} // namespace branchline
