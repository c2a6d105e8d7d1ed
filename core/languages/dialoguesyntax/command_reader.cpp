#include "core/languages/dialoguesyntax/command_reader.h"

#include "core/languages/common/prose.h"
#include "core/languages/common/statement_parser.h"
#include "core/text/lines.h"
#include "core/text/messages.h"

#include <algorithm>

namespace branchline {
namespace {

using Kind = Element::Kind;

bool endsLikeASentence(std::string_view text)
{
    const char32_t last = narrowed(codePointBefore(text, text.size()).value);
    return last == '.' || last == '!' || last == '?' || last == U'…' || last == U'。';
}

class CommandReader
{
public:
    CommandReader(NodeBuilder &builder, const Element *command, std::span<const Element> text)
        : m_builder(builder), m_node(builder.node()), m_settings(builder.settings()), m_command(command), m_rest(text)
    {}

    bool read()
    {
        const bool isSpeech = readByName();
        for (const Element &element : m_rest) {
            if (element.kind == Kind::Comment)
                m_builder.comment(element.range);
        }
        return isSpeech;
    }

private:
    bool readByName()
    {
        const std::string_view name = m_command ? m_builder.text(m_command->inner) : "";
        if (m_command)
            m_builder.token(TokenKind::Marker, m_command->range);
        const bool hasCapitals = isInCapitals(name);
        const bool isKeyword = (hasCapitals || !has(Kind::Text)) && isCommandKeyword(name, m_settings);
        const bool isAlways = isKeyword && isAlwaysKeyword(name, m_settings);
        if (isWord(name, "choices")) {
            if (!isAlways && !has(Kind::Parameter))
                return readSpeech();
            readOptions();
        } else if (isAlways || (isKeyword && !has(Kind::Text))) {
            readStatement();
        } else if (hasCapitals && !has(Kind::Text)) {
            readGameCommand();
        } else {
            if (hasCapitals)
                m_node.capitalSpeakers.push_back(m_command->inner);
            return readSpeech();
        }
        return false;
    }

    [[nodiscard]] bool has(Kind kind) const { return std::ranges::find(m_rest, kind, &Element::kind) != m_rest.end(); }

    /// From the first element that is no comment to the last; empty if there is none.
    [[nodiscard]] std::span<const Element> content() const
    {
        std::span<const Element> found = m_rest;
        while (!found.empty() && found.front().kind == Kind::Comment)
            found = found.subspan(1);
        while (!found.empty() && found.back().kind == Kind::Comment)
            found = found.first(found.size() - 1);
        return found;
    }

    const Element &take()
    {
        const Element &taken = m_rest.front();
        m_rest = m_rest.subspan(1);
        if (taken.kind == Kind::Parameter)
            m_builder.token(TokenKind::Marker, taken.range);
        return taken;
    }

    void takeComments()
    {
        while (!m_rest.empty() && m_rest.front().kind == Kind::Comment)
            m_builder.comment(take().range);
    }

    [[nodiscard]] bool isOnThisLine(Kind kind, std::size_t ahead = 0) const
    {
        return ahead < m_rest.size() && m_rest[ahead].kind == kind && !m_rest[ahead].lineStart;
    }

    /// Text that may span lines: each is trimmed, and blank ones and comments are dropped.
    Span addLines(Range range, TokenKind colour)
    {
        const std::string_view text = m_builder.text().substr(0, range.end);
        const Index first = sizeOf(m_node.pieces);
        for (Offset start = range.begin, end = 0; start < range.end; start = afterLineBreak(text, end)) {
            end = lineEnd(text, start);
            const Range line = m_builder.trim({start, end});
            if (isComment(m_builder.text(line)) && beginsLine(line.begin)) {
                m_builder.token(TokenKind::Comment, line);
            } else if (!line.empty()) {
                if (sizeOf(m_node.pieces) > first)
                    m_node.pieces.push_back({.kind = Piece::Kind::LineBreak});
                addLine(line, colour);
            }
        }
        return spanSince(first, m_node.pieces);
    }

    Span addLine(Range line, TokenKind colour)
    {
        m_builder.token(colour, line);
        const Span pieces = addText(m_builder, line);
        if (colour == TokenKind::Prose)
            checkProse(line);
        return pieces;
    }

    /// `words` begin with `first`. One element of text is one trimmed line, and no comment.
    Span addWords(Range words, const Element *first)
    {
        const bool isOneLine = first && first->kind == Kind::Text && first->range == words && !words.empty();
        return isOneLine ? addLine(words, TokenKind::Prose) : addLines(words, TokenKind::Prose);
    }

