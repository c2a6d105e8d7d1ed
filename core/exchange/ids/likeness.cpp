#include "core/exchange/ids/likeness.h"

#include "core/languages/common/prose.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace branchline {
namespace {

constexpr char32_t kValue = U'$';
constexpr std::uint64_t kOddMultiplier = 0x9E3779B97F4A7C15;

/// Chinese and Japanese, which have no spaces, and Korean syllables.
bool isWordByItself(char32_t character)
{
    return character >= 0x2E80;
}

/// Lower case; a space for anything that is no part of a word.
char32_t plainForm(char32_t character)
{
    if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9'))
        return character;
    if (character < 0x80)
        return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : U' ';
    return QChar::isLetterOrNumber(character) || QChar::isMark(character) ? QChar::toCaseFolded(narrowed(character))
                                                                          : U' ';
}

/// Gives the letters, with one space behind each word.
template <typename Take>
void forEachLetter(std::string_view text, Take take)
{
    char32_t last = ' ';
    bool mayHaveValues = true;
    for (Offset at = 0; at < text.size();) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const CodePoint found = byte < 0x80 ? CodePoint{byte, 1} : codePointAt(text, at);
        char32_t letter = plainForm(found.value);
        if (byte == '$' && mayHaveValues && text.substr(at).starts_with("${")) {
            const auto close = findValueEnd(text, {at, sizeOf(text)});
            mayHaveValues = close.has_value();
            letter = kValue;
            at = close.value_or(at);
        }
        at += found.size;
        if (letter != ' ' || last != ' ')
            take(last = letter);
    }
    if (last != ' ')
        take(U' ');
}

std::uint64_t folding(std::uint64_t hash, std::uint64_t next)
{
    hash = (hash ^ next) * kOddMultiplier;
    return hash ^ hash >> 32;
}

} // namespace

Grams gramsOf(std::string_view text)
{
    Grams grams;
    grams.reserve(text.size());
    char32_t older = 0;
    char32_t old = ' ';
    forEachLetter(text, [&](char32_t letter) {
        const bool takesTwo = isWordByItself(letter) || isWordByItself(old);
        if (older != 0 || takesTwo)
            grams.push_back(
                static_cast<std::uint32_t>(folding(folding(folding(0, takesTwo ? 0 : older), old), letter)));
        older = std::exchange(old, letter);
    });
    std::ranges::sort(grams);
    return grams;
}

Likeness likenessOf(const Grams &first, const Grams &second)
{
    std::uint32_t shared = 0;
    for (std::size_t a = 0, b = 0; a < first.size() && b < second.size();) {
        const std::uint32_t left = first[a];
        const std::uint32_t right = second[b];
        shared += left == right ? 1 : 0;
        a += left <= right ? 1 : 0;
        b += right <= left ? 1 : 0;
    }
    return {shared == 0 ? 0 : 2 * static_cast<float>(shared) / static_cast<float>(first.size() + second.size()),
            shared};
}

void listPhrases(std::string_view text, std::vector<std::uint64_t> &phrases)
{
    constexpr std::uint64_t edge = 1;
    phrases.clear();
    std::uint64_t older = 0;
    std::uint64_t old = edge;
    std::uint64_t word = 0;
    const auto endWord = [&] {
        if (older != 0)
            phrases.push_back(folding(folding(folding(0, older), old), word));
        older = std::exchange(old, std::exchange(word, 0));
    };
    forEachLetter(text, [&](char32_t letter) {
        if (letter != ' ')
            word = folding(word, letter);
        if (word != 0 && (letter == ' ' || isWordByItself(letter)))
            endWord();
    });
    word = edge;
    endWord();
}

} // namespace branchline
