#pragma once

#include "core/exchange/ids/story_lines.h"
#include "core/exchange/translations/catalogue.h"
#include "core/text/text_edit.h"

namespace branchline {

enum class Aside { Kept, LeftOut };

/// Every line of the story in its order, and then the translations whose lines are gone, as obsolete messages.
/// Nothing is wrapped and nothing is dated, so a change to one line changes one message.
[[nodiscard]] std::string formatPo(const Snapshot &snapshot, const StoryLines &lines, const Catalogue &catalogue,
                                   const std::string &locale, Aside aside = Aside::Kept);

/// The edit that makes `text` the translation of one of `lines` in `file`, which is the locale's PO file. Where empty
/// lines set the messages apart, as all tools have it, the other messages are neither read nor changed.
[[nodiscard]] Result<TextEdit> translateInPo(std::string_view file, const std::string &locale, const Snapshot &snapshot,
                                             const StoryLines &lines, Index line, std::string text);

} // namespace branchline
