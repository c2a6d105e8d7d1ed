#include "app/window/graph/graph_tools.h"

#include "widgets/theme/theme.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>

namespace branchline {

GraphTools::GraphTools(Shell &window, GraphPane &graph)
    : QObject(&graph), shell(window), pane(graph), view(graph.view()), feed(*new MapFeed(window, this))
{
    connect(&view, &GraphView::cursorChanged, this, &GraphTools::enableCommands);
    // A gesture must not work on a map that typing has left behind.
    connect(&view, &GraphView::aboutToPress, &feed, &MapFeed::refresh);
    connect(&view, &GraphView::aboutToTakeKey, &feed, &MapFeed::finishGesture);
    connect(&feed, &MapFeed::aboutToLeaveFile, this, [this](bool stays) {
        if (m_editor && !m_editor->isHidden() && stays) {
            m_editor->commit();
            if (const QString refusal = m_editor->refusal(); !refusal.isEmpty())
                shell.showError(refusal);
        }
        closeEditor();
    });
    connect(&view, &GraphView::menuRequested, this, [this](QPoint onScreen, QPointF at) {
        auto *menu = new QMenu(&view);
        menu->setObjectName("graphContextMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        connect(menu, &QObject::destroyed, this, [this] { m_menuPlace.reset(); });
        m_menuPlace = at;
        fill(*menu, true);
        menu->popup(onScreen);
    });
}

QAction *GraphTools::add(Command command)
{
    auto *action = new QAction(command.text, this);
    action->setObjectName(command.name);
    action->setShortcuts(command.keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    action->setEnabled(false);
    view.addCommand(action);
    connect(action, &QAction::triggered, this, [this, action, run = std::move(command.run)] {
        feed.beginGesture();
        shell.showPane(&pane);
        feed.refresh();
        if (action->isEnabled())
            run();
    });
    m_entries.push_back({command.section, action, std::move(command.applies)});
    return action;
}

void GraphTools::enableCommands()
{
    for (const Entry &entry : m_entries)
        entry.action->setEnabled(view.map() && (!entry.applies || entry.applies()));
}

void GraphTools::addMenus()
{
    std::ranges::stable_sort(m_entries, {}, &Entry::section);
    auto *menu = new QMenu(tr("&Graph"), &shell.window());
    fill(*menu, false);
    shell.window().menuBar()->insertMenu(shell.menu(Shell::Menu::Play).menuAction(), menu);

    auto *more = new QAction(themedIcon("three-dots"), tr("More"), this);
    connect(more, &QAction::triggered, this, [this] {
        view.setFocus();
        emit view.menuRequested(view.mapToGlobal(view.rect().topRight()), view.camera().centre);
    });
    pane.addButton(more);
}

void GraphTools::fill(QMenu &menu, bool isContextMenu) const
{
    // The smaller the thing at hand, the more commands apply to it. The menu bar has them all.
    std::map<Section, QString> submenus{{Section::Align, tr("Ali&gn")}, {Section::Colour, tr("Colo&ur")}};
    if (!isContextMenu || card())
        submenus.insert({{Section::Add, tr("&Add")}, {Section::Arrange, tr("A&rrange")}});
    if (!isContextMenu || cursor().part != Spot::Part::Canvas)
        submenus.emplace(Section::Zoom, tr("&View"));
    if (!isContextMenu || row())
        submenus.insert({{Section::Clipboard, tr("&Nodes")}, {Section::Look, tr("F&ocus")}});
    if (!isContextMenu)
        submenus.emplace(Section::Edit, tr("&Change"));

    QMenu *target = nullptr;
    std::optional<Section> section;
    for (const Entry &entry : m_entries) {
        if (isContextMenu && !entry.action->isEnabled())
            continue;
        if (std::exchange(section, entry.section) != entry.section) {
            const auto submenu = submenus.find(entry.section);
            if (submenu == submenus.end() || target == &menu)
                menu.addSeparator();
            target = submenu == submenus.end() ? &menu : menu.addMenu(submenu->second);
        }
        target->addAction(entry.action);
    }
}

Result<Done> GraphTools::apply(const ProjectEdit &edit)
{
    feed.beginGesture();
    Result<Done> applied = edit.files.empty() ? Done{} : shell.workspace().apply(edit);
    feed.refreshSoon();
    return applied;
}

Result<Done> GraphTools::arrange(const std::function<void(FileArrangement &)> &change)
{
    ProjectEdit edit;
    const Result<Done> arranged = feed.arrange(change, edit);
    return arranged ? apply(edit) : arranged;
}

bool GraphTools::report(const Result<Done> &result) const
{
    if (!result)
        shell.showError(result.error().message);
    return static_cast<bool>(result);
}

CardEditor *GraphTools::edit(const QRectF &over, const std::vector<CardEditor::Field> &fields, int focus,
                             CardEditor::Commit commit)
{
    closeEditor();
    m_editor = new CardEditor(view, over, fields, focus, std::move(commit));
    return m_editor;
}

void GraphTools::closeEditor()
{
    if (m_editor)
        m_editor->abandon();
}

} // namespace branchline
