#include "core/exchange/sheets/recording.h"

#include "core/exchange/ids/tabbed_file.h"
#include "core/exchange/sheets/cues.h"
#include "core/exchange/strings_context.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>
#include <set>

namespace branchline {
namespace {

using Row = RecordingScript::Row;
using Texts = std::map<std::string, std::string, std::less<>>;
/// By locale and actor, the texts by id.
using History = std::map<std::pair<std::string, std::string>, Texts>;

constexpr TabbedFormat kFormat{kVoiceFileName, 1, 4};
constexpr std::string_view kSourceName = "(source)";

Result<History> parseHistory(std::string_view text)
{
    History history;
    TextStore store;
    const auto shape = readTabbed(text, kFormat, store, [&](std::span<const std::string_view> fields) {
        history[{std::string(fields[0]), std::string(fields[1])}][std::string(fields[2])] = fields[3];
        return isValidId(fields[2]);
    });
    if (!shape)
        return shape.error();
    return history;
}

std::string formatHistory(const History &history)
{
    std::string text = tabbedHeader(kFormat) + '\n';
    for (const auto &[owner, lines] : history) {
        for (const auto &[id, line] : lines) {
            appendTabbed(text, {owner.first, owner.second, id, line});
            text += '\n';
        }
    }
    return text;
}

class ScriptMaker
{
public:
    ScriptMaker(const Snapshot &snapshot, const StoryLines &lines, const Catalogue *catalogue)
        : m_snapshot(snapshot), m_lines(lines), m_catalogue(catalogue), m_cues(cuesOf(snapshot.story, lines))
    {}

    [[nodiscard]] Row rowOf(StepId step) const
    {
        const Index index = m_lines.ofStep[step];
        const LineEntry &line = m_lines.entries[index];
        Row row{std::string(line.id), std::string(line.file), std::string(line.node), textOf(line)};
        if (m_cues[step] != kNone) {
            const LineEntry &cue = m_lines.entries[m_cues[step]];
            row.cue = cue.kind == LineEntry::Kind::Option ? "> "
                      : cue.speaker.empty()               ? ""
                                                          : std::string(cue.speaker) + ": ";
            row.cue += textOf(cue);
        }

        const auto add = [&](const std::string &note) {
            row.note.append(row.note.empty() || note.empty() ? "" : "\n") += note;
        };
        for (const Tag &tag : m_snapshot.story.steps[step].as<Line>()->tags.in(m_snapshot.story.tags)) {
            const std::string name =
                tag.key == "direction" ? "" : std::string(tag.key) + (tag.value.empty() ? "" : ": ");
            add('(' + name + std::string(tag.value) + ')');
        }
        add(noteOf(m_snapshot, m_lines, index));
        const Status status =
            m_catalogue ? standingOf(line.text, m_catalogue->find(line.id)).status : Status::Translated;
        if (status == Status::Stale)
            add(Strings::tr("The translation is stale.").toStdString());
        else if (status != Status::Translated)
            add(Strings::tr("Not translated yet.").toStdString());
        return row;
    }

private:
    [[nodiscard]] std::string textOf(const LineEntry &line) const
    {
        Standing standing = standingOf(line.text, m_catalogue ? m_catalogue->find(line.id) : nullptr);
        return standing.isPlayed() ? std::move(standing.text) : std::string(line.text);
    }

