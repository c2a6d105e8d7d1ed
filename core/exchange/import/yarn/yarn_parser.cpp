#include "core/exchange/import/manuscript.h"
#include "core/exchange/import/yarn/yarn_syntax.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace branchline::importing::yarn {
namespace {

using Kind = Statement::Kind;
using Doubt = Statement::Doubt;

bool isFiller(const Token &token)
{
    return token.statement.kind == Kind::Comment || token.statement.kind == Kind::EmptyLine;
}

/// Whether nothing behind these options could ever run.
bool allLeave(const std::vector<Statement> &options)
{
    const auto leaves = [](const Statement &option) {
        return std::ranges::any_of(option.body, [](const Statement &statement) {
            return statement.kind == Kind::Jump || statement.kind == Kind::Stop;
        });
    };
    const auto isAlwaysThere = [](const Statement &option) { return !option.term && !option.once; };
    return std::ranges::all_of(options, leaves) && std::ranges::any_of(options, isAlwaysThere);
}

/// Nests the tokens of one node. Indentation counts below an arrow, and nowhere else.
class BodyParser
{
public:
    explicit BodyParser(std::vector<Token> &tokens) : m_tokens(tokens), m_nextContent(tokens.size() + 1, tokens.size())
    {
        for (std::size_t at = tokens.size(); at-- > 0;)
            m_nextContent[at] = isFiller(tokens[at]) ? m_nextContent[at + 1] : at;
    }

    void parseBlock(std::vector<Statement> &block, Index indent)
    {
        ++m_depth;
        while (isInBlock(indent)) {
            Token &token = m_tokens[m_at];
            const Kind kind = token.statement.kind;
            if (token.arrow != Token::Arrow::None && m_depth <= kDeepestBlock / 2) {
                block.push_back(parseGroup(indent));
            } else if (kind == Kind::If && m_depth <= kDeepestBlock / 2) {
                block.push_back(parseIf());
            } else {
                const bool isMisplaced =
                    token.arrow != Token::Arrow::None || kind == Kind::If || kind == Kind::Else || kind == Kind::EndIf;
                if (indent > 0 && followsBareLine() && !isFiller(token))
                    token.statement.doubt = Doubt::JoinedOverEmptyLine;
                block.push_back(take());
                block.back().kind = isMisplaced ? Kind::Broken : kind;
            }
        }
        --m_depth;
    }

private:
    Statement take() { return std::move(m_tokens[m_at++].statement); }

    /// The next token that is no comment or empty line; null at the end.
    [[nodiscard]] const Token *content() const
    {
        return m_nextContent[m_at] < m_tokens.size() ? &m_tokens[m_nextContent[m_at]] : nullptr;
    }

    [[nodiscard]] bool followsBareLine() const
    {
        return m_at > 0 && m_tokens[m_at - 1].statement.kind == Kind::EmptyLine && m_tokens[m_at - 1].indent == 0;
    }

    [[nodiscard]] bool isInBlock(Index indent) const
    {
        if (m_at == m_tokens.size())
            return false;
        const Token &token = m_tokens[m_at];
        if (isFiller(token)) {
            const bool isIndentedComment = token.statement.kind == Kind::Comment && token.indent >= indent;
            return indent == 0 || isIndentedComment || (content() && content()->indent >= indent);
        }
        const bool closes = token.statement.kind == Kind::Else || token.statement.kind == Kind::EndIf;
        return token.indent >= indent && !(closes && m_openIfs > 0);
    }

    Statement parseIf()
    {
        Statement chain{Kind::If, m_tokens[m_at].statement.line, m_tokens[m_at].statement.source};
        ++m_openIfs;
        do {
            Statement &clause = chain.body.emplace_back(take());
            clause.kind = Kind::Clause;
            parseBlock(clause.body, 0);
        } while (m_at < m_tokens.size() && m_tokens[m_at].statement.kind == Kind::Else);
        --m_openIfs;
        if (m_at == m_tokens.size()) {
            chain.doubt = Doubt::Unclosed;
            return chain;
        }
        for (const std::string_view comment : take().comments)
            chain.body.back().body.push_back({.kind = Kind::Comment, .text = comment});
        return chain;
    }

