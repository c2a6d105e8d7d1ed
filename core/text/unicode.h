#pragma once

#include "core/text/range.h"

#include <QString>

#include <string>
#include <string_view>

/// Characters in UTF-8 text. Everything here accepts any bytes.
namespace branchline {

struct CodePoint {
    char32_t value = 0;
    /// In bytes; 0 at the end of the text.
    Offset size = 0;
};

[[nodiscard]] constexpr bool isContinuationByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

[[nodiscard]] constexpr bool isVisibleAscii(char byte)
{
    return byte > ' ' && byte <= '~';
}

/// The rest of the functions below, which parsers call so often that they settle plain ASCII inline.
namespace unicode {
[[nodiscard]] CodePoint wideCodePointAt(std::string_view text, std::size_t at);
[[nodiscard]] Offset skipSpace(std::string_view text, Range range);
[[nodiscard]] Range trimmed(std::string_view text, Range range);
[[nodiscard]] bool isWord(std::string_view text, std::string_view word);
} // namespace unicode

[[nodiscard]] inline CodePoint codePointAt(std::string_view text, std::size_t at)
{
    if (at >= text.size())
        return {};
    const auto lead = static_cast<unsigned char>(text[at]);
    return lead < 0x80 ? CodePoint{lead, 1} : unicode::wideCodePointAt(text, at);
}

[[nodiscard]] CodePoint codePointBefore(std::string_view text, std::size_t at);
[[nodiscard]] std::size_t countCodePoints(std::string_view text);

/// Unicode white space, and the zero-width characters that pasting leaves behind.
[[nodiscard]] bool isSpace(char32_t character);
/// Straight, full-width or curly.
[[nodiscard]] bool isDoubleQuote(char32_t character);
/// Letters, digits and marks of any script, `_` and `.`.
[[nodiscard]] bool isNameCharacter(char32_t character);

/// The ASCII twin of a full-width form, of `、` and of the dashes typed for a minus. Others stay as they are.
[[nodiscard]] constexpr char32_t narrowed(char32_t character)
{
    if (character < U'–')
        return character;
    if (character >= U'！' && character <= U'～')
        return character - U'！' + '!';
    if (character == U'、')
        return ',';
    return character == U'–' || character == U'−' ? '-' : character;
}

[[nodiscard]] std::string narrowed(std::string_view text);

/// The first offset of `range` that is not white space, or its end.
[[nodiscard]] inline Offset skipSpace(std::string_view text, Range range)
{
    return range.begin >= range.end || isVisibleAscii(text[range.begin]) ? range.begin
                                                                         : unicode::skipSpace(text, range);
}

[[nodiscard]] inline Range trimmed(std::string_view text, Range range)
{
    const bool isTight =
        range.begin >= range.end || (isVisibleAscii(text[range.begin]) && isVisibleAscii(text[range.end - 1]));
    return isTight ? range : unicode::trimmed(text, range);
}

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// What two names share when they differ only in case, compatibility forms, runs of spaces or the curl of quotes.
[[nodiscard]] std::string folded(std::string_view name);

/// Whether `text` is the ASCII `word`, in any case or width.
[[nodiscard]] inline bool isWord(std::string_view text, std::string_view word)
{
    if (text.size() < word.size() || (!word.empty() && isVisibleAscii(text[0]) && (text[0] | ' ') != (word[0] | ' ')))
        return false;
    return unicode::isWord(text, word);
}

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace branchline
