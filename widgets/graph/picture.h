#pragma once

#include "core/layout/map/story_map.h"
#include "core/text/progress.h"
#include "widgets/theme/palette.h"

namespace branchline {

/// Writes the whole map as SVG, PNG or PDF, by the extension of `path`. Any thread may call it.
/// If it is stopped, the file stays as it was.
[[nodiscard]] Result<Done> writePicture(const StoryMapPtr &map, const Colours &colours, const QString &path,
                                        const Progress &progress);

} // namespace branchline