    void checkProse(Range line)
    {
        const bool isWholeLine = beginsLine(line.begin);
        checkLineOfText(m_builder, line, isWholeLine);
        // As in `[GOTO {A}`, and `<SHOP` alone.
        for (const TokenPair *tokens : {&m_settings.command, &m_settings.branch}) {
            const std::string_view text = m_builder.text(line);
            if (!isWholeLine || text.front() != tokens->open.front() || !text.starts_with(tokens->open) ||
                text.find(tokens->close) != std::string_view::npos)
                continue;
            const Range word = leadingWord(m_builder.text(), {line.begin + sizeOf(tokens->open), line.end});
            const std::string_view name = m_builder.text(word);
            if (tokens == &m_settings.command ? isAlwaysKeyword(name, m_settings)
                                              : word.end == line.end && isInCapitals(name)) {
                const std::string opened = m_builder.copy({line.begin, word.end});
                m_builder.report(msg::kUnclosedToken, {line.begin, word.end}, {opened, tokens->close}).replacement =
                    opened + tokens->close;
            }
        }
    }

    [[nodiscard]] bool beginsLine(Offset at) const
    {
        for (CodePoint before; isSpace((before = codePointBefore(m_builder.text(), at)).value); at -= before.size) {
            if (before.value == '\n' || before.value == '\r')
                return true;
        }
        return false;
    }

    bool readSpeech()
    {
        if (!m_command)
            takeComments();
        const std::span<const Element> words = content();
        if (!m_command && words.empty())
            return false;
        Item line{.range = m_command ? m_command->range : words.front().range, .tags = m_builder.takeTags()};
        line.words = {line.range.end, line.range.end};
        if (!words.empty()) {
            line.range.end = words.back().range.end;
            line.words = words.size() == 1 ? words[0].inner : Range{words.front().range.begin, line.range.end};
            m_builder.token(TokenKind::Marker, words.front().range);
        }
        if (m_command)
            line.name = m_command->inner;
        m_builder.token(TokenKind::Speaker, line.name);
        line.text = addWords(line.words, words.empty() ? nullptr : words.data());
        m_builder.add(line);
        return true;
    }

    /// `{if …}`, `{once}` or `{once if …}`, whether or not the condition parses.
    [[nodiscard]] bool hasGuardForm(const Element &element) const
    {
        if (element.kind != Kind::Parameter || element.lineStart)
            return false;
        const Range word = leadingWord(m_builder.text(), element.inner);
        const Keyword keyword = keywordNamed(m_builder.text(word), m_settings);
        const Range rest = m_builder.trim({word.end, element.inner.end});
        return keyword == Keyword::If ||
               (keyword == Keyword::Once &&
                (rest.empty() || isWord(m_builder.text(leadingWord(m_builder.text(), rest)), "if")));
    }

    [[nodiscard]] bool isSoundGuard(const Element &element) const
    {
        return hasGuardForm(element) && readsAsGuardOrSet(m_builder.text(element.inner), m_settings);
    }

    /// Takes the guards that follow on this line, and extends `range` over them.
    Span takeGuards(Range &range, bool isAmongOptions)
    {
        const Index first = sizeOf(m_node.statements);
        while (!m_rest.empty() && hasGuardForm(m_rest.front())) {
            // `{if you say so} {FERRY}` is the next option.
            if (isAmongOptions && isOnThisLine(Kind::Parameter, 1) && !hasGuardForm(m_rest[1]) &&
                !isSoundGuard(m_rest[0]))
                break;
            const Element &guard = take();
            parseStatement(m_builder, guard.inner, StatementPlace::Guard);
            range.end = guard.range.end;
        }
        return spanSince(first, m_node.statements);
    }

    /// Adds the item for `statement`, inside an If when guards follow.
    Index addGuarded(Index statement)
    {
        Range range = m_node.statements[statement].range;
        const Span guards = takeGuards(range, false);
        if (guards.empty())
            return m_builder.addStatementItem(statement);
        const Index chain = m_builder.add({.kind = ItemKind::If, .range = range});
        const Index arm = m_builder.add({.kind = ItemKind::Arm, .range = range, .guards = guards});
        const Index item = m_builder.addStatementItem(statement);
        m_builder.close(arm);
        m_builder.close(chain);
        return item;
    }

    /// Takes a statement's argument: one parameter, or what stands on its line before any guards.
    Range takeArgument(Range &whole)
    {
        if (!isOnThisLine(Kind::Text)) {
            takeComments();
            if (m_rest.empty() || m_rest.front().kind != Kind::Parameter)
                return {whole.end, whole.end};
            whole.end = m_rest.front().range.end;
            return take().inner;
        }
        const Offset begin = m_rest.front().range.begin;
        while (isOnThisLine(Kind::Text) || (isOnThisLine(Kind::Parameter) && !hasGuardForm(m_rest.front())))
            whole.end = take().range.end;
        return {begin, whole.end};
    }

