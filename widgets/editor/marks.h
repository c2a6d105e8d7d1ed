#pragma once

#include "core/text/shift_log.h"

#include <array>

namespace branchline {

enum class Mark : std::uint8_t {
    // On the characters of a range.
    Hint,
    Warning,
    Error,
    Misspelt,
    Match,
    /// An input method's unfinished text.
    Composing,
    // On every line that a range touches.
    /// A square in the gutter: filled for lines that a playthrough plays, and hollow for the others.
    Covered,
    Uncovered,
    /// A bar in the gutter, for this run.
    Played,
    Breakpoint,
    /// The whole line is lit, with an arrow in the gutter.
    Playing,
};
inline constexpr std::size_t kMarkCount = static_cast<std::size_t>(Mark::Playing) + 1;

[[nodiscard]] constexpr bool marksLines(Mark mark)
{
    return mark >= Mark::Covered;
}

/// The ranges of each kind of mark, which follow the edits of their text.
class Marks
{
public:
    void set(Mark mark, std::vector<Range> ranges);
    [[nodiscard]] const std::vector<Range> &ranges(Mark mark);
    void follow(Shift shift);
    /// Whether set() has changed them since the last call.
    [[nodiscard]] bool takeChanged(Mark mark);

private:
    struct Layer {
        std::vector<Range> ranges;
        ShiftLog unapplied;
        bool isChanged = false;
    };
    [[nodiscard]] Layer &layerOf(Mark mark) { return m_layers[static_cast<std::size_t>(mark)]; }

    std::array<Layer, kMarkCount> m_layers;
};

} // namespace branchline
