#pragma once

#include "core/story/story.h"
#include "widgets/theme/palette.h"

namespace branchline {

/// A theme's colours, in which each of the first of a cast has one that no other has while any is left.
[[nodiscard]] Colours sharedOut(const Colours &theme, std::span<const Character> cast);

} // namespace branchline
