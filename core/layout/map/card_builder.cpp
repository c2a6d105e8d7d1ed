#include "core/layout/map/card_builder.h"

#include "core/analysis/flow.h"
#include "core/layout/buckets.h"
#include "core/layout/map/node_rows.h"
#include "core/story/lookup.h"

#include <algorithm>

namespace branchline {
namespace {

/// By NodeId: whether it is in focus. Those of other files may be.
std::vector<bool> nodesInFocus(const Story &story, NodeId centre, MapView::Focus focus)
{
    const NodeLinks links(story);
    const auto visitTargets = [&](NodeId node, const auto &visit) {
        for (const StepId step : links.from(node)) {
            if (const NodeId target = story.steps[step].as<Jump>()->target; target != kNone)
                visit(target);
        }
    };
    std::vector<bool> isShown(story.nodes.size());
    isShown[centre] = true;
    if (focus == MapView::Focus::Neighbours) {
        visitTargets(centre, [&](NodeId target) { isShown[target] = true; });
        for (const StepId step : links.to(centre))
            isShown[story.steps[step].node] = true;
        return isShown;
    }
    // What comes only after the node is no way into it, even if it loops back.
    std::vector<bool> comesBefore(story.nodes.size());
    for (NodeId node = 0; node < story.nodes.size(); ++node) {
        comesBefore[node] =
            !story.nodes[node].isReachable || story.conversations[story.nodes[node].conversation].start == node;
    }
    for (const NodeId entry : story.entries)
        comesBefore[entry] = true;
    spread(comesBefore, [&](NodeId node, const auto &visit) {
        if (node != centre)
            visitTargets(node, visit);
    });
    spread(isShown, [&](NodeId node, const auto &visit) {
        for (const StepId step : links.to(node)) {
            if (comesBefore[story.steps[step].node])
                visit(story.steps[step].node);
        }
    });
    return isShown;
}

class CardBuilder
{
public:
    explicit CardBuilder(StoryMap &map) : m_map(map), m_story(map.snapshot->story), m_view(map.view) {}

    Graph build()
    {
        m_map.cardOfNode.assign(m_story.nodes.size(), kNone);
        if (m_view.scope == MapView::Scope::Files)
            addFiles();
        else
            addNodes();
        addBundleRows();
        for (CardId card = 0; card < m_map.cards.size(); ++card)
            addBox(card);
        sortParts();
        countProblems();
        const NodeId start =
            m_map.conversation == kNone ? m_story.startNode() : m_story.conversations[m_map.conversation].start;
        m_graph.start = start == kNone ? kNone : m_map.cardOfNode[start];
        return std::move(m_graph);
    }

private:
    void addFiles()
    {
        for (ConversationId id = 0; id < m_story.conversations.size(); ++id) {
            const Conversation &conversation = m_story.conversations[id];
            const std::string &path = m_map.snapshot->project.files[conversation.file].path;
            const CardId card = append(m_map.cards, {.kind = Card::Kind::File, .key = path});
            for (const NodeId node : conversation.nodes)
                addMember(card, node);
            m_map.cards[card].isStart = id == m_story.start;
        }
    }

    void addMember(CardId bundle, NodeId node)
    {
        Card &card = m_map.cards[bundle];
        card.node = std::min(card.node, node);
        card.members += isWritten(node);
        card.isStart = card.isStart || isStart(node);
        m_map.cardOfNode[node] = bundle;
    }

    [[nodiscard]] bool isStart(NodeId node) const
    {
        return m_story.conversations[m_story.nodes[node].conversation].start == node;
    }

    /// What stands above a file's first header is no node unless it runs.
    [[nodiscard]] bool isWritten(NodeId node) const
    {
        return !m_story.nodes[node].steps.empty() || !m_map.snapshot->syntaxOf(node).header.empty();
    }

