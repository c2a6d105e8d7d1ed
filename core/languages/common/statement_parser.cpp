#include "core/languages/common/statement_parser.h"

#include "core/languages/common/effect_parser.h"
#include "core/languages/common/expression_parser.h"
#include "core/languages/common/prose.h"
#include "core/text/messages.h"

namespace branchline {
namespace {

struct KeywordName {
    std::string_view name;
    Keyword keyword;
};

constexpr auto kKeywords = std::to_array<KeywordName>({
    {"if", Keyword::If},
    {"set", Keyword::Set},
    {"goto", Keyword::Goto},
    {"once", Keyword::Once},
    {"else", Keyword::Else},
    {"elif", Keyword::Else},
    {"elseif", Keyword::Else},
    {"var", Keyword::Var},
    {"extern", Keyword::Extern},
    {"speaker", Keyword::Speaker},
    {"effect", Keyword::Effect},
    {"character", Keyword::Character},
    {"call", Keyword::Call},
    {"return", Keyword::Return},
    {"end", Keyword::End},
    {"vary", Keyword::Vary},
});

/// Up to the first space: the name of a command, which may hold any character.
Range firstWordForGame(std::string_view text, Range range)
{
    return {range.begin, runEnd(text, range)};
}

/// Reads one statement, given its first word.
class StatementReader
{
public:
    StatementReader(NodeBuilder &builder, Range whole, Range word, Range argument)
        : m_builder(builder), m_word(word), m_statement{.range = whole, .argument = argument}
    {}

    Statement read(Keyword keyword, StatementPlace place)
    {
        m_statement.keyword = keyword;
        m_builder.token(TokenKind::Keyword, m_word);
        if (const Message *misplaced = whyNotAt(place))
            fail(*misplaced, m_word);
        else
            readArgument(place);

        if (m_mistake) {
            if (m_mistake->range.empty())
                m_mistake->range = m_statement.range;
            m_statement.cause = append(m_builder.node().causes, std::move(*m_mistake));
        }
        return m_statement;
    }

    /// A statement without a keyword, read as a `set` or an `if` if it can be.
    Statement readImplied(StatementPlace place)
    {
        m_statement.argument = m_statement.range;
        const bool isStep = place == StatementPlace::Step || place == StatementPlace::InlineStep;
        if (isStep)
            readAssignment();
        else
            readCondition(m_statement.range, place);
        m_statement.isImplied = !m_mistake;
        if (m_statement.isImplied)
            m_statement.keyword = isStep ? Keyword::Set : Keyword::If;
        else if (m_mistake->code() == Code::LimitExceeded)
            m_statement.cause = append(m_builder.node().causes, std::move(*m_mistake));
        return m_statement;
    }

private:
    [[nodiscard]] const Message *whyNotAt(StatementPlace place) const
    {
        const Keyword keyword = m_statement.keyword;
        const bool needsBlock = keyword == Keyword::Else || keyword == Keyword::Vary;
        const bool guards = needsBlock || isGuardKeyword(keyword);
        if (place == StatementPlace::Step || place == StatementPlace::InlineStep)
            return !guards ? nullptr : place == StatementPlace::Step ? &msg::kGuardsNothing : &msg::kGuardAlone;
        if (!guards || (needsBlock && place == StatementPlace::Guard))
            return &msg::kNoGuard;
        return keyword == Keyword::Else && place != StatementPlace::BlockAfterIf ? &msg::kStrayElse : nullptr;
    }

    void readArgument(StatementPlace place)
    {
        const Range argument = m_statement.argument;
        switch (m_statement.keyword) {
        case Keyword::Var:
        case Keyword::Extern:
            return readDeclaration();
        case Keyword::Character:
            return readCharacter();
        case Keyword::Set:
            return readAssignment();
        case Keyword::Speaker:
            return argument.empty() ? void() : readName(argument, TokenKind::Speaker);
        case Keyword::Effect:
            return readEffect();
        case Keyword::Goto:
        case Keyword::Call:
            m_statement.isLenient = place == StatementPlace::Step;
            return readName(argument, TokenKind::Target);
        case Keyword::Return:
        case Keyword::End:
            return argument.empty() ? void() : fail(msg::kTakesNothing, argument);
        case Keyword::If:
            return readCondition(argument, place);
        case Keyword::Once:
            return readOptionalCondition(place);
        case Keyword::Else:
            return isWord(m_builder.text(m_word), "else") ? readOptionalCondition(place)
                                                          : readCondition(argument, place);
        case Keyword::Vary:
            return readVaryMode();
        case Keyword::None:
            return;
        }
    }

    void readName(Range name, TokenKind colour)
    {
        const char32_t first = narrowed(codePointAt(m_builder.text(name), 0).value);
        if (name.empty() || first == ':' || first == '=')
            return fail(msg::kExpectedName, m_statement.range);
        m_statement.name = name;
        m_builder.token(colour, name);
    }

