#include "core/languages/common/prose.h"

#include "core/languages/common/expression_parser.h"
#include "core/text/messages.h"

namespace branchline {
namespace {

struct LookAlike {
    std::string_view typed;
    std::string_view meant;
};

constexpr auto kLookAlikes = std::to_array<LookAlike>({
    {"＊", "*"},
    {"•", "*"},
    {"→", "->"},
    {"–>", "->"},
    {"—>", "->"},
    {"－＞", "->"},
    {"←", "<-"},
    {"＜－", "<-"},
    {"＝", "="},
    {"＃", "#"},
    {"［", "["},
    {"＜", "<"},
    {"｛", "{"},
    {"／／", "//"},
});

void addValue(NodeBuilder &builder, Range value, std::vector<Piece> &pieces)
{
    builder.token(TokenKind::Variable, value);
    ExpressionParser parser(builder, {value.begin + 2, value.end - 1});
    if (const ExprId expression = parser.parseToEnd(); expression != kNone) {
        pieces.push_back({.kind = Piece::Kind::Computed, .range = value, .value = expression});
        return;
    }
    Diagnostic &mistake = builder.node().diagnostics.emplace_back(std::move(*parser.mistake()));
    if (mistake.range.empty())
        mistake.range = value;
    pieces.push_back({.range = value});
}

/// The colon that would end a speaker's name. One inside a `(direction)` does not.
Range findSpeakerColon(std::string_view text, Range line)
{
    const Range colon = findSymbol(text, line, ':');
    if (colon.empty())
        return colon;
    const Range open = findSymbol(text, {line.begin, colon.begin}, '(');
    if (open.empty())
        return colon;
    const Range close = findSymbol(text, {open.end, line.end}, ')');
    return close.begin < colon.begin ? colon : findSymbol(text, {close.end, line.end}, ':');
}

} // namespace

std::optional<Offset> findValueEnd(std::string_view text, Range range)
{
    for (range.begin += 2; true;) {
        const Lexeme lexeme = readLexeme(text, range);
        if (lexeme.kind == Lexeme::Kind::End)
            return {};
        if (lexeme.range.in(text) == "}")
            return lexeme.range.begin;
        if (lexeme.kind == Lexeme::Kind::UnclosedString)
            return {};
        range.begin = lexeme.range.end;
    }
}

void addText(NodeBuilder &builder, Range range, std::vector<Piece> &pieces)
{
    const std::string_view text = builder.text().substr(0, range.end);
    Piece literal{.range = {range.begin, range.begin}};
    const auto endLiteral = [&](Offset end, Offset resume) {
        literal.range.end = end;
        if (!literal.range.empty())
            pieces.push_back(literal);
        literal = {.range = {resume, resume}};
    };

    for (std::size_t found = text.find('{', range.begin); found != std::string_view::npos;) {
        const auto brace = static_cast<Offset>(found);
        const std::string_view before = builder.text({literal.range.begin, brace});
        Offset resume = brace + 1;
        if (before.ends_with("$$")) {
            endLiteral(brace - 1, brace);
        } else if (!before.ends_with('$')) {
            literal.hasBrace = true;
        } else if (const auto close = findValueEnd(text, {brace - 1, range.end})) {
            resume = *close + 1;
            endLiteral(brace - 1, resume);
            addValue(builder, {brace - 1, resume}, pieces);
        } else {
            builder.report(msg::kUnclosedValue, {brace - 1, resume});
            break;
        }
        found = text.find('{', resume);
    }
    endLiteral(range.end, range.end);
}

Span addText(NodeBuilder &builder, Range range)
{
    std::vector<Piece> &pieces = builder.node().pieces;
    const Index first = sizeOf(pieces);
    addText(builder, range, pieces);
    return spanSince(first, pieces);
}

Span addProse(NodeBuilder &builder, Range range)
{
    builder.token(TokenKind::Prose, range);
    return addText(builder, range);
}

void checkLineOfText(NodeBuilder &builder, Range line, bool beginsLine)
{
    const std::string_view text = builder.text(line);
    if (beginsLine && codePointAt(text, 0).size > 1) {
        for (const auto &[typed, meant] : kLookAlikes) {
            if (text.starts_with(typed)) {
                const Range range{line.begin, line.begin + sizeOf(typed)};
                builder.report(msg::kLookAlike, range, {std::string(typed), std::string(meant)}).replacement = meant;
                break;
            }
        }
    }

    if (text.find('#') == std::string_view::npos)
        return;
    const auto lastWord = static_cast<Offset>(text.rfind(' ') + 1);
    if (lastWord > 0 && text.substr(lastWord).starts_with('#') &&
        QChar::isLetter(codePointAt(text, lastWord + 1).value) && text.find_last_of(".,!?#") == lastWord)
        builder.report(msg::kTrailingTag, {line.begin + lastWord, line.end}, {std::string(text.substr(lastWord + 1))});
}

Range withoutEscape(std::string_view text, Range line)
{
    if (!line.in(text).starts_with('\\'))
        return line;
    const char32_t escaped = codePointAt(line.in(text), 1).value;
    return QChar::isPunct(escaped) || QChar::isSymbol(escaped) ? Range{line.begin + 1, line.end} : line;
}

Span addLineOfText(NodeBuilder &builder, Range line)
{
    const Range words = withoutEscape(builder.text(), line);
    if (words == line) {
        checkLineOfText(builder, line);
        return addProse(builder, line);
    }
    builder.token(TokenKind::Prose, words);
    std::vector<Piece> &pieces = builder.node().pieces;
    const Index first = sizeOf(pieces);
    const Offset plainEnd = words.begin + (builder.text(words).starts_with("${") ? 1 : 0);
    if (plainEnd > words.begin)
        pieces.push_back({.range = {words.begin, plainEnd}});
    addText(builder, {plainEnd, words.end});
    for (Piece &piece : std::span(pieces).subspan(first))
        piece.hasBrace = false;
    return spanSince(first, pieces);
}

Item readSpokenLine(NodeBuilder &builder, Range line)
{
    Item item{.range = line, .words = withoutEscape(builder.text(), line), .tags = builder.takeTags()};
    item.text = addLineOfText(builder, line);
    if (item.words != line)
        return item;

    const Piece &first = builder.node().pieces[item.text.first];
    const Range colon = first.kind == Piece::Kind::Literal ? findSpeakerColon(builder.text(), first.range) : Range{};
    if (!colon.empty() && colon.begin > line.begin) {
        item.speakerIsTentative = true;
        item.name = builder.trim({line.begin, colon.begin});
        item.words = builder.trim({colon.end, line.end});
        builder.token(TokenKind::MaybeSpeaker, item.name);
    }
    return item;
}

} // namespace branchline
