#include "app/window/graph/graph_tools.h"
#include "widgets/editor/editor.h"

#include <unordered_map>

namespace branchline {
namespace {

/// By the nodes of `other`, which may be an older or newer snapshot: the cards of `map` that stand for them.
std::vector<CardId> cardsByNode(const StoryMap &map, const Snapshot &other)
{
    if (&other == map.snapshot.get())
        return map.cardOfNode;
    const Story &story = map.snapshot->story;
    std::vector<CardId> cards(other.story.nodes.size(), kNone);
    std::unordered_map<std::string_view, const Conversation *> conversations;
    for (const Conversation &conversation : story.conversations)
        conversations.emplace(conversation.name, &conversation);
    for (const Conversation &theirs : other.story.conversations) {
        const auto ours = conversations.find(theirs.name);
        if (ours == conversations.end())
            continue;
        std::unordered_map<std::string_view, CardId> byName;
        for (const NodeId node : ours->second->nodes) {
            if (map.cardOfNode[node] != kNone)
                byName.emplace(story.nodes[node].name, map.cardOfNode[node]);
        }
        for (const NodeId node : byName.empty() ? Span{} : theirs.nodes) {
            if (const auto card = byName.find(other.story.nodes[node].name); card != byName.end())
                cards[node] = card->second;
        }
    }
    return cards;
}

/// Shows the playtest's place, path, heat and coverage.
class PlayFollower : public QObject
{
public:
    explicit PlayFollower(GraphTools &tools) : QObject(&tools), m_tools(tools)
    {
        connect(&tools.feed, &MapFeed::mapChanged, this, &PlayFollower::mark);
        connect(&tools.shell, &Shell::playHeatChanged, this, &PlayFollower::mark);
        // Queued, so that the playing line is marked in the text by then.
        connect(&tools.shell, &Shell::playTrailChanged, this, &PlayFollower::step, Qt::QueuedConnection);
    }

private:
    void step()
    {
        const CardId was = m_tools.view.scene().play.playing;
        mark();
        if (const CardId card = m_tools.view.scene().play.playing; card != kNone && card != was)
            m_tools.view.reveal({Spot::Part::Card, card});
    }

    void mark()
    {
        if (!m_tools.view.map())
            return;
        PlayMarks marks;
        if (m_tools.shell.playTrail().snapshot)
            markTrail(m_tools.shell.playTrail(), marks);
        if (const PlayHeat &heat = m_tools.shell.playHeat(); heat.snapshot) {
            const std::vector<CardId> cards = cardsByNode(m_tools.map(), *heat.snapshot);
            marks.heat = byCard(heat.heat, cards, false);
            marks.coverage = byCard(heat.coverage, cards, true);
        }
        m_tools.view.setPlayMarks(std::move(marks));
    }

    void markTrail(const PlayTrail &trail, PlayMarks &marks) const
    {
        const StoryMap &map = m_tools.map();
        const std::vector<CardId> cards = cardsByNode(map, *trail.snapshot);
        marks.isEntered.resize(map.cards.size());
        marks.isTaken.resize(map.links.size());
        // After a return, play goes on from a node further back: the last one that has such a link.
        std::vector<CardId> entered;
        for (const NodeId node : trail.path) {
            const CardId card = cards[node];
            if (card == kNone)
                continue;
            for (std::size_t back = 1; back <= std::min(entered.size(), kLongestReturn); ++back) {
                if (takeLink(entered[entered.size() - back], card, marks))
                    break;
            }
            marks.isEntered[card] = true;
            entered.push_back(card);
        }
        if (trail.playing != kNone && cards[trail.playing] != kNone)
            marks.playing = playingPartOf(cards[trail.playing]);
    }

    bool takeLink(CardId from, CardId to, PlayMarks &marks) const
    {
        const StoryMap &map = m_tools.map();
        for (CardId card = from; card < map.cards.size() && (card == from || map.cards[card].kind == Card::Kind::Part);
             ++card) {
            for (const Row &row : map.cards[card].rows.in(map.rows)) {
                if (row.link != kNone && map.edgeOf(row.link).to == to) {
                    marks.isTaken[row.link] = true;
                    return true;
                }
            }
        }
        return false;
    }

    /// The trail knows only nodes, but the text knows the line.
    [[nodiscard]] CardId playingPartOf(CardId card) const
    {
        const StoryMap &map = m_tools.map();
        Editor *editor = m_tools.shell.editorOf(map.view.file);
        if (!map.cards[card].isOpen || !editor || editor->marks(Mark::Playing).empty())
            return card;
        const Range line = editor->marks(Mark::Playing).front();
        const CardId part = map.cardAt(m_tools.shell.workspace().toSnapshot(*map.snapshot, map.view.file, line));
        return part != kNone && map.cards[part].node == map.cards[card].node ? part : card;
    }

    /// A card of many nodes shows their mean, or their greatest.
    [[nodiscard]] std::vector<float> byCard(const std::vector<float> &shares, const std::vector<CardId> &cards,
                                            bool isMean) const
    {
        std::vector<float> result(shares.empty() ? 0 : m_tools.map().cards.size(), -1);
        std::vector<float> counts(result.size());
        for (NodeId node = 0; node < std::min(shares.size(), cards.size()); ++node) {
            if (const CardId card = cards[node]; card != kNone) {
                const float seen = counts[card]++;
                result[card] =
                    isMean ? (result[card] * seen + shares[node]) / (seen + 1) : std::max(result[card], shares[node]);
            }
        }
        return result;
    }

    static constexpr std::size_t kLongestReturn = 16;

    GraphTools &m_tools;
};

} // namespace

void followPlay(GraphTools &tools)
{
    new PlayFollower(tools);
}

} // namespace branchline