    void readCharacter()
    {
        const Range argument = m_statement.argument;
        const Range sign = findSymbol(m_builder.text(), argument, '=');
        readName(m_builder.trim({argument.begin, sign.begin}), TokenKind::Speaker);
        if (sign.empty())
            return;
        const Range shown = m_builder.trim({sign.end, argument.end});
        if (shown.empty())
            return fail(msg::kMissingShownName, sign);
        m_statement.shownName = addProse(m_builder, shown);
    }

    void readDeclaration()
    {
        ExpressionParser parser(m_builder, m_statement.argument);
        if (!parser.atVariable())
            return fail(msg::kDeclarationForm, m_statement.argument);
        const Range name = parser.take(TokenKind::Variable);
        if (!parser.accept("="))
            return fail(msg::kDeclarationForm, m_statement.argument);
        m_statement.name = name;
        if (!takeValue(parser, parser.parseToEnd()))
            return;
        const std::vector<Expression> &all = m_builder.node().expressions;
        const Expression &value = all[m_statement.value];
        const bool isNegativeNumber = value.op == Op::Negate && all[value.operands[0]].op == Op::Number;
        if (value.op > Op::String && !isNegativeNumber)
            fail(msg::kDeclarationForm, value.range);
    }

    void readAssignment()
    {
        ExpressionParser parser(m_builder, m_statement.argument);
        const Range name = parser.atVariable() ? parser.take(TokenKind::Variable) : Range{};
        const std::string_view sign = parser.peek().symbol;
        if (name.empty() || (sign != "=" && sign != "+=" && sign != "-="))
            return fail(msg::kAssignmentForm, m_statement.argument);
        m_statement.name = name;
        parser.take(TokenKind::Operator);
        ExprId value = parser.parseToEnd();
        if (sign != "=") {
            const ExprId old = parser.leaf({.op = Op::Variable, .range = name});
            value = parser.combine(sign == "+=" ? Op::Add : Op::Subtract, {old, value});
        }
        takeValue(parser, value);
    }

    void readCondition(Range condition, StatementPlace place)
    {
        ExpressionParser parser(m_builder, place == StatementPlace::Guard ? condition : withoutLastColon(condition));
        takeValue(parser, parser.parseToEnd());
    }

    /// What follows `once` or `else`.
    void readOptionalCondition(StatementPlace place)
    {
        const Range argument = m_statement.argument;
        if (withoutLastColon(argument).empty())
            return;
        const Range word = leadingWord(m_builder.text(), argument);
        if (!isWord(m_builder.text(word), "if"))
            return fail(msg::kOnceForm, argument);
        m_builder.token(TokenKind::Keyword, word);
        readCondition({word.end, argument.end}, place);
    }

    void readVaryMode()
    {
        const Range mode = withoutLastColon(m_statement.argument);
        const std::string_view word = m_builder.text(mode);
        m_builder.token(TokenKind::Keyword, mode);
        if (isWord(word, "cycle"))
            m_statement.mode = Statement::VaryMode::Cycle;
        else if (isWord(word, "shuffle"))
            m_statement.mode = Statement::VaryMode::Shuffle;
        else if (!isWord(word, "sequence"))
            fail(msg::kVaryForm, m_statement.range);
    }

    /// The name is kept even where the actions parse, since only linking knows the moves.
    void readEffect()
    {
        m_statement.name = withoutUser(m_statement.argument);
        m_builder.token(TokenKind::Keyword, {m_statement.name.end, m_statement.argument.end});
        const Range word = leadingWord(m_builder.text(), m_statement.name);
        if (!m_statement.name.empty() && !isActionWord(m_builder.text(word))) {
            m_builder.token(TokenKind::Effect, m_statement.name);
            m_mistake = Diagnostic{&msg::kUnknownMove, m_statement.name, {m_builder.copy(m_statement.name)}};
        } else if (const auto actions = parseEffects(m_builder, m_statement.name)) {
            m_statement.actions = *actions;
        } else {
            m_mistake = actions.error();
        }
    }

    /// Takes a last `by YOU` or `by ME` off.
    Range withoutUser(Range effects)
    {
        const Range user = lastWord(effects);
        const Range before = m_builder.trim({effects.begin, user.begin});
        const Range by = lastWord(before);
        const bool isOpponent = isWord(m_builder.text(user), "you");
        if (!isWord(m_builder.text(by), "by") || !(isOpponent || isWord(m_builder.text(user), "me")))
            return effects;
        m_statement.isByOpponent = isOpponent;
        return m_builder.trim({effects.begin, by.begin});
    }

