#include "core/languages/dialoguesyntax/scanner.h"

#include "core/languages/common/prose.h"
#include "core/languages/common/statement_parser.h"
#include "core/text/byte_search.h"
#include "core/text/lines.h"

#include <algorithm>
#include <utility>

namespace branchline {

bool isInCapitals(std::string_view name)
{
    const auto isLetter = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    const auto fits = [&](char byte) { return isLetter(byte) || (byte >= '0' && byte <= '9') || byte == '_'; };
    return std::ranges::all_of(name, fits) && std::ranges::any_of(name, isLetter);
}

bool isCommandKeyword(std::string_view name, const SyntaxSettings &settings)
{
    const Keyword keyword = keywordNamed(name, settings);
    return keyword == Keyword::None ? isWord(name, "choices") : keyword != Keyword::Else && keyword != Keyword::Vary;
}

void Scanner::begin(const NodeBuilder &builder)
{
    m_text = builder.text();
    m_at = m_text.data();
    m_isAtLineStart = true;
    m_settings = &builder.settings();
    m_openers = {m_settings->branch.open.front(), m_settings->command.open.front(), m_settings->parameter.open.front(),
                 '$'};
    // A branch in mid-line goes on with what is known of that line.
    if (!m_isMidLine)
        startLine(m_at);
}

void Scanner::startLine(Place start)
{
    m_at = start;
    m_isAtLineStart = true;
    m_lineEnd = placeOf(lineEnd(m_text, offsetOf(start)));
    m_ahead.unclosed.clear();
    m_ahead.lastClosingTags.reset();
    m_ahead.lastTarget.reset();
}

bool Scanner::startsWith(Place at, std::string_view token) const
{
    const std::string_view rest(at, m_text.size() - offsetOf(at));
    return rest.starts_with(token.front()) && (token.size() == 1 || rest.starts_with(token));
}

Scanner::Place Scanner::skipSpaces(Place at, Place limit) const
{
    return placeOf(skipSpace(m_text, {offsetOf(at), offsetOf(limit)}));
}

bool Scanner::isBeforeBareText() const
{
    const Place next = skipSpaces(m_at, m_lineEnd);
    return next < m_lineEnd && !startsWith(next, m_settings->parameter.open);
}

Element Scanner::next(Context context)
{
    bool followsBlankLine = false;
    Place start = skipSpaces(m_at, m_lineEnd);
    for (; start == m_lineEnd; start = skipSpaces(m_at, m_lineEnd)) {
        if (offsetOf(m_lineEnd) == m_text.size())
            return {Element::Kind::End, {sizeOf(m_text), sizeOf(m_text)}};
        followsBlankLine = m_isAtLineStart;
        context.followsSpeaker = context.isInBareStatement = false;
        startLine(placeOf(afterLineBreak(m_text, offsetOf(m_lineEnd))));
    }
    const std::optional<Offset> startOfLine = m_isAtLineStart ? std::optional(offsetOf(m_at)) : std::nullopt;

    const bool isAComment = m_isAtLineStart && startsWith(start, "//");
    const Token found = isAComment ? Token{Element::Kind::Comment, m_lineEnd} : tokenAt(start, context);
    Range range{offsetOf(start), offsetOf(found.end ? found.end : start)};
    Range inner;
    if (found.end && !isAComment) {
        const auto &[branch, command, parameter, commands] = *m_settings;
        const bool isCommand = found.kind == Element::Kind::Command;
        inner = inside(isCommand                             ? command
                       : found.kind == Element::Kind::Branch ? branch
                                                             : parameter,
                       start, found.end);
    } else {
        context.followsSpeaker = context.beginsCommandText = false;
        Place end = isAComment ? m_lineEnd : skipValue(start);
        while ((end = findAnyOf(m_openers, end, m_lineEnd)) < m_lineEnd && !tokenAt(end, context).end)
            end = skipValue(end);
        inner = range = trimmed(m_text, {range.begin, offsetOf(end)});
    }

    m_isMidLine = !m_isAtLineStart;
    if (placeOf(range.end) > m_lineEnd)
        startLine(placeOf(range.end));
    m_at = placeOf(range.end);
    m_isAtLineStart = false;
    return {found.kind, range, inner, startOfLine, followsBlankLine};
}

/// Past the `${…}` or `$${` at `at`, or else past one byte.
Scanner::Place Scanner::skipValue(Place at) const
{
    if (*at != '$')
        return at + 1;
    if (startsWith(at, "$${"))
        return at + 3;
    if (!startsWith(at, "${"))
        return at + 1;
    // Looking no further than the next value keeps a line of unclosed ones cheap.
    const std::string_view rest(at, static_cast<std::size_t>(m_lineEnd - at));
    const auto close = findValueEnd(rest, {0, sizeOf(rest.substr(0, rest.find("${", 2)))});
    return close ? at + *close + 1 : at + 1;
}

Scanner::Token Scanner::tokenAt(Place at, const Context &context)
{
    if (std::ranges::find(m_openers, *at) == m_openers.end())
        return {};
    const TokenPair &branch = m_settings->branch;
    const TokenPair &command = m_settings->command;
    const TokenPair &parameter = m_settings->parameter;
    const auto opens = [&](const TokenPair &tokens) {
        // Where one opening token begins another, as `[` does `[[`, the longer is meant.
        return startsWith(at, tokens.open) &&
               std::ranges::none_of(std::array{&branch, &command, &parameter}, [&](const TokenPair *other) {
                   return other->open.size() > tokens.open.size() && startsWith(at, other->open);
               });
    };
    const auto token = [](Element::Kind kind, Place end) { return end ? Token{kind, end} : Token{}; };
    if (opens(parameter)) {
        const Place end = parameterEnd(at, false);
        return token(Element::Kind::Parameter, !end && context.beginsCommandText ? parameterEnd(at, true) : end);
    }
    if (context.isInBareStatement)
        return {};
    if (opens(branch))
        return token(Element::Kind::Branch, branchEnd(at));
    const Place end = opens(command) ? nameEnd(at, command) : nullptr;
    return token(Element::Kind::Command, end && isText(at, end, context) ? nullptr : end);
}

Range Scanner::inside(const TokenPair &tokens, Place at, Place end) const
{
    return trimmed(m_text, {offsetOf(at) + sizeOf(tokens.open), offsetOf(end) - sizeOf(tokens.close)});
}

/// A name between two tokens on one line. Of two opening tokens in a row, the first is text.
Scanner::Place Scanner::nameEnd(Place at, const TokenPair &tokens) const
{
    for (Place end = at + tokens.open.size(); offsetOf(end) < m_text.size() && !isLineEnd(*end); ++end) {
        if (*end == tokens.close.front() && startsWith(end, tokens.close))
            return end + tokens.close.size();
        if (*end == tokens.open.front() && startsWith(end, tokens.open))
            break;
    }
    return nullptr;
}

Scanner::Place Scanner::branchEnd(Place at)
{
    const Place end = nameEnd(at, m_settings->branch);
    if (!end)
        return nullptr;
    const std::string_view name = inside(m_settings->branch, at, end).in(m_text);
    const bool isMarkup = name.starts_with('/') || isClosedLater(name.substr(0, name.find_first_of(" =")), end);
    return isMarkup ? nullptr : end;
}

bool Scanner::isClosedLater(std::string_view tagName, Place after)
{
    if (after == m_lineEnd)
        return false;
    if (!m_ahead.lastClosingTags) {
        m_ahead.lastClosingTags.emplace();
        const std::string opening = m_settings->branch.open + '/';
        const std::string_view line = m_text.substr(0, offsetOf(m_lineEnd));
        for (auto at = line.find(opening, offsetOf(after)); at != line.npos; at = line.find(opening, at + 1)) {
            const Place tag = line.data() + at;
            const Place end = nameEnd(tag, m_settings->branch);
            if (const Range name = end ? inside(m_settings->branch, tag, end) : Range{}; !name.empty())
                (*m_ahead.lastClosingTags)[name.in(m_text).substr(1)] = tag;
        }
    }
    const auto found = m_ahead.lastClosingTags->find(tagName);
    return found != m_ahead.lastClosingTags->end() && found->second >= after;
}

bool Scanner::isText(Place command, Place end, const Context &context)
{
    if (!context.followsSpeaker && !context.isAmongOptions)
        return false;
    const std::string_view name = inside(m_settings->command, command, end).in(m_text);
    if (context.followsSpeaker && !isInCapitals(name))
        return true;
    if (!context.isAmongOptions || isCommandKeyword(name, *m_settings))
        return false;
    const Place next = skipSpaces(end, m_lineEnd);
    return !startsWith(next, m_settings->parameter.open) && hasTargetAfter(next);
}

bool Scanner::hasTargetAfter(Place at)
{
    if (!m_ahead.lastTarget) {
        m_ahead.lastTarget = at;
        Place open = at;
        for (Place next = at; next < m_lineEnd; next = skipValue(next)) {
            if (startsWith(next, m_settings->parameter.close))
                m_ahead.lastTarget = open;
            if (startsWith(next, m_settings->parameter.open))
                open = next;
        }
    }
    return *m_ahead.lastTarget > at;
}

Scanner::Place Scanner::parameterEnd(Place open, bool maySpanLines)
{
    std::vector<Place> &knownUnclosed = maySpanLines ? m_neverClosed : m_ahead.unclosed;
    if (std::ranges::binary_search(knownUnclosed, open))
        return nullptr;

    const TokenPair &tokens = m_settings->parameter;
    m_nested.assign(1, open);
    Place limit = m_lineEnd;
    for (Place at = open + tokens.open.size();;) {
        while (at < limit) {
            if (*at == tokens.close.front() && startsWith(at, tokens.close)) {
                at += tokens.close.size();
                m_nested.pop_back();
                if (m_nested.empty())
                    return at;
            } else if (*at == tokens.open.front() && startsWith(at, tokens.open)) {
                m_nested.push_back(at);
                at += tokens.open.size();
            } else {
                ++at;
            }
        }
        if (!maySpanLines || offsetOf(limit) == m_text.size())
            break;
        Scanner ahead = lineAfter(limit);
        limit = ahead.m_lineEnd;
        at = skipSpaces(ahead.m_at, limit);
        if (startsWith(at, m_settings->branch.open) && ahead.branchEnd(at))
            break;
        if (startsWith(at, "//"))
            at = limit;
    }
    knownUnclosed = m_nested;
    return nullptr;
}

/// A scanner for looking at the line after the one that ends at `end`.
Scanner Scanner::lineAfter(Place end) const
{
    Scanner ahead;
    ahead.m_settings = m_settings;
    ahead.m_text = m_text;
    ahead.startLine(placeOf(afterLineBreak(m_text, offsetOf(end))));
    return ahead;
}

} // namespace branchline
