#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// How alike two texts are, in any script. Case, punctuation and what is inside a `${…}` do not count.
namespace branchline {

/// A text's runs of three letters, or of two where a letter is a word, as sorted hashes.
using Grams = std::vector<std::uint32_t>;

[[nodiscard]] Grams gramsOf(std::string_view text);

struct Likeness {
    /// Dice's coefficient: from 0 to 1.
    float score = 0;
    std::uint32_t shared = 0;
};

[[nodiscard]] Likeness likenessOf(const Grams &first, const Grams &second);

/// Replaces `phrases` with a hash for each run of three words. The start and the end of the text count as words.
void listPhrases(std::string_view text, std::vector<std::uint64_t> &phrases);

} // namespace branchline