    Statement parseGroup(Index indent)
    {
        const Token::Arrow arrow = m_tokens[m_at].arrow;
        Statement group{arrow == Token::Arrow::Option ? Kind::Options : Kind::LineGroup, m_tokens[m_at].statement.line};
        bool hasJoined = false;
        while (content() && content()->arrow == arrow && content()->indent >= indent) {
            Statement &item = m_tokens[m_nextContent[m_at]].statement;
            if (!group.body.empty() && isParted(group.body.back(), indent)) {
                // Before Yarn Spinner 2.3 an empty line meant nothing. Where the rest could never run, so it was meant.
                hasJoined = hasJoined || (group.kind == Kind::Options && allLeave(group.body));
                item.doubt = hasJoined ? Doubt::JoinedOverEmptyLine : Doubt::PartedByEmptyLine;
                if (!hasJoined)
                    break;
            }
            std::vector<std::string_view> above;
            while (isFiller(m_tokens[m_at])) {
                if (const Statement filler = take(); filler.kind == Kind::Comment)
                    above.push_back(filler.text);
            }
            item.comments.insert(item.comments.begin(), above.begin(), above.end());
            parseItem(group.body);
        }
        return group;
    }

    /// Whether an empty line ends the group here. One that keeps the indentation, behind a nested body, does not.
    [[nodiscard]] bool isParted(const Statement &above, Index indent) const
    {
        const auto between = std::span(m_tokens).subspan(m_at, m_nextContent[m_at] - m_at);
        return std::ranges::any_of(between, [&](const Token &token) {
            return token.statement.kind == Kind::EmptyLine &&
                   (indent == 0 || token.indent < indent || above.body.empty());
        });
    }

    void parseItem(std::vector<Statement> &items)
    {
        const Index own = m_tokens[m_at].indent;
        Statement &item = items.emplace_back(take());
        if (m_at == m_tokens.size() ||
            (m_tokens[m_at].statement.kind == Kind::EmptyLine && m_tokens[m_at].indent <= own))
            return;
        parseBlock(item.body, content() ? std::max(content()->indent, own + 1) : own + 1);
    }

    std::vector<Token> &m_tokens;
    std::vector<std::size_t> m_nextContent;
    std::size_t m_at = 0;
    int m_depth = 0;
    int m_openIfs = 0;
};

class FileParser
{
public:
    File parse(std::string_view text)
    {
        for (Offset start = 0, end = 0; start < text.size(); start = afterLineBreak(text, end)) {
            end = lineEnd(text, start);
            ++m_line;
            const std::string_view line = Range{start, end}.in(text);
            const std::string_view content = trimmed(line);
            if (m_isInBody && !content.starts_with("===")) {
                scanLine(line, m_line, m_tokens);
            } else if (m_isInBody) {
                endNode();
                readHeader(trimmed(content.substr(std::min(content.size(), content.find_first_not_of('=')))));
            } else {
                readHeader(content);
            }
        }
        if (m_isInBody || !m_node.title.empty())
            endNode();
        m_file.rest = std::move(m_node.preface);
        for (const Header &header : m_node.headers)
            m_file.rest.push_back({Kind::Broken, header.line, header.source});
        return std::move(m_file);
    }

private:
    void readHeader(std::string_view line)
    {
        if (line.empty())
            return;
        m_isInBody = line.starts_with("---");
        if (m_isInBody) {
            m_node.line = m_node.title.empty() ? m_line : m_node.line;
            line = trimmed(line.substr(std::min(line.size(), line.find_first_not_of('-'))));
            return line.empty() ? void() : scanLine(line, m_line, m_tokens);
        }
        const std::string_view key = identifierAt(line);
        std::string_view value = trimmed(line.substr(key.size()));
        if (line.starts_with("//") || line.starts_with('#'))
            return addComment(line);
        if (key.empty() || !value.starts_with(':'))
            return m_node.preface.push_back({Kind::Broken, m_line, line});

        const std::size_t comment = findOutsideStrings(value, 1, "//");
        if (comment != std::string_view::npos)
            addComment(value.substr(comment));
        value = trimmed(value.substr(0, comment).substr(1));
        if (key == "title" && m_node.title.empty()) {
            m_node.title = value;
            m_node.line = m_line;
        } else {
            m_node.headers.push_back({key, value, m_line, line});
        }
    }

    void addComment(std::string_view comment)
    {
        comment.remove_prefix(std::min(comment.size(), comment.find_first_not_of('/')));
        m_node.preface.push_back({Kind::Comment, m_line, comment, comment});
    }

    void endNode()
    {
        m_node.body.reserve(m_tokens.size());
        BodyParser(m_tokens).parseBlock(m_node.body, 0);
        m_tokens.clear();
        m_file.nodes.push_back(std::exchange(m_node, {}));
        m_isInBody = false;
    }

    File m_file;
    Node m_node;
    std::vector<Token> m_tokens;
    Index m_line = 0;
    bool m_isInBody = false;
};

} // namespace

File parseFile(std::string_view text)
{
    return FileParser().parse(text);
}

} // namespace branchline::importing::yarn
