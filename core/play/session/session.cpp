// Playing forwards, and what there is to see.

#include "core/play/session/session.h"

#include "core/play/session/wording.h"
#include "core/story/lookup.h"
#include "core/story/steps.h"

#include <algorithm>

namespace branchline {

void Session::reset()
{
    m_player.emplace(m_translated ? *m_translated : story(), 0,
                     Surroundings{&m_game, [this](const Roll &wanted) { return roll(wanted); }});
    m_acts.clear();
    m_now = {};
    m_pause = Pause::Stepped;
}

Session::Status Session::status() const
{
    if (m_now.path.empty())
        return Status::NotBegun;
    return m_now.isOver ? Status::Over : m_now.offered.empty() ? Status::Paused : Status::Choosing;
}

std::map<std::string_view, Value> Session::changedVariables() const
{
    std::map<std::string_view, Value> changed;
    for (VariableId id = 0; id < story().variables.size(); ++id) {
        if (state().variables[id] != story().variables[id].initial)
            changed[story().variables[id].name] = state().variables[id];
    }
    return changed;
}

Value Session::answerTo(const std::string &query) const
{
    const auto found = m_now.supplies.answers.find(query);
    if (found == m_now.supplies.answers.end())
        return true;
    return found->second.values[std::min(found->second.used, found->second.values.size() - 1)];
}

std::vector<std::string> Session::queries() const
{
    std::vector<std::string> texts;
    texts.reserve(m_now.supplies.answers.size());
    for (const auto &[text, answers] : m_now.supplies.answers)
        texts.push_back(text);
    return texts;
}

Value Session::answer(const std::string &query)
{
    Value given = answerTo(query);
    ++m_now.supplies.answers[query].used;
    note(Entry::Asked{query, given});
    return given;
}

std::int64_t Session::roll(const Roll &roll)
{
    std::size_t &used = m_now.supplies.rollsUsed;
    const std::optional<std::int64_t> given =
        used < m_now.rolls.size() ? std::optional(m_now.rolls[used++]) : std::nullopt;
    const bool isForced = given && roll.allows(*given);
    const std::int64_t result = isForced ? *given : roll.cast(m_player->state().dice);
    note(Entry::Rolled{roll.kind, roll.subject, roll.probability, roll.low, roll.high, result, isForced});
    return result;
}

/// Of the step that is running.
void Session::note(decltype(Entry::what) what)
{
    m_now.transcript.push_back({std::move(what), m_now.steps.back(), {now().acts, now().clock - 1}});
}

/// Of the act that was just recorded.
void Session::noteOfAct(decltype(Entry::what) what, StepId step)
{
    m_now.transcript.push_back({std::move(what), step, {now().acts - 1, now().clock}});
}

void Session::runStep()
{
    const StepId id = state().position;
    if (id == kNone) {
        noteOfAct(Entry::Ended{});
        m_now.isOver = true;
        return;
    }
    const Step &step = story().steps[id];
    m_now.steps.push_back(id);
    if (isChoice(step))
        m_beforeOffer = {m_now.supplies, state().dice, m_now.transcript.size()};
    if (step.as<Effect>())
        note(Entry::Applied{});
    const auto *assignment = step.as<Assignment>();
    const Value before = assignment ? state().variables[assignment->variable] : Value();

    if (std::optional<Event> event = m_player->step()) {
        tell(*event);
    } else if (assignment && before != state().variables[assignment->variable]) {
        note(Change{assignment->variable, before, state().variables[assignment->variable]});
    } else if (const auto *jump = step.as<Jump>()) {
        m_now.path.push_back(jump->target);
    } else if (step.as<Return>() && state().position != kNone) {
        m_now.path.push_back(story().steps[state().position].node);
    } else if (isChoice(step)) {
        for (Option &option : optionsOf(id, true))
            note(Entry::Hidden{option.arm, std::move(option.text), option.whyHidden});
    }
    if (state().position == kNone && !std::exchange(m_now.isOver, true))
        note(Entry::Ended{});
}

void Session::tell(Event &event)
{
    m_now.isOver = event.isLast();
    std::visit(Overloaded{[&](LineEvent &line) {
                              note(Entry::Said{std::move(line.speaker), std::move(line.text), line.character});
                          },
                          [&](ChoiceEvent &choice) { m_now.offered = std::move(choice.options); },
                          [&](CommandEvent &command) { note(Entry::Commanded{std::move(command.command.text)}); },
                          [&](EffectEvent &effect) {
                              for (Change &change : effect.changes)
                                  note(std::move(change));
                          },
                          [&](ErrorEvent &error) {
                              note(Entry::Failed{std::make_shared<const Diagnostic>(std::move(error.problem))});
                          },
                          [&](EndEvent &) { note(Entry::Ended{}); }},
               event.what);
}

void Session::run(Pace pace, const Breakpoints &breakpoints)
{
    const auto pauses = [&](const Entry &entry) {
        const auto *change = entry.as<Change>();
        if (change && breakpoints.variables.contains(story().variables[change->variable].name))
            m_pause = Pause::VariableChanged;
        return m_pause == Pause::VariableChanged || (pace == Pace::Line && entry.as<Entry::Said>());
    };
    if (status() != Status::Paused)
        return;
    m_lost.clear();
    m_whyLost.clear();
    bool leavesBreakpoint = std::exchange(m_pause, Pause::Stepped) == Pause::Breakpoint;
    while (status() == Status::Paused) {
        if (!std::exchange(leavesBreakpoint, false) && breakpoints.steps.contains(state().position)) {
            m_pause = Pause::Breakpoint;
            return;
        }
        const std::size_t told = m_now.transcript.size();
        runStep();
        if (std::ranges::any_of(std::span(m_now.transcript).subspan(told), pauses))
            return;
        if (state().stepsSinceChoice == kLongRun) {
            m_pause = Pause::LongRun;
            return;
        }
    }
}

void Session::withdrawOffer()
{
    PlayState &played = m_player->state();
    played.offered.clear();
    played.dice = m_beforeOffer.dice;
    --played.stepsSinceChoice;
    m_now.supplies = m_beforeOffer.supplies;
    m_now.transcript.resize(m_beforeOffer.entries);
    m_now.steps.pop_back();
    m_now.offered.clear();
}

Act Session::dated(Act::What what) const
{
    const Index since = m_now.actClocks.empty() ? 0 : m_now.actClocks.back();
    if (status() == Status::Choosing || status() == Status::Over)
        return {std::move(what), Act::When::AtRest};
    if (now().clock == since)
        return {std::move(what), Act::When::AtOnce};
    const auto arrivals = std::ranges::count(std::span(m_now.steps).subspan(since), state().position);
    return {std::move(what), Act::When::BeforeStep, keyOfStep(*m_snapshot, state().position),
            static_cast<Index>(arrivals) + 1};
}

void Session::record(Act::What what)
{
    const bool isPick = std::holds_alternative<Act::Pick>(what);
    m_acts.push_back(dated(std::move(what)));
    if (status() == Status::Choosing && !isPick)
        withdrawOffer();
    m_now.actClocks.push_back(now().clock);
    m_lost.clear();
    m_whyLost.clear();
}

Acts Session::recording() const
{
    Acts all = m_acts;
    all.push_back(dated(Act::Wait{}));
    return all;
}

void Session::begin(NodeId node, StepId step)
{
    record(Act::Begin{keyOfNode(story(), node),
                      step == kNone ? std::nullopt : std::optional(keyOfStep(*m_snapshot, step))});
    noteOfAct(Entry::Began{node});
    m_player->start(node);
    if (step != kNone)
        m_player->state().position = step;
    m_now.path.push_back(node);
    m_now.isOver = false;
    m_pause = Pause::Stepped;
}

void Session::pick(ArmId option)
{
    const StepId choice = state().position;
    if (choice == kNone || !isChoice(story().steps[choice]) || !story().steps[choice].as<Fork>()->arms.contains(option))
        return;
    const auto offered = std::ranges::find(m_now.offered, option, &ChoiceEvent::Option::arm);
    const bool isForced = offered == m_now.offered.end();
    std::string text =
        isForced ? optionsOf(choice, false)[option - story().steps[choice].as<Fork>()->arms.first].text : offered->text;
    record(Act::Pick{keyOfOption(*m_snapshot, choice, option), isForced});
    noteOfAct(Entry::Picked{option, std::move(text), isForced}, choice);
    m_player->force(option);
    m_now.offered.clear();
    m_pause = Pause::Stepped;
}

void Session::adjust(const Act::What &what)
{
    const bool wasChoosing = status() == Status::Choosing;
    apply(what);
    if (wasChoosing)
        offerIfAtChoice();
}

void Session::apply(const Act::What &what)
{
    if (const auto *set = std::get_if<Act::Set>(&what)) {
        // A variable that the story no longer has can change nothing in it.
        const VariableId variable = findVariable(story(), set->variable);
        record(what);
        if (variable != kNone)
            noteOfAct(Change{variable, std::exchange(m_player->state().variables[variable], set->value), set->value});
        return;
    }
    record(what);
    noteOfAct(Entry::Adjusted{});
    if (const auto *answers = std::get_if<Act::Answer>(&what); answers && !answers->values.empty()) {
        m_now.supplies.answers[answers->query] = {answers->values};
    } else if (const auto *seed = std::get_if<Act::Seed>(&what)) {
        m_player->state().dice = m_now.seed = seed->seed;
    } else if (const auto *rolls = std::get_if<Act::Rolls>(&what)) {
        m_now.rolls = rolls->results;
        m_now.supplies.rollsUsed = 0;
    }
}

void Session::offerIfAtChoice()
{
    if (status() == Status::Paused && state().position != kNone && isChoice(story().steps[state().position]))
        runStep();
}

std::vector<Session::Option> Session::options() const
{
    return status() == Status::Choosing ? optionsOf(state().position, true) : std::vector<Option>();
}

std::vector<Session::Option> Session::optionsOf(StepId choice, bool wasJustOffered) const
{
    // It gives the answers that were given last, and uses up none.
    Answerer recall([&](const std::string &query) {
        const auto given =
            std::span(m_now.transcript).subspan(wasJustOffered ? m_beforeOffer.entries : m_now.transcript.size());
        const auto last = std::find_if(given.rbegin(), given.rend(), [&](const Entry &entry) {
            return entry.as<Entry::Asked>() && entry.as<Entry::Asked>()->query == query;
        });
        return last == given.rend() ? answerTo(query) : last->as<Entry::Asked>()->answer;
    });
    const Surroundings surroundings{&recall};
    PlayState scratch = state();

    std::vector<Option> all;
    auto offered = m_now.offered.begin();
    for (const ArmId id : story().steps[choice].as<Fork>()->arms) {
        if (offered != m_now.offered.end() && offered->arm == id) {
            all.push_back({id, (offered++)->text});
            continue;
        }
        const Arm &arm = story().arms[id];
        Evaluator forText(m_player->story(), scratch, surroundings);
        Evaluator forGuard(story(), scratch, surroundings);
        const std::string text = forText.text(m_player->story().arms[id].text);
        all.push_back(
            {id, forText.fault() ? patternText(story(), arm.text).toStdString() : text, whyHidden(forGuard, arm)});
    }
    return all;
}

StepId Session::currentStep() const
{
    const StepId next = state().position;
    if (status() == Status::Paused && m_pause == Pause::Breakpoint)
        return next;
    if (status() == Status::Choosing) {
        // The line that the options answer, if it stands directly above them.
        const std::size_t count = m_now.steps.size();
        const StepId last = count > 1 ? m_now.steps[count - 2] : next;
        return story().steps[last].as<Line>() && story().steps[last].node == story().steps[next].node ? last : next;
    }
    if (status() == Status::Over)
        return m_now.transcript.back().as<Entry::Failed>() ? m_now.steps.back() : kNone;
    return m_now.steps.empty() ? next : m_now.steps.back();
}

} // namespace branchline
