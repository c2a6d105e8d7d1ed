#include "widgets/playtest/state_rows.h"

#include "core/play/session/watch.h"
#include "core/play/session/wording.h"
#include "core/text/unicode.h"

#include <QApplication>
#include <QInputDialog>

#include <algorithm>

namespace branchline {
namespace {

using Look = ListRow::Look;
using Tone = ListRow::Tone;

constexpr std::size_t kMostPlaces = 20;

void addVariables(ListRows &rows, Playtest &playtest)
{
    const Story &story = playtest.session().story();
    std::vector<std::pair<std::string, VariableId>> byName;
    for (VariableId id = builtin::kDamage; id < story.variables.size(); ++id) {
        if (story.variables[id].isUsed())
            byName.emplace_back(folded(story.variables[id].name), id);
    }
    std::ranges::sort(byName);
    for (const auto &[key, id] : byName) {
        const std::string name(story.variables[id].name);
        ListRow &row =
            rows.emplace_back(valueRow(toQString(name), playtest.session().state().variables[id],
                                       [&playtest, name](const QString &typed) { playtest.setVariable(name, typed); }));
        row.tip = name == "damage" ? Playtest::tr("What the move dealt") : QString();
    }
}

/// Rows of variables are told by their text, which is the variable's name.
void offerBreakpoints(std::span<ListRow> rows, Playtest &playtest)
{
    for (ListRow &row : rows) {
        const std::string name = row.text.toStdString() + (row.look == Look::Meter ? ".HP" : "");
        const bool breaks = playtest.breakpoints().variables.contains(name);
        if (breaks) {
            row.lead = QStringLiteral("●");
            row.spokenLead = Playtest::tr("Breakpoint");
            row.tone = Tone::Danger;
        }
        row.commands.push_back(
            {breaks ? Playtest::tr("Do Not Pause When It Changes") : Playtest::tr("Pause When It Changes"),
             [&playtest, name] { playtest.toggleBreakOnChange(name); }});
    }
}

void addQueries(ListRows &rows, Playtest &playtest)
{
    const Story &story = playtest.session().story();
    const std::vector<std::string> asked = playtest.session().queries();
    std::set<std::string> queries(asked.begin(), asked.end());
    for (const Span text : story.queries) {
        if (std::ranges::all_of(text.in(story.parts), [](const TextPart &part) { return part.value == kNone; }))
            queries.insert(patternText(story, text).toStdString());
    }
    for (const std::string &query : queries) {
        rows.push_back(valueRow(Playtest::tr("ask: %1").arg(toQString(query)), playtest.session().answerTo(query),
                                [&playtest, query](const QString &typed) {
                                    if (const std::optional<Value> value = playtest.readValue(typed))
                                        playtest.adjust(Act::Answer{query, {*value}});
                                }));
    }
}

void addWatches(ListRows &rows, Playtest &playtest)
{
    rows.push_back(headingRow(Playtest::tr("Watches")));
    for (qsizetype which = 0; which <= playtest.watches().size(); ++which) {
        ListRow &row = rows.emplace_back();
        row.edit = [&playtest, which](const QString &typed) { playtest.setWatch(which, typed); };
        if (which == playtest.watches().size()) {
            row.text = Playtest::tr("Watch an expression…");
            row.tone = Tone::Accent;
            continue;
        }
        row.text = row.editText = playtest.watches()[which];
        const Result<Value> value = watchedValue(playtest.session(), row.text.toStdString());
        row.aside = value ? valueText(*value) : value.error().message;
        row.asideTone = value ? Tone::Caution : Tone::Danger;
        row.commands = {{Playtest::tr("Remove"), [&playtest, which] { playtest.setWatch(which, {}); }}};
    }
}

void addPlaces(ListRows &rows, Playtest &playtest)
{
    const Story &story = playtest.session().story();
    const std::vector<StepId> &places = playtest.session().state().places;
    if (!places.empty())
        rows.push_back(headingRow(
            Playtest::tr("%Ln place(s) to return to, the next first", nullptr, static_cast<int>(places.size()))));
    for (std::size_t depth = 0; depth < std::min(places.size(), kMostPlaces); ++depth) {
        const StepId call = places[places.size() - 1 - depth];
        const Location location = story.locationOf(call);
        rows.push_back(
            {.text = toQString(story.nodes[story.steps[call].node].name),
             .aside = playtest.placeText(*playtest.snapshot(), location),
             .tone = Tone::Accent,
             .activate = [&playtest, location] { emit playtest.sourceWanted(playtest.snapshot(), location); }});
    }
}

void addDice(ListRows &rows, Playtest &playtest)
{
    rows.push_back(headingRow(Playtest::tr("Dice")));
    rows.push_back(valueRow(
        Playtest::tr("Seed"), static_cast<double>(playtest.session().seed()), [&playtest](const QString &typed) {
            bool isNumber = false;
            const std::uint32_t seed = typed.trimmed().toUInt(&isNumber);
            if (isNumber)
                playtest.adjust(Act::Seed{seed});
            else
                emit playtest.failed(Playtest::tr("A seed is a whole number from 0 to 4294967295."));
        }));
}

} // namespace

ListRow valueRow(const QString &name, const Value &value, const std::function<void(const QString &)> &set)
{
    ListRow row{.text = name, .aside = valueText(value), .asideTone = Tone::Caution};
    if (const auto *flag = std::get_if<bool>(&value)) {
        row.activate = [set, other = valueText(!*flag)] { set(other); };
        row.commands.push_back({Playtest::tr("Set to Another Value…"), [set, name] {
                                    bool isAccepted = false;
                                    const QString typed = QInputDialog::getText(QApplication::activeWindow(), name,
                                                                                Playtest::tr("&Value:"),
                                                                                QLineEdit::Normal, {}, &isAccepted);
                                    if (isAccepted)
                                        set(typed);
                                }});
    } else {
        row.edit = set;
        row.editText = row.aside;
    }
    return row;
}

void addFighterRows(ListRows &rows, const Story &story, const PlayState &state, bool isWhole, const VariableSetter &set)
{
    const auto rowOf = [&](VariableId id) {
        const std::string name(story.variables[id].name);
        return valueRow(toQString(name), state.variables[id], [set, name](const QString &typed) { set(name, typed); });
    };
    for (const Fighter fighter : {Fighter::Me, Fighter::You}) {
        const Value &most = state.variables[builtin::maxHp(fighter)];
        ListRow &meter = rows.emplace_back(rowOf(builtin::hp(fighter)));
        meter.look = Look::Meter;
        meter.text = toQString(kFighterNames[static_cast<std::size_t>(fighter)]);
        meter.aside += " / " + valueText(most);
        meter.asideTone = Tone::Muted;
        meter.share = asNumber(state.variables[builtin::hp(fighter)]).value_or(0) /
                      std::max(kTolerance, asNumber(most).value_or(0));
        for (VariableId id = builtin::maxHp(fighter); id < builtin::hp(fighter) + builtin::kPerFighter; ++id) {
            if (isWhole || (id != builtin::maxHp(fighter) && isTrue(state.variables[id])))
                rows.push_back(rowOf(id));
        }
    }
}

ListRow wholeFightersRow(Playtest &playtest)
{
    return linkRow(playtest.showsWholeFighters() ? Playtest::tr("Show only what is in effect")
                                                 : Playtest::tr("Show every status and stage"),
                   [&playtest] { playtest.toggleWholeFighters(); });
}

ListRows stateRows(Playtest &playtest)
{
    const Story &story = playtest.session().story();
    ListRows rows;
    if (story.variables.empty())
        return rows;
    const auto fighters = std::span(story.variables).first(builtin::kDamage);
    if (!story.actions.empty() || std::ranges::any_of(fighters, &Variable::isUsed)) {
        addFighterRows(rows, story, playtest.session().state(), playtest.showsWholeFighters(),
                       [&playtest](std::string_view name, const QString &typed) { playtest.setVariable(name, typed); });
        offerBreakpoints(rows, playtest);
        rows.push_back(wholeFightersRow(playtest));
    }
    const std::size_t first = rows.size();
    addVariables(rows, playtest);
    offerBreakpoints(std::span(rows).subspan(first), playtest);
    addQueries(rows, playtest);
    addPlaces(rows, playtest);
    addWatches(rows, playtest);
    addDice(rows, playtest);
    return rows;
}

} // namespace branchline
