#pragma once

#include "core/play/playthroughs/coverage.h"

namespace branchline {

struct SavedPlaythrough {
    QString name;
    /// Absolute.
    QString path;
    Replay replay;
};

[[nodiscard]] Replay replayFile(const SnapshotPtr &snapshot, const QString &path);

/// Replays the playthroughs of the project at `root`, in the order of their names, for as long as `carryOn` says.
[[nodiscard]] std::vector<SavedPlaythrough> replayAll(const SnapshotPtr &snapshot, const QString &root,
                                                      const std::function<bool()> &carryOn = {});

[[nodiscard]] Coverage coverageOf(const Story &story, std::span<const SavedPlaythrough> playthroughs);

} // namespace branchline
