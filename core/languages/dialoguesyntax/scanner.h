#pragma once

#include "core/languages/common/node_builder.h"

#include <array>
#include <unordered_map>

namespace branchline {

/// A token of DialogueSyntax, or the text between two on one line.
struct Element {
    enum class Kind : std::uint8_t { End, Branch, Command, Parameter, Text, Comment };

    Kind kind = Kind::End;
    Range range;
    /// Trimmed, and without the tokens around it.
    Range inner;
    /// Where its line starts, if it is the first thing on it.
    std::optional<Offset> lineStart;
    bool followsBlankLine = false;
};

/// Tells tokens from text that only looks like them. One scanner serves a whole text, and remembers what it found by
/// looking ahead, so that no input makes it read the same bytes again and again.
class Scanner
{
public:
    /// What the text so far makes of the next element.
    struct Context {
        bool followsSpeaker = false;
        bool beginsCommandText = false;
        bool isAmongOptions = false;
        /// In a statement without braces, nothing up to the line's end opens a branch or a command.
        bool isInBareStatement = false;
    };

    /// Starts on the builder's node.
    void begin(const NodeBuilder &builder);
    [[nodiscard]] Element next(Context context);
    /// Whether something other than a parameter follows on this line.
    [[nodiscard]] bool isBeforeBareText() const;

private:
    using Place = const char *;

    /// `end` is null where there is none.
    struct Token {
        Element::Kind kind = Element::Kind::Text;
        Place end = nullptr;
    };

    void startLine(Place start);
    [[nodiscard]] Token tokenAt(Place at, const Context &context);
    [[nodiscard]] Range inside(const TokenPair &tokens, Place at, Place end) const;
    [[nodiscard]] bool isText(Place command, Place end, const Context &context);
    // Each of these gives the place just past the token that opens there, or null.
    [[nodiscard]] Place nameEnd(Place at, const TokenPair &tokens) const;
    [[nodiscard]] Place branchEnd(Place at);
    [[nodiscard]] Place parameterEnd(Place open, bool maySpanLines);

    [[nodiscard]] bool isClosedLater(std::string_view tagName, Place after);
    [[nodiscard]] bool hasTargetAfter(Place at);
    [[nodiscard]] Place skipValue(Place at) const;
    [[nodiscard]] Scanner lineAfter(Place end) const;

    [[nodiscard]] bool startsWith(Place at, std::string_view token) const;
    [[nodiscard]] Offset offsetOf(Place at) const { return static_cast<Offset>(at - m_text.data()); }
    [[nodiscard]] Place placeOf(Offset offset) const { return m_text.data() + offset; }
    [[nodiscard]] Place skipSpaces(Place at, Place limit) const;

    const SyntaxSettings *m_settings = nullptr;
    /// The bytes that a token or a value begins with.
    std::array<char, 4> m_openers{};
    std::string_view m_text;
    Place m_at = nullptr;
    bool m_isAtLineStart = true;
    /// Whether the last element had another before it on its line.
    bool m_isMidLine = false;
    std::vector<Place> m_nested;

    Place m_lineEnd = nullptr;
    /// What is known of the rest of the line.
    struct Ahead {
        std::vector<Place> unclosed;
        std::optional<std::unordered_map<std::string_view, Place>> lastClosingTags;
        std::optional<Place> lastTarget;
    } m_ahead;
    /// Parameters that do not close before the next branch either.
    std::vector<Place> m_neverClosed;
};

/// A–Z, digits and `_`, with at least one letter.
[[nodiscard]] bool isInCapitals(std::string_view name);

/// Whether a command's name is CHOICES or a statement's keyword, in any case.
[[nodiscard]] bool isCommandKeyword(std::string_view name, const SyntaxSettings &settings);

} // namespace branchline
