#include "core/exchange/ids/settle_ids.h"

#include "core/exchange/ids/line_matcher.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <utility>

namespace branchline {
namespace {

using State = LineEntry::State;

constexpr Index kRankStep = 100;
constexpr Index kHighestRank = 9'999'999;

/// Keeps each rank that is still in order. A rank of 0 is a line that is new to its node.
void rankLines(std::span<LineEntry> node)
{
    const Index step = std::clamp(kHighestRank / (2 * sizeOf(node)), Index{1}, kRankStep);
    Index last = 0;
    for (std::size_t first = 0, kept = 0; first < node.size(); first = kept + 1) {
        const auto fits = [&](std::size_t at) {
            const bool isMovedUp =
                at + 1 < node.size() && node[at + 1].rank > last && node[at + 1].rank < node[at].rank;
            return node[at].rank > last + (at - first) && node[at].rank <= kHighestRank && !isMovedUp;
        };
        for (kept = first; kept < node.size() && !fits(kept);)
            ++kept;
        const Index gap = kept < node.size() ? (node[kept].rank - last) / static_cast<Index>(kept - first + 1) : step;
        for (LineEntry &line : node.subspan(first, kept - first))
            line.rank = last += gap;
        last = kept < node.size() ? node[kept].rank : last;
    }
}

class Settler
{
public:
    Settler(const Snapshot &snapshot, const LinesFile &stored, const SettleOptions &options)
        : m_snapshot(snapshot),
          m_stored(stored),
          m_options(options),
          m_settled{.lines = listLines(snapshot), .stored = stored.store, .hadConflict = stored.hasConflictMarks},
          m_lines(m_settled.lines.entries)
    {}

    SettledLines settle()
    {
        sortOutStored();
        matchLive();
        matchMissing();
        nameNewLines();
        retireTheRest();
        writeFile();
        return std::move(m_settled);
    }

private:
    /// The line that has an id now.
    struct Holder {
        Index line = kNone;
        bool isUnchanged = false;
        bool isListed = false;
    };

    void sortOutStored()
    {
        m_holders.reserve(std::max(m_stored.entries.size(), m_lines.size()));
        const LineEntry *previous = nullptr;
        bool isElsewhere = false;
        for (const LineEntry &entry : m_stored.entries) {
            if (!previous || previous->file != entry.file)
                isElsewhere = m_options.isElsewhere && m_options.isElsewhere(entry.file);
            previous = &entry;
            m_hasTwins |= !m_holders.try_emplace(entry.id).second;
            if (isElsewhere)
                m_settled.others.push_back(entry);
            else if (entry.state != State::Live)
                m_gone.push_back(entry);
        }
        m_live = m_stored.entries;
        if (!m_hasTwins && m_gone.empty() && m_settled.others.empty())
            return;

        // A merge can leave an entry twice, and equal lines would put each other in doubt.
        tsl::robin_map<std::string_view, const LineEntry *> seen;
        for (const LineEntry &entry : m_settled.others)
            m_holders[entry.id].isListed = true;
        m_liveCopy.reserve(m_stored.entries.size());
        for (const LineEntry &entry : m_stored.entries) {
            if (entry.state != State::Live || (!m_settled.others.empty() && m_holders[entry.id].isListed))
                continue;
            const LineEntry *twin = m_hasTwins ? std::exchange(seen[entry.id], &entry) : nullptr;
            if (!twin || !twin->sharesNodeWith(entry) || twin->text != entry.text)
                m_liveCopy.push_back(entry);
        }
        m_live = m_liveCopy;
    }

    void give(Index line, const LineEntry &old)
    {
        Holder &holder = m_holders[old.id];
        const bool isUnchanged = old.text == m_lines[line].text;
        if (holder.line != kNone && (holder.isUnchanged || !isUnchanged))
            return;
        if (holder.line != kNone)
            m_lines[holder.line].id = {};
        holder = {line, isUnchanged};
        m_lines[line].id = old.id;
        m_lines[line].rank = old.sharesNodeWith(m_lines[line]) ? old.rank : 0;
    }

    void matchLive()
    {
        const std::vector<Index> partners = matchLines(m_live, m_lines);
        std::vector<bool> isPaired(m_live.size());
        for (Index line = 0; line < m_lines.size(); ++line) {
            if (partners[line] != kNone) {
                give(line, m_live[partners[line]]);
                isPaired[partners[line]] = true;
            }
        }
        for (Index old = 0; old < m_live.size(); ++old) {
            if (!isPaired[old])
                m_gone.push_back(m_live[old]);
        }
    }

    [[nodiscard]] std::vector<Index> linesWithoutId() const
    {
        std::vector<Index> found;
        for (Index line = 0; line < m_lines.size(); ++line) {
            if (m_lines[line].id.empty())
                found.push_back(line);
        }
        return found;
    }

