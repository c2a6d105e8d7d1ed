#include "core/editing/quick_fixes.h"

#include "core/editing/structure/gestures.h"
#include "core/story/lookup.h"
#include "core/text/lines.h"
#include "core/text/messages.h"
#include "core/text/unicode.h"

#include <QCoreApplication>

#include <algorithm>

namespace branchline {
namespace {

/// A first value of the kind that the story treats the variable as.
std::string_view likelyValue(const Story &story, VariableId variable)
{
    const auto opOf = [&](ExprId id) { return id == kNone ? Op::Number : story.expressions[id].op; };
    const auto isIt = [&](ExprId id) { return opOf(id) == Op::Variable && story.expressions[id].subject == variable; };
    bool isFlag = std::ranges::any_of(story.arms, isIt, &Arm::guard);
    for (const Expression &expression : story.expressions) {
        if (std::ranges::none_of(expression.operands, isIt))
            continue;
        const auto meets = [&](Op op) { return std::ranges::count(expression.operands, op, opOf) > 0; };
        if (isComparison(expression.op) && meets(Op::String))
            return "\"\"";
        if ((expression.op < Op::And || expression.op > Op::If) && !meets(Op::Boolean))
            return "0";
        isFlag = true;
    }
    return isFlag ? "false" : "0";
}

/// Indents the lines of a node with a tab for each level that the parser saw.
void indentWithTabs(std::string_view text, const Script::PlacedNode &node, std::vector<TextEdit> &edits)
{
    const std::vector<Item> &items = node.parsed->items;
    std::vector<Index> open;
    Offset done = node.offset + node.parsed->header.end;
    for (Index index = 0; index < items.size(); ++index) {
        std::erase_if(open, [&](Index outer) { return items[outer].after <= index; });
        // The comments above a line go with it.
        for (const Offset begin = node.offset + items[index].range.begin; done <= begin;) {
            const Offset end = lineEnd(text, done);
            const Range indent{done, skipSpace(text, {done, end})};
            if (indent.end < end && indent.in(text) != std::string(open.size(), '\t'))
                edits.push_back({indent, std::string(open.size(), '\t')});
            done = end == text.size() ? kNone : afterLineBreak(text, end);
        }
        const ItemKind kind = items[index].kind;
        if (kind == ItemKind::Option || kind == ItemKind::Arm || kind == ItemKind::Vary)
            open.push_back(index);
    }
}

class Fixer
{
    Q_DECLARE_TR_FUNCTIONS(Fixer)
public:
    Fixer(const Snapshot &snapshot, Location place)
        : m_snapshot(snapshot),
          m_story(snapshot.story),
          m_file(place.file),
          m_range(place.range),
          m_text(snapshot.textOf(place.file))
    {}

    std::vector<QuickFix> fix(const Diagnostic &problem) &&
    {
        if (const std::optional<std::string> &text = problem.replacement) {
            const QString title = problem.message == &msg::kArrowInText  ? tr("Move it to the next line")
                                  : problem.message == &msg::kLinkInText ? tr("Make it an option")
                                  : text->empty()                        ? tr("Remove it")
                                                                         : tr("Change to %1").arg(toQString(*text));
            add(title, m_file, {{m_range, *text}});
        }
        if (!m_snapshot.scripts[m_file].dialect)
            return std::move(m_fixes);

        const Message *message = problem.message;
        const bool meansEnd = isWord(m_range.in(m_text), "end") || isWord(m_range.in(m_text), "done");
        if (message == &msg::kUnknownNode || message == &msg::kUnknownNodeNear)
            createNode();
        else if ((message == &msg::kUnknownEnd || message == &msg::kLeftToGame) && linkHere())
            meansEnd ? rewriteLink(tr("End the conversation here"), DraftFlow::Kind::End) : createNode();
        else if (message == &msg::kLostReturn)
            rewriteLink(tr("Make it a jump"), DraftFlow::Kind::Jump);
        else if (problem.code() == Code::UnknownVariable || message == &msg::kMixedCondition)
            declareVariable(problem.arguments.front());
        else if (message == &msg::kUndeclaredSpeaker || message == &msg::kSimilarSpeaker ||
                 message == &msg::kCommandOrSpeech)
            declareCharacter(problem.arguments.front());
        else if (message == &msg::kSpaceIndentation || message == &msg::kUnevenSpaces)
            turnSpacesIntoTabs();
        else if (message == &msg::kSpacesAfterTabs)
            add(tr("Turn spaces into tabs"), m_file,
                {{m_range, std::string(std::ranges::count(m_range.in(m_text), '\t') + 1, '\t')}});
        return std::move(m_fixes);
    }

