#include "core/languages/nldialogue/nldialogue.h"

#include "core/languages/common/prose.h"
#include "core/languages/common/statement_parser.h"
#include "core/languages/nldialogue/indentation.h"
#include "core/languages/nldialogue/nldialogue_notation.h"
#include "core/languages/nldialogue/option_line.h"
#include "core/languages/nldialogue/other_syntax.h"
#include "core/languages/script.h"
#include "core/text/limits.h"
#include "core/text/messages.h"

#include <algorithm>
#include <utility>

namespace branchline {
namespace {

constexpr const char *kNodeWord = QT_TRANSLATE_NOOP("Diagnostic", "scope");

struct NestedLine {
    Range content;
    Index depth;
    /// How many of the scope's source lines, comments among them, stand above it.
    Index above;
};

/// Reads the lines of one scope into items.
class ScopeReader
{
public:
    ScopeReader(NodeBuilder &builder, std::span<const SourceLine> source, std::vector<NestedLine> &lines)
        : m_builder(builder), m_source(source), m_lines(lines)
    {}

    /// `nextHeader` is empty at the end of the file.
    void read(const SourceLine &nextHeader)
    {
        m_lines.clear();
        Indentation indentation(m_builder);
        for (Index index = 0; index < m_source.size(); ++index) {
            const SourceLine &line = m_source[index];
            if (line.isComment)
                continue;
            if (m_builder.text()[line.content.begin] == '=')
                readHeader(line);
            else
                m_lines.push_back({line.content, indentation.depthOf(line), index});
        }
        readBlock(0);
        readCommentsUpTo(sizeOf(m_source));
        // The next scope cannot know that spaces nest here.
        const Range nextIndent{nextHeader.start, nextHeader.content.begin};
        if (indentation.countsAsIndented(nextIndent))
            m_builder.report(msg::kIndentedScope, nextIndent).replacement = "";
    }

private:
    void readHeader(const SourceLine &line)
    {
        const Range indent{line.start, line.content.begin};
        if (m_builder.text(indent).find('\t') != std::string_view::npos)
            m_builder.report(msg::kIndentedScope, indent).replacement = "";
        m_builder.setHeader(line.content, m_builder.trim({line.content.begin + 1, line.content.end}), kNodeWord);
        checkForKnot(m_builder, line.content);
    }

    void readCommentsUpTo(Index limit)
    {
        for (; m_nextSource < limit; ++m_nextSource) {
            if (m_source[m_nextSource].isComment)
                m_builder.comment(m_source[m_nextSource].content);
        }
    }

    /// The first character of the next line if it is at `depth`, and otherwise 0.
    [[nodiscard]] char markerAt(Index depth) const
    {
        const bool isThere = m_next < m_lines.size() && m_lines[m_next].depth == depth;
        return isThere ? m_builder.text()[m_lines[m_next].content.begin] : '\0';
    }

    [[nodiscard]] bool hasLineBelow(Index depth) const
    {
        return m_next < m_lines.size() && m_lines[m_next].depth > depth;
    }

    Range takeLine()
    {
        readCommentsUpTo(m_lines[m_next].above);
        return m_lines[m_next++].content;
    }

    void readBlock(Index depth)
    {
        // The If that an `else` would continue.
        Index openChain = kNone;
        bool followsChoice = false;
        while (m_next < m_lines.size() && m_lines[m_next].depth >= depth) {
            if (depth > limits::kNesting)
                return skipTooDeep(depth);
            const char marker = markerAt(depth);
            const Index chain = std::exchange(openChain, kNone);
            if (marker == '*')
                readChoice(depth);
            else if (marker == '#')
                openChain = readHashLine(depth, chain, followsChoice);
            else
                readPlainLine(depth, followsChoice);
            followsChoice = marker == '*';
        }
    }

    void skipTooDeep(Index depth)
    {
        m_builder.report(msg::kBlocksTooDeep, m_lines[m_next].content);
        while (hasLineBelow(depth - 1))
            takeLine();
    }

    void readChoice(Index depth)
    {
        const Index choice = m_builder.add({.kind = ItemKind::Choice, .range = m_lines[m_next].content});
        while (markerAt(depth) == '*') {
            const Index option = m_builder.add(readOptionLine(m_builder, takeLine()));
            checkForOtherMarkup(m_builder, m_builder.node().items[option]);
            readBlock(depth + 1);
            m_builder.close(option);
        }
        m_builder.close(choice);
    }

