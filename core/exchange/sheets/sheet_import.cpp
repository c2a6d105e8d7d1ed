#include "core/exchange/sheets/sheet_import.h"

#include "core/exchange/ids/likeness.h"
#include "core/exchange/strings_context.h"
#include "core/text/unicode.h"

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <algorithm>

namespace branchline {
namespace {

bool saysTranslated(std::string_view status)
{
    return std::ranges::any_of(std::array{"translated", "ok", "done", "final", "reviewed"},
                               [&](std::string_view word) { return isWord(trimmed(status), word); });
}

bool saysStale(std::string_view status)
{
    return isWord(trimmed(status), nameOf(Status::Stale));
}

/// Without the differences that nobody sees, and that spreadsheets and pasting make.
QString looksOf(std::string_view text)
{
    return toQString(cleanedText(text)).simplified().normalized(QString::NormalizationForm_C);
}

QString describe(const SheetPlace &place)
{
    const QString number = QString::number(place.number);
    if (place.unit != SheetPlace::Unit::Row)
        return place.unit == SheetPlace::Unit::Line ? Strings::tr("line %1").arg(number) : QString();
    return place.worksheet.isEmpty() ? Strings::tr("row %1").arg(number)
                                     : Strings::tr("%1, row %2").arg(place.worksheet, number);
}

class Importer
{
public:
    Importer(const SettledLines &settled, Catalogue &catalogue) : m_lines(settled.lines), m_catalogue(catalogue)
    {
        m_byId.reserve(m_lines.entries.size() + settled.others.size());
        for (const auto *entries : {&m_lines.entries, &settled.others}) {
            for (const LineEntry &line : *entries) {
                if (line.kind != LineEntry::Kind::Block)
                    m_byId.try_emplace(line.id, &line);
            }
        }
    }

    SheetReport run(const Sheet &sheet)
    {
        std::vector<Offer> offers;
        offers.reserve(sheet.rows.size());
        tsl::robin_map<const LineEntry *, std::size_t> firsts;
        firsts.reserve(sheet.rows.size());
        for (const SheetRow &row : sheet.rows) {
            std::optional<Offer> offer = read(row);
            if (!offer)
                continue;
            const auto [first, isFirst] = firsts.try_emplace(offer->line, offers.size());
            if (isFirst) {
                offers.push_back(std::move(*offer));
            } else if (Offer &earlier = offers[first->second]; earlier.text != offer->text) {
                earlier.isContested = true;
                refuse(row, Strings::tr("The sheet has two different translations for this id, so neither is taken."));
            }
        }
        for (const Offer &offer : offers) {
            if (!offer.isContested)
                offer.line->state == LineEntry::State::Live ? take(offer) : setAside(offer);
        }
        return std::move(m_report);
    }

private:
    struct Offer {
        const SheetRow *row;
        const LineEntry *line;
        std::string text;
        /// What it translates.
        std::string source;
        bool namesSource = false;
        bool isContested = false;
    };

    void refuse(const SheetRow &row, const QString &reason)
    {
        m_report.problems.push_back({describe(row.place), std::string(trimmed(row.id)), reason});
    }

    std::optional<Offer> read(const SheetRow &row)
    {
        std::string text = cleanedText(row.translation);
        const std::string_view id = trimmed(row.id);
        if (trimmed(text).empty()) {
            m_report.empty += id.empty() ? 0 : 1;
            return {};
        }
        // Spreadsheets like to begin a cell with a capital.
        auto found = m_byId.find(id);
        if (found == m_byId.end())
            found = m_byId.find(folded(id));
        if (found == m_byId.end() || !row.damage.isEmpty()) {
            refuse(row, !row.damage.isEmpty() ? row.damage
                        : id.empty()          ? Strings::tr("“%1” has no id.").arg(toQString(text))
                                              : Strings::tr("The story has no line with this id."));
            return {};
        }

        const LineEntry &line = *found->second;
        const Translation *stored = m_catalogue.find(line.id);
        Offer offer{&row, &line, std::move(text), cleanedText(row.source)};
        offer.namesSource = !offer.source.empty();
        if (!offer.namesSource)
            offer.source = stored ? stored->source : line.text;
        else if (offer.source != line.text && looksOf(offer.source) == looksOf(line.text))
            offer.source = line.text;
        if (offer.source != line.text && (!stored || offer.source != stored->source) && isAnothersSource(offer)) {
            refuse(row, Strings::tr(
                            "The source is that of another line. Was one column sorted or moved without the others?"));
            return {};
        }
        return offer;
    }

    bool isAnothersSource(const Offer &offer)
    {
        if (m_sources.empty()) {
            for (const LineEntry &line : m_lines.entries)
                m_sources.insert(line.text);
        }
        constexpr float likeARewording = 0.6F;
        return m_sources.contains(offer.source) &&
               likenessOf(gramsOf(offer.source), gramsOf(offer.line->text)).score < likeARewording;
    }