    [[nodiscard]] Range lastWord(Range range) const
    {
        const std::string_view text = m_builder.text(range);
        Offset begin = range.size();
        for (CodePoint found; isNameCharacter((found = codePointBefore(text, begin)).value);)
            begin -= found.size;
        return {range.begin + begin, range.end};
    }

    [[nodiscard]] Range withoutLastColon(Range range) const
    {
        const CodePoint last = codePointBefore(m_builder.text(range), range.size());
        return narrowed(last.value) == ':' ? m_builder.trim({range.begin, range.end - last.size}) : range;
    }

    bool takeValue(ExpressionParser &parser, ExprId value)
    {
        m_statement.value = value;
        m_mistake = std::move(parser.mistake());
        return !m_mistake;
    }

    void fail(const Message &message, Range range)
    {
        if (!m_mistake)
            m_mistake = Diagnostic{&message, range, {m_builder.copy(m_word)}};
    }

    NodeBuilder &m_builder;
    Range m_word;
    Statement m_statement;
    std::optional<Diagnostic> m_mistake;
};

bool mayBeGames(const Statement &statement)
{
    return statement.cause != kNone || statement.isLenient;
}

/// Reads the pieces that the game would get. The statement's own cause speaks for any mistake in them.
template <typename Read>
Span readQuietly(NodeBuilder &builder, Read read)
{
    ParsedNode &node = builder.node();
    const std::size_t reported = node.diagnostics.size();
    const Index first = sizeOf(node.pieces);
    read();
    node.diagnostics.resize(reported);
    return spanSince(first, node.pieces);
}

} // namespace

Keyword keywordNamed(std::string_view word, const SyntaxSettings &settings)
{
    // Every speaker's name is tried, so the initial is worked out only once.
    const char32_t initial = narrowed(codePointAt(word, 0).value) | ' ';
    for (const auto &[name, keyword] : kKeywords) {
        if (initial == static_cast<char32_t>(name.front()) && isWord(word, name))
            return settings.listsCommand(word) ? Keyword::None : keyword;
    }
    return Keyword::None;
}

Index parseStatement(NodeBuilder &builder, Range range, StatementPlace place)
{
    const Range word = leadingWord(builder.text(), range);
    const SyntaxSettings &settings = builder.settings();
    if (settings.commands && (settings.listsCommand(builder.text(word)) ||
                              settings.listsCommand(builder.text(firstWordForGame(builder.text(), range)))))
        return addCommand(builder, range);

    StatementReader reader(builder, range, word, builder.trim({word.end, range.end}));
    const Keyword keyword = keywordNamed(builder.text(word), settings);
    Statement statement = keyword == Keyword::None ? reader.readImplied(place) : reader.read(keyword, place);
    if (statement.keyword == Keyword::None) {
        const Index command = addCommand(builder, range);
        builder.node().statements[command].cause = statement.cause;
        return command;
    }
    if (statement.isImplied || mayBeGames(statement))
        statement.forGame = readQuietly(builder, [&] { addText(builder, range); });
    return append(builder.node().statements, statement);
}

Index parseStatement(NodeBuilder &builder, Range whole, Range keyword, Range argument)
{
    Statement statement =
        StatementReader(builder, whole, keyword, argument)
            .read(keywordNamed(builder.text(keyword), builder.settings()), StatementPlace::InlineStep);
    if (mayBeGames(statement)) {
        statement.forGame = readQuietly(builder, [&] {
            addText(builder, keyword);
            if (!argument.empty())
                builder.node().pieces.push_back({.kind = Piece::Kind::WordBreak});
            addText(builder, argument);
        });
    }
    return append(builder.node().statements, statement);
}

Index addCommand(NodeBuilder &builder, Range range)
{
    builder.token(TokenKind::Command, range);
    const Span text = addText(builder, range);
    return append(
        builder.node().statements,
        {.range = range, .name = firstWordForGame(builder.text(), range), .argument = range, .forGame = text});
}

Index addFlowStatement(NodeBuilder &builder, Keyword keyword, Range whole, Range target)
{
    builder.token(TokenKind::Target, target);
    return append(builder.node().statements, {.keyword = keyword, .range = whole, .name = target, .argument = target});
}

bool readsAsGuardOrSet(std::string_view text, const SyntaxSettings &settings)
{
    const Range range = trimmed(text, {0, sizeOf(text)});
    const Keyword keyword = keywordNamed(leadingWord(text, range).in(text), settings);
    if (keyword != Keyword::Set && !isGuardKeyword(keyword))
        return false;
    NodeBuilder scratch(settings);
    scratch.begin(text);
    const Index statement =
        parseStatement(scratch, range, keyword == Keyword::Set ? StatementPlace::InlineStep : StatementPlace::Guard);
    return scratch.node().statements[statement].cause == kNone;
}

} // namespace branchline
