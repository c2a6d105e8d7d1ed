#pragma once

#include "core/text/lines.h"

namespace branchline {

/// The line break that new lines of a text get: its first, or LF if it has none.
[[nodiscard]] inline std::string_view lineBreakOf(std::string_view text)
{
    const Offset end = lineEnd(text, 0);
    return end == text.size() ? "\n" : Range{end, afterLineBreak(text, end)}.in(text);
}

} // namespace branchline
