#include "app/window/graph/authoring.h"
#include "core/editing/rename.h"
#include "core/story/lookup.h"
#include "core/text/unicode.h"
#include "widgets/graph/map_geometry.h"

#include <QAction>
#include <QApplication>
#include <QMainWindow>

namespace branchline {
namespace {

using Part = Spot::Part;
using Section = GraphTools::Section;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(GraphNodes)
};

/// Gives nothing where it leaves the work to a plain rename.
using Namer = std::function<std::optional<Result<Done>>(const std::string &name)>;

/// Opens an editor on the name of the card at the cursor.
CardEditor *editName(GraphTools &tools, const Namer &namer = {})
{
    const NodeId node = tools.card()->node;
    const QString before = toQString(tools.map().snapshot->story.nodes[node].name);
    const auto commit = [&tools, before, namer](const Snapshot &now, Anchor at,
                                                const QStringList &texts) -> Result<Done> {
        const std::string name = texts[0].trimmed().toStdString();
        if (toQString(name) == before)
            return Done{};
        const std::optional<Result<Done>> named = namer ? namer(name) : std::nullopt;
        return named ? *named : perform(tools, renameNode(now, at.node, name));
    };
    return tools.edit(tools.map().rectOf(tools.cursor().card), {{"name", Words::tr("Name"), before}}, 0,
                      anchored(tools, {node}, commit));
}

/// The commands that make nodes and links.
class NodeCommands : public QObject
{
public:
    explicit NodeCommands(GraphTools &tools) : QObject(&tools), m_tools(tools)
    {
        const auto onNode = [this] { return m_tools.isOnNode(); };
        const auto onLink = [this] {
            return isOnRow(m_tools) && m_tools.row()->hasPort() && m_tools.row()->step != kNone;
        };
        tools.add({Section::Edit,
                   "graphRemoveLink",
                   Words::tr("Remove Lin&k"),
                   {QKeySequence("Shift+Del"), QKeySequence::Delete},
                   onLink,
                   [this] { m_tools.report(perform(m_tools, removeLink(snapshot(), anchor()))); }});
        tools.add({Section::Clipboard,
                   "graphRename",
                   Words::tr("&Rename Node"),
                   {Qt::Key_R, Qt::Key_F2},
                   [this] { return m_tools.isOn(Card::Kind::Node); },
                   [this] { editName(m_tools); }});
        tools.add({Section::Clipboard,
                   "graphSetStart",
                   Words::tr("Set as &Start"),
                   {Qt::Key_S},
                   [this] { return m_tools.isOn(Card::Kind::Node) && !m_tools.card()->isStart; },
                   [this] { m_tools.report(perform(m_tools, setStart(snapshot(), m_tools.card()->node))); }});
        tools.add(
            {Section::Edit, "graphLink", Words::tr("L&ink To…"), {Qt::Key_L}, onNode, [this] { chooseTarget(); }});
        tools.add({Section::Add, "graphLinkToEnd", Words::tr("Link to the En&d"), {Qt::Key_Period}, onNode, [this] {
                       m_tools.report(perform(m_tools, linkToEnd(snapshot(), source(m_tools.cursor()))));
                   }});
        tools.add({Section::Edit, "graphInsertNode", Words::tr("In&sert Node on Link"), {Qt::Key_I}, onLink, [this] {
                       insert();
                   }});
        tools.add({Section::Edit,
                   "graphCreateMissing",
                   Words::tr("&Create This Node"),
                   {Qt::Key_C},
                   [this] { return m_tools.isOn(Card::Kind::Missing); },
                   [this] { createMissing(); }});
        tools.add({Section::Add,
                   "graphNewNode",
                   Words::tr("&New Node"),
                   {Qt::Key_N},
                   [this] { return fileOf(m_tools.map()) != kNone; },
                   [this] { create(m_tools.card() ? std::nullopt : m_tools.menuPlace()); }});

        connect(&tools.view, &GraphView::doubleClicked, this, &NodeCommands::doubleClick);
        connect(&tools.view, &GraphView::wireDropped, this, &NodeCommands::dropWire);
    }

private:
    [[nodiscard]] const Snapshot &snapshot() const { return *m_tools.map().snapshot; }
    [[nodiscard]] Anchor anchor() const { return anchorOf(m_tools.map(), m_tools.cursor()); }

