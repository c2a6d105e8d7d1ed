#include "core/play/search/loosening.h"

#include "core/play/search/bounds.h"
#include "core/play/search/expression_walk.h"

#include <algorithm>

namespace branchline::search {
namespace {

class Loosener
{
public:
    Loosener(const Story &story, const Unknowns &unknowns, Loosen what)
        : m_story(story),
          m_unknowns(unknowns),
          m_bounds(story, unknowns, Bounds::Counters::AreEndless),
          m_loosensCounters(what == Loosen::CountersToo),
          m_isGames(story.variables.size()),
          m_loose(story),
          m_zero(append(m_loose.expressions, {})),
          m_query{.op = Op::Query, .subject = append(m_loose.queries, {})}
    {
        for (VariableId id = 0; id < story.variables.size(); ++id)
            m_isGames[id] = unknowns.isGames(id);
        markAssigned(m_isGames, [&](ExprId value) { return dependsOnGame(value); });
        m_isLoose = m_isGames;
        for (VariableId id = 0; id < story.variables.size(); ++id)
            m_isLoose[id] = m_isLoose[id] || (m_loosensCounters && m_bounds.grows(id));
        markAssigned(m_isLoose, [&](ExprId value) { return isLoose(value); });
    }

    Story run()
    {
        for (const Arm &arm : m_story.arms)
            loosenGuard(arm.guard);
        for (TextPart &part : m_loose.parts)
            part.value = isLoose(part.value) ? m_zero : part.value;
        for (Action &action : m_loose.actions) {
            if (m_isLoose[action.variable()] || isLoose(action.amount) || isLoose(action.chance))
                action.amount = action.chance = m_zero;
        }
        for (Step &step : m_loose.steps) {
            if (auto *assignment = std::get_if<Assignment>(&step.what); assignment && m_isLoose[assignment->variable])
                assignment->value = m_zero;
            else if (auto *fork = std::get_if<Fork>(&step.what); fork && m_loosensCounters)
                loosenRotation(*fork);
        }
        for (VariableId id = 0; id < m_loose.variables.size(); ++id) {
            if (m_isLoose[id])
                m_loose.variables[id] = {m_loose.variables[id].name};
        }
        return std::move(m_loose);
    }

private:
    template <typename Test>
    void markAssigned(std::vector<bool> &variables, const Test &isFromMarked)
    {
        for (const Step &step : m_story.steps) {
            if (const auto *assignment = step.as<Assignment>(); assignment && isFromMarked(assignment->value))
                variables[assignment->variable] = true;
        }
        for (const Action &action : m_story.actions) {
            if (isFromMarked(action.amount) || isFromMarked(action.chance))
                variables[action.variable()] = true;
        }
        m_unknowns.markDependents(variables);
    }

    [[nodiscard]] bool dependsOnGame(ExprId root) const
    {
        return anyPart(m_story, root, [&](ExprId id, const Expression &part) {
            return m_unknowns.isGuess(id) || (part.op == Op::Variable && m_isGames[part.subject]);
        });
    }

    [[nodiscard]] bool isLoose(ExprId root) const
    {
        return anyPart(m_story, root, [&](ExprId id, const Expression &part) {
            if (part.op == Op::Visits && part.subject != kNone)
                return m_loosensCounters && m_unknowns.enoughVisits(m_story.nodes[part.subject].visitCounter) == kNone;
            return m_unknowns.isGuess(id) || (part.op == Op::Variable && m_isLoose[part.subject]);
        });
    }

    void loosenGuard(ExprId id)
    {
        if (!isLoose(id))
            return;
        const Expression &condition = m_story.expressions[id];
        if (condition.op == Op::And || condition.op == Op::Or || condition.op == Op::Not) {
            loosenGuard(condition.operands[0]);
            loosenGuard(condition.operands[1]);
            return;
        }
        // The bounds know only the values that are tried for the game's, not all that it may give.
        const std::optional<bool> outcome = dependsOnGame(id) ? std::nullopt : m_bounds.outcomeOf(id);
        m_loose.expressions[id] = outcome ? Expression{.op = Op::Boolean, .number = *outcome ? 1.0 : 0.0} : m_query;
    }

    /// While one arm of a `vary` is hidden, the counts of the others run away from it. So any arm may run.
    void loosenRotation(Fork &fork)
    {
        if (!rotates(fork) ||
            std::ranges::all_of(fork.arms.in(m_story.arms), [](const Arm &arm) { return arm.guard == kNone; }))
            return;
        fork.kind = Fork::Kind::If;
        for (const ArmId id : fork.arms) {
            ExprId &guard = m_loose.arms[id].guard;
            const ExprId query = append(m_loose.expressions, m_query);
            guard = guard == kNone ? query
                                   : append(m_loose.expressions, {.op = Op::And, .operands = {query, guard, kNone}});
        }
    }

    const Story &m_story;
    const Unknowns &m_unknowns;
    Bounds m_bounds;
    bool m_loosensCounters;
    /// The variables that depend on the game; and those and all others that no guard may read any more.
    std::vector<bool> m_isGames;
    std::vector<bool> m_isLoose;
    Story m_loose;
    ExprId m_zero;
    Expression m_query;
};

} // namespace

Story loosened(const Story &story, const Unknowns &unknowns, Loosen what)
{
    return Loosener(story, unknowns, what).run();
}

} // namespace branchline::search
