#include "core/play/playthroughs/playthrough.h"

#include "core/play/playthroughs/record_format.h"
#include "core/play/session/wording.h"
#include "core/storage/file_names.h"
#include "core/text/unicode.h"

#include <QRegularExpression>

#include <algorithm>

namespace branchline {
namespace {

constexpr std::string_view kKind = "playthrough";
constexpr std::array<std::string_view, 6> kOutcomeKeywords{"line", "command", "effect", "error", "end", "final"};
/// How far ahead a difference is searched for the line at which both sides agree again.
constexpr std::size_t kLookAhead = 300;

std::vector<Record> recordsOf(const Session &session)
{
    const Story &story = session.story();
    const Acts acts = session.recording();
    std::vector<Record> records;
    std::size_t written = 0;
    const auto writeActs = [&](std::size_t count) {
        for (; written < count; ++written)
            addRecordsOf(acts[written], records);
    };
    for (const Entry &entry : session.transcript()) {
        // The end of an empty node or option is dated with the act that led to it.
        const bool isOfAct = entry.step == kNone || entry.as<Entry::Picked>();
        writeActs(entry.before.acts + (isOfAct ? 1 : 0));
        const auto *change = entry.as<Change>();
        if (const auto *said = entry.as<Entry::Said>())
            records.push_back(
                {"line", said->speaker.empty() ? std::vector{said->text} : std::vector{said->speaker, said->text}});
        else if (const auto *command = entry.as<Entry::Commanded>())
            records.push_back({"command", {command->text}});
        else if (change && entry.step != kNone && story.steps[entry.step].as<Effect>())
            records.push_back(
                {"effect", {std::string(story.variables[change->variable].name), literalOf(change->after)}});
        else if (const auto *failed = entry.as<Entry::Failed>())
            records.push_back({"error", {std::string(infoOf(failed->problem->code()).name)}});
        else if (entry.as<Entry::Ended>())
            records.push_back({"end"});
    }
    writeActs(acts.size());

    // Only what has changed, so that declaring another variable fails no test.
    for (const auto &[name, value] : session.changedVariables())
        records.push_back({"final", {std::string(name), valueText(value).toStdString()}});
    return records;
}

/// Without what only serves to find a place again, which moves with every edit.
std::vector<std::string> comparable(std::vector<Record> records)
{
    std::vector<std::string> lines;
    for (Record &record : records) {
        if (record.keyword == "pick" || record.keyword == "force")
            record.fields.resize(1);
        if (record.keyword == "pick" || record.keyword == "force" ||
            std::ranges::count(kOutcomeKeywords, record.keyword) > 0)
            lines.push_back(lineOfRecord(record));
    }
    return lines;
}

using Lines = std::span<const std::string>;

/// How many lines to pass over on each side to come to two that agree.
std::pair<std::size_t, std::size_t> gapUntilAlike(Lines saved, Lines now)
{
    for (std::size_t sum = 1; sum <= kLookAhead; ++sum) {
        for (std::size_t left = 0; left <= sum; ++left) {
            if (left < saved.size() && sum - left < now.size() && saved[left] == now[sum - left])
                return {left, sum - left};
        }
    }
    return {std::min(saved.size(), kLookAhead), std::min(now.size(), kLookAhead)};
}

std::vector<Replay::Difference> differencesOf(Lines saved, Lines now)
{
    using Kind = Replay::Difference::Kind;
    std::vector<Replay::Difference> found;
    const auto take = [&](Lines &lines, std::size_t count, Kind kind) {
        for (const std::string &line : lines.first(count))
            found.push_back({kind, line});
        lines = lines.subspan(count);
    };
    while (true) {
        const auto alike = static_cast<std::size_t>(std::ranges::mismatch(saved, now).in1 - saved.begin());
        if (alike == saved.size() && alike == now.size())
            return found;
        if (alike > 0)
            found.push_back({Kind::Context, saved[alike - 1]});
        saved = saved.subspan(alike);
        now = now.subspan(alike);
        const auto [gone, added] = gapUntilAlike(saved, now);
        take(saved, gone, Kind::Saved);
        take(now, added, Kind::Now);
    }
}

bool startsElsewhere(const Snapshot &snapshot, const Acts &acts)
{
    const auto first =
        std::ranges::find_if(acts, [](const Act &act) { return std::holds_alternative<Act::Begin>(act.what); });
    const std::string &name = std::get<Act::Begin>(first->what).node.name;
    return snapshot.project.standsAlone && name.find("::") != std::string::npos &&
           std::ranges::none_of(snapshot.story.conversations, [&](const Conversation &own) {
               return name.starts_with(std::string(own.name) + "::");
           });
}

template <typename T>
void keepEachOnce(std::vector<T> &list)
{
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

} // namespace

Result<std::string> playthroughPath(const QString &name)
{
    static const QRegularExpression unfit(R"([\x00-\x1f\x22/\\:*?<>|]|^\.|^$|^.{100})");
    if (name.trimmed().contains(unfit) || isDeviceName(name.trimmed()))
        return Error{Playtesting::tr(
                         "“%1” cannot be a file's name on every system. Use fewer than 100 letters, digits and spaces.")
                         .arg(name)};
    return std::string(kPlaythroughFolder) + '/' + name.trimmed().toStdString() + std::string(kPlaythroughExtension);
}

std::string playthroughText(const Session &session)
{
    return writeRecords(recordsOf(session), kKind);
}

Replay replayPlaythrough(const SnapshotPtr &snapshot, std::string_view text)
{
    const Result<std::vector<Record>> saved = readRecords(text, kKind);
    Result<Acts> acts = saved ? actsOf(*saved, kOutcomeKeywords) : saved.error();
    if (!acts)
        return {.why = acts.error().message};
    if (std::ranges::count(*saved, "start", &Record::keyword) == 0)
        return {.why = Playtesting::tr("It has no “start” line.")};
    if (startsElsewhere(*snapshot, *acts))
        return {Replay::Verdict::OfAnotherStory};
    if (!std::holds_alternative<Act::Wait>(acts->back().what))
        acts->push_back({Act::Wait{}, Act::When::AtRest});

    const Session session(snapshot, *acts);
    const std::vector<Record> now = recordsOf(session);
    Replay replay{Replay::Verdict::Same, session.whyLost(), differencesOf(comparable(*saved), comparable(now)),
                  std::move(*acts)};
    if (!replay.why.isEmpty() || !replay.differences.empty()) {
        replay.verdict = replay.why.isEmpty() ? Replay::Verdict::Differs : Replay::Verdict::Lost;
        // Where not even the start is left, there is nothing to put in the file's place.
        if (session.status() != Session::Status::NotBegun)
            replay.newText = writeRecords(now, kKind);
    }
    replay.steps = session.stepsRun();
    for (const Entry &entry : session.transcript()) {
        if (const auto *picked = entry.as<Entry::Picked>())
            replay.picks.push_back(picked->arm);
    }
    keepEachOnce(replay.steps);
    keepEachOnce(replay.picks);
    return replay;
}

QString verdictText(const Replay &replay)
{
    switch (replay.verdict) {
    case Replay::Verdict::Same:
        return Playtesting::tr("Plays as saved.");
    case Replay::Verdict::Differs:
        return Playtesting::tr("Plays differently.");
    case Replay::Verdict::Lost:
        return Playtesting::tr("Loses its way. %1").arg(replay.why);
    default:
        return Playtesting::tr("Cannot be read. %1").arg(replay.why);
    }
}

} // namespace branchline
