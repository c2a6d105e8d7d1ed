#include "core/exchange/ids/lines_file.h"

#include "core/exchange/ids/tabbed_file.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <tuple>

namespace branchline {
namespace {

constexpr TabbedFormat kFormat{kLinesFileName, kLinesFileVersion, 7};
constexpr std::array<std::string_view, 4> kKindWords{"line", "option", "name", "block"};
constexpr std::array<std::string_view, 3> kStateWords{"", " missing", " deleted"};
constexpr std::string_view kOnceWord = " once";
/// Padded, so that the order of the entries is also that of their bytes.
constexpr std::size_t kRankDigits = 7;
constexpr std::size_t kUsualEntrySize = 100;

bool readKind(std::string_view words, LineEntry &entry)
{
    const std::string_view first = words.substr(0, words.find(' '));
    words.remove_prefix(first.size());
    entry.once = words.starts_with(kOnceWord);
    words.remove_prefix(entry.once ? kOnceWord.size() : 0);
    const auto kind = std::ranges::find(kKindWords, first);
    const auto state = std::ranges::find(kStateWords, words);
    if (kind == kKindWords.end() || state == kStateWords.end())
        return false;
    entry.kind = static_cast<LineEntry::Kind>(kind - kKindWords.begin());
    entry.state = static_cast<LineEntry::State>(state - kStateWords.begin());
    return true;
}

} // namespace

bool comesBefore(const LineEntry &first, const LineEntry &second)
{
    return std::tie(first.file, first.node, first.rank, first.id) <
           std::tie(second.file, second.node, second.rank, second.id);
}

bool isValidId(std::string_view id)
{
    constexpr std::size_t longest = 100;
    return !id.empty() && id.size() <= longest &&
           std::ranges::all_of(id, [](char byte) { return static_cast<unsigned char>(byte) > ' '; });
}

Result<LinesFile> parseLinesFile(std::string text)
{
    LinesFile file;
    const std::string_view kept = file.store.keep(std::move(text));

    file.entries.reserve(kept.size() / kUsualEntrySize);
    const auto shape = readTabbed(kept, kFormat, file.store, [&](std::span<const std::string_view> fields) {
        LineEntry &entry = file.entries.emplace_back(LineEntry{fields[0], fields[1], fields[3], fields[5], fields[6]});
        const char *rankEnd = fields[2].data() + fields[2].size();
        const auto [end, error] = std::from_chars(fields[2].data(), rankEnd, entry.rank);
        return error == std::errc() && end == rankEnd && isValidId(entry.id) && readKind(fields[4], entry);
    });
    if (!shape)
        return shape.error();

    const bool isSorted = std::ranges::is_sorted(file.entries, comesBefore);
    if (!isSorted)
        std::ranges::stable_sort(file.entries, comesBefore);
    file.isTidy = isSorted && shape->hasHeader && !shape->hasConflictMarks;
    file.hasConflictMarks = shape->hasConflictMarks;
    file.hasCrLf = shape->hasCrLf;
    return file;
}

std::string formatLinesFile(std::span<const LineEntry> entries, bool withCrLf)
{
    const std::string_view lineBreak = withCrLf ? "\r\n" : "\n";
    std::string text = tabbedHeader(kFormat).append(lineBreak);
    text.reserve(2 * kUsualEntrySize * entries.size());
    for (const LineEntry &entry : entries) {
        std::string rank = std::to_string(entry.rank);
        rank.insert(0, kRankDigits - std::min(kRankDigits, rank.size()), '0');
        std::string kind(kKindWords[static_cast<std::size_t>(entry.kind)]);
        kind.append(entry.once ? kOnceWord : "").append(kStateWords[static_cast<std::size_t>(entry.state)]);
        appendTabbed(text, {entry.file, entry.node, rank, entry.id, kind, entry.speaker, entry.text});
        text += lineBreak;
    }
    return text;
}

} // namespace branchline
