#pragma once

#include "core/editing/structure/edit_plan.h"

namespace branchline {

/// An anchor, with what the story and the node's syntax say of it.
class Site
{
public:
    /// The anchor must have passed checkAnchor().
    Site(const Snapshot &snapshot, Anchor anchor);

    const Story &story;
    const ParsedNode &syntax;
    const Notation &notation;
    const NodeId node;
    const FileId file;
    const ConversationId conversation;
    const StepId step;
    /// The anchor's, or else the one that holds its step.
    const ArmId arm;
    /// Whether the anchor named the arm, and that is an option.
    const bool isOption;

    /// The anchor's jump, return or end; or that of an option which can hold nothing else. Otherwise kNone.
    [[nodiscard]] StepId wayOut() const;
    /// Of the arm, or else of the node.
    [[nodiscard]] Span block() const { return arm == kNone ? story.nodes[node].steps : story.arms[arm].steps; }
    /// The item that holds the block's items; kNone for the node.
    [[nodiscard]] Index blockItem() const { return arm == kNone ? kNone : story.arms[arm].item; }
    /// False where the arm is a lone line or result, which has no room for more.
    [[nodiscard]] bool isBlock() const;
    /// Whether nothing in the node runs once the block is done.
    [[nodiscard]] bool isBlockLast() const;
    /// Of the block's outermost steps that play can reach; kNone if there is none.
    [[nodiscard]] StepId lastStep() const;
    [[nodiscard]] StepId lastChoice() const;

    /// The items of the node's result list; none in a dialect without.
    [[nodiscard]] std::vector<Index> results() const;
    [[nodiscard]] StepId stepOfItem(Index item) const;
    /// Those that a line or a statement is made of.
    [[nodiscard]] Span itemsOf(StepId id) const;
    [[nodiscard]] StepId forkOf(ArmId id) const { return branchline::forkOf(story, node, id); }
    [[nodiscard]] ArmId armAround(StepId id) const { return branchline::armAround(story, id); }
    [[nodiscard]] bool isChoice(StepId id) const { return branchline::isChoice(story.steps[id]); }
    /// Whether play can go on behind the step. A last call to a node that returns would, if anything followed.
    [[nodiscard]] bool fallsThrough(StepId id) const;
};

/// Checks the anchor, and gives the edit that `change` plans there.
Result<ProjectEdit> planAt(const Snapshot &snapshot, Anchor anchor,
                           const std::function<void(EditPlan &, const Site &)> &change);

} // namespace branchline
