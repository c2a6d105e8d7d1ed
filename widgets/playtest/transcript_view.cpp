#include "widgets/playtest/transcript_view.h"

#include "core/play/session/play_point.h"
#include "core/play/session/wording.h"
#include "core/text/unicode.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QScrollBar>

namespace branchline {
namespace {

using Look = ListRow::Look;
using Tone = ListRow::Tone;

constexpr std::size_t kPage = 150;

ListRow note(const QString &symbol, const QString &text, Tone tone = Tone::Muted)
{
    return {.look = Look::Note, .text = text, .lead = symbol, .tone = tone};
}

QString adjustmentText(const Act::What &what)
{
    QStringList values;
    if (const auto *answer = std::get_if<Act::Answer>(&what)) {
        for (const Value &value : answer->values)
            values.append(valueText(value));
        return TranscriptView::tr("“%1” will be %2").arg(toQString(answer->query), values.join(", "));
    }
    if (const auto *seed = std::get_if<Act::Seed>(&what))
        return TranscriptView::tr("seed %1").arg(seed->seed);
    return TranscriptView::tr("%n roll(s) forced", nullptr,
                              static_cast<int>(std::get<Act::Rolls>(what).results.size()));
}

} // namespace

TranscriptView::TranscriptView(Playtest &playtest, QWidget *parent)
    : RowList("transcript", tr("Transcript and options"), parent), m_playtest(playtest)
{
    connect(&playtest, &Playtest::changed, this, [this] {
        const bool wasAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
        refresh();
        if (wasAtEnd)
            scrollToBottom();
    });
    connect(&playtest, &Playtest::moved, this, [this] {
        if (m_pageEnd)
            turnTo({});
        // Enter then does the obvious thing: the first option, or going on.
        auto first = std::ranges::find(rows(), Look::Option, &ListRow::look);
        setCurrentQuietly(model()->index(static_cast<int>(std::min(first, rows().end() - 1) - rows().begin()), 0));
        scrollToBottom();
        scrollTo(currentIndex());
        if (QAccessible::isActive())
            announceNews();
    });
    refresh();
}

void TranscriptView::keyPressEvent(QKeyEvent *event)
{
    const int number = event->text().size() == 1 ? event->text()[0].digitValue() : -1;
    if (number < 0) {
        RowList::keyPressEvent(event);
        return;
    }
    const std::vector<ArmId> &offered = m_playtest.session().state().offered;
    if (const std::size_t which = (number + 9) % 10; which < offered.size())
        m_playtest.playOn([arm = offered[which]](Session &session) { session.pick(arm); });
}

/// What has happened since the last pick or the last announcement, and then what can be done.
void TranscriptView::announceNews()
{
    const auto &entries = m_playtest.session().transcript();
    const bool hasGoneOn =
        m_toldCount > 0 && m_toldCount < entries.size() && entries[m_toldCount - 1].step == m_toldStep;
    const std::size_t earliest =
        std::max(hasGoneOn ? m_toldCount : 0, entries.size() - std::min(entries.size(), kPage));
    std::size_t first = entries.size();
    while (first > earliest && !entries[first - 1].as<Entry::Picked>())
        --first;
    m_toldCount = entries.size();
    m_toldStep = entries.empty() ? kNone : entries.back().step;

    ListRows news;
    for (std::size_t index = first; index < entries.size(); ++index) {
        news.push_back(rowOf(index));
        if (news.back().look == Look::Note)
            news.back().aside.clear();
    }
    addStatus(news);
    // Whoever steps through the lines knows how.
    std::erase_if(news, [](const ListRow &row) { return row.look == Look::Option; });
    addOptions(news);
    QStringList texts;
    for (const ListRow &row : news)
        texts << row.spokenText();
    announce(*this, texts.join(u'\n'));
}

void TranscriptView::turnTo(std::optional<std::size_t> end)
{
    m_pageEnd = end;
    refresh();
}

void TranscriptView::refresh()
{
    const std::size_t count = m_playtest.session().transcript().size();
    if (m_pageEnd >= count)
        m_pageEnd.reset();
    const std::size_t end = m_pageEnd.value_or(count);
    const std::size_t first = end - std::min(end, kPage);

    ListRows all;
    if (first > 0) {
        ListRow &earlier =
            all.emplace_back(note("↑", tr("%Ln earlier", nullptr, static_cast<int>(first)), Tone::Accent));
        earlier.activate = [this, first] {
            turnTo(std::max(first, kPage));
            scrollToBottom();
        };
        earlier.commands = {{tr("Show the Beginning"), [this] { turnTo(kPage); }}};
    }
    for (std::size_t index = first; index < end; ++index)
        all.push_back(rowOf(index));
    if (end < count) {
        ListRow &later =
            all.emplace_back(note("↓", tr("%Ln later", nullptr, static_cast<int>(count - end)), Tone::Accent));
        later.activate = [this, end] {
            turnTo(end + kPage);
            scrollToTop();
        };
    } else {
        addStatus(all);
        addOptions(all);
    }
    setRows(std::move(all));
}

std::function<void()> TranscriptView::showing(Location location) const
{
    return [this, location] { emit m_playtest.sourceWanted(m_playtest.snapshot(), location); };
}

QString TranscriptView::labelOfOption(ArmId arm, const std::string &text) const
{
    return text.empty() ? labelOf(m_playtest.session().story(), arm) : toQString(text);
}

ListRow TranscriptView::rowOf(std::size_t index) const
{
    const Session &session = m_playtest.session();
    const Story &story = session.story();
    const Entry &entry = session.transcript()[index];
    Location source = entry.step == kNone ? Location{} : story.locationOf(entry.step);
    ListRow row;
    std::visit(
        Overloaded{
            [&](const Entry::Began &began) {
                source = {story.fileOf(began.node), story.nodes[began.node].nameRange};
                row = note("▸", toQString(story.conversations[story.nodes[began.node].conversation].name) + " · " +
                                    toQString(story.nodes[began.node].name));
            },
            [&](const Entry::Said &said) {
                row = {.look = Look::Speech, .text = toQString(said.text), .lead = toQString(said.speaker)};
                if (said.character != kNone)
                    row.speaker = story.characters[said.character].name;
            },
            [&](const Entry::Commanded &command) {
                row = note("!", toQString(command.text));
                row.spokenLead = tr("Command");
            },
            [&](const Entry::Applied &) {
                row = note("✦", toQString(story.steps[entry.step].as<Effect>()->source), Tone::Danger);
                row.spokenLead = tr("Effect");
            },
            [&](const Change &change) {
                row = note("=",
                           QStringLiteral("%1  %2 → %3")
                               .arg(toQString(story.variables[change.variable].name), valueText(change.before),
                                    valueText(change.after)),
                           Tone::Caution);
                row.aside = entry.step == kNone ? tr("by you") : m_playtest.placeText(*session.snapshot(), source);
            },
            [&](const Entry::Rolled &rolled) { describe(row, index, rolled); },
            [&](const Entry::Asked &asked) {
                row = note("?", tr("“%1” is %2").arg(toQString(asked.query), valueText(asked.answer)));
            },
            [&](const Entry::Picked &picked) {
                source = locationOfArm(*session.snapshot(), entry.step, picked.arm);
                row = {Look::Pick, labelOfOption(picked.arm, picked.text), picked.isForced ? tr("forced") : QString(),
                       "›"};
                row.asideTone = Tone::Caution;
                row.spokenLead = tr("Picked");
            },
            [&](const Entry::Hidden &hidden) {
                source = locationOfArm(*session.snapshot(), entry.step, hidden.arm);
                row = {Look::HiddenOption, labelOfOption(hidden.arm, hidden.text), hidden.reason, {}, Tone::Muted,
                       Tone::Caution};
                row.commands.push_back({tr("Force This Option"), [this, index] {
                                            m_playtest.playOn([&](Session &played) { played.forceHidden(index); });
                                        }});
            },
            [&](const Entry::Adjusted &) {
                row = note("=", adjustmentText(session.acts()[entry.before.acts].what), Tone::Caution);
                row.aside = tr("by you");
            },
            [&](const Entry::Failed &failed) {
                row = {Look::Plain, failed.problem->text(), m_playtest.placeText(*session.snapshot(), source), "●",
                       Tone::Danger};
            },
            [&](const Entry::Ended &) { row = note("■", tr("The end")); }},
        entry.what);

    if (source.file != kNone && !row.activate)
        row.activate = showing(source);
    if (source.file != kNone)
        row.commands.push_back({tr("Show in the Text"), showing(source)});
    if (m_playtest.isPlaying())
        row.commands.push_back({tr("Go Back to Here"), [this, index] { m_playtest.backTo(index); }});
    return row;
}

void TranscriptView::describe(ListRow &row, std::size_t index, const Entry::Rolled &rolled) const
{
    const auto forcing = [this, index](std::int64_t result) {
        return
            [this, index, result] { m_playtest.playOn([&](Session &session) { session.forceRoll(index, result); }); };
    };
    if (rolled.kind == Roll::Kind::Chance) {
        const QString name = toQString(m_playtest.session().story().variables[rolled.subject].name);
        row = note(
            "%",
            (rolled.result == 1 ? tr("%1 %2: hit") : tr("%1 %2: missed")).arg(name, percentText(rolled.probability)));
        row.aside = rolled.result == 1 ? tr("force a miss") : tr("force a hit");
        row.activate = forcing(1 - rolled.result);
    } else {
        row = note("%", (rolled.kind == Roll::Kind::Number ? tr("rolled %1, from %2 to %3")
                                                           : tr("shuffled to %1, from %2 to %3"))
                            .arg(rolled.result)
                            .arg(rolled.low)
                            .arg(rolled.high));
        row.aside = tr("force…");
        row.editText = QString::number(rolled.result);
        row.edit = [this, forcing, rolled](const QString &typed) {
            bool isNumber = false;
            const std::int64_t result = typed.trimmed().toLongLong(&isNumber);
            if (isNumber && result >= rolled.low && result <= rolled.high)
                forcing(result)();
            else
                emit m_playtest.failed(
                    tr("This roll is a whole number from %1 to %2.").arg(rolled.low).arg(rolled.high));
        };
    }
    row.asideTone = Tone::Accent;
    if (rolled.isForced) {
        row.text = tr("%1 (forced)").arg(row.text);
        row.tone = Tone::Caution;
    }
}

void TranscriptView::addStatus(ListRows &rows)
{
    const Session &session = m_playtest.session();
    const auto button = [&](const QString &text, const QString &aside, std::function<void()> run) {
        rows.push_back({.look = Look::Option, .text = text, .aside = aside, .activate = std::move(run)});
    };
    if (!session.whyLost().isEmpty())
        rows.push_back(
            {Look::Plain, tr("Play stopped here after your edit. %1").arg(session.whyLost()), {}, "▲", Tone::Caution});

    if (session.status() == Session::Status::NotBegun) {
        button(tr("Play from the start"), QKeySequence(Qt::Key_F5).toString(QKeySequence::NativeText),
               [this] { emit playWanted(); });
    } else if (session.status() == Session::Status::Paused) {
        const std::array reasons{QString(), tr("Paused at a breakpoint."), tr("Paused, as a variable has changed."),
                                 tr("Paused after very many steps without a choice. This loop may have no end.")};
        if (const QString &reason = reasons[static_cast<std::size_t>(session.pause())]; !reason.isEmpty())
            rows.push_back({Look::Plain, reason, {}, "●", Tone::Caution});
        button(tr("Next line"), {}, [this] { m_playtest.go(Session::Pace::Line); });
        button(tr("Run to the next choice"), {}, [this] { m_playtest.go(Session::Pace::Choice); });
    } else if (session.status() == Session::Status::Over) {
        ListRow &again = rows.emplace_back(note("↻", tr("Talk again, keeping what has happened"), Tone::Accent));
        again.activate = [this] { m_playtest.playOn([](Session &played) { played.begin(played.path().front()); }); };
    }
}

void TranscriptView::addOptions(ListRows &rows) const
{
    const Session &session = m_playtest.session();
    int number = 0;
    for (const Session::Option &option : session.options()) {
        const auto pick = [this, arm = option.arm] { m_playtest.playOn([&](Session &played) { played.pick(arm); }); };
        const QString label = labelOfOption(option.arm, option.text);
        if (option.whyHidden.isEmpty()) {
            rows.push_back({Look::Option, label, {}, QString::number(++number)});
        } else {
            rows.push_back({Look::HiddenOption, label, option.whyHidden, {}, Tone::Muted, Tone::Caution});
            rows.back().tip = tr("Players do not see this option. Click to force it.");
            rows.back().commands.push_back({tr("Force This Option"), pick});
        }
        rows.back().activate = pick;
        rows.back().commands.push_back(
            {tr("Show in the Text"),
             showing(locationOfArm(*session.snapshot(), session.state().position, option.arm))});
    }
}

} // namespace branchline
