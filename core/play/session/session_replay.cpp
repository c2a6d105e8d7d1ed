// Playing acts again: to go back, to follow an edit, or from a file.

#include "core/play/session/session.h"
#include "core/play/session/wording.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace branchline {

Session::Session(SnapshotPtr snapshot, const Acts &acts) : m_snapshot(std::move(snapshot))
{
    replay(acts, kNone);
}

Session::Session(SnapshotPtr snapshot, const Way &way, StepId goal) : m_snapshot(std::move(snapshot))
{
    reset();
    for (const auto &[variable, value] : way.set)
        apply(Act::Set{variable, value});
    for (const auto &[query, values] : way.answers)
        apply(Act::Answer{query, values});
    if (way.seed != 0)
        apply(Act::Seed{way.seed});
    if (!way.rolls.empty())
        apply(Act::Rolls{way.rolls});

    std::vector<std::string> starts = way.then;
    starts.insert(starts.begin(), way.start);
    auto start = starts.begin();
    auto number = way.choices.begin();
    while (true) {
        if (status() == Status::Paused) {
            if (start == starts.end() && number == way.choices.end() && goal != kNone && state().position == goal)
                break;
            runStep();
        } else if (status() == Status::Choosing) {
            if (number == way.choices.end() || *number - 1 >= m_now.offered.size())
                return;
            pick(m_now.offered[*number++ - 1].arm);
        } else {
            const NodeId node = start == starts.end() ? kNone : startNamed(story(), *start++);
            if (node == kNone)
                return;
            begin(node);
        }
    }
    runStep();
}

void Session::replay(const Acts &acts, Index lastClock)
{
    reset();
    for (auto act = acts.begin(); act != acts.end(); ++act) {
        seek(*act, lastClock);
        if (QString obstacle = perform(*act); !obstacle.isEmpty()) {
            m_lost.assign(act, acts.end());
            m_whyLost = std::move(obstacle);
            return;
        }
    }
    m_lost.clear();
    m_whyLost.clear();
}

void Session::seek(const Act &act, Index lastClock)
{
    if (act.when == Act::When::AtOnce)
        return;
    const StepId step = act.when == Act::When::BeforeStep ? findByKey(*m_snapshot, act.step) : kNone;
    Index arrivals = 0;
    while (status() == Status::Paused && (step == kNone || state().position != step || ++arrivals < act.times)) {
        if (now().clock >= lastClock) {
            m_pause = Pause::LongRun;
            return;
        }
        runStep();
    }
}

QString Session::perform(const Act &act)
{
    if (std::holds_alternative<Act::Wait>(act.what))
        return {};
    if (status() == Status::Paused && m_pause == Pause::LongRun)
        return Playtesting::tr("Play now runs on and on from here without coming to a choice.");
    if (const auto *wanted = std::get_if<Act::Pick>(&act.what))
        return perform(*wanted);
    const auto *start = std::get_if<Act::Begin>(&act.what);
    if (!start) {
        apply(act.what);
        return {};
    }
    const NodeId node = findByKey(story(), start->node);
    if (node == kNone)
        return Playtesting::tr("There is no “%1” to start at.").arg(toQString(start->node.name));
    const StepId step = start->step ? findByKey(*m_snapshot, *start->step) : kNone;
    begin(node, story().nodes[node].steps.contains(step) ? step : kNone);
    return {};
}

QString Session::perform(const Act::Pick &wanted)
{
    const auto nameOf = [](const OptionKey &key) { return toQString(key.text.empty() ? key.leadsTo : key.text); };
    // By its present words: while its guard was half typed, that was part of them.
    const auto nowHidden = [&](StepId at, ArmId option, const QString &reason) {
        return Playtesting::tr("“%1” is now hidden: %2.").arg(nameOf(keyOfOption(*m_snapshot, at, option)), reason);
    };
    const StepId choice = state().position;
    if (const ArmId arm = choice == kNone ? kNone : findByKey(*m_snapshot, wanted.option, choice, state().offered);
        arm != kNone) {
        if (!wanted.isForced && !std::ranges::binary_search(state().offered, arm)) {
            const Index first = story().steps[choice].as<Fork>()->arms.first;
            return nowHidden(choice, arm, optionsOf(choice, status() == Status::Choosing)[arm - first].whyHidden);
        }
        pick(arm);
        return {};
    }

    for (auto entry = m_now.transcript.rbegin(); entry != m_now.transcript.rend() && entry->before.acts == now().acts;
         ++entry) {
        const auto *hidden = entry->as<Entry::Hidden>();
        if (hidden && findByKey(*m_snapshot, wanted.option, entry->step, {}) == hidden->arm)
            return nowHidden(entry->step, hidden->arm, hidden->reason);
    }
    if (status() == Status::Over)
        return Playtesting::tr("The conversation now ends before it offers “%1”.").arg(nameOf(wanted.option));
    return Playtesting::tr("“%1” is no longer an option here.").arg(nameOf(wanted.option));
}

