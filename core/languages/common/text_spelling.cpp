#include "core/languages/common/spelling.h"
#include "core/languages/common/statement_parser.h"
#include "core/text/lines.h"

#include <algorithm>
#include <utility>

namespace branchline {
namespace {

/// A character that may be syntax, or a stretch that is only ever written as it is.
struct Atom {
    std::string source;
    bool isSuspect = false;
    bool isQuoted = false;
};

bool mayBeSyntax(std::string_view rest, bool isAtEdge, const SyntaxSettings &settings)
{
    const char32_t character = codePointAt(rest, 0).value;
    if (character == '\n' || (isAtEdge && !QChar::isLetterOrNumber(character)))
        return true;
    const auto opensHere = [&](const TokenPair *tokens) { return rest.starts_with(tokens->open); };
    return std::u32string_view(U"#:{$").find(narrowed(character)) != std::u32string_view::npos ||
           std::ranges::any_of(std::array{&settings.branch, &settings.command, &settings.parameter}, opensHere);
}

/// How many bytes at the start of `text` are letters and spaces that begin no token, and so are never syntax.
std::size_t harmlessSize(std::string_view text, const SyntaxSettings &settings)
{
    const auto isHarmless = [branch = settings.branch.open[0], command = settings.command.open[0],
                             parameter = settings.parameter.open[0]](char byte) {
        return (byte == ' ' || (byte >= 'a' && byte <= 'z')) && byte != branch && byte != command && byte != parameter;
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isHarmless) - text.begin());
}

std::vector<Atom> atomsOf(const Segments &segments, const SyntaxSettings &settings)
{
    std::vector<Atom> atoms;
    for (const Segment &segment : segments) {
        if (segment.isValue)
            atoms.push_back({"${" + segment.text + '}'});
        for (std::string_view rest = segment.text; !segment.isValue && !rest.empty();) {
            const bool opensValue = rest.starts_with("${");
            const std::size_t harmless = atoms.empty() ? 0 : harmlessSize(rest.substr(0, rest.size() - 1), settings);
            const std::size_t size = harmless > 0 ? harmless : opensValue ? 2 : codePointAt(rest, 0).size;
            const bool isAtEdge = atoms.empty() || (&segment == &segments.back() && size == rest.size());
            const bool isSuspect = !opensValue && mayBeSyntax(rest, isAtEdge, settings);
            if (isSuspect || atoms.empty() || atoms.back().isSuspect)
                atoms.push_back({{}, isSuspect});
            atoms.back().source += opensValue ? "$${" : rest.substr(0, size);
            rest.remove_prefix(size);
        }
    }
    return atoms;
}

class TextSpeller
{
public:
    TextSpeller(const Dialect &dialect, std::string_view text, const TextFrame &frame, const Manner &manner)
        : m_dialect(dialect), m_frame(frame), m_manner(manner), m_wanted(segmentsOf(text))
    {}

    Result<std::string> spell()
    {
        if (m_wanted.empty())
            return Error{Notation::tr("A line or an option needs some words.")};
        if (!findGap()) {
            return Error{Notation::tr("In %1, “%2” cannot be a speaker: it would be read as something else.")
                             .arg(toQString(m_dialect.traits().title), toQString(m_frame.speaker))};
        }
        if (!m_frame.present.empty() && readsRight(m_frame.present))
            return std::string(m_frame.present);

        m_atoms = atomsOf(m_wanted, m_manner.settings);
        std::array plainest{source(), m_frame.wrapper.open + source() + m_frame.wrapper.close};
        if (m_frame.prefersWrapper)
            std::swap(plainest[0], plainest[1]);
        if (const auto found = std::ranges::find_if(plainest, [&](const std::string &one) { return readsRight(one); });
            found != plainest.end())
            return *found;
        return quoteTheLeast();
    }

private:
    /// Learns the node's shape from a harmless text.
    bool findGap()
    {
        const std::string text = m_frame.before + 'x' + m_frame.after;
        m_shape = parseTrial(m_dialect, text, m_manner.settings);
        if (!m_shape)
            return false;
        const Range gap{sizeOf(m_frame.before), sizeOf(m_frame.before) + 1};
        const auto item = std::ranges::find(m_shape->items, gap, &Item::words);
        m_item = static_cast<Index>(item - m_shape->items.begin());
        return item != m_shape->items.end() && item->name.in(text) == m_frame.speaker;
    }

    Result<std::string> quoteTheLeast()
    {
        for (Atom &atom : m_atoms)
            atom.isQuoted = atom.isSuspect;
        if (!readsRight(source())) {
            return Error{
                Notation::tr(
                    "This text cannot stand here: %1 would take a sign in it for one of its own, however it is written.")
                    .arg(toQString(m_dialect.traits().title))};
        }

        // Each try parses the whole text, so a long one is freed only by kinds of character.
        constexpr std::ptrdiff_t mostTries = 64;
        std::vector<std::string> kinds;
        for (const Atom &atom : m_atoms) {
            if (atom.isQuoted && std::ranges::find(kinds, atom.source) == kinds.end())
                kinds.push_back(atom.source);
        }
        for (const std::string &kind : kinds)
            tryToFree([&](const Atom &atom) { return atom.source == kind; });
        if (std::ranges::count(m_atoms, true, &Atom::isQuoted) <= mostTries) {
            for (const Atom &one : m_atoms) {
                if (one.isQuoted)
                    tryToFree([&](const Atom &atom) { return &atom == &one; });
            }
        }
        return source();
    }

