#pragma once

#include "core/play/playthroughs/playthrough.h"

namespace branchline {

/// What some playthroughs have played between them.
struct Coverage {
    Coverage() = default;
    explicit Coverage(const Story &story);

    void add(const Story &story, const Replay &replay);
    /// A section's option counts as picked in every list once it was in any.
    [[nodiscard]] bool hasPicked(const Story &story, ArmId option) const;
    /// How many of a node's lines and options have been played, and how many it has.
    [[nodiscard]] std::pair<Index, Index> ofNode(const Story &story, NodeId node) const;
    [[nodiscard]] std::pair<Index, Index> ofStory(const Story &story) const;

    /// By StepId and ArmId.
    std::vector<bool> hasRun;
    std::vector<bool> wasPicked;
    /// By NodeId: whether it is a section whose option some list offers, and whether that was picked.
    std::vector<bool> isOffered;
    std::vector<bool> wasEnteredByPick;
};

} // namespace branchline
