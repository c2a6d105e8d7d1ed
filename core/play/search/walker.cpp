#include "core/play/search/walker.h"

#include "core/play/search/expression_walk.h"
#include "core/story/steps.h"

#include <algorithm>
#include <cmath>

namespace branchline::search {
namespace {

/// A leg also ends after this many jumps, so that a loop that never branches comes to a state that was seen before.
constexpr Index kJumpsInLeg = 8;
/// Of a `random` with more results than this, only some are tried.
constexpr std::int64_t kWidestRoll = 4096;

} // namespace

Walker::Walker(const Terrain &terrain, const Aim &aim)
    : m_terrain(terrain),
      m_story(terrain.story),
      m_aim(aim),
      m_relevance(terrain, aim),
      m_player(m_story, 0,
               {this, [this](const Roll &wanted) { return roll(wanted); },
                [this](VariableId variable) { settle(variable); }, [this](Index query) { m_query = query; }}),
      m_initial(m_player.state()),
      m_countsRuns(m_story.armCounters),
      m_isOpen(m_story.variables.size()),
      m_visited(terrain.graph.size()),
      m_taken(m_story.arms.size())
{
    for (const Step &step : m_story.steps) {
        const auto *fork = step.as<Fork>();
        for (const Arm &arm : (fork && rotates(*fork) ? fork->arms : Span{}).in(m_story.arms))
            m_countsRuns[arm.counter] = static_cast<char>(!arm.once);
    }
    for (VariableId id = 0; id < m_story.variables.size(); ++id) {
        if (terrain.unknowns.isGames(id))
            m_gamesVariables.push_back(id);
    }
    restart();
}

void Walker::restart()
{
    restartFrom(m_initial);
}

void Walker::restartFrom(const PlayState &state)
{
    m_player.state() = state;
    m_silentChoices.clear();
    for (const VariableId variable : m_gamesVariables)
        m_isOpen[variable] = 1;
}

void Walker::letGameIn()
{
    for (const VariableId variable : m_aim.gameStepsIn ? std::span(m_gamesVariables) : std::span<VariableId>())
        m_isOpen[variable] = 1;
}

Index Walker::point() const
{
    return m_player.state().position == kNone ? m_terrain.graph.start() : m_player.state().position;
}

Index Walker::decide(const Question &question)
{
    return m_isIndifferent || question.ways < 2 ? 0 : m_guide->decide(question);
}

Value Walker::answer(const GameCall &query)
{
    const std::span<const Value> answers = m_terrain.unknowns.answersTo(m_query);
    const Value &given = answers[decide({sizeOf(answers)})];
    if (m_way)
        m_way->answers[query.text].push_back(given);
    letGameIn();
    return given;
}

std::int64_t Walker::roll(const Roll &roll)
{
    std::int64_t result = 0;
    if (roll.kind == Roll::Kind::Shuffle)
        result = roll.candidates[decide({sizeOf(roll.candidates)})];
    else if (roll.kind == Roll::Kind::Number)
        result = roll.high - roll.low < kWidestRoll ? roll.low + decide({static_cast<Index>(roll.high - roll.low + 1)})
                                                    : rollWide(roll);
    else if (m_relevance.isLive(m_step, roll.subject))
        result = decide({2, roll.probability});
    if (m_way)
        m_way->rolls.push_back(result);
    return result;
}

std::int64_t Walker::rollWide(const Roll &roll)
{
    m_isExact = m_isExact && m_isIndifferent;
    std::vector<std::int64_t> results{roll.low, roll.high, roll.low + 1, roll.low + (roll.high - roll.low) / 2};
    for (const double landmark : m_terrain.unknowns.landmarks()) {
        for (const int beside : {0, 1, -1}) {
            if (const std::int64_t near = static_cast<std::int64_t>(landmark) + beside; roll.allows(near))
                results.push_back(near);
        }
    }
    return results[decide({sizeOf(results)})];
}

/// One of the game's variables gets its value when it is first read, so those that are never read cost nothing.
void Walker::settle(VariableId variable)
{
    if (m_isOpen[variable] == 0 || m_isIndifferent || !m_relevance.isLive(m_step, variable))
        return;
    m_isOpen[variable] = 0;
    m_settledInLeg.push_back(variable);
    const std::span<const Value> values = m_terrain.unknowns.valuesOf(variable);
    const Index which = decide({sizeOf(values)});
    state().variables[variable] = values[which];
    if (m_way && which != 0)
        m_way->set[std::string(m_story.variables[variable].name)] = values[which];
}

const Walker::Leg &Walker::advance(Guide &guide)
{
    m_guide = &guide;
    m_leg.cost = 0;
    m_leg.work = 1;
    m_leg.hasPick = false;
    m_leg.sightings.clear();
    m_leg.entered.clear();
    m_leg.deadEnds.clear();
    m_settledInLeg.clear();
    m_leg.stop = walk();
    if (m_leg.stop == Stop::Refused) {
        for (const VariableId variable : m_settledInLeg)
            m_isOpen[variable] = 1;
    } else if (m_leg.stop == Stop::Ended) {
        m_visited[m_terrain.graph.end()] = 1;
        m_leg.deadEnds.swap(m_silentChoices);
        m_leg.cost += kConversationCost;
        state().places.clear();
        letGameIn();
    }
    return m_leg;
}

void Walker::begin()
{
    const std::vector<NodeId> &entrances = m_terrain.graph.entrances();
    m_isIndifferent = false;
    m_visited[m_terrain.graph.start()] = 1;
    m_leg.ending = entrances[decide({sizeOf(entrances)})];
    m_leg.entered.push_back(m_leg.ending);
    m_player.start(m_leg.ending);
    if (m_way)
        m_way->then.push_back(nameOfStart(m_story, m_leg.ending));
}

Walker::Stop Walker::walk()
{
    bool isFirst = state().position != kNone;
    if (!isFirst)
        begin();
    for (;; isFirst = false) {
        const StepId id = state().position;
        if (id == kNone)
            return Stop::Ended;
        if (m_relevance.distanceAt(id) == kNoWay)
            return Stop::Astray;
        m_visited[id] = 1;
        sight(m_aim.goalOfStep[id]);
        const Relevance::Role &role = m_relevance.roleOf(id);
        if (!isFirst && (role.branches || m_leg.entered.size() >= kJumpsInLeg))
            return Stop::Branch;

        const Step &step = m_story.steps[id];
        ++m_leg.work;
        m_leg.ending = step.node;
        if (step.as<Line>())
            m_silentChoices.clear();
        // A fork that is passed over may hold lines.
        const bool tells =
            step.as<Line>() || step.as<Command>() || step.as<Effect>() || (step.as<Fork>() && !role.matters);
        if (!role.matters && !m_way) {
            if (tells)
                letGameIn();
            state().position = step.next;
            ++state().stepsSinceChoice;
            continue;
        }
        m_step = id;
        m_isIndifferent = !role.matters;
        m_isExact = m_isExact && !role.guesses;
        m_hasReadGames = m_hasReadGames || role.readsGames;
        const Fork *choice = choiceAt(m_story, id);
        if (const Stop stop = choice && !role.isIndivisible ? runChoice(id, *choice) : runStep(id);
            stop != Stop::Branch)
            return stop;
        if (tells)
            letGameIn();
    }
}

void Walker::sight(Index goal, bool isOffer)
{
    if (goal != kNone)
        m_leg.sightings.push_back({goal, m_leg.cost, isOffer});
}

Walker::Stop Walker::runStep(StepId id)
{
    const Step &step = m_story.steps[id];
    const auto *fork = step.as<Fork>();
    const std::optional<Event> event = m_player.step();

    if (const auto *error = event ? event->as<ErrorEvent>() : nullptr) {
        m_leg.error = error->problem;
        m_leg.failedStep = id;
        // How long play has gone without a choice is no part of a state, so another way here might have got further.
        m_isExact = m_isExact && error->problem.code() != Code::EndlessLoop;
        return Stop::Failed;
    }
    if (isChoice(step) && event) {
        const Index number = decide({sizeOf(state().offered)});
        pick(state().offered[number], number + 1);
    } else if (isChoice(step)) {
        passChoice(id);
    } else if (fork) {
        noteArm(*fork);
    } else if (const auto *jump = step.as<Jump>()) {
        m_leg.ending = jump->target;
        m_leg.entered.push_back(jump->target);
    } else if (step.as<Return>()) {
        m_visited[m_terrain.graph.returning()] = 1;
    } else if (const auto *assignment = step.as<Assignment>(); assignment && !m_isIndifferent) {
        m_isOpen[assignment->variable] = 0;
    }
    return Stop::Branch;
}

/// Only the guard of the option that is tried must hold. So a choice with many guards that the game decides has one
/// way an option, not one for every combination.
Walker::Stop Walker::runChoice(StepId id, const Fork &choice)
{
    const bool canBeSilent = std::ranges::all_of(choice.arms.in(m_story.arms), &Arm::isGuarded);
    const ArmId tried = choice.arms.first + decide({choice.arms.count + (canBeSilent ? 1 : 0), {}, id});
    const bool isSilent = tried == choice.arms.limit();
    Evaluator evaluator(m_story, state(), m_player.surroundings());
    std::size_t offered = 0;
    std::size_t number = 0;
    for (const ArmId arm : isSilent || m_way ? choice.arms : Span{tried, 1}) {
        m_isIndifferent = !isSilent && arm != tried;
        const bool holds = evaluator.holds(m_story.arms[arm]);
        if (!m_isIndifferent && holds == isSilent)
            return Stop::Refused;
        offered += holds ? 1 : 0;
        number = arm == tried ? offered : number;
        ++m_leg.work;
    }
    if (isSilent) {
        state().position = m_story.steps[id].next;
        ++state().stepsSinceChoice;
        passChoice(id);
    } else {
        pick(tried, number);
    }
    return Stop::Branch;
}

void Walker::pick(ArmId arm, std::size_t number)
{
    sight(m_aim.goalOfArm[arm], true);
    m_taken[arm] = 1;
    m_player.force(arm);
    m_silentChoices.clear();
    m_leg.hasPick = true;
    letGameIn();
    ++m_leg.cost;
    if (m_way)
        m_way->choices.push_back(number);
}

void Walker::passChoice(StepId id)
{
    const auto place = std::ranges::lower_bound(m_silentChoices, id);
    if (m_aim.isSurvey && m_aim.goals > 0 && (place == m_silentChoices.end() || *place != id))
        m_silentChoices.insert(place, id);
}

void Walker::noteArm(const Fork &fork)
{
    if (const ArmId arm = m_player.lastArm(); arm != kNone) {
        m_taken[arm] = 1;
        sight(m_aim.goalOfArm[arm]);
    }
    if (rotates(fork))
        levelRuns(fork);
}

/// Only the differences between the counts decide which arm runs next, so they need not grow.
void Walker::levelRuns(const Fork &vary)
{
    std::vector<std::uint32_t> &runs = state().runs;
    std::uint32_t fewest = kNone;
    std::uint32_t floor = 0;
    for (const Arm &arm : vary.arms.in(m_story.arms)) {
        if (!arm.once)
            fewest = std::min(fewest, runs[arm.counter]);
        else if (runs[arm.counter] == 0)
            floor = 1;
    }
    for (const Arm &arm : vary.arms.in(m_story.arms)) {
        if (!arm.once && fewest > floor)
            runs[arm.counter] -= fewest - floor;
    }
}

} // namespace branchline::search
