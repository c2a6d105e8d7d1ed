#pragma once

#include "core/exchange/import/terms/variables.h"
#include "core/exchange/import/twine/markup.h"
#include "core/exchange/import/twine/twine_story.h"

namespace branchline::importing::twine {

/// Brings one story into a manuscript, and gives the scene where it starts, or kNone if it has nothing to play.
/// `story` is its number there, and `scriptOf` gives the script for a passage's file.
SceneId importTale(Manuscript &manuscript, const Tale &tale, Index story, Format format, Variables &variables,
                   std::function<Index(FileId)> scriptOf);

} // namespace branchline::importing::twine
