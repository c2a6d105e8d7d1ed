#pragma once

#include "core/exchange/import/manuscript.h"

namespace branchline::importing {

struct WrittenScript {
    std::string path;
    /// Empty if it has nothing to say.
    std::string text;
    /// Those that it holds, in their order.
    std::vector<const Scene *> scenes;
};

/// One for each of the manuscript's scripts. What NLDialogue cannot say is mended in the drafts, and noted.
[[nodiscard]] Result<std::vector<WrittenScript>> writeScripts(Manuscript &manuscript);

/// A declaration is no step of the story that the scripts make.
[[nodiscard]] bool isDeclaration(const DraftStep &step);

} // namespace branchline::importing
