#pragma once

#include "core/languages/common/node_builder.h"

/// What writers type out of habit from ink, Twine or Yarn. It stays text, and is pointed out with NLDialogue's own way.
namespace branchline {

/// For ink's `=== Name ===`.
void checkForKnot(NodeBuilder &builder, Range header);

/// For a line of text that would be a header, a declaration, an assignment or a macro there, or an option if it stands
/// where an option is likely. True if it is one of these.
bool checkForOtherStatement(NodeBuilder &builder, Range line, bool isOptionLikely);

/// For `-> Name`, `[[Name]]` and `$name` among the words of a line or an option.
void checkForOtherMarkup(NodeBuilder &builder, const Item &item);

} // namespace branchline
