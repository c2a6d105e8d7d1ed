#include "core/layout/map/node_rows.h"

#include "core/story/steps.h"

#include <algorithm>
#include <unordered_map>

namespace branchline {
namespace {

constexpr int kLinesWhenClosed = 2;
constexpr int kEffectsWhenClosed = 2;

void leadBy(Row &row, const Story &story, StepId step)
{
    row.step = step;
    if (const Jump *jump = story.steps[step].as<Jump>())
        row.target = jump->target;
}

Row::Kind plainKindOf(const Step &step)
{
    return step.as<Line>() ? Row::Kind::Line : Row::Kind::Effect;
}

class ClosedCard
{
public:
    ClosedCard(const Story &story, std::vector<Row> &rows) : m_story(story), m_rows(rows) {}

    bool fill(NodeId node)
    {
        // Where a node is full of directions for the game, the first two say nothing about it. Its lines do.
        const auto steps = m_story.nodes[node].steps.in(m_story.steps);
        m_hidesCommands = std::ranges::count_if(steps, &Step::as<Command>) > kEffectsWhenClosed &&
                          std::ranges::any_of(steps, &Step::as<Line>);
        addBlock(m_story.nodes[node].steps, {});
        return m_hasMore;
    }

private:
    struct Context {
        /// The innermost.
        ArmId arm = kNone;
        /// The row of `arm`, if it has one.
        RowId row = kNone;
        bool isInOption = false;
        bool isGuarded = false;
    };

    // It recurses over blocks, which nest no deeper than limits::kNesting.
    void addBlock(Span steps, const Context &context)
    {
        for (const StepId id : m_story.block(steps)) {
            const Step &step = m_story.steps[id];
            if (const Fork *fork = step.as<Fork>()) {
                addFork(*fork, context);
            } else if (leadsAway(step)) {
                addWayOut(id, context);
            } else if (int &room = step.as<Line>() ? m_lineRoom : m_effectRoom;
                       room > 0 && !(m_hidesCommands && step.as<Command>())) {
                --room;
                m_rows.push_back({.kind = plainKindOf(step), .isGuarded = context.isGuarded, .step = id});
            } else {
                m_hasMore = true;
            }
        }
    }

    void addFork(const Fork &fork, const Context &context)
    {
        const bool offers = fork.kind == Fork::Kind::Choice;
        if (offers)
            m_lineRoom = m_effectRoom = 0;
        for (const ArmId arm : fork.arms) {
            Context inner{arm, kNone, context.isInOption || offers,
                          context.isGuarded || !offers || m_story.arms[arm].isGuarded()};
            if (offers && !context.isInOption)
                inner.row = append(m_rows, {.kind = Row::Kind::Option, .isGuarded = inner.isGuarded, .arm = arm});
            m_hasMore = m_hasMore || inner.row == kNone;
            addBlock(m_story.arms[arm].steps, inner);
        }
    }

    void addWayOut(StepId id, const Context &context)
    {
        if (context.row != kNone && m_rows[context.row].step == kNone) {
            leadBy(m_rows[context.row], m_story, id);
        } else if (context.arm != kNone || m_story.steps[id].as<Jump>()) {
            m_rows.push_back({.kind = Row::Kind::Jump,
                              .indent = context.isInOption,
                              .isGuarded = context.isGuarded,
                              .arm = context.row == kNone ? context.arm : kNone});
            leadBy(m_rows.back(), m_story, id);
        }
    }

    const Story &m_story;
    std::vector<Row> &m_rows;
    int m_lineRoom = kLinesWhenClosed;
    int m_effectRoom = kEffectsWhenClosed;
    bool m_hidesCommands = false;
    bool m_hasMore = false;
};

/// Whether play goes on behind the step.
bool fallsThrough(const Step &step)
{
    const Jump *jump = step.as<Jump>();
    return !leadsAway(step) || (jump && jump->places == Jump::Places::Remember);
}

/// An arm that only leads away needs no card: its row says it all.
bool onlyLeaves(const Story &story, const Arm &arm)
{
    return arm.steps.count == 1 && !fallsThrough(story.steps[arm.steps.first]);
}

class OpenedNode
{
public:
    OpenedNode(StoryMap &map, std::vector<InnerLink> &innerLinks)
        : m_map(map), m_story(map.snapshot->story), m_innerLinks(innerLinks), m_head(sizeOf(map.cards) - 1)
    {}

