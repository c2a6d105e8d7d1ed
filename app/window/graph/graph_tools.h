#pragma once

#include "app/window/graph/map_feed.h"
#include "app/window/shell.h"
#include "widgets/graph/card_editor.h"
#include "widgets/graph/graph_pane.h"

#include <QPointer>

class QMenu;

namespace branchline {

/// What the parts of the graph feature share: the view, its map, and one list of commands that feeds the Graph menu,
/// the context menu and the keys.
class GraphTools : public QObject
{
    Q_OBJECT
public:
    /// In the order of the menus.
    enum class Section { Go, Edit, Clipboard, Look, Add, Arrange, Align, Colour, Zoom };

    struct Command {
        Section section;
        /// The action's object name.
        QString name;
        QString text;
        QList<QKeySequence> keys;
        /// Whether it applies to the cursor and the selection. Null for always.
        std::function<bool()> applies;
        std::function<void()> run;
    };

    GraphTools(Shell &window, GraphPane &graph);

    QAction *add(Command command);
    /// Once all commands are added.
    void addMenus();

    /// These need a map. Commands run only when there is one, and it is that of the current text.
    [[nodiscard]] const StoryMap &map() const { return *view.map(); }
    [[nodiscard]] const Spot &cursor() const { return view.scene().cursor; }
    /// Null where the cursor is on none.
    [[nodiscard]] const Card *card() const { return cursor().card == kNone ? nullptr : &map().cards[cursor().card]; }
    [[nodiscard]] const Row *row() const { return cursor().row == kNone ? nullptr : &map().rows[cursor().row]; }
    [[nodiscard]] bool isOn(Card::Kind kind) const { return card() && card()->kind == kind; }
    /// On a node, or on a part of one.
    [[nodiscard]] bool isOnNode() const { return isOn(Card::Kind::Node) || isOn(Card::Kind::Part); }
    /// Of the card at the cursor.
    [[nodiscard]] bool isBelowHeader(QPointF at) const
    {
        return at.y() > map().rectOf(cursor().card).top() + card_size::kHeader;
    }
    /// Where on the map the context menu was opened, while it is open.
    [[nodiscard]] std::optional<QPointF> menuPlace() const { return m_menuPlace; }

    /// Makes one undoable step. In a large story its map may follow later: see MapFeed::refreshSoon().
    Result<Done> apply(const ProjectEdit &edit);
    Result<Done> arrange(const std::function<void(FileArrangement &)> &change);
    /// Tells the writer if it failed.
    bool report(const Result<Done> &result) const;
    /// In place of any other that is open.
    CardEditor *edit(const QRectF &over, const std::vector<CardEditor::Field> &fields, int focus,
                     CardEditor::Commit commit);

    Shell &shell;
    GraphPane &pane;
    GraphView &view;
    MapFeed &feed;

private:
    struct Entry {
        Section section;
        QAction *action;
        std::function<bool()> applies;
    };

    void enableCommands();
    void fill(QMenu &menu, bool isContextMenu) const;
    void closeEditor();

    std::vector<Entry> m_entries;
    std::optional<QPointF> m_menuPlace;
    QPointer<CardEditor> m_editor;
};

void followCaret(GraphTools &tools);
void followPlay(GraphTools &tools);
void addLooking(GraphTools &tools);
void addArranging(GraphTools &tools);
void addRowCommands(GraphTools &tools);
void addNodeCommands(GraphTools &tools);
void addSelectionCommands(GraphTools &tools);

} // namespace branchline
