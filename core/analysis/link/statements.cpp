#include "core/analysis/link/statements.h"

#include "core/languages/common/lexer.h"
#include "core/text/limits.h"
#include "core/text/messages.h"
#include "core/text/unicode.h"

namespace branchline::link {

Statements::Statements(Context &context, Nodes &nodes, Variables &variables, Expressions &expressions)
    : m_context(context), m_story(context.story), m_nodes(nodes), m_variables(variables), m_expressions(expressions)
{
    for (const FileId file : context.scriptFiles) {
        if (context.conversationOfFile[file] != kNone)
            continue;
        for (Index index = 0; index < context.snapshot.scripts[file].nodes.size(); ++index) {
            context.enter(file, index);
            if (!context.node().items.empty())
                declareMove(context.node().items.front());
        }
    }
    m_exchangedMoves.resize(m_story.moves.size());
}

void Statements::declareMove(const Item &item)
{
    const std::string_view name = m_context.text(item.name);
    const Span actions = m_expressions.linkActions(m_context.node().statements[item.statement].actions);
    m_expressions.noteApplied(actions);
    const MoveId id = append(m_story.moves, {name, m_context.text(item.words), actions, m_context.locate(item.range)});
    if (name.empty())
        return;
    m_context.mention(Mention::Kind::Move, Mention::Role::Declaration, id, item.name);
    if (!m_moves.add(name, id)) {
        const FileId other = m_story.moves[m_moves.exact(name)].location.file;
        m_context.report(msg::kDuplicateMove, item.name,
                         {std::string(name), m_context.snapshot.project.files[other].path});
    }
}

std::optional<Statements::What> Statements::linkStep(const Item &item)
{
    const Statement &statement = m_context.node().statements[item.statement];
    if (statement.keyword == Keyword::Effect && !statement.name.empty())
        return linkEffect(statement);
    if (!isStorys(statement))
        return Command{leaveToGame(statement, false)};

    switch (statement.keyword) {
    case Keyword::Set: {
        const VariableId variable = m_variables.assign(statement.name);
        return Assignment{variable, m_expressions.linkAssigned(statement, variable)};
    }
    case Keyword::Goto:
    case Keyword::Call:
        return linkJump(item, statement);
    case Keyword::Return:
        return Return{};
    case Keyword::End:
        return End{};
    default:
        return {};
    }
}

void Statements::linkGuards(Span guards, Arm &arm)
{
    if (guards.count > limits::kNesting) {
        m_context.report(msg::kExpressionTooDeep, m_context.node().statements[guards.first].range);
        return;
    }
    for (const Statement &guard : guards.in(m_context.node().statements)) {
        ExprId condition = kNone;
        if (!isStorys(guard)) {
            condition = m_expressions.query(leaveToGame(guard, true), guard.range);
        } else {
            arm.once |= guard.keyword == Keyword::Once;
            condition = guard.value == kNone ? kNone : m_expressions.link(guard.value);
        }
        arm.guard = m_expressions.both(arm.guard, condition);
    }
}

Statements::What Statements::linkJump(const Item &item, const Statement &statement)
{
    const std::string_view name = m_context.text(statement.name);
    const bool isCall = statement.keyword == Keyword::Call;
    if (item.targetMayBeEnd && !isCall && isWord(name, "end") && !m_nodes.hasHere(name))
        return End{};
    if (item.targetMayBeReturn && isWord(name, "return") && !m_nodes.hasHere(name))
        return Return{};

    const bool isArrow = isCall && m_context.text(statement.range).starts_with("->");
    const Nodes::Found found = m_nodes.find(name, statement.name, !isArrow);
    if (found.problem && statement.isLenient) {
        if (found.guess != kNone)
            m_nodes.excuse(found.guess);
        return Command{leaveToGame(statement, false, *found.problem)};
    }
    if (found.problem && !statement.isGuess)
        m_context.report(*found.problem);
    return Jump{found.node, found.guess, m_context.inFile(statement.name), isCall};
}

Statements::What Statements::linkEffect(const Statement &statement)
{
    const std::string_view name = m_context.text(statement.name);
    Effect effect{m_context.text(statement.argument)};
    // A move's very name wins over actions that are spelt the same.
    const bool isWrittenOut = statement.cause == kNone && m_moves.exact(name) == kNone;
    if (isWrittenOut) {
        effect.actions = m_expressions.linkActions(statement.actions);
        if (statement.isByOpponent)
            effect.actions = m_expressions.exchanged(effect.actions, statement.range);
    } else if (const auto move = m_moves.find(name)) {
        if (narrowed(name) != move->name)
            m_context.checkSpelling(name, move->name, statement.name);
        m_context.mention(Mention::Kind::Move, Mention::Role::Use, move->id, statement.name);
        effect.actions = m_story.moves[move->id].actions;
        Span &exchanged = m_exchangedMoves[move->id];
        if (statement.isByOpponent && exchanged.empty())
            exchanged = m_expressions.exchanged(effect.actions, statement.range);
        effect.actions = statement.isByOpponent ? exchanged : effect.actions;
    } else {
        const Diagnostic &cause = m_context.node().causes[statement.cause];
        const auto near = m_moves.nearest(name);
        if (!near && cause.message != &msg::kUnknownMove)
            return Command{leaveToGame(statement, false, cause)};
        return Command{leaveToGame(
            statement, false,
            suggesting(msg::kUnknownMove, msg::kUnknownMoveNear, statement.name, {std::string(name)}, near))};
    }
    m_expressions.noteApplied(effect.actions);
    return effect;
}

bool Statements::isStorys(const Statement &statement)
{
    if (statement.keyword == Keyword::None || statement.cause != kNone)
        return false;
    if (!statement.isImplied)
        return true;

    bool hasOwn = !statement.name.empty() && m_variables.isOwn(m_context.text(statement.name));
    Range firstOther = hasOwn ? Range{} : statement.name;
    findNames(statement.value, hasOwn, firstOther);
    if (firstOther.empty())
        return true;
    const std::string name = m_context.copy(firstOther);
    if (const auto near = m_variables.ownLike(name); near || hasOwn)
        m_context.report(suggesting(msg::kMixedCondition, msg::kAlmostVariable, firstOther, {name}, near));
    return false;
}

void Statements::findNames(ExprId parsed, bool &hasOwn, Range &firstOther)
{
    if (parsed == kNone)
        return;
    const Expression &expression = m_context.node().expressions[parsed];
    if (expression.op == Op::Variable && m_variables.isOwn(m_context.text(expression.range)))
        hasOwn = true;
    else if (expression.op == Op::Variable && firstOther.empty())
        firstOther = expression.range;
    for (const ExprId operand : expression.operands)
        findNames(operand, hasOwn, firstOther);
}

Span Statements::leaveToGame(const Statement &statement, bool isQuery)
{
    const Diagnostic *cause = statement.cause == kNone ? nullptr : &m_context.node().causes[statement.cause];
    if (cause && statement.keyword != Keyword::None)
        return leaveToGame(statement, isQuery, *cause);

    const Lexeme first = readLexeme(m_context.text(), statement.range);
    const Lexeme second = readLexeme(m_context.text(), {first.range.end, statement.range.end});
    const std::string_view word =
        m_context.text(statement.isImplied || statement.name.empty() ? first.range : statement.name);
    const bool isAlmostOurs = !statement.isImplied && first.kind == Lexeme::Kind::Name && !second.symbol.empty() &&
                              second.symbol != "-" && !m_context.syntax().listsCommand(m_context.text(first.range)) &&
                              m_variables.isOwn(m_context.text(first.range));
    if (cause && (cause->code() != Code::LimitExceeded || m_variables.namesAny(statement.range)))
        m_context.report(*cause);
    else if (isAlmostOurs)
        m_context.report(msg::kAlmostStatement, statement.range, {m_context.copy(first.range)});
    else
        m_expressions.checkListed(word, statement.isImplied ? first.range : statement.name);
    return textForGame(statement, isQuery);
}

Span Statements::leaveToGame(const Statement &statement, bool isQuery, const Diagnostic &cause)
{
    const Keyword keyword = statement.keyword;
    const bool computes = keyword == Keyword::If || keyword == Keyword::Set || keyword == Keyword::Else ||
                          (keyword == Keyword::Once && cause.message != &msg::kOnceForm);
    if (cause.code() == Code::LimitExceeded || (computes && m_variables.namesAny(statement.argument))) {
        m_context.report(cause);
    } else {
        m_context.report(msg::kLeftToGame, cause.range, {m_context.copy(statement.range), cause.text().toStdString()})
            .replacement = cause.replacement;
    }
    return textForGame(statement, isQuery);
}

Span Statements::textForGame(const Statement &statement, bool isQuery)
{
    return m_expressions.linkForGame(statement.forGame.in(m_context.node().pieces), statement.range, isQuery);
}

} // namespace branchline::link
