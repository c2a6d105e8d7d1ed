#include "core/languages/nldialogue/other_syntax.h"

#include "core/languages/common/lexer.h"
#include "core/text/byte_search.h"
#include "core/text/line_break.h"
#include "core/text/messages.h"

#include <algorithm>

namespace branchline {
namespace {

constexpr auto npos = std::string_view::npos;

constexpr auto kMacros =
    std::to_array<std::string_view>({"<<set ", "<<declare ", "<<if ", "<<else", "<<endif>>", "<</if>>", "<<jump ",
                                     "<<goto ", "(set:", "(if:", "(goto:", "(go-to:"});

void suggest(NodeBuilder &builder, Range range, const std::string &meant)
{
    builder.report(msg::kOtherSyntax, range, {builder.copy(range), meant}).replacement = meant;
}

/// What begins a new line at the indentation of `line`.
std::string nextLine(const NodeBuilder &builder, Range line)
{
    return std::string(lineBreakOf(builder.text())) + builder.copy({lineStart(builder.text(), line.begin), line.begin});
}

bool assigns(const NodeBuilder &builder, Range range)
{
    return !comparedOrAssignedName(builder.text(), builder.trim(range)).empty();
}

void checkForArrow(NodeBuilder &builder, const Item &item, Range literal)
{
    const std::size_t found = builder.text(literal).find("->");
    if (found == npos)
        return;
    const Range before = builder.trim({item.range.begin, literal.begin + static_cast<Offset>(found)});
    const Range link = builder.trim({before.end, literal.end});
    const std::string target = builder.copy(builder.trim({link.begin + 2, link.end}));
    Diagnostic &problem = builder.report(msg::kArrowInText, {before.end, link.end}, {target});
    if (link.end == item.range.end)
        problem.replacement =
            nextLine(builder, item.range) + (item.kind == ItemKind::Option ? "\t-> " : "-> ") + target;
}

/// False if there is no `[[…]]`.
bool checkForTwineLink(NodeBuilder &builder, const Item &item, Range literal)
{
    const std::string_view text = builder.text(literal);
    const std::size_t open = text.find("[[");
    const std::size_t close = open == npos ? npos : text.find("]]", open);
    if (close == npos)
        return false;
    std::string_view words = text.substr(open + 2, close - open - 2);
    std::string_view target = words;
    for (const std::string_view divider : {"->", "|", "<-"}) {
        if (const std::size_t at = words.find(divider); at != npos) {
            target = words.substr(at + divider.size());
            words = words.substr(0, at);
            if (divider == "<-")
                std::swap(words, target);
            break;
        }
    }
    const Range link = Range{static_cast<Offset>(open), static_cast<Offset>(close + 2)}.shifted(literal.begin);
    const std::string name(trimmed(target));
    Diagnostic &problem = builder.report(msg::kLinkInText, link, {name});
    if (link == item.range)
        problem.replacement = "* " + std::string(trimmed(words)) + nextLine(builder, link) + "\t-> " + name;
    return true;
}

void checkForDollars(NodeBuilder &builder, Range literal)
{
    const std::string_view text = builder.text().substr(0, literal.end);
    for (std::size_t at = text.find('$', literal.begin); at != npos; at = text.find('$', at + 1)) {
        Range name = leadingWord(text, {static_cast<Offset>(at + 1), literal.end});
        while (name.in(text).ends_with('.'))
            --name.end;
        if (!name.empty() && QChar::isLetter(codePointAt(text, name.begin).value))
            builder.report(msg::kDollarVariable, {name.begin - 1, name.end}, {builder.copy(name)}).replacement =
                "${" + builder.copy(name) + '}';
    }
}

} // namespace

void checkForKnot(NodeBuilder &builder, Range header)
{
    const std::string_view text = builder.text(header);
    const std::size_t first = text.find_first_not_of("= \t");
    if (text.starts_with("==") && first != npos)
        suggest(builder, header, "= " + std::string(text.substr(first, text.find_last_not_of("= \t") + 1 - first)));
}

bool checkForOtherStatement(NodeBuilder &builder, Range line, bool isOptionLikely)
{
    const std::string_view text = builder.text(line);
    const auto rewrite = [&](Offset size, const char *marker) {
        suggest(builder, line, marker + builder.copy(builder.trim({line.begin + size, line.end})));
    };
    if (text.starts_with(":: "))
        rewrite(2, "= ");
    else if (text.starts_with("+ ") && (isOptionLikely || text.starts_with("+ [")))
        rewrite(1, "* ");
    else if (text.starts_with("VAR ") && assigns(builder, {line.begin + 3, line.end}))
        rewrite(3, "# var ");
    else if (text.starts_with('~') && assigns(builder, {line.begin + 1, line.end}))
        rewrite(1, "# set ");
    else if ((text.starts_with('<') || text.starts_with('(')) &&
             std::ranges::any_of(kMacros, [&](std::string_view macro) { return text.starts_with(macro); }))
        builder.report(msg::kMacroInText, line);
    else
        return false;
    return true;
}

void checkForOtherMarkup(NodeBuilder &builder, const Item &item)
{
    for (const Piece &piece : item.text.in(builder.node().pieces)) {
        const std::string_view text = builder.text(piece.range);
        const char *end = text.data() + text.size();
        if (piece.kind != Piece::Kind::Literal || findAnyOf(std::array{'[', '>', '$'}, text.data(), end) == end)
            continue;
        if (!checkForTwineLink(builder, item, piece.range) && piece.range.end == item.words.end)
            checkForArrow(builder, item, piece.range);
        checkForDollars(builder, piece.range);
    }
}

} // namespace branchline
