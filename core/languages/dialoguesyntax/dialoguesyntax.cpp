#include "core/languages/dialoguesyntax/dialoguesyntax.h"

#include "core/languages/dialoguesyntax/command_reader.h"
#include "core/languages/dialoguesyntax/dialoguesyntax_notation.h"
#include "core/languages/script.h"
#include "core/text/messages.h"

namespace branchline {
namespace {

using Kind = Element::Kind;

constexpr const char *kNodeWord = QT_TRANSLATE_NOOP("Diagnostic", "branch");

struct Scratch {
    Scanner scanner;
    std::vector<Element> text;
};

/// Reads one branch, or what stands above the first.
class BranchReader
{
public:
    explicit BranchReader(NodeBuilder &builder)
        : m_builder(builder), m_scanner(builder.scratch<Scratch>().scanner), m_text(builder.scratch<Scratch>().text)
    {}

    Offset read()
    {
        m_scanner.begin(m_builder);
        Element first = m_scanner.next({});
        for (; first.kind == Kind::Comment; first = m_scanner.next({}))
            m_builder.comment(first.range);
        if (first.kind != Kind::Branch)
            return readPreamble(first);

        m_builder.setHeader(first.range, first.inner, kNodeWord);
        std::optional<Element> command;
        while (true) {
            const Element next = collectText(command ? contextOf(*command) : Scanner::Context{});
            const Offset end = next.kind == Kind::Branch ? leaveCommentsTo(next) : next.range.begin;
            const bool isSpeech = readCommand(m_builder, command ? &*command : nullptr, m_text);
            if (next.kind != Kind::End && !next.lineStart && (isSpeech || (command && m_text.empty()))) {
                m_builder.report(msg::kTokenInSpeech, next.range,
                                 {m_builder.copy(next.range), spelt(m_builder.settings().parameter, "…")});
            }
            if (next.kind != Kind::Command)
                return end;
            command = next;
        }
    }

private:
    [[nodiscard]] Scanner::Context contextOf(const Element &command) const
    {
        const std::string_view name = m_builder.text(command.inner);
        const bool offers = isWord(name, "choices");
        const bool hasCapitals = isInCapitals(name);
        const bool takesArgument = hasCapitals && !offers && name != "END" && name != "RETURN";
        return {
            .followsSpeaker = !hasCapitals,
            .beginsCommandText = true,
            .isAmongOptions = offers,
            .isInBareStatement =
                takesArgument && isAlwaysKeyword(name, m_builder.settings()) && m_scanner.isBeforeBareText(),
        };
    }

    /// Collects elements up to the next branch or command, and gives that.
    Element collectText(Scanner::Context context)
    {
        m_text.clear();
        while (true) {
            const Element element = m_scanner.next(context);
            if (element.kind == Kind::End || element.kind == Kind::Branch || element.kind == Kind::Command)
                return element;
            m_text.push_back(element);
            context.followsSpeaker = false;
            context.beginsCommandText &= element.kind == Kind::Comment;
            context.isInBareStatement &= !element.lineStart;
        }
    }

    /// Drops the comments directly above the next branch, which are its own, and gives where that node starts.
    Offset leaveCommentsTo(Element branch)
    {
        while (branch.lineStart && !branch.followsBlankLine && !m_text.empty() && m_text.back().kind == Kind::Comment) {
            branch = m_text.back();
            m_text.pop_back();
        }
        return branch.lineStart.value_or(branch.range.begin);
    }

    Offset readPreamble(Element next)
    {
        Range stray = next.range;
        for (m_text.clear(); next.kind != Kind::End && next.kind != Kind::Branch; next = m_scanner.next({}))
            m_text.push_back(next);
        const Offset end = next.kind == Kind::Branch ? leaveCommentsTo(next) : next.range.begin;
        for (const Element &element : m_text) {
            if (element.kind == Kind::Comment)
                m_builder.comment(element.range);
            else
                stray.end = element.range.end;
        }
        if (next.kind == Kind::Branch)
            m_builder.report(msg::kTextAboveBranches, stray);
        else
            m_builder.report(msg::kNoBranch, stray, {spelt(m_builder.settings().branch, "START")});
        return end;
    }

    NodeBuilder &m_builder;
    Scanner &m_scanner;
    std::vector<Element> &m_text;
};

class DialogueSyntax : public Dialect
{
public:
    DialogueSyntax() : Dialect({"dialoguesyntax", "DialogueSyntax", "dsyn", kNodeWord}) {}

    Offset parseNode(NodeBuilder &builder) const override { return BranchReader(builder).read(); }

    [[nodiscard]] const Notation *notation() const override { return &dialogueSyntaxNotation(); }

    Index findStart(const Script &script, std::vector<Diagnostic> & /*diagnostics*/) const override
    {
        const Index start = script.nodeNamedStart();
        return start != kNone ? start : script.firstHeadedNode();
    }
};

} // namespace

const Dialect &dialogueSyntax()
{
    static const DialogueSyntax dialect;
    return dialect;
}

} // namespace branchline