    const Snapshot &m_snapshot;
    const StoryLines &m_lines;
    const Catalogue *m_catalogue;
    std::vector<Index> m_cues;
};

/// Marks what differs from `last`, which then becomes this script.
void compare(RecordingScript &script, Texts &last)
{
    Texts now;
    for (Row &row : script.rows) {
        const auto earlier = last.extract(row.id);
        if (!earlier) {
            row.change = Row::Change::New;
        } else if (earlier.mapped() != row.line) {
            row.change = Row::Change::Reworded;
            row.earlier = earlier.mapped();
        }
        now[row.id] = row.line;
    }
    for (const auto &[id, line] : last)
        script.rows.push_back({.id = id, .line = line, .change = Row::Change::Cut});
    last = std::move(now);
}

/// A speaker who has had no script, and has a line of one whom the story no longer has, is that one renamed.
void followRenames(History &history, const std::string &locale, const StoryLines &lines,
                   const std::vector<std::string> &cast)
{
    std::map<std::string, Texts *, std::less<>> owners;
    for (auto &[owner, texts] : history) {
        if (owner.first != locale || std::ranges::binary_search(cast, owner.second))
            continue;
        for (const auto &[id, text] : texts)
            owners[id] = &texts;
    }
    for (const LineEntry &line : lines.entries) {
        const auto owner = owners.find(line.id);
        if (owner == owners.end())
            continue;
        if (Texts &heirs = history[{locale, std::string(line.speaker)}]; heirs.empty())
            heirs.swap(*owner->second);
    }
}

Result<std::string> actorNamed(const std::vector<std::string> &cast, const std::string &typed)
{
    if (std::ranges::binary_search(cast, typed))
        return typed;
    QStringList names;
    for (const std::string &actor : cast) {
        names << RecordingScript{actor}.title();
        if (folded(names.back().toStdString()) == folded(typed))
            return actor;
    }
    return Error{Strings::tr("Nobody named “%1” has a line. These have: %2.").arg(toQString(typed), names.join(u", "))};
}

} // namespace

QString RecordingScript::Row::describeChange() const
{
    switch (change) {
    case Change::New:
        return Strings::tr("new");
    case Change::Reworded:
        return Strings::tr("changed, was: %1").arg(toQString(earlier));
    case Change::Cut:
        return Strings::tr("cut");
    default:
        return {};
    }
}

QString RecordingScript::title() const
{
    return actor.empty() ? Strings::tr("Narration") : toQString(actor);
}

std::vector<std::string> actorsOf(const StoryLines &lines)
{
    std::set<std::string_view> cast;
    for (const LineEntry &line : lines.entries) {
        if (line.kind == LineEntry::Kind::Line)
            cast.insert(line.speaker);
    }
    return {cast.begin(), cast.end()};
}

Result<Recording> recordingOf(const Snapshot &snapshot, const StoryLines &lines, const RecordingOrder &order,
                              std::string_view voiceText)
{
    auto history = parseHistory(voiceText);
    if (!history)
        return history.error();
    const std::vector<std::string> cast = actorsOf(lines);
    std::map<std::string, RecordingScript, std::less<>> scripts;
    for (const std::string &typed : order.actors.empty() ? cast : order.actors) {
        const auto actor = actorNamed(cast, typed);
        if (!actor)
            return actor.error();
        scripts[*actor].actor = *actor;
    }

    const ScriptMaker maker(snapshot, lines, order.catalogue);
    for (StepId step = 0; step < lines.ofStep.size(); ++step) {
        const auto script =
            lines.ofStep[step] == kNone ? scripts.end() : scripts.find(lines.entries[lines.ofStep[step]].speaker);
        if (script != scripts.end())
            script->second.rows.push_back(maker.rowOf(step));
    }

    const std::string locale(order.locale.empty() ? kSourceName : order.locale);
    followRenames(*history, locale, lines, cast);
    Recording recording;
    for (auto &[actor, script] : scripts) {
        compare(script, (*history)[{locale, actor}]);
        recording.scripts.push_back(std::move(script));
    }
    recording.voiceText = formatHistory(*history);
    return recording;
}

Table tableOf(const RecordingScript &script)
{
    Table table{
        script.title().toStdString(),
        {{"id", 13}, {"file", 14}, {"node", 14}, {"line before", 40}, {"line", 56}, {"note", 28}, {"change", 28}}};
    table.rows.reserve(script.rows.size());
    for (const Row &row : script.rows)
        table.rows.push_back(
            {row.id, row.file, row.node, row.cue, row.line, row.note, row.describeChange().toStdString()});
    return table;
}

} // namespace branchline