    void fill()
    {
        for (m_card = m_head; m_card < m_map.cards.size(); ++m_card) {
            const Index first = sizeOf(m_map.rows);
            const Card &card = m_map.cards[m_card];
            addRun(m_card == m_head ? m_story.nodes[card.node].firstStep() : card.step);
            m_map.cards[m_card].rows = spanSince(first, m_map.rows);
        }
    }

private:
    void addRun(StepId id)
    {
        m_map.cards[m_card].isEnding = false;
        while (id != kNone) {
            const Step &step = m_story.steps[id];
            const auto inside = Span{id, step.after - id}.in(m_story.steps);
            if (step.as<Fork>() &&
                std::ranges::any_of(inside, [](const Step &s) { return leadsAway(s) || isChoice(s); })) {
                addBranches(step);
                return;
            }
            addInline(id, 0);
            if (step.next != kNone && m_joins.contains(step.next)) {
                if (fallsThrough(step))
                    linkTo(append(m_map.rows, {.kind = Row::Kind::Flow}), joinAt(step.next));
                return;
            }
            m_map.cards[m_card].isEnding = step.as<End>() || (step.next == kNone && fallsThrough(step));
            id = step.next;
        }
    }

    void addInline(StepId id, int indent)
    {
        const Step &step = m_story.steps[id];
        Row row{.indent = static_cast<std::uint8_t>(std::min(indent, 4))};
        if (const Fork *fork = step.as<Fork>()) {
            row.kind = Row::Kind::Guard;
            for (const ArmId arm : fork->arms) {
                row.arm = arm;
                m_map.rows.push_back(row);
                for (const StepId inner : m_story.block(m_story.arms[arm].steps))
                    addInline(inner, indent + 1);
            }
            return;
        }
        row.kind = leadsAway(step) ? Row::Kind::Jump : plainKindOf(step);
        leadBy(row, m_story, id);
        m_map.rows.push_back(row);
    }

    void addBranches(const Step &step)
    {
        const Fork &fork = *step.as<Fork>();
        const bool offers = fork.kind == Fork::Kind::Choice;
        if (step.next != kNone)
            m_joins.try_emplace(step.next, kNone);
        bool mayBeSkipped = true;
        for (const ArmId id : fork.arms) {
            const Arm &arm = m_story.arms[id];
            mayBeSkipped = mayBeSkipped && arm.isGuarded();
            const RowId row = append(m_map.rows, {.kind = offers ? Row::Kind::Option : Row::Kind::Jump,
                                                  .isGuarded = !offers || arm.isGuarded(),
                                                  .arm = id});
            if (onlyLeaves(m_story, arm))
                leadBy(m_map.rows[row], m_story, arm.steps.first);
            else if (!arm.steps.empty())
                linkTo(row, addPart(arm.steps.first, id, std::to_string(id - fork.arms.first + 1)));
            else if (step.next != kNone)
                linkTo(row, joinAt(step.next));
        }
        if (step.next == kNone)
            return;
        if (mayBeSkipped)
            linkTo(append(m_map.rows, {.kind = Row::Kind::Flow, .isGuarded = true}), joinAt(step.next));
        else if (!m_story.steps[step.next].isLive)
            joinAt(step.next); // Nothing leads there, but it is written.
    }

    CardId joinAt(StepId step)
    {
        if (m_joins[step] == kNone)
            m_joins[step] = addPart(step, kNone, "then");
        return m_joins[step];
    }

    CardId addPart(StepId first, ArmId arm, std::string_view name)
    {
        // A long chain of parts must not give ever longer keys.
        const Card &head = m_map.cards[m_head];
        std::string key = head.key + '\n';
        if (arm != kNone && m_card != m_head)
            key = m_map.cards[m_card].key + '.';
        key.append(name).append(arm == kNone ? std::to_string(++m_joinCount) : "");
        return append(m_map.cards, {.kind = Card::Kind::Part,
                                    .isUnreachable = !m_story.steps[first].isLive,
                                    .node = head.node,
                                    .step = first,
                                    .arm = arm,
                                    .key = std::move(key)});
    }

    void linkTo(RowId row, CardId part) { m_innerLinks.push_back({row, part}); }

    StoryMap &m_map;
    const Story &m_story;
    std::vector<InnerLink> &m_innerLinks;
    CardId m_head;
    CardId m_card = kNone;
    /// The steps behind forks, where their arms meet again, and their cards once they have one.
    std::unordered_map<StepId, CardId> m_joins;
    int m_joinCount = 0;
};

} // namespace

bool appendClosedRows(const Story &story, NodeId node, std::vector<Row> &rows)
{
    return ClosedCard(story, rows).fill(node);
}

bool branchesInside(const Story &story, NodeId node)
{
    return std::ranges::any_of(story.nodes[node].steps.in(story.steps), [&](const Step &step) {
        return isChoice(step) && std::ranges::any_of(step.as<Fork>()->arms.in(story.arms), [&](const Arm &arm) {
                   return !onlyLeaves(story, arm) && (!arm.steps.empty() || step.next != kNone);
               });
    });
}

void openLastCard(StoryMap &map, std::vector<InnerLink> &innerLinks)
{
    OpenedNode(map, innerLinks).fill();
}

} // namespace branchline
