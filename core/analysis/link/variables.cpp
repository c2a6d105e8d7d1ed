#include "core/analysis/link/variables.h"

#include "core/languages/common/lexer.h"
#include "core/text/messages.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace branchline::link {
namespace {

Value literalValue(const ParsedNode &node, ExprId id)
{
    const Expression &literal = node.expressions[id];
    switch (literal.op) {
    case Op::Boolean:
        return literal.number != 0;
    case Op::String:
        return node.strings[literal.subject].text;
    case Op::Negate:
        return 0 - node.expressions[literal.operands[0]].number;
    default:
        return literal.number;
    }
}

} // namespace

Variables::Variables(Context &context) : m_context(context), m_variables(context.story.variables)
{
    addBuiltIns();
    // Declarations first, so that a `set` finds its variable wherever that is declared.
    for (const bool isDeclaring : {true, false}) {
        context.forEachNamingStatement([&](const Statement &statement) {
            const bool declares = statement.keyword == Keyword::Var || statement.keyword == Keyword::Extern;
            if (isDeclaring && declares && statement.cause == kNone)
                declare(statement);
            else if (!isDeclaring && (declares || statement.keyword == Keyword::Set) && !statement.isImplied)
                noteAssigned(statement);
        });
    }
    for (const std::string &given : context.options.extraVariables) {
        const std::string name = narrowed(given);
        const auto found = m_own.find(name);
        m_variables[found ? found->id : add(context.keep(name), 0.0, {.isOwn = true})].isDeclared = true;
    }
}

VariableId Variables::add(std::string_view name, Value initial, Use use)
{
    const VariableId id = append(m_variables, {name, std::move(initial)});
    m_uses.push_back(use);
    (use.isOwn ? m_own : m_unknown).add(name, id);
    return id;
}

void Variables::addBuiltIns()
{
    constexpr double fullHealth = 100;
    for (const std::string_view fighter : kFighterNames) {
        const auto addOwn = [&](const std::string &property, Value initial) {
            add(m_context.keep(std::string(fighter) + '.' + property), std::move(initial), {.isOwn = true});
        };
        addOwn("HP", fullHealth);
        addOwn("maxHP", fullHealth);
        for (const std::string_view status : kStatusNames)
            addOwn(std::string(status), false);
        for (const std::string_view stat : kStatNames)
            addOwn("stage." + std::string(stat), 0.0);
    }
    add("damage", 0.0, {.isOwn = true});
}

void Variables::declare(const Statement &statement)
{
    const std::string_view name = spelling(m_context.text(statement.name));
    VariableId id = m_own.exact(name);
    // `var me.hp = 40` means the built-in one, but two declared names may differ in case alone.
    if (const auto inexact = id == kNone ? m_own.find(name) : std::nullopt; inexact && inexact->id < builtin::kCount) {
        m_context.checkSpelling(name, inexact->name, statement.name);
        id = inexact->id;
    }
    if (id == kNone)
        id = add(name, 0.0, {.isOwn = true});
    m_context.mention(Mention::Kind::Variable, Mention::Role::Declaration, id, statement.name);

    Variable &variable = m_variables[id];
    if (variable.isDeclared) {
        const std::string &path = m_context.snapshot.project.files[m_uses[id].first.file].path;
        m_context.report(msg::kDuplicateVariable, statement.name, {std::string(name), path});
        return;
    }
    variable.initial = literalValue(m_context.node(), statement.value);
    variable.isDeclared = true;
    variable.isExtern = statement.keyword == Keyword::Extern;
    m_uses[id].first = m_context.locate(statement.name);
}

void Variables::noteAssigned(const Statement &statement)
{
    const std::string_view written = m_context.text(statement.name);
    if (written.empty() || isOwn(written))
        return;
    const bool parses = statement.cause == kNone;
    if (parses || m_unknown.exact(written) == kNone)
        add(spelling(written), 0.0, {m_context.locate(statement.name), parses, false, !parses});
}

std::string_view Variables::spelling(std::string_view name)
{
    // Every full-width form begins with this byte.
    return name.find('\xEF') == std::string_view::npos ? name : m_context.keep(narrowed(name));
}

bool Variables::isOwn(std::string_view name)
{
    return m_own.find(name).has_value();
}

std::optional<NameTable::Entry> Variables::ownLike(std::string_view name)
{
    // Short words are all alike, and so are the members of a numbered series.
    const bool isTelling = countCodePoints(name) > 3 && !QChar::isDigit(codePointBefore(name, name.size()).value);
    return isTelling ? m_own.nearest(name, 1) : std::nullopt;
}

bool Variables::namesAny(Range range)
{
    for (Lexeme word; (word = readLexeme(m_context.text(), range)).kind != Lexeme::Kind::End;) {
        if (word.kind == Lexeme::Kind::Name && isOwn(m_context.text(word.range)))
            return true;
        range.begin = word.range.end;
    }
    return false;
}

VariableId Variables::resolve(std::string_view name, Range range)
{
    name = spelling(name);
    if (const auto own = m_own.find(name)) {
        m_context.checkSpelling(name, own->name, range);
        return own->id;
    }
    const VariableId id = m_unknown.exact(name);
    return id != kNone ? id : add(name, 0.0, {m_context.locate(range)});
}

VariableId Variables::read(Range name)
{
    const VariableId id = resolve(m_context.text(name), name);
    m_context.mention(Mention::Kind::Variable, Mention::Role::Use, id, name);
    m_variables[id].isRead = m_uses[id].isConsulted = true;
    return id;
}

VariableId Variables::assign(Range name)
{
    const VariableId id = resolve(m_context.text(name), name);
    m_context.mention(Mention::Kind::Variable, Mention::Role::Assignment, id, name);
    m_variables[id].isWritten = true;
    return id;
}

VariableId Variables::counterpart(VariableId variable, Range cause)
{
    const std::string_view name = m_variables[variable].name;
    const std::size_t dot = name.find('.');
    const bool isMine = isWord(name.substr(0, dot), "me");
    if (dot == std::string_view::npos || !(isMine || isWord(name.substr(0, dot), "you")))
        return variable;
    const std::string other = (isMine ? "YOU" : "ME") + std::string(name.substr(dot));
    const auto own = m_own.find(other);
    const VariableId id = own ? own->id : resolve(m_context.keep(other), cause);
    m_variables[id].isRead = m_uses[id].isConsulted = true;
    return id;
}

void Variables::reportUnknown()
{
    NameTable declared;
    for (VariableId id = 0; id < m_variables.size(); ++id) {
        if (id < builtin::kCount || m_variables[id].isDeclared)
            declared.add(m_variables[id].name, id);
    }
    for (VariableId id = builtin::kCount; id < m_variables.size(); ++id) {
        const Use &use = m_uses[id];
        const std::string_view name = m_variables[id].name;
        if (m_variables[id].isDeclared || use.isExcused || (use.isOwn && use.isConsulted))
            continue;
        const auto near = use.isOwn ? declared.nearest(name, 2) : m_own.nearest(name);
        if (use.isOwn && !near)
            continue;
        m_context.enter(use.first.file);
        m_context.report(suggesting(msg::kUnsetVariable, use.isOwn ? msg::kUnreadVariableNear : msg::kUnsetVariableNear,
                                    use.first.range, {std::string(name)}, near));
    }
}

} // namespace branchline::link
