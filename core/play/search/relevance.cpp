#include "core/play/search/relevance.h"

#include "core/play/search/expression_walk.h"
#include "core/story/steps.h"

#include <algorithm>

namespace branchline::search {
namespace {

/// Past these, whatever is live anywhere counts as live everywhere. Both are in words of 64 slots.
constexpr std::size_t kMostWords = std::size_t{8} << 20;
constexpr std::size_t kMostWork = std::size_t{200} << 20;

bool isChancy(ExprId /*id*/, const Expression &part)
{
    return part.op == Op::Random || part.op == Op::Query;
}

} // namespace

Relevance::Relevance(const Terrain &terrain, const Aim &aim)
    : m_terrain(terrain),
      m_story(terrain.story),
      m_goesOn(aim.goesOn),
      m_roles(m_story.steps.size()),
      m_words((firstRunSlot() + m_story.armCounters) / 64 + 1),
      m_isStale(terrain.graph.size()),
      m_live(m_words)
{
    measureDistances(aim);
    assignRoles(aim);
    if (!solve(false))
        std::ignore = solve(true);
}

void Relevance::measureDistances(const Aim &aim)
{
    if (aim.isSurvey) {
        m_distances.assign(m_terrain.graph.size(), 0);
        return;
    }
    std::vector<Index> targets;
    for (StepId id = 0; id < m_story.steps.size(); ++id) {
        const auto *fork = m_story.steps[id].as<Fork>();
        const auto arms = (fork ? fork->arms : Span{}).in(aim.goalOfArm);
        if (aim.goalOfStep[id] != kNone || std::ranges::any_of(arms, [](Index goal) { return goal != kNone; }))
            targets.push_back(id);
    }
    m_distances = m_terrain.graph.distancesTo(targets, aim.goesOn);
}

/// What matters whatever is live: goals, the flow of play, and all that can fail.
void Relevance::assignRoles(const Aim &aim)
{
    const Bounds &bounds = m_terrain.bounds;
    for (StepId id = 0; id < m_story.steps.size(); ++id) {
        const Step &step = m_story.steps[id];
        const bool isChoice = choiceAt(m_story, id) != nullptr;
        bool canFail = false;
        bool hasChancyText = false;
        forEachShownValue(m_story, step, [&](ExprId value) {
            canFail |= bounds.canFail(value);
            hasChancyText |= anyPart(m_story, value, isChancy);
        });
        bool steers = isChoice || leadsAway(step);
        if (const auto *fork = step.as<Fork>()) {
            for (const ArmId arm : fork->arms) {
                canFail |= bounds.canFail(m_story.arms[arm].guard);
                steers |= aim.goalOfArm[arm] != kNone;
            }
        } else if (const auto *assignment = step.as<Assignment>()) {
            canFail = bounds.canFail(assignment->value);
        } else if (const auto *effect = step.as<Effect>()) {
            canFail = std::ranges::any_of(effect->actions.in(m_story.actions),
                                          [&](const Action &action) { return bounds.canFail(action); });
        }
        m_roles[id].branches = isChoice;
        m_roles[id].isIndivisible = isChoice && (canFail || hasChancyText);
        if (canFail || steers)
            markMattering(id);
        else if (aim.goalOfStep[id] != kNone)
            markEnclosing(id);
    }
}

void Relevance::markMattering(StepId step)
{
    m_roles[step].matters = true;
    markEnclosing(step);
}

void Relevance::markEnclosing(StepId step)
{
    for (step = m_terrain.graph.parentOf(step); step != kNone && !m_roles[step].matters;
         step = m_terrain.graph.parentOf(step)) {
        m_roles[step].matters = true;
        m_isStale[step] = true;
    }
}

bool Relevance::solve(bool hasOneRow)
{
    const StepGraph &graph = m_terrain.graph;
    m_rows.assign(graph.size(), 0);
    std::vector<bool> sharesRow(graph.size());
    Index rows = 1;
    for (Index point = hasOneRow ? 0 : graph.size(); point-- > 0;) {
        const Step *step = point < m_story.steps.size() ? &m_story.steps[point] : nullptr;
        sharesRow[point] = step && (step->as<Line>() || step->as<Command>()) && !m_roles[point].matters;
        m_rows[point] = sharesRow[point] ? m_rows[graph.pointOf(step->next)] : rows++;
    }
    if (!hasOneRow && rows * m_words > kMostWords)
        return false;
    m_bits.assign(rows * m_words, 0);

    std::ranges::fill(m_isStale, true);
    std::size_t work = 0;
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (Index point = graph.size(); point-- > 0;) {
            if ((!std::exchange(m_isStale[point], false) && !hasOneRow) || m_distances[point] == kNoWay)
                continue;
            work += sharesRow[point] ? 1 : m_words + 4;
            if (!sharesRow[point] && !update(point, hasOneRow))
                continue;
            hasChanged = true;
            for (const Index before : graph.before(point))
                m_isStale[before] = true;
        }
        work += graph.size() / 8;
        if (work > kMostWork && !hasOneRow)
            return false;
    }
    return true;
}

