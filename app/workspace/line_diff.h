#pragma once

#include "core/text/text_edit.h"

namespace branchline {

/// The runs of whole lines in which `after` differs from `before`, in order. Where thousands do, that is one run.
[[nodiscard]] std::vector<TextEdit> lineDifferences(std::string_view before, std::string_view after);

/// Whether the two sides made different changes to the same lines of `base`, or to neighbouring ones.
[[nodiscard]] bool changesClash(std::string_view base, std::string_view ours, std::string_view theirs);

/// `base` with the changes of both sides. Where both changed the same lines, both versions stay, ours first.
[[nodiscard]] std::string mergeLines(std::string_view base, std::string_view ours, std::string_view theirs);

} // namespace branchline