    /// A link leaves from a row that has a port, and otherwise from its card.
    [[nodiscard]] Anchor source(Spot spot) const
    {
        if (spot.row != kNone && !m_tools.map().rows[spot.row].hasPort())
            spot.row = kNone;
        return anchorOf(m_tools.map(), spot);
    }

    void doubleClick(const Spot &spot, QPointF at)
    {
        if (spot.part == Part::Canvas && fileOf(m_tools.map()) != kNone)
            create(at);
        else if (m_tools.isOn(Card::Kind::Missing))
            createMissing();
        else if (m_tools.isOn(Card::Kind::Node) && !m_tools.row() && !m_tools.isBelowHeader(at))
            editName(m_tools);
    }

    /// A node that was put `at` a place is pinned.
    [[nodiscard]] std::function<void(FileArrangement &)> placing(const std::string &name,
                                                                 std::optional<QPointF> at) const
    {
        return [=, pins = at && m_tools.map().view.usesPins()](FileArrangement &file) {
            file.removeNode(name);
            if (pins)
                file.cards[name].pin = (*at - QPointF(card_size::kWidth, card_size::kHeader) / 2).toPoint();
        };
    }

    /// Once the map has it. `then` follows only if the keys still go where they do now.
    void goToCard(const std::string &name, const std::function<void()> &then = {})
    {
        const auto go = [=, this, focus = QApplication::focusWidget()] {
            const CardId card = m_tools.map().findCard(name);
            if (card == kNone)
                return;
            const bool isUndisturbed = QApplication::focusWidget() == focus;
            m_tools.view.goTo({Part::Card, card});
            if (then && isUndisturbed)
                then();
        };
        m_tools.feed.refreshSoon(
            [=, this] { m_tools.map().findCard(name) == kNone ? m_tools.feed.endFocus(go) : go(); });
    }

    /// Makes the edit that adds the node `name`, and puts the cursor there.
    Result<Done> add(const Result<ProjectEdit> &edit, const std::string &name, std::optional<QPointF> at,
                     const std::function<void()> &then = {})
    {
        const Result<Done> done = perform(m_tools, edit, placing(name, at));
        if (done)
            goToCard(name, then);
        return done;
    }

    using Maker = std::function<Result<ProjectEdit>(const Snapshot &, const std::string &name)>;

    /// Adds the node at once, and offers to name it. With another name the gesture is made again, so that it stays
    /// one step and an option that was worded after the node is worded after the real name.
    void addAndName(const Maker &make, const std::string &name, std::optional<QPointF> at)
    {
        const SnapshotPtr before = m_tools.map().snapshot;
        const Result<ProjectEdit> edit = make(*before, name);
        const bool isInFile = edit && std::ranges::count(edit->files, m_tools.map().view.file, &FileEdit::path) > 0;
        m_tools.report(
            add(edit, name, at, [=, this] { offerToName(isInFile ? remaker(make, before, at) : Namer(), at); }));
    }

    [[nodiscard]] Namer remaker(const Maker &make, const SnapshotPtr &before, std::optional<QPointF> at)
    {
        const std::string file = m_tools.map().view.file;
        Workspace &workspace = m_tools.shell.workspace();
        return [=, this, &workspace,
                revision = workspace.revision()](const std::string &chosen) -> std::optional<Result<Done>> {
            if (workspace.revision() != revision)
                return {};
            Result<ProjectEdit> again = make(*before, chosen);
            if (!again)
                return again.error();
            if (const auto undone = workspace.undo(file); !undone)
                return undone.error();
            // The text is that of `before` again, so there is no need to wait for its map.
            Result<Done> done = applyArranged(m_tools, std::move(*again), placing(chosen, at));
            if (done)
                goToCard(chosen);
            return done;
        };
    }

    void offerToName(const Namer &namer, std::optional<QPointF> at)
    {
        CardEditor *editor = editName(m_tools, namer);
        // Who places a node by mouse and types on means words, not the graph's one-letter commands.
        if (at)
            connect(editor, &CardEditor::entered, m_tools.shell.window().findChild<QAction *>("graphAddLine"),
                    &QAction::trigger);
    }