    void addNodes()
    {
        Span nodes{0, sizeOf(m_story.nodes)};
        if (m_view.scope == MapView::Scope::File) {
            const FileId file = m_map.snapshot->project.fileAt(m_view.file);
            m_map.conversation = file == kNone ? kNone : conversationOf(m_story, file);
            nodes = m_map.conversation == kNone ? Span{} : m_story.conversations[m_map.conversation].nodes;
        }
        const NodeId centre = m_view.focus == MapView::Focus::None || nodes.empty()
                                  ? kNone
                                  : findNode(m_story, m_view.focusNode, m_map.conversation);
        if (centre == kNone) {
            m_view.focus = MapView::Focus::None;
            m_view.focusNode.clear();
            openAnOnlyNode(nodes);
            m_map.cards.reserve(nodes.count);
            for (const NodeId node : nodes)
                addNode(node);
            return;
        }
        const std::vector<bool> isShown = nodesInFocus(m_story, centre, m_view.focus);
        for (NodeId node = 0; node < isShown.size(); ++node) {
            if (isShown[node])
                addNode(node);
        }
    }

    void openAnOnlyNode(Span nodes)
    {
        if (!m_view.opensAnOnlyNode || nodes.empty())
            return;
        const NodeId last = nodes.limit() - 1;
        if ((nodes.count == 1 || (nodes.count == 2 && !isWritten(nodes.first))) && branchesInside(m_story, last))
            m_view.opened.emplace(m_story.nodes[last].name, true);
    }

    void addNode(NodeId id)
    {
        if (!isWritten(id))
            return;
        const Node &node = m_story.nodes[id];
        const bool isAtHome = m_map.conversation == node.conversation || m_story.conversations.size() == 1;
        std::string key = isAtHome ? std::string(node.name) : qualifiedName(m_story, id, kNone);
        if (const CardId group = collapsedGroupOf(id, key); group != kNone) {
            addMember(group, id);
            return;
        }
        const auto opened = m_view.opened.find(key);
        const bool isOpen = opened != m_view.opened.end() && opened->second;
        m_map.cardOfNode[id] = append(m_map.cards, {.isStart = isStart(id),
                                                    .isEnding = node.isEnding,
                                                    .isUnreachable = !node.isReachable,
                                                    .canReturn = node.canReturn,
                                                    .hasMore = isOpen,
                                                    .isOpen = isOpen,
                                                    .node = id,
                                                    .key = std::move(key)});
        if (isOpen) {
            openLastCard(m_map, m_innerLinks);
            return;
        }
        const Index first = sizeOf(m_map.rows);
        m_map.cards.back().hasMore = appendClosedRows(m_story, id, m_map.rows);
        m_map.cards.back().rows = spanSince(first, m_map.rows);
    }

    CardId collapsedGroupOf(NodeId node, std::string_view key)
    {
        if (m_view.collapsedGroups.empty() || !m_view.usesPins())
            return kNone;
        const auto marks = m_map.marks->cards.find(key);
        if (marks == m_map.marks->cards.end() || !m_view.collapsedGroups.contains(marks->second.group))
            return kNone;
        const auto [group, isNew] = m_groups.try_emplace(marks->second.group, sizeOf(m_map.cards));
        if (isNew)
            m_map.cards.push_back({.kind = Card::Kind::Group, .node = node, .key = groupKey(marks->second.group)});
        return group->second;
    }

    /// A file or a group has one row for each place outside it that its nodes lead to.
    void addBundleRows()
    {
        if (m_groups.empty() && m_view.scope != MapView::Scope::Files)
            return;
        const Buckets members(m_map.cards.size(), m_map.cardOfNode, std::identity());
        for (CardId id = 0; id < m_map.cards.size(); ++id) {
            Card &card = m_map.cards[id];
            if (card.kind != Card::Kind::File && card.kind != Card::Kind::Group)
                continue;
            const Index first = append(m_map.rows, {.kind = Row::Kind::Summary});
            std::set<std::pair<CardId, NodeId>> seen{{id, kNone}};
            for (const NodeId node : members[id]) {
                for (const StepId step : m_story.nodes[node].steps) {
                    const Jump *jump = m_story.steps[step].as<Jump>();
                    if (!jump || jump->target == kNone)
                        continue;
                    const CardId to = m_map.cardOfNode[jump->target];
                    if (seen.emplace(to, to == kNone ? jump->target : kNone).second)
                        m_map.rows.push_back({.kind = Row::Kind::Jump, .step = step, .target = jump->target});
                }
            }
            card.rows = spanSince(first, m_map.rows);
        }
    }