bool Relevance::update(Index point, bool hasOneRow)
{
    const StepGraph &graph = m_terrain.graph;
    const std::span<std::uint64_t> row(m_bits.data() + std::size_t{m_rows[point]} * m_words, m_words);
    // With one row, which only ever grows, it is enough to count what is added.
    if (hasOneRow) {
        std::ranges::copy(row, m_live.begin());
    } else {
        std::ranges::fill(m_live, 0);
        for (const Index next : point == graph.end() && !m_goesOn ? std::span<const Index>() : graph.after(point))
            std::ranges::transform(m_live, liveAt(next), m_live.begin(), std::bit_or());
    }
    if (point < m_story.steps.size())
        applyStep(point, !hasOneRow);
    if (std::ranges::equal(row, m_live))
        return false;
    std::ranges::copy(m_live, row.begin());
    return true;
}

void Relevance::applyStep(StepId id, bool mayKill)
{
    const Step &step = m_story.steps[id];
    Role &role = m_roles[id];
    if (const auto *assignment = step.as<Assignment>()) {
        if (!role.matters && !has(assignment->variable))
            return;
        markMattering(id);
        if (mayKill)
            m_live[assignment->variable / 64] &= ~(std::uint64_t{1} << assignment->variable % 64);
        addReads(id, assignment->value);
    } else if (const auto *effect = step.as<Effect>()) {
        applyEffect(id, *effect);
    } else if (role.matters) {
        const auto *fork = step.as<Fork>();
        if (!fork || role.isIndivisible)
            forEachShownValue(m_story, step, [&](ExprId value) { addReads(id, value); });
        for (const Arm &arm : (fork ? fork->arms : Span{}).in(m_story.arms)) {
            addReads(id, arm.guard);
            if (arm.counter != kNone)
                add(firstRunSlot() + arm.counter);
        }
        role.branches |= fork && fork->kind == Fork::Kind::Shuffle;
    }
}

void Relevance::applyEffect(StepId id, const Effect &effect)
{
    const auto isWanted = [&](const Action &action) {
        for (const VariableId subject : subjectsOf(action)) {
            if (has(subject))
                return true;
        }
        return m_terrain.bounds.canFail(action);
    };
    const auto actions = effect.actions.in(m_story.actions);
    if (std::ranges::none_of(actions, isWanted))
        return;
    markMattering(id);
    // The whole effect runs, so all its expressions must come out the same in every state that is taken for one.
    for (const Action &action : actions) {
        addReads(id, action.amount);
        addReads(id, action.chance);
    }
    Role &role = m_roles[id];
    for (const Action &action : actions) {
        if (!isWanted(action))
            continue;
        role.branches |= action.kind != Action::Kind::Recoil;
        for (const VariableId subject : subjectsOf(action)) {
            add(subject);
            role.readsGames |= m_terrain.unknowns.isGames(subject);
            role.guesses |= m_terrain.unknowns.isGames(subject) && action.kind != Action::Kind::Status;
        }
    }
}

void Relevance::addReads(StepId step, ExprId root)
{
    Role &role = m_roles[step];
    forEachPart(m_story, root, [&](ExprId id, const Expression &part) {
        if (part.op == Op::Variable)
            add(part.subject);
        else if (part.op == Op::Visits && part.subject != kNone)
            add(firstVisitSlot() + m_story.nodes[part.subject].visitCounter);
        role.readsGames |= part.op == Op::Variable && m_terrain.unknowns.isGames(part.subject);
        role.branches |= isChancy(id, part) || role.readsGames;
        role.guesses |= m_terrain.unknowns.isGuess(id);
    });
}

} // namespace branchline::search