    void readStatement()
    {
        const Keyword keyword = keywordNamed(m_builder.text(m_command->inner), m_settings);
        const bool takesNothing = keyword == Keyword::End || keyword == Keyword::Return;
        Range whole = m_command->range;
        const Range argument = takesNothing ? Range{whole.end, whole.end} : takeArgument(whole);
        if (argument.empty() && (keyword == Keyword::Goto || keyword == Keyword::Call)) {
            m_builder.token(TokenKind::Keyword, m_command->inner);
            m_builder.report(msg::kEmptyTarget, whole, {m_builder.copy(m_command->range)});
            return;
        }
        const Index item = addGuarded(parseStatement(m_builder, whole, m_command->inner, argument));
        m_node.items[item].targetMayBeEnd = true;
        if (const std::span<const Element> stray = content(); !stray.empty()) {
            m_builder.report(msg::kTextAfterStatement, {stray.front().range.begin, stray.back().range.end},
                             {m_builder.copy(m_command->range), spelt(m_settings.command, "")});
        }
    }

    /// Reads it both ways, since only linking knows whether the name is a speaker's.
    void readGameCommand()
    {
        const Index either = m_builder.add({.kind = ItemKind::SpeechOrCommand, .name = m_command->inner});
        readSpeech();
        m_node.items[either].range = m_node.items.back().range;

        Statement command{.range = m_command->range, .name = m_command->inner};
        m_builder.token(TokenKind::Command, m_command->inner);
        const Index firstPiece = addText(m_builder, m_command->inner).first;
        const std::size_t guards = trailingGuards();
        Index parameters = 0;
        for (takeComments(); content().size() > guards; ++parameters) {
            const Element &parameter = take();
            command.range.end = parameter.range.end;
            command.argument = parameter.inner;
            m_node.pieces.push_back({.kind = Piece::Kind::WordBreak});
            addLines(parameter.inner, TokenKind::Command);
            if (content().size() > guards)
                takeComments();
        }
        command.forGame = spanSince(firstPiece, m_node.pieces);
        if (parameters == 1 && endsLikeASentence(m_builder.text(command.argument))) {
            command.cause =
                append(m_node.causes, {&msg::kCommandOrSpeech, command.range, {m_builder.copy(command.name)}});
        }
        addGuarded(append(m_node.statements, command));
        m_builder.close(either);
    }

    /// How many of a game command's last parameters are guards. Its first is one only if it parses.
    [[nodiscard]] std::size_t trailingGuards() const
    {
        const std::span<const Element> all = content();
        std::size_t first = all.size();
        while (first > 0 && (first > 1 ? hasGuardForm(all[first - 1]) : isSoundGuard(all[0])))
            --first;
        return all.size() - first;
    }

    void readOptions()
    {
        m_builder.token(TokenKind::Keyword, m_command->inner);
        if (!has(Kind::Text) && !has(Kind::Parameter)) {
            m_builder.report(msg::kEmptyChoices, m_command->range, {m_builder.copy(m_command->range)});
            return;
        }
        const Index choice = m_builder.add({.kind = ItemKind::Choice, .range = m_command->range});
        for (takeComments(); !m_rest.empty(); takeComments())
            readOption();
        m_builder.close(choice);
    }

    void readOption()
    {
        const Element &first = take();
        Item option{.kind = ItemKind::Option, .range = first.range, .words = first.inner, .tags = m_builder.takeTags()};
        // In `{smiles} Hello {TARGET}` the first braces are part of the text.
        if (first.kind == Kind::Parameter && isOnThisLine(Kind::Text))
            option.words = option.range = {first.range.begin, take().range.end};
        option.text = addWords(option.words, &first);

        const auto isCondition = [&](const Element &element) {
            return isSoundGuard(element) && !isWord(m_builder.text(element.inner), "once");
        };
        const Element *target = isOnThisLine(Kind::Parameter) && !isCondition(m_rest.front()) ? &take() : nullptr;
        if (target)
            option.range.end = target->range.end;
        option.guards = takeGuards(option.range, target != nullptr);
        if (!target && !option.guards.empty() && isOnThisLine(Kind::Parameter))
            option.range.end = take().range.end;

        const Index item = m_builder.add(option);
        if (!target || target->inner.empty()) {
            m_builder.report(msg::kMissingTarget, option.range, {spelt(m_settings.parameter, "END")});
            return;
        }
        if (option.words.empty())
            m_builder.report(msg::kEmptyOption, option.range);
        m_builder.addStatementItem(addFlowStatement(m_builder, Keyword::Goto, target->range, target->inner));
        m_node.items.back().targetMayBeEnd = true;
        m_builder.close(item);
    }

    NodeBuilder &m_builder;
    ParsedNode &m_node;
    const SyntaxSettings &m_settings;
    const Element *m_command;
    /// The command's text that has not been read yet.
    std::span<const Element> m_rest;
};

} // namespace

bool readCommand(NodeBuilder &builder, const Element *command, std::span<const Element> text)
{
    return CommandReader(builder, command, text).read();
}

bool isAlwaysKeyword(std::string_view name, const SyntaxSettings &settings)
{
    return isInCapitals(name) && name != "SPEAKER" && isCommandKeyword(name, settings);
}

} // namespace branchline