    [[nodiscard]] CardId partBehind(RowId row) const
    {
        const auto link = std::ranges::lower_bound(m_innerLinks, row, {}, &InnerLink::row);
        return link != m_innerLinks.end() && link->row == row ? link->part : kNone;
    }

    CardId missingCard(StepId step)
    {
        const Step &jump = m_story.steps[step];
        std::string key(m_map.snapshot->textOf({m_story.fileOf(jump.node), jump.as<Jump>()->name}));
        if (key.empty())
            return kNone;
        const Conversation &conversation = m_story.conversations[m_story.nodes[jump.node].conversation];
        if (m_map.conversation == kNone && m_story.conversations.size() > 1 && key.find("::") == std::string::npos)
            key.insert(0, std::string(conversation.name).append("::"));
        const auto [missing, isNew] = m_missing.try_emplace(key, sizeOf(m_map.cards));
        if (isNew)
            m_map.cards.push_back({.kind = Card::Kind::Missing, .step = step, .key = std::move(key)});
        return missing->second;
    }

    void addBox(CardId card)
    {
        using namespace card_size;
        const Span rows = m_map.cards[card].rows;
        m_graph.boxes.push_back({{kWidth, kHeader + kRow * std::max<Index>(rows.count, 1) + kFooter}, {}});
        for (const RowId id : rows) {
            Row &row = m_map.rows[id];
            if (!row.hasPort())
                continue;
            const Jump *jump = row.step == kNone ? nullptr : m_story.steps[row.step].as<Jump>();
            const CardId to = !jump                 ? partBehind(id)
                              : row.target != kNone ? m_map.cardOfNode[row.target]
                                                    : missingCard(row.step);
            if (to == kNone)
                continue;
            const bool runsOn = m_map.cards[card].members == 0 && id + 1 == rows.limit() &&
                                row.kind != Row::Kind::Option && row.arm == kNone && row.indent == 0;
            m_graph.edges.push_back({card, to, runsOn ? Edge::kFromBottom : kHeader + kRow * (id - rows.first + 0.5)});
            row.link = append(m_map.links, {id, jump && row.target != kNone && jump->places == Jump::Places::Remember});
        }
    }

    void sortParts()
    {
        for (CardId card = 0; card < m_map.cards.size(); ++card) {
            if (m_map.cards[card].kind == Card::Kind::Part)
                m_map.parts.push_back(card);
        }
        std::ranges::stable_sort(m_map.parts, {}, [this](CardId part) { return m_map.orderOfPart(part); });
    }

    void countProblems()
    {
        for (const Diagnostic &diagnostic : m_map.snapshot->diagnostics) {
            // A card says in its own way that nothing leads to it.
            if (diagnostic.severity() == Severity::Hint)
                continue;
            const CardId id = m_map.cardAt({diagnostic.file, diagnostic.range});
            if (id == kNone || (diagnostic.code() == Code::Unreachable && m_map.cards[id].isUnreachable))
                continue;
            ++(diagnostic.severity() == Severity::Error ? m_map.cards[id].errors : m_map.cards[id].warnings);
        }
    }

    StoryMap &m_map;
    const Story &m_story;
    MapView &m_view;
    Graph m_graph;
    std::vector<InnerLink> m_innerLinks;
    std::map<std::string, CardId> m_groups;
    std::map<std::string, CardId> m_missing;
};

} // namespace

Graph buildCards(StoryMap &map)
{
    return CardBuilder(map).build();
}

} // namespace branchline