    template <typename Test>
    void tryToFree(Test isMeant)
    {
        std::vector<Atom *> freed;
        for (Atom &atom : m_atoms) {
            if (isMeant(atom) && std::exchange(atom.isQuoted, false))
                freed.push_back(&atom);
        }
        const bool isNeeded = !readsRight(source());
        for (Atom *atom : freed)
            atom->isQuoted = isNeeded;
    }

    [[nodiscard]] std::string source() const
    {
        std::string source;
        for (auto atom = m_atoms.begin(); atom != m_atoms.end();) {
            std::string quoted;
            for (; atom != m_atoms.end() && atom->isQuoted; ++atom)
                quoted += atom->source;
            if (!quoted.empty())
                source += "${" + quotedSource(quoted) + '}';
            else if ((atom++)->source == "\n")
                source += m_manner.lineEnd + m_manner.margin;
            else
                source += (atom - 1)->source;
        }
        return source;
    }

    [[nodiscard]] bool readsRight(std::string_view source) const
    {
        if (!m_frame.maySpanLines && std::ranges::any_of(source, isLineEnd))
            return false;
        const std::string text = std::string(m_frame.before).append(source).append(m_frame.after);
        const auto node = parseTrial(m_dialect, text, m_manner.settings);
        if (!node || !std::ranges::equal(node->items, m_shape->items, {}, &Item::kind, &Item::kind))
            return false;
        const Item &item = node->items[m_item];
        const bool hasSpeaker = !m_frame.speaker.empty();
        if (item.name.in(text) != m_frame.speaker &&
            (hasSpeaker || !item.speakerIsTentative || isDeclaredSpeaker(item.name.in(text), m_manner)))
            return false;

        Segments read;
        for (const Piece &piece : item.text.in(node->pieces)) {
            if (piece.kind == Piece::Kind::Computed) {
                const Expression &value = node->expressions[piece.value];
                if (value.op == Op::String)
                    appendPlain(read, node->strings[value.subject].text);
                else
                    read.push_back({std::string(Range{piece.range.begin + 2, piece.range.end - 1}.in(text)), true});
            } else if (piece.kind != Piece::Kind::Literal) {
                appendPlain(read, piece.kind == Piece::Kind::LineBreak ? "\n" : " ");
            } else if (piece.hasBrace && looksLikeCode(text, piece.range)) {
                return false;
            } else {
                const Offset begin = std::clamp(hasSpeaker ? item.words.begin : 0, piece.range.begin, piece.range.end);
                appendPlain(read, Range{begin, piece.range.end}.in(text));
            }
        }
        return read == m_wanted;
    }

    /// Linking warns of a variable, a guard or a `set` in braces.
    [[nodiscard]] bool looksLikeCode(std::string_view text, Range literal) const
    {
        const std::string_view words = text.substr(0, literal.end);
        for (std::size_t open = words.find('{', literal.begin); open != words.npos; open = words.find('{', open + 1)) {
            const std::size_t close = words.find_first_of("{}", open + 1);
            if (close == words.npos || words[close] != '}' || words.substr(0, open).ends_with('$'))
                continue;
            const std::string_view inner = trimmed(words.substr(open + 1, close - open - 1));
            if ((m_manner.isVariable && m_manner.isVariable(inner)) || readsAsGuardOrSet(inner, m_manner.settings))
                return true;
        }
        return false;
    }

    const Dialect &m_dialect;
    const TextFrame &m_frame;
    const Manner &m_manner;
    Segments m_wanted;
    std::vector<Atom> m_atoms;
    std::shared_ptr<const ParsedNode> m_shape;
    Index m_item = kNone;
};

} // namespace

Result<std::string> spellText(const Dialect &dialect, std::string_view text, const TextFrame &frame,
                              const Manner &manner)
{
    return TextSpeller(dialect, text, frame, manner).spell();
}

Result<std::string> spellColonLine(const Dialect &dialect, const DraftLine &line, TextFrame frame, const Manner &manner,
                                   std::string_view colon)
{
    const std::string name = line.speaker.empty() ? "" : line.speaker + std::string(colon);
    frame.before += name;
    frame.speaker = line.speaker;
    frame.wrapper.open = name.empty() ? "\\" : "";
    const auto words = spellText(dialect, line.text, frame, manner);
    return words ? name + *words : words;
}

Result<std::string> spellColonLine(const Dialect &dialect, const Item &item, std::string_view source,
                                   const DraftLine &before, const DraftLine &after, TextFrame frame,
                                   const Manner &manner)
{
    const bool isNamed = !before.speaker.empty();
    frame.present = (isNamed ? item.words : item.range).in(source);
    return spellColonLine(dialect, after, std::move(frame), manner,
                          isNamed && !item.words.empty() ? Range{item.name.end, item.words.begin}.in(source) : ": ");
}

} // namespace branchline
