#pragma once

#include "core/exchange/ids/lines_file.h"

#include <tsl/robin_map.h>

#include <array>

namespace branchline {

/// What a locale has for one id.
struct Translation {
    std::string id;
    /// The source as the translator was last given it.
    std::string source;
    /// Empty if there is none yet.
    std::string text;
    /// The source that `text` was made for, if that was another.
    std::string olderSource;
    /// The translator's own.
    std::string comments;
    /// Marked for review by hand.
    bool isDoubted = false;
    /// Its line was gone when the file was written.
    bool isAside = false;
    /// A hash of the stale text that `text` took the place of. A second copy of the same sheet still has that one.
    std::string replaced;

    [[nodiscard]] const std::string &translatedSource() const { return olderSource.empty() ? source : olderSource; }
    [[nodiscard]] bool hasReplaced(std::string_view staleText) const;
};

using TranslationPtr = std::shared_ptr<const Translation>;

/// The translations of one locale. Copies share those that neither has changed.
class Catalogue
{
public:
    /// Of the PO file, to be written again.
    std::string header;
    std::string headerComments;

    /// In the order of the file. An id may be there twice, or be empty.
    [[nodiscard]] const std::vector<TranslationPtr> &all() const { return m_all; }
    /// Into all(); kNone if there is none.
    [[nodiscard]] Index indexOf(std::string_view id) const;
    /// Null if there is none.
    [[nodiscard]] const Translation *find(std::string_view id) const;
    void reserve(std::size_t count);
    /// Of two with one id, find() gives the first that has a text and is not aside.
    void add(TranslationPtr translation);
    /// `text` is what `source` says, which the line has or had. The translator's comments stay.
    void translate(const LineEntry &line, std::string_view source, std::string text, bool isDoubted = false);

private:
    std::vector<TranslationPtr> m_all;
    /// The keys are views of the ids in `m_all`. It stores their hashes, so that a look-up reads no other id.
    tsl::robin_map<std::string_view, Index, std::hash<std::string_view>, std::equal_to<>,
                   std::allocator<std::pair<std::string_view, Index>>, true>
        m_byId;
};

enum class Status : std::uint8_t {
    Missing,
    /// Its source has changed, or it is marked for review. It is still played.
    Stale,
    /// It has lost or invented a value, so the source is played.
    Broken,
    /// Or it has no words to translate, and then perhaps no text.
    Translated,
};

/// As sheets have it: "missing", "stale", "broken" or "translated".
[[nodiscard]] std::string_view nameOf(Status status);

/// A line's translation, as it stands against the source of today.
struct Standing {
    Status status = Status::Missing;
    std::string text;
    /// Why it is Broken.
    QString problem;

    [[nodiscard]] bool isPlayed() const { return status == Status::Stale || status == Status::Translated; }
};

[[nodiscard]] Standing standingOf(std::string_view source, const Translation *translation);

/// How many lines have each Status.
struct StatusCounts {
    std::array<int, 4> counts{};

    int &operator[](Status status) { return counts[static_cast<std::size_t>(status)]; }
    [[nodiscard]] int operator[](Status status) const { return counts[static_cast<std::size_t>(status)]; }
    [[nodiscard]] int total() const { return counts[0] + counts[1] + counts[2] + counts[3]; }
    /// Such as "80 of 100 translated, 5 stale, 15 missing".
    [[nodiscard]] QString describe() const;
};

[[nodiscard]] StatusCounts countStatuses(std::span<const LineEntry> lines, const Catalogue &catalogue);

} // namespace branchline