    /// Gives the If that an `else` can now continue, or kNone.
    Index readHashLine(Index depth, Index chain, bool followsChoice)
    {
        const Range line = takeLine();
        const Range content = m_builder.trim({line.begin + 1, line.end});
        m_builder.token(TokenKind::Keyword, {line.begin, line.begin + 1});
        const bool hasBlock = hasLineBelow(depth);
        const StatementPlace place = !hasBlock        ? StatementPlace::Step
                                     : chain == kNone ? StatementPlace::Block
                                                      : StatementPlace::BlockAfterIf;
        const Index index = content.empty() ? kNone : parseStatement(m_builder, content, place);
        if (index == kNone)
            m_builder.report(msg::kEmptyCommand, line, {"#"});
        if (!hasBlock) {
            if (index != kNone)
                m_builder.add({.kind = ItemKind::Statement, .range = line, .statement = index});
            return kNone;
        }

        const Statement statement = index == kNone ? Statement{} : m_builder.node().statements[index];
        const bool parses = statement.cause == kNone;
        const bool isVary = statement.keyword == Keyword::Vary && parses;
        const bool isElse = statement.keyword == Keyword::Else;
        if (isVary || !isElse || chain == kNone)
            chain = m_builder.add({.kind = isVary ? ItemKind::Vary : ItemKind::If, .range = line, .statement = index});
        const Span guards = index == kNone ? Span{} : Span{index, 1};
        const Index arm = isVary ? chain : m_builder.add({.kind = ItemKind::Arm, .range = line, .guards = guards});

        const bool beginsWithOption = markerAt(depth + 1) == '*';
        readBlock(depth + 1);
        m_builder.close(arm);
        m_builder.close(chain);
        if (beginsWithOption && (followsChoice || markerAt(depth) == '*'))
            m_builder.report(msg::kSplitChoice, line);
        return isVary || (isElse && parses && statement.value == kNone) ? kNone : chain;
    }

    void readPlainLine(Index depth, bool followsChoice)
    {
        const Range line = takeLine();
        const std::string_view text = m_builder.text(line);
        const bool isCall = text.starts_with("->");
        if (!isCall && !text.starts_with("<-")) {
            const Index item = m_builder.add(readSpokenLine(m_builder, line));
            if (withoutEscape(m_builder.text(), line) == line) {
                checkForGuardOnLine(m_builder, line);
                if (!checkForOtherStatement(m_builder, line,
                                            followsChoice || hasLineBelow(depth) || markerAt(depth) == '*'))
                    checkForOtherMarkup(m_builder, m_builder.node().items[item]);
            }
            return;
        }
        const Range arrow{line.begin, line.begin + 2};
        const Range rest = m_builder.trim({arrow.end, line.end});
        m_builder.token(TokenKind::Target, arrow);
        if (!isCall) {
            if (!rest.empty())
                m_builder.report(msg::kTextAfterReturn, rest, {m_builder.copy(rest)}).replacement = "";
            m_builder.addStatementItem(addFlowStatement(m_builder, Keyword::Return, line));
        } else if (rest.empty()) {
            m_builder.report(msg::kEmptyTarget, arrow, {"->"});
        } else {
            m_builder.addStatementItem(addFlowStatement(m_builder, Keyword::Call, line, rest));
        }
    }

    NodeBuilder &m_builder;
    std::span<const SourceLine> m_source;
    std::vector<NestedLine> &m_lines;
    Index m_next = 0;
    Index m_nextSource = 0;
};

bool runs(const ParsedNode &node, const Item &item)
{
    if (item.kind != ItemKind::Statement)
        return true;
    const Statement &statement = node.statements[item.statement];
    const Keyword keyword = statement.keyword;
    const bool onlyDeclares = keyword == Keyword::Var || keyword == Keyword::Extern || keyword == Keyword::Character ||
                              keyword == Keyword::Speaker;
    return !onlyDeclares || statement.cause != kNone;
}

class NlDialogue : public Dialect
{
public:
    NlDialogue() : Dialect({"nldialogue", "NLDialogue", "nld", kNodeWord}) {}

    Offset parseNode(NodeBuilder &builder) const override
    {
        auto &[source, lines] = builder.scratch<std::pair<std::vector<SourceLine>, std::vector<NestedLine>>>();
        bool hasContent = false;
        SourceLine nextHeader;
        const Offset size = collectLines(builder.text(), source, [&](const SourceLine &line) {
            if (line.isComment || !std::exchange(hasContent, true) || builder.text()[line.content.begin] != '=')
                return true;
            nextHeader = line;
            return false;
        });
        ScopeReader(builder, source, lines).read(nextHeader);
        return size;
    }

    [[nodiscard]] const Notation *notation() const override { return &nlDialogueNotation(); }

    Index findStart(const Script &script, std::vector<Diagnostic> & /*diagnostics*/) const override
    {
        const ParsedNode &first = *script.nodes.front().parsed;
        const bool isIdlePreamble = first.header.empty() && std::ranges::none_of(first.items, [&](const Item &item) {
                                        return runs(first, item);
                                    });
        return isIdlePreamble && script.nodes.size() > 1 ? 1 : 0;
    }
};

} // namespace

const Dialect &nlDialogue()
{
    static const NlDialogue dialect;
    return dialect;
}

} // namespace branchline
