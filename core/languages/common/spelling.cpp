#include "core/languages/common/spelling.h"

#include "core/languages/common/statement_parser.h"
#include "core/languages/line_edits.h"
#include "core/languages/reviser.h"
#include "core/text/lines.h"
#include "core/text/messages.h"

#include <algorithm>

namespace branchline {

std::shared_ptr<const ParsedNode> parseTrial(const Dialect &dialect, std::string text, const SyntaxSettings &settings)
{
    const Script script = parseScript(dialect, shareText(std::move(text)), settings);
    const auto isAdvice = [](const Diagnostic &diagnostic) {
        return diagnostic.severity() == Severity::Hint || msg::dependsOnName(diagnostic);
    };
    const bool isSound = script.nodes.size() == 1 && std::ranges::all_of(script.nodes[0].parsed->diagnostics, isAdvice);
    return isSound ? script.nodes[0].parsed : nullptr;
}

Result<std::string> checkedStatement(const Dialect &dialect, std::string source, std::string_view inner,
                                     const TextFrame &frame, const Manner &manner)
{
    const std::string text = frame.before + source + frame.after;
    const auto node = parseTrial(dialect, text, manner.settings);
    const auto holdsIt = [&](const Statement &statement) {
        return statement.range.begin >= frame.before.size() && statement.range.in(text).find(inner) != inner.npos;
    };
    if (node && std::ranges::any_of(node->statements, holdsIt))
        return source;
    return Error{Notation::tr("“%1” cannot be written here: %2 would take a sign in it for one of its own.")
                     .arg(toQString(inner), toQString(dialect.traits().title))};
}

Manner commonManner(const Script &script, const SyntaxSettings &settings, Index near)
{
    const std::string_view text = *script.text;
    near = std::min(near, sizeOf(script.nodes) - 1);
    Manner manner{settings};

    const Offset start = script.nodes[near].offset;
    const Offset end = lineEnd(text, start) < text.size() ? lineEnd(text, start) : lineEnd(text, 0);
    if (end < text.size())
        manner.lineEnd = Range{end, afterLineBreak(text, end)}.in(text);

    const auto hasBody = [](const ParsedNode &node) { return !node.header.empty() && !node.items.empty(); };
    if (const Index node = nearestNode(script, near, hasBody); node != kNone)
        manner.margin = indentAt(text, script.nodes[node].offset + script.nodes[node].parsed->items[0].range.begin);

    // What stands above the first header says little about the gaps between nodes.
    const Index first = script.firstHeadedNode();
    if (first != kNone && first + 1 < script.nodes.size()) {
        constexpr Index most = 3;
        Index blankLines = 0;
        const Index below = std::clamp(near + 1, first + 1, sizeOf(script.nodes) - 1);
        for (auto line = lineAbove(text, script.nodes[below].offset);
             line && trimmed(text, *line).empty() && blankLines < most; line = lineAbove(text, line->begin))
            ++blankLines;
        manner.blankLinesBetweenNodes = blankLines;
    }
    return manner;
}

Result<Done> checkAnyName(std::string_view name)
{
    if (trimmed(name).empty())
        return Error{Notation::tr("A name cannot be empty.")};
    if (trimmed(name) != name || std::ranges::any_of(name, [](char byte) { return isLineEnd(byte) || byte == 0; }))
        return Error{Notation::tr("A name cannot begin or end with a space, or have several lines.")};
    if (narrowed(name).find("::") != std::string::npos)
        return Error{Notation::tr("A name cannot hold “::”, which stands between a file and its node.")};
    return Done{};
}

QString joinedWords(std::string_view words, int most)
{
    std::string joined;
    for (Offset at = 0; at < words.size() && most > 0;) {
        Offset end = at;
        for (CodePoint found; isNameCharacter((found = codePointAt(words, end)).value) && found.value != '.';)
            end += found.size;
        if (end > at) {
            joined.append(joined.empty() ? "" : "_").append(Range{at, end}.in(words));
            --most;
        }
        at = end + codePointAt(words, end).size;
    }
    return toQString(joined);
}

Index declarationToFollow(const Script &script, Index node, std::string_view declaration)
{
    const ParsedNode &parsed = *script.nodes[node].parsed;
    const std::string_view text = std::string_view(*script.text).substr(script.nodes[node].offset);
    Index last = kNone;
    Index lastAlike = kNone;
    for (const Index item : childrenOf(parsed, kNone)) {
        const std::string found = declarationAt(parsed, text, item);
        last = found.empty() ? last : item;
        if (!found.empty() && found.starts_with("character") == declaration.starts_with("character"))
            lastAlike = item;
    }
    return lastAlike != kNone ? lastAlike : last;
}

std::string statementOf(const DraftFlow &flow)
{
    if (!flow.hasTarget())
        return flow.kind == DraftFlow::Kind::Return ? "return" : "end";
    return (flow.kind == DraftFlow::Kind::Call ? "call " : "goto ") + flow.target;
}

Snippet snippetOf(QString title, Snippet::Spot spot, const std::string &marked, const Manner &manner)
{
    std::string text = QByteArray::fromStdString(marked).replace('\n', manner.lineEnd.c_str()).toStdString();
    const auto takeMark = [&](std::string_view mark) {
        const std::size_t at = std::min(text.find(mark), text.size());
        text.erase(at, mark.size());
        return static_cast<Offset>(at);
    };
    const Offset begin = takeMark("‹");
    const Offset end = takeMark("›");
    return {std::move(title), spot, std::move(text), {begin, end}};
}

void addStatementSnippets(std::vector<Snippet> &snippets, Snippet::Spot spot,
                          const std::function<std::string(std::string_view)> &spell, const Manner &manner)
{
    const auto add = [&](const QString &title, std::string_view statement) {
        snippets.push_back(snippetOf(title, spot, spell(statement), manner));
    };
    add(Notation::tr("Declare a Character"), "character ‹Name›");
    add(Notation::tr("Declare a Variable"), "var ‹gold› = 0");
    add(Notation::tr("Declare a Variable of the Game"), "extern ‹level› = 1");
    add(Notation::tr("Change a Variable"), "set ‹gold› += 1");
    add(Notation::tr("Move Effect"), "effect ‹BRN 10%›");
    snippets.push_back(snippetOf(Notation::tr("Value in Text"), Snippet::Spot::Caret, "${‹gold›}", manner));
    snippets.push_back(snippetOf(Notation::tr("Tags"), Snippet::Spot::OwnLines, "//@ ‹mood=angry›", manner));
    snippets.push_back(snippetOf(Notation::tr("Comment"), Snippet::Spot::OwnLines,
                                 "// ‹" + Notation::tr("A note").toStdString() + "›", manner));
}

void LineWriter::add(std::string_view indent, const Result<std::string> &line)
{
    if (!line && !m_error)
        m_error = line.error();
    if (line)
        m_written.text.append(m_written.text.empty() ? "" : m_manner.lineEnd).append(indent).append(*line);
}

void LineWriter::addComments(std::string_view indent, const std::vector<std::string> &comments)
{
    for (const std::string &comment : comments)
        add(comment.empty() ? "" : indent, comment);
}

void LineWriter::beginNode()
{
    if (!m_written.text.empty())
        m_written.text += gapBetweenNodes(m_written.text, m_manner).substr(m_manner.lineEnd.size());
}

void LineWriter::differs(Location origin, QString message)
{
    m_written.differences.push_back({origin, std::move(message)});
}

Result<Written> LineWriter::take()
{
    if (m_error)
        return *m_error;
    return std::move(m_written);
}

Result<std::string> LineWriter::takeStep()
{
    if (m_error)
        return *m_error;
    return std::string(trimmed(m_written.text));
}

} // namespace branchline
