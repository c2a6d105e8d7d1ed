#include "core/exchange/import/names.h"

#include "core/storage/file_names.h"
#include "core/text/unicode.h"

#include <QStringList>
#include <algorithm>

namespace branchline::importing {

std::string UniqueNames::take(std::string_view wish, std::string_view separator)
{
    return take(wish, separator, false);
}

std::string UniqueNames::takeCaseless(std::string_view wish, std::string_view separator)
{
    return take(wish, separator, true);
}

std::string UniqueNames::take(std::string_view wish, std::string_view separator, bool isCaseless)
{
    const auto claim = [&](const std::string &name) {
        return m_taken.try_emplace(isCaseless ? folded(name) : name, 1);
    };
    std::string name(wish);
    const auto [entry, isFree] = claim(name);
    Index &number = entry->second;
    for (bool isClaimed = isFree; !isClaimed; isClaimed = claim(name).second)
        name = std::string(wish).append(separator).append(std::to_string(++number));
    return name;
}

std::string safePath(std::string_view wish)
{
    constexpr qsizetype longest = 60;
    QStringList parts;
    for (const std::string_view written : split(wish, "/")) {
        QString part = toQString(written).left(longest);
        for (QChar &character : part) {
            const auto narrow = static_cast<char16_t>(narrowed(character.unicode()));
            if (character.isSurrogate() || !character.isPrint() || QStringView(u"<>:\"\\|?*#=${}").contains(narrow))
                character = u' ';
        }
        part = part.simplified();
        while (part.startsWith(u'.') || part.startsWith(u' '))
            part.remove(0, 1);
        while (part.endsWith(u'.') || part.endsWith(u' '))
            part.chop(1);
        if (!part.isEmpty())
            parts.append(unlikeDevices(part));
    }
    return parts.isEmpty() ? "story" : std::string(trimmed(parts.join(u'/').toStdString()));
}

bool isLetter(char32_t character)
{
    return character == '_' || QChar::isLetter(character);
}

std::string_view identifierAt(std::string_view text)
{
    std::size_t end = 0;
    for (CodePoint found; isNameCharacter((found = codePointAt(text, end)).value) && narrowed(found.value) != '.';)
        end += found.size;
    return text.substr(0, end);
}

std::string identifierFrom(std::string_view text, int most)
{
    std::string joined;
    while (!text.empty() && most > 0) {
        const std::string_view word = identifierAt(text);
        if (!word.empty()) {
            joined.append(joined.empty() ? "" : "_").append(word);
            --most;
        }
        text.remove_prefix(word.empty() ? codePointAt(text, 0).size : word.size());
    }
    return narrowed(joined);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    for (std::size_t begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, begin);
        parts.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(separators, end);
    }
    return parts;
}

bool isOneOf(std::string_view name, std::string_view names)
{
    return names.find(name) != std::string_view::npos && std::ranges::count(split(names), name) > 0;
}

} // namespace branchline::importing
