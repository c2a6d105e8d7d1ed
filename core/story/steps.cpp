#include "core/story/steps.h"

namespace branchline {

StepId forkOf(const Story &story, NodeId node, ArmId arm)
{
    for (const StepId id : story.nodes[node].steps) {
        if (const Fork *fork = story.steps[id].as<Fork>(); fork && fork->arms.contains(arm))
            return id;
    }
    return kNone;
}

ArmId armAround(const Story &story, StepId step)
{
    for (StepId outer = step; outer-- > story.nodes[story.steps[step].node].steps.first;) {
        if (story.steps[outer].after <= step)
            continue;
        for (const ArmId arm : story.steps[outer].as<Fork>()->arms) {
            if (story.arms[arm].steps.contains(step))
                return arm;
        }
    }
    return kNone;
}

} // namespace branchline