    void create(std::optional<QPointF> at)
    {
        const FileId file = fileOf(m_tools.map());
        const std::string name = freshNodeName(snapshot(), file);
        const bool follows = !at && m_tools.isOnNode() && snapshot().story.fileOf(m_tools.card()->node) == file;
        const NodeId after = follows ? m_tools.card()->node : kNone;
        addAndName(
            [=](const Snapshot &story, const std::string &chosen) { return addNode(story, file, chosen, after); }, name,
            at);
    }

    void createMissing()
    {
        const Story &story = snapshot().story;
        const Location written = m_tools.map().locationOfCard(m_tools.cursor().card);
        const std::string_view text = snapshot().textOf(written.file);
        const Target target = splitTarget(text, written.range);
        const std::string name(target.node.in(text));
        if (!target.conversation) {
            m_tools.report(
                add(addNode(snapshot(), written.file, name, story.steps[m_tools.card()->step].node), name, {}));
        } else if (const ConversationId other = findConversation(story, target.conversation->in(text));
                   other != kNone) {
            m_tools.report(perform(m_tools, addNode(snapshot(), story.conversations[other].file, name)));
        } else {
            m_tools.shell.showError(Words::tr("There is no file “%1”. Add it to the project first.")
                                        .arg(toQString(target.conversation->in(text))));
        }
    }

    void insert()
    {
        const std::string name = freshNodeName(snapshot(), snapshot().story.fileOf(anchor().node));
        addAndName([link = anchor()](const Snapshot &story,
                                     const std::string &chosen) { return insertNodeOnLink(story, link, chosen); },
                   name, {});
    }

    void dropWire(const Spot &from, CardId to, QPointF at)
    {
        const StoryMapPtr map = m_tools.view.map();
        if (!m_tools.isOnNode()) {
            m_tools.shell.showMessage(Words::tr("Open this card to change its links."));
            return;
        }
        if (to != kNone && map->cards[to].kind != Card::Kind::Node) {
            m_tools.shell.showMessage(Words::tr("A link can only lead to the beginning of a node."));
            return;
        }
        const Anchor start = source(from);
        if (to == kNone) {
            const bool isOption =
                from.row != kNone && map->rows[from.row].kind == Row::Kind::Option && start.step == kNone;
            const std::string words =
                isOption ? textOfRow(*map, from.card, from.row).words.toStdString() : std::string();
            const std::string name = freshNodeName(snapshot(), snapshot().story.fileOf(start.node), words);
            addAndName([start](const Snapshot &story,
                               const std::string &chosen) { return addLinkedNode(story, start, chosen); },
                       name, at);
        } else if (m_tools.report(perform(m_tools, linkTo(snapshot(), start, map->cards[to].node))) &&
                   from.row == kNone) {
            m_tools.feed.refreshSoon([this, key = map->cards[to].key] { offerToWord(m_tools.map().findCard(key)); });
        }
    }

    /// A new option has a placeholder for its text.
    void offerToWord(CardId target)
    {
        if (!m_tools.card() || m_tools.card()->rows.empty())
            return;
        const RowId last = m_tools.card()->rows.limit() - 1;
        const Row &row = m_tools.map().rows[last];
        if (row.kind == Row::Kind::Option && row.link != kNone && m_tools.map().edgeOf(row.link).to == target) {
            m_tools.view.select({Part::Row, m_tools.cursor().card, last});
            editRow(m_tools);
        }
    }

    void chooseTarget()
    {
        const CardEditor::Field field{
            "target", Words::tr("A node, or the name for a new one"), {}, false, targetNames(m_tools.map())};
        m_tools.edit(rectOfSpot(m_tools.view.scene(), m_tools.cursor()), {field}, 0,
                     anchored(m_tools, source(m_tools.cursor()),
                              [this](const Snapshot &now, Anchor from, const QStringList &texts) -> Result<Done> {
                                  const std::string name = texts[0].trimmed().toStdString();
                                  if (name.empty())
                                      return Done{};
                                  const NodeId target =
                                      findNode(now.story, name, now.story.nodes[from.node].conversation);
                                  return target != kNone ? perform(m_tools, linkTo(now, from, target))
                                                         : add(addLinkedNode(now, from, name), name, {});
                              }));
    }

    GraphTools &m_tools;
};

} // namespace

void addNodeCommands(GraphTools &tools)
{
    new NodeCommands(tools);
}

} // namespace branchline
