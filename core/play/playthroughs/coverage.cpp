#include "core/play/playthroughs/coverage.h"

#include "core/story/steps.h"

namespace branchline {

Coverage::Coverage(const Story &story)
    : hasRun(story.steps.size()),
      wasPicked(story.arms.size()),
      isOffered(story.nodes.size()),
      wasEnteredByPick(story.nodes.size())
{
    for (const Arm &arm : story.arms) {
        if (arm.offeredBy != kNone)
            isOffered[arm.offeredBy] = true;
    }
}

void Coverage::add(const Story &story, const Replay &replay)
{
    for (const StepId step : replay.steps)
        hasRun[step] = true;
    for (const ArmId arm : replay.picks) {
        wasPicked[arm] = true;
        if (story.arms[arm].offeredBy != kNone)
            wasEnteredByPick[story.arms[arm].offeredBy] = true;
    }
}

bool Coverage::hasPicked(const Story &story, ArmId option) const
{
    const NodeId section = story.arms[option].offeredBy;
    return section == kNone ? wasPicked[option] : wasEnteredByPick[section];
}

std::pair<Index, Index> Coverage::ofNode(const Story &story, NodeId node) const
{
    std::pair<Index, Index> counts;
    const auto count = [&](bool isPlayed) { counts = {counts.first + (isPlayed ? 1 : 0), counts.second + 1}; };
    for (const StepId id : story.nodes[node].steps) {
        const Step &step = story.steps[id];
        if (step.as<Line>())
            count(hasRun[id]);
        for (const ArmId arm : isChoice(step) ? step.as<Fork>()->arms : Span{}) {
            if (story.arms[arm].offeredBy == kNone)
                count(wasPicked[arm]);
        }
    }
    if (isOffered[node])
        count(wasEnteredByPick[node]);
    return counts;
}

std::pair<Index, Index> Coverage::ofStory(const Story &story) const
{
    std::pair<Index, Index> counts;
    for (NodeId node = 0; node < story.nodes.size(); ++node) {
        const auto [played, all] = ofNode(story, node);
        counts = {counts.first + played, counts.second + all};
    }
    return counts;
}

} // namespace branchline
