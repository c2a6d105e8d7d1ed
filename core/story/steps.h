#pragma once

#include "core/story/story.h"

/// What kind a step is, and how the steps of a node nest.
namespace branchline {

[[nodiscard]] inline bool leadsAway(const Step &step)
{
    return step.as<Jump>() || step.as<Return>() || step.as<End>();
}

[[nodiscard]] inline bool isChoice(const Step &step)
{
    return step.as<Fork>() && step.as<Fork>()->kind == Fork::Kind::Choice;
}

/// The step of `node` that has the arm, or kNone.
[[nodiscard]] StepId forkOf(const Story &story, NodeId node, ArmId arm);

/// The innermost arm that holds the step, or kNone.
[[nodiscard]] ArmId armAround(const Story &story, StepId step);

} // namespace branchline