    void setAside(const Offer &offer)
    {
        m_catalogue.translate(*offer.line, offer.source, offer.text);
        refuse(*offer.row, Strings::tr("The line is no longer in the story. Its translation is kept aside."));
    }

    void take(const Offer &offer)
    {
        const SheetRow &row = *offer.row;
        const LineEntry &line = *offer.line;
        const Translation *stored = m_catalogue.find(line.id);
        const Standing before = standingOf(line.text, stored);
        const bool isOfToday = offer.namesSource && offer.source == line.text;
        const bool isDoubted =
            row.isDoubted || (before.status == Status::Missing && isOfToday && saysStale(row.status));
        const Translation offered{.source = offer.source, .text = offer.text, .isDoubted = isDoubted};
        const Standing after = standingOf(line.text, &offered);

        const bool isSame = stored && (offer.text == before.text || offer.text == stored->text);
        const bool hasNewStatus = isOfToday && (before.status == Status::Stale ? saysTranslated(row.status)
                                                                               : before.isPlayed() && row.isDoubted);
        const bool isOutdatedCopy = stored && saysStale(row.status) && stored->hasReplaced(offer.text);
        if (isOutdatedCopy || (isSame && !hasNewStatus)) {
            ++m_report.unchanged;
            if (before.status == Status::Broken)
                refuse(row, before.problem);
            return;
        }
        if (after.status == Status::Broken && before.isPlayed())
            return refuse(row, Strings::tr("%1 The earlier translation stays.").arg(after.problem));
        if (offer.source != line.text && offer.namesSource && before.status == Status::Translated)
            return refuse(row, Strings::tr("It translates an older source. The translation of today's source stays."));
        if (after.status == Status::Broken)
            refuse(row, Strings::tr("%1 Players see the source until that is mended.").arg(after.problem));
        m_catalogue.translate(line, offer.source, offer.text, isDoubted);
        m_report.changes.push_back({std::string(line.id), before.text, after.text, after.status});
    }

    const StoryLines &m_lines;
    Catalogue &m_catalogue;
    tsl::robin_map<std::string_view, const LineEntry *> m_byId;
    tsl::robin_set<std::string_view> m_sources;
    SheetReport m_report;
};

QString oneLine(std::string_view text)
{
    return toQString(text).replace(u'\n', u' ');
}

} // namespace

QString SheetReport::Change::describe() const
{
    const QString name = toQString(id);
    const QString what = before.empty() ? Strings::tr("%1: added “%2”").arg(name, oneLine(after))
                         : before == after
                             ? Strings::tr("%1: marked “%2” as %3").arg(name, oneLine(after), toQString(nameOf(status)))
                             : Strings::tr("%1: changed “%2” to “%3”").arg(name, oneLine(before), oneLine(after));
    return status == Status::Translated || before == after
               ? what
               : QStringLiteral("%1 (%2)").arg(what, toQString(nameOf(status)));
}

QString SheetReport::Problem::describe() const
{
    QStringList where{place, id.empty() ? QString() : Strings::tr("id %1").arg(oneLine(id))};
    where.removeAll(QString());
    return where.isEmpty() ? reason : where.join(u", ") + QStringLiteral(": ") + reason;
}

QString SheetReport::summary() const
{
    const auto added = std::ranges::count_if(changes, [](const Change &change) { return change.before.empty(); });
    return Strings::tr("Added: %1. Changed: %2. Unchanged: %3. Empty: %4. Problems: %5.")
        .arg(added)
        .arg(std::ssize(changes) - added)
        .arg(unchanged)
        .arg(empty)
        .arg(problems.size());
}

SheetReport importSheet(const Sheet &sheet, const SettledLines &settled, Catalogue &catalogue)
{
    return Importer(settled, catalogue).run(sheet);
}

std::string cleanedText(std::string_view typed)
{
    // Wider and zero-width spaces stay: some languages begin or end a text with them.
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    const auto isBlank = [](char byte) { return static_cast<unsigned char>(byte) <= ' '; };
    while (!typed.empty() && (isBlank(typed.front()) || typed.starts_with(noBreakSpace)))
        typed.remove_prefix(isBlank(typed.front()) ? 1 : noBreakSpace.size());
    while (!typed.empty() && (isBlank(typed.back()) || typed.ends_with(noBreakSpace)))
        typed.remove_suffix(isBlank(typed.back()) ? 1 : noBreakSpace.size());

    std::string text(typed);
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1))
        text[at] = text[at + 1] == '\n' ? '\r' : '\n';
    std::erase_if(text, [&](char byte) { return isBlank(byte) && byte != ' ' && byte != '\n' && byte != '\t'; });
    return text;
}

} // namespace branchline
