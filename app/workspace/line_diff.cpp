#include "app/workspace/line_diff.h"

#include "core/text/lines.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace branchline {
namespace {

/// The time that a diff takes grows with the square of this.
constexpr int kMostChangedLines = 3000;

struct Lines {
    /// Equal lines have equal numbers.
    std::vector<Index> numbers;
    /// One more than there are lines.
    std::vector<Offset> starts;
};

Lines numberLines(std::string_view text, Range range, std::unordered_map<std::string_view, Index> &known)
{
    Lines lines{{}, {range.begin}};
    for (Offset at = range.begin; at < range.end;) {
        const Offset next = std::min(afterLineBreak(text, lineEnd(text, at)), range.end);
        lines.numbers.push_back(known.emplace(Range{at, next}.in(text), sizeOf(known)).first->second);
        lines.starts.push_back(at = next);
    }
    return lines;
}

/// One line that goes or comes, after so many lines of either text.
struct LineChange {
    int oldLine;
    int newLine;
    bool isAdded;
};

/// The fewest changes, by Myers' algorithm. Nothing if there are too many.
std::optional<std::vector<LineChange>> shortestChanges(const std::vector<Index> &old, const std::vector<Index> &now)
{
    // reach[d][i]: how many old lines are dealt with after d changes, i of which added a line.
    std::vector<std::vector<int>> reach;
    const auto cameByAdding = [&reach](int changes, int added) {
        return added == changes || (added > 0 && reach[changes - 1][added - 1] > reach[changes - 1][added]);
    };
    for (int changes = 0; changes <= kMostChangedLines; ++changes) {
        reach.emplace_back(changes + 1);
        for (int added = 0; added <= changes; ++added) {
            int x = changes == 0                   ? 0
                    : cameByAdding(changes, added) ? reach[changes - 1][added - 1]
                                                   : reach[changes - 1][added] + 1;
            int y = x + 2 * added - changes;
            for (; x < std::ssize(old) && y < std::ssize(now) && old[x] == now[y]; ++y)
                ++x;
            reach[changes][added] = x;
            if (x != std::ssize(old) || y != std::ssize(now))
                continue;

            std::vector<LineChange> path(changes);
            for (int step = changes, adds = added; step > 0; --step) {
                const bool isAdded = cameByAdding(step, adds);
                adds -= isAdded;
                const int from = reach[step - 1][adds];
                path[step - 1] = {from, from + 2 * adds - (step - 1), isAdded};
            }
            return path;
        }
    }
    return std::nullopt;
}

/// The part of `base` in `range`, with the edits that lie in it.
std::string editedPart(std::string_view base, Range range, std::vector<TextEdit> edits)
{
    for (TextEdit &edit : edits)
        edit.range = {edit.range.begin - range.begin, edit.range.end - range.begin};
    return applyEdits(range.in(base), std::move(edits));
}

} // namespace

std::vector<TextEdit> lineDifferences(std::string_view before, std::string_view after)
{
    if (before == after)
        return {};
    const Range changed = difference(before, after).range;
    Offset begin = lineStart(before, changed.begin);
    if (begin > 0 && before[begin - 1] == '\r') // An LF may belong to it.
        begin = lineStart(before, begin - 1);
    const Offset tail = sizeOf(before) - afterLineBreak(before, lineEnd(before, changed.end));
    const Range was{begin, sizeOf(before) - tail};
    const Range is{begin, sizeOf(after) - tail};

    std::unordered_map<std::string_view, Index> known;
    const Lines old = numberLines(before, was, known);
    const Lines now = numberLines(after, is, known);
    const std::optional<std::vector<LineChange>> changes = shortestChanges(old.numbers, now.numbers);
    if (!changes)
        return {{was, std::string(is.in(after))}};

    std::vector<TextEdit> edits;
    for (const LineChange &change : *changes) {
        const Offset at = old.starts[change.oldLine];
        if (edits.empty() || edits.back().range.end != at)
            edits.push_back({{at, at}, {}});
        if (change.isAdded)
            edits.back().text += Range{now.starts[change.newLine], now.starts[change.newLine + 1]}.in(after);
        else
            edits.back().range.end = old.starts[change.oldLine + 1];
    }
    return edits;
}

bool changesClash(std::string_view base, std::string_view ours, std::string_view theirs)
{
    const std::vector<TextEdit> others = lineDifferences(base, theirs);
    return std::ranges::any_of(lineDifferences(base, ours), [&](const TextEdit &edit) {
        const auto other =
            std::ranges::lower_bound(others, edit.range.begin, {}, [](const TextEdit &each) { return each.range.end; });
        return other != others.end() && other->range.begin <= edit.range.end && *other != edit;
    });
}

std::string mergeLines(std::string_view base, std::string_view ours, std::string_view theirs)
{
    struct Change {
        TextEdit edit;
        bool isOurs;
    };
    std::vector<Change> changes;
    for (const bool isOurs : {true, false}) {
        for (TextEdit &edit : lineDifferences(base, isOurs ? ours : theirs))
            changes.push_back({std::move(edit), isOurs});
    }
    std::ranges::stable_sort(changes, {}, [](const Change &change) { return change.edit.range; });

    std::string merged;
    const auto addLines = [&merged](std::string_view lines) {
        if (!lines.empty() && !merged.empty() && !isLineEnd(merged.back()))
            merged += '\n';
        merged += lines;
    };
    Offset copied = 0;
    for (std::size_t next = 0; next < changes.size();) {
        Range range = changes[next].edit.range;
        std::vector<TextEdit> ourEdits;
        std::vector<TextEdit> theirEdits;
        for (;
             next < changes.size() && (changes[next].edit.range.begin < range.end || changes[next].edit.range == range);
             ++next) {
            range.end = std::max(range.end, changes[next].edit.range.end);
            (changes[next].isOurs ? ourEdits : theirEdits).push_back(changes[next].edit);
        }
        addLines(Range{copied, range.begin}.in(base));
        const std::string ourPart = ourEdits.empty() ? std::string() : editedPart(base, range, ourEdits);
        const std::string theirPart = theirEdits.empty() ? std::string() : editedPart(base, range, theirEdits);
        addLines(ourPart);
        if (theirPart != ourPart)
            addLines(theirPart);
        copied = range.end;
    }
    addLines(base.substr(copied));
    return merged;
}

} // namespace branchline
