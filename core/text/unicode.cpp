#include "core/text/unicode.h"

#include <algorithm>

namespace branchline {
namespace {

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

char32_t lowered(char32_t character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

char32_t straightened(char32_t character)
{
    if (character >= U'‘' && character <= U'‛')
        return '\'';
    return character >= U'“' && character <= U'‟' ? '"' : character;
}

} // namespace

CodePoint unicode::wideCodePointAt(std::string_view text, std::size_t at)
{
    const auto lead = static_cast<unsigned char>(text[at]);

    constexpr CodePoint broken{QChar::ReplacementCharacter, 1};
    const Offset size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || at + size > text.size())
        return broken;
    char32_t value = lead & (0x7FU >> size);
    for (Offset i = 1; i < size; ++i) {
        if (!isContinuationByte(text[at + i]))
            return broken;
        value = value << 6 | (static_cast<unsigned char>(text[at + i]) & 0x3FU);
    }
    return value < 0x80 || value > QChar::LastValidCodePoint ? broken : CodePoint{value, size};
}

CodePoint codePointBefore(std::string_view text, std::size_t at)
{
    if (at == 0)
        return {};
    std::size_t start = at - 1;
    while (start > 0 && at - start < 4 && isContinuationByte(text[start]))
        --start;
    const CodePoint found = codePointAt(text.substr(0, at), start);
    return start + found.size == at ? found : CodePoint{QChar::ReplacementCharacter, 1};
}

std::size_t countCodePoints(std::string_view text)
{
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, isContinuationByte));
}

bool isSpace(char32_t character)
{
    return QChar::isSpace(character) || character == 0x200B || character == 0x2060 || character == 0xFEFF;
}

bool isDoubleQuote(char32_t character)
{
    return straightened(narrowed(character)) == '"';
}

bool isNameCharacter(char32_t character)
{
    constexpr char32_t nonJoiner = 0x200C; // Part of the spelling of Persian words.
    character = narrowed(character);
    return QChar::isLetterOrNumber(character) || character == '_' || character == '.' || character == nonJoiner ||
           (character > 0x7F && QChar::isMark(character));
}

std::string narrowed(std::string_view text)
{
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint found = codePointAt(text, at);
        if (const char32_t twin = narrowed(found.value); twin < 0x80)
            result += static_cast<char>(twin);
        else
            result += text.substr(at, found.size);
        at += found.size;
    }
    return result;
}

Offset unicode::skipSpace(std::string_view text, Range range)
{
    while (range.begin < range.end && !isVisibleAscii(text[range.begin])) {
        const CodePoint found = codePointAt(text.substr(0, range.end), range.begin);
        if (!isSpace(found.value))
            break;
        range.begin += found.size;
    }
    return range.begin;
}

Range unicode::trimmed(std::string_view text, Range range)
{
    range.begin = unicode::skipSpace(text, range);
    while (range.begin < range.end && !isVisibleAscii(text[range.end - 1])) {
        const CodePoint found = codePointBefore(range.in(text), range.size());
        if (!isSpace(found.value))
            break;
        range.end -= found.size;
    }
    return range;
}

std::string_view trimmed(std::string_view text)
{
    return trimmed(text, {0, sizeOf(text)}).in(text);
}

std::string folded(std::string_view name)
{
    std::string normal;
    if (!isAscii(name)) {
        normal = toQString(name).normalized(QString::NormalizationForm_KC).toCaseFolded().toStdString();
        name = normal;
    }
    name = trimmed(name);

    std::string result;
    result.reserve(name.size());
    for (std::size_t at = 0; at < name.size();) {
        const CodePoint found = codePointAt(name, at);
        const char32_t plain = lowered(straightened(found.value));
        if (isSpace(plain)) {
            if (!result.ends_with(' '))
                result += ' ';
        } else if (plain < 0x80) {
            result += static_cast<char>(plain);
        } else {
            result += name.substr(at, found.size);
        }
        at += found.size;
    }
    return result;
}

bool unicode::isWord(std::string_view text, std::string_view word)
{
    std::size_t at = 0;
    for (const char wanted : word) {
        const CodePoint found = codePointAt(text, at);
        if (lowered(narrowed(found.value)) != lowered(static_cast<char32_t>(wanted)))
            return false;
        at += found.size;
    }
    return at == text.size();
}

} // namespace branchline
