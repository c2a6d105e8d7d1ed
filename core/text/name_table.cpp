#include "core/text/name_table.h"

#include "core/text/unicode.h"

#define XXH_INLINE_ALL
#include <tsl/robin_map.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace branchline {
namespace {

/// Longer names are found, but neither get nor give suggestions.
constexpr std::size_t kLongestCompared = 96;
constexpr std::size_t kSmallTable = 128;
constexpr std::size_t kNeighbours = 8;

struct NameHash {
    std::size_t operator()(std::string_view name) const { return XXH3_64bits(name.data(), name.size()); }
};

std::u32string spellingOf(std::string_view foldedName)
{
    std::u32string letters;
    for (std::size_t at = 0; at < foldedName.size() && letters.size() <= kLongestCompared;) {
        const CodePoint found = codePointAt(foldedName, at);
        letters += found.value;
        at += found.size;
    }
    return letters;
}

/// Letters inserted, removed, replaced or swapped; anything above `most` if it is more than that.
int editDistance(std::u32string_view a, std::u32string_view b, int most)
{
    const int rows = static_cast<int>(a.size());
    const int columns = static_cast<int>(b.size());
    if (std::abs(rows - columns) > most || std::max(a.size(), b.size()) > kLongestCompared)
        return most + 1;

    // Only the band within `most` of the diagonal can matter.
    std::array<std::array<int, kLongestCompared + 2>, 3> table; // NOLINT(*-member-init)
    std::iota(table[0].begin(), table[0].begin() + columns + 1, 0);
    for (int i = 1; i <= rows; ++i) {
        auto &row = table[i % 3];
        const auto &above = table[(i - 1) % 3];
        const int from = std::max(1, i - most);
        const int to = std::min(columns, i + most);
        row[from - 1] = from == 1 ? i : most + 1;
        row[to + 1] = most + 1;
        int best = row[from - 1];
        for (int j = from; j <= to; ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], table[(i - 2) % 3][j - 2] + 1);
            best = std::min(best, row[j]);
        }
        if (best > most)
            return best;
    }
    return table[rows % 3][columns];
}

bool lessBackwards(std::u32string_view a, std::u32string_view b)
{
    return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

} // namespace

struct NameTable::Data {
    std::vector<Entry> entries;
    /// Gives the id. It keeps the hashes, since the names lie all over the text and are slow to get at.
    tsl::robin_map<std::string_view, Index, NameHash, std::equal_to<>,
                   std::allocator<std::pair<std::string_view, Index>>, true>
        byName;

    // The rest is made when first needed, which in a story without mistakes is never.
    /// Gives an index into `entries`.
    tsl::robin_map<std::string, Index> byFoldedName;
    Index foldedCount = 0;
    std::vector<std::u32string> spellings;
    std::vector<Index> forwards;
    std::vector<Index> backwards;

    void foldNewNames()
    {
        for (; foldedCount < entries.size(); ++foldedCount) {
            auto [place, isNew] = byFoldedName.try_emplace(folded(entries[foldedCount].name), foldedCount);
            if (!isNew)
                place.value() = kNone;
        }
    }

    void sortNewNames()
    {
        if (spellings.size() == entries.size())
            return;
        while (spellings.size() < entries.size())
            forwards.push_back(append(spellings, spellingOf(folded(entries[spellings.size()].name))));
        backwards = forwards;
        std::ranges::stable_sort(forwards, std::less{}, spellingAt());
        std::ranges::stable_sort(backwards, lessBackwards, spellingAt());
    }

    struct SpellingAt {
        const std::vector<std::u32string> &all;
        std::u32string_view operator()(Index entry) const { return all[entry]; }
    };
    [[nodiscard]] SpellingAt spellingAt() const { return {spellings}; }
};

NameTable::NameTable() : m_data(std::make_unique<Data>()) {}
NameTable::NameTable(NameTable &&) noexcept = default;
NameTable &NameTable::operator=(NameTable &&) noexcept = default;
NameTable::~NameTable() = default;

void NameTable::reserve(std::size_t count)
{
    m_data->entries.reserve(count);
    m_data->byName.reserve(count);
}

bool NameTable::add(std::string_view name, Index id)
{
    if (!m_data->byName.try_emplace(name, id).second)
        return false;
    m_data->entries.push_back({name, id});
    return true;
}

bool NameTable::empty() const
{
    return m_data->entries.empty();
}

Index NameTable::exact(std::string_view name) const
{
    const auto found = m_data->byName.find(name);
    return found == m_data->byName.end() ? kNone : found->second;
}

std::optional<NameTable::Entry> NameTable::find(std::string_view name)
{
    if (const auto found = m_data->byName.find(name); found != m_data->byName.end())
        return Entry{found->first, found->second};
    if (empty())
        return {};
    m_data->foldNewNames();
    const auto found = m_data->byFoldedName.find(folded(name));
    if (found == m_data->byFoldedName.end() || found->second == kNone)
        return {};
    return m_data->entries[found->second];
}

std::optional<NameTable::Entry> NameTable::nearest(std::string_view name, int edits)
{
    Data &data = *m_data;
    data.sortNewNames();
    const std::u32string wanted = spellingOf(folded(name));
    const std::size_t reach = data.entries.size() <= kSmallTable ? kSmallTable : kNeighbours;

    std::pair<int, Index> best{edits, kNone};
    const auto tryNeighbours = [&](const std::vector<Index> &order, auto less) {
        const auto place = static_cast<std::size_t>(
            std::ranges::lower_bound(order, std::u32string_view(wanted), less, data.spellingAt()) - order.begin());
        for (std::size_t at = place - std::min(place, reach); at < std::min(order.size(), place + reach); ++at) {
            const Index entry = order[at];
            if (data.entries[entry].name != name)
                best = std::min(best, {editDistance(wanted, data.spellings[entry], best.first), entry});
        }
    };
    tryNeighbours(data.forwards, std::less{});
    if (reach == kNeighbours)
        tryNeighbours(data.backwards, lessBackwards);
    if (best.second == kNone)
        return {};
    return data.entries[best.second];
}

std::optional<NameTable::Entry> NameTable::nearest(std::string_view name)
{
    const std::size_t length = countCodePoints(name);
    return nearest(name, length < 2 ? 0 : length < 5 ? 1 : length < 12 ? 2 : 3);
}

} // namespace branchline