    /// For the `Name:` that the range begins in, if it is no speaker yet.
    std::optional<Advice> adviseOnSpeaker() &&
    {
        const Script::PlacedNode &node = nodeHere();
        for (const Item &item : node.parsed->items) {
            if (!item.speakerIsTentative || !item.name.shifted(node.offset).touches(m_range.begin))
                continue;
            Range name = item.name.shifted(node.offset);
            name = trimmed(m_text,
                           {name.begin, name.begin + sizeOf(name.in(m_text).substr(0, name.in(m_text).find('(')))});
            const std::string key = folded(name.in(m_text));
            const auto isIt = [&](const Character &known) { return known.isDeclared() && folded(known.name) == key; };
            if (std::ranges::count(key, ' ') > 2 || std::ranges::any_of(m_story.characters, isIt))
                break;
            declareCharacter(name.in(m_text));
            return Advice{
                name,
                tr("“%1” is part of the text until it is declared as a character.").arg(toQString(name.in(m_text))),
                std::move(m_fixes)};
        }
        return std::nullopt;
    }

private:
    void add(const QString &title, FileId file, std::vector<TextEdit> edits)
    {
        m_fixes.push_back({title, {{{m_snapshot.project.files[file].path, std::move(edits)}}}});
    }

    [[nodiscard]] const Script::PlacedNode &nodeHere() const
    {
        const Script &script = m_snapshot.scripts[m_file];
        return script.nodes[script.nodeAt(m_range.begin)];
    }

    /// The jump or call that the problem is in, if it is in one.
    [[nodiscard]] const Item *linkHere() const
    {
        const auto &[offset, node] = nodeHere();
        for (const Item &item : node->items) {
            const Statement *statement = item.kind == ItemKind::Statement ? &node->statements[item.statement] : nullptr;
            if (statement && (statement->keyword == Keyword::Goto || statement->keyword == Keyword::Call) &&
                !statement->name.empty() && item.range.contains(m_range.begin - offset))
                return &item;
        }
        return nullptr;
    }

    void createNode()
    {
        FileId file = m_file;
        for (const Mention &mention : m_snapshot.mentions) {
            const Range range = mention.location.range;
            if (mention.kind == Mention::Kind::Conversation && mention.location.file == m_file &&
                range.end <= m_range.begin && m_range.begin - range.end < 16 &&
                narrowed(trimmed(Range{range.end, m_range.begin}.in(m_text))) == "::")
                file = m_story.conversations[mention.id].file;
        }
        // The problem may be that there is no such file.
        const std::string_view rest = m_text.substr(skipSpace(m_text, {m_range.end, sizeOf(m_text)}));
        if (conversationOf(m_story, file) == kNone || narrowed(rest.substr(0, 6)).starts_with("::"))
            return;
        const NodeId after = file == m_file ? nodeAt(m_story, file, m_range.begin) : kNone;
        if (Result<ProjectEdit> edit = addNode(m_snapshot, file, m_range.in(m_text), after))
            m_fixes.push_back({tr("Create it"), std::move(*edit)});
    }