    void matchMissing()
    {
        std::vector<LineEntry> missing;
        std::ranges::copy_if(m_gone, std::back_inserter(missing), [&](const LineEntry &entry) {
            return entry.state == State::Missing && m_holders[entry.id].line == kNone;
        });
        if (missing.empty())
            return;
        const std::vector<Index> open = linesWithoutId();
        std::vector<LineEntry> fresh;
        fresh.reserve(open.size());
        for (const Index line : open)
            fresh.push_back(m_lines[line]);
        const std::vector<Index> partners = matchLines(missing, fresh, Leeway::Returned);
        for (Index at = 0; at < open.size(); ++at) {
            if (partners[at] != kNone)
                give(open[at], missing[partners[at]]);
        }
    }

    bool claim(Index line, std::string id)
    {
        if (!isValidId(id) || m_holders.contains(id))
            return false;
        m_lines[line].id = m_settled.lines.store.keep(std::move(id));
        m_holders[m_lines[line].id].line = line;
        return true;
    }

    void nameNewLines()
    {
        const StoryLines &lines = m_settled.lines;
        for (const Index line : m_options.chosenId ? linesWithoutId() : std::vector<Index>())
            claim(line, m_options.chosenId(m_lines[line], lines.origins[line].location));
        const std::vector<Index> open = linesWithoutId();
        if (open.empty())
            return;

        const LineIds hashed = hashedIds(m_snapshot.story);
        std::vector<Range> wanted(m_lines.size());
        const auto want = [&](const std::vector<Index> &entries, const std::vector<Range> &ids) {
            for (std::size_t at = 0; at < entries.size(); ++at) {
                if (entries[at] != kNone)
                    wanted[entries[at]] = ids[at];
            }
        };
        want(lines.ofStep, hashed.steps);
        want(lines.ofArm, hashed.arms);
        want(lines.ofCharacter, hashed.characters);
        for (const Index line : open) {
            std::string id(wanted[line].in(hashed.spellings));
            const std::uint64_t place = mixedHash(mixedHash(0, m_lines[line].file), m_lines[line].node);
            while (!claim(line, id))
                id = idOfHash(mixedHash(place, id));
        }
    }

    void retireTheRest()
    {
        for (LineEntry entry : m_gone) {
            Holder &holder = m_holders[entry.id];
            if (holder.line != kNone || std::exchange(holder.isListed, true))
                continue;
            if (entry.state != State::Deleted)
                entry.state = m_options.deletions == Deletions::Final ? State::Deleted : State::Missing;
            if (entry.once)
                m_settled.lostOnces.push_back(entry);
            entry.once &= !m_options.warnsOfOnces;
            m_settled.others.push_back(entry);
        }
        std::ranges::sort(m_settled.others, comesBefore);
    }

    void writeFile()
    {
        std::vector<Span> nodes = nodesOf(m_lines);
        std::ranges::stable_sort(
            nodes, {}, [&](Span node) { return std::pair(m_lines[node.first].file, m_lines[node.first].node); });
        std::vector<LineEntry> all;
        all.reserve(m_lines.size() + m_settled.others.size());
        for (const Span node : nodes)
            all.insert(all.end(), m_lines.begin() + node.first, m_lines.begin() + node.limit());
        for (const Span node : nodesOf(all))
            rankLines(std::span(all).subspan(node.first, node.count));
        const auto others = all.insert(all.end(), m_settled.others.begin(), m_settled.others.end());
        std::inplace_merge(all.begin(), others, all.end(), comesBefore);
        if (!m_stored.isTidy || all != m_stored.entries)
            m_settled.newText = formatLinesFile(all, m_stored.hasCrLf);
    }

    const Snapshot &m_snapshot;
    const LinesFile &m_stored;
    const SettleOptions &m_options;
    SettledLines m_settled;
    std::vector<LineEntry> &m_lines;
    /// The stored entries, or those of them that are in `m_liveCopy`.
    std::span<const LineEntry> m_live;
    std::vector<LineEntry> m_liveCopy;
    std::vector<LineEntry> m_gone;
    /// Every id that was ever given out.
    tsl::robin_map<std::string_view, Holder> m_holders;
    bool m_hasTwins = false;
};

} // namespace

SettledLines settleIds(const Snapshot &snapshot, const LinesFile &stored, const SettleOptions &options)
{
    return Settler(snapshot, stored, options).settle();
}

LineIds idsOf(const StoryLines &lines)
{
    LineIds ids;
    const auto spell = [&](const std::vector<Index> &entries, std::vector<Range> &ranges) {
        ranges.reserve(entries.size());
        for (const Index entry : entries)
            ranges.push_back(entry == kNone ? Range{} : ids.add(lines.entries[entry].id));
    };
    spell(lines.ofStep, ids.steps);
    spell(lines.ofArm, ids.arms);
    spell(lines.ofCharacter, ids.characters);
    return ids;
}

} // namespace branchline