void Session::reload(SnapshotPtr snapshot, std::shared_ptr<const Story> translated)
{
    Acts acts = m_lost.empty() ? recording() : m_acts;
    acts.insert(acts.end(), m_lost.begin(), m_lost.end());
    // A loop without an end is often there for a moment while someone types, so play gets only so many more steps.
    m_clockWhenWhole = std::max(now().clock, m_lost.empty() ? 0 : m_clockWhenWhole);
    const Pause pause = m_pause;
    const bool waitsInLoop = pause == Pause::LongRun && m_lost.empty();
    m_snapshot = std::move(snapshot);
    m_translated = std::move(translated);
    replay(acts, m_clockWhenWhole + (waitsInLoop ? 0 : m_clockWhenWhole / 2 + kLongRun));
    if (m_pause == Pause::Stepped && pause != Pause::LongRun)
        m_pause = pause;
}

void Session::rewind(Moment moment)
{
    Acts acts = std::move(m_acts);
    acts.resize(moment.acts);
    replay(acts, kNone);
    while (status() == Status::Paused && now().clock < moment.clock)
        runStep();
}

void Session::backTo(std::size_t entry)
{
    const Entry &told = m_now.transcript[entry];
    const Moment before = told.before;
    if (told.as<Entry::Began>()) {
        rewind({before.acts + 1, before.clock});
    } else if (told.step != kNone && !told.as<Entry::Picked>()) {
        rewind({before.acts, before.clock + 1});
    } else {
        const bool wasAtRest = m_acts[before.acts].when == Act::When::AtRest;
        rewind(before);
        if (wasAtRest)
            offerIfAtChoice();
    }
}

bool Session::back(Pace pace)
{
    const auto &entries = m_now.transcript;
    const auto first = std::ranges::find_if(entries, [](const Entry &entry) { return entry.as<Entry::Began>(); });
    if (first == entries.end())
        return false;
    for (auto entry = entries.end() - 1; entry != first; --entry) {
        const bool isAct = entry->as<Entry::Picked>() || (entry->step == kNone && !entry->as<Entry::Ended>());
        const bool isEarlierLine = entry->as<Entry::Said>() && entry->before.clock + 1 < now().clock;
        if (!isAct && !(pace == Pace::Line && isEarlierLine))
            continue;
        if (entry->as<Entry::Began>())
            rewind(entry->before);
        else
            backTo(static_cast<std::size_t>(entry - entries.begin()));
        return true;
    }
    return false;
}

void Session::forceRoll(std::size_t entry, std::int64_t result)
{
    if (entry >= m_now.transcript.size() || !m_now.transcript[entry].as<Entry::Rolled>())
        return;
    const Moment before = m_now.transcript[entry].before;
    std::vector<std::int64_t> results{result};
    for (std::size_t at = entry; at > 0 && m_now.transcript[at - 1].before.clock == before.clock; --at) {
        if (const auto *rolled = m_now.transcript[at - 1].as<Entry::Rolled>())
            results.insert(results.begin(), rolled->result);
    }
    rewind(before);
    apply(Act::Rolls{std::move(results)});
}

void Session::forceHidden(std::size_t entry)
{
    const ArmId option = m_now.transcript[entry].as<Entry::Hidden>()->arm;
    rewind(m_now.transcript[entry].before);
    pick(option);
}

void Session::restart()
{
    const auto first =
        std::ranges::find_if(m_acts, [](const Act &act) { return std::holds_alternative<Act::Begin>(act.what); });
    if (first != m_acts.end())
        rewind({static_cast<Index>(first - m_acts.begin()) + 1, 0});
}

} // namespace branchline