    void rewriteLink(const QString &title, DraftFlow::Kind kind)
    {
        const Item *link = linkHere();
        if (!link)
            return;
        const auto &[offset, node] = nodeHere();
        DraftFlow flow{kind};
        if (flow.hasTarget())
            flow.target = node->statements[link->statement].name.shifted(offset).in(m_text);
        if (link->targetMayBeEnd && kind == DraftFlow::Kind::End)
            return add(title, m_file, {{m_range, "END"}});
        const Manner manner = mannerOf(m_snapshot, m_file, nodeAt(m_story, m_file, m_range.begin));
        if (const Result<std::string> step = m_snapshot.scripts[m_file].dialect->notation()->writeStep({flow}, manner))
            add(title, m_file, {{link->range.shifted(offset), *step}});
    }

    void declare(const QString &title, const std::string &declaration)
    {
        // A moves file holds no declarations.
        const bool canHoldIt = conversationOf(m_story, m_file) != kNone;
        if (!canHoldIt && m_story.start == kNone)
            return;
        const FileId file = canHoldIt ? m_file : m_story.conversations[m_story.start].file;
        const Script &script = m_snapshot.scripts[file];
        if (const Result<TextEdit> edit =
                script.dialect->notation()->declare(script, declaration, mannerOf(m_snapshot, file)))
            add(title, file, {*edit});
    }

    void declareVariable(const std::string &name)
    {
        const std::string rest = name + " = " + std::string(likelyValue(m_story, findVariable(m_story, name)));
        declare(tr("Declare the variable"), "var " + rest);
        declare(tr("Declare it as the game's"), "extern " + rest);
    }

    void declareCharacter(std::string_view name)
    {
        declare(tr("Declare the character"), "character " + std::string(name));
    }

    /// In every node of the file that has that problem.
    void turnSpacesIntoTabs()
    {
        std::vector<TextEdit> edits;
        for (const Script::PlacedNode &node : m_snapshot.scripts[m_file].nodes) {
            if (std::ranges::count(node.parsed->diagnostics, &msg::kSpaceIndentation, &Diagnostic::message) > 0)
                indentWithTabs(m_text, node, edits);
        }
        add(tr("Turn spaces into tabs"), m_file, std::move(edits));
    }

    const Snapshot &m_snapshot;
    const Story &m_story;
    FileId m_file;
    Range m_range;
    std::string_view m_text;
    std::vector<QuickFix> m_fixes;
};

} // namespace

std::vector<QuickFix> fixesFor(const Snapshot &snapshot, const Diagnostic &problem)
{
    return Fixer(snapshot, {problem.file, problem.range}).fix(problem);
}

std::vector<Advice> adviceAt(const Snapshot &snapshot, FileId file, Offset offset, Reach reach)
{
    constexpr std::size_t most = 3;
    const std::string_view text = snapshot.textOf(file);
    const Range line = trimmed(text, {lineStart(text, offset), lineEnd(text, offset)});
    std::vector<Advice> advice;
    for (const Range within : {Range{offset, offset}, Range{lineStart(text, offset), lineEnd(text, offset)}}) {
        std::vector<const Diagnostic *> problems;
        for (const Diagnostic &problem : snapshot.diagnostics) {
            if (problem.file == file && problem.range.begin <= within.end && problem.range.end >= within.begin)
                problems.push_back(&problem);
        }
        std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
        for (const Diagnostic *problem : std::span(problems).first(std::min(problems.size(), most)))
            advice.push_back({problem->range, problem->text(), fixesFor(snapshot, *problem)});
        const Offset name = within.empty() ? offset : line.begin;
        if (advice.empty() && snapshot.scripts[file].dialect) {
            if (std::optional<Advice> onSpeaker = Fixer(snapshot, {file, {name, name}}).adviseOnSpeaker())
                advice.push_back(std::move(*onSpeaker));
        }
        if (!advice.empty() || reach == Reach::Spot)
            break;
    }
    return advice;
}

} // namespace branchline
