#include "core/editing/structure/site.h"

#include "core/analysis/flow.h"

#include <algorithm>

namespace branchline {
namespace {

StepId lastLiveStep(const Story &story, Span block)
{
    StepId last = kNone;
    for (const StepId id : story.block(block))
        last = story.steps[id].isLive || last == kNone ? id : last;
    return last;
}

} // namespace

Site::Site(const Snapshot &snapshot, Anchor anchor)
    : story(snapshot.story),
      syntax(snapshot.syntaxOf(anchor.node)),
      notation(notationOf(snapshot, story.fileOf(anchor.node))),
      node(anchor.node),
      file(story.fileOf(node)),
      conversation(story.nodes[node].conversation),
      step(anchor.step),
      arm(anchor.arm != kNone || step == kNone ? anchor.arm : armAround(step)),
      isOption(anchor.arm != kNone && isChoice(forkOf(arm)))
{}

StepId Site::wayOut() const
{
    if (step != kNone && leadsAway(story.steps[step]))
        return step;
    return isOption && !notation.traits().optionsHoldSteps && !block().empty() ? block().first : kNone;
}

bool Site::isBlock() const
{
    return arm == kNone || syntax.items[blockItem()].kind == ItemKind::Option ||
           syntax.items[blockItem()].kind == ItemKind::Arm;
}

bool Site::isBlockLast() const
{
    return arm == kNone || story.steps[forkOf(arm)].next == kNone;
}

StepId Site::lastStep() const
{
    return lastLiveStep(story, block());
}

StepId Site::lastChoice() const
{
    StepId last = kNone;
    for (const StepId id : story.block(block()))
        last = isChoice(id) && (story.steps[id].isLive || last == kNone) ? id : last;
    return last;
}

std::vector<Index> Site::results() const
{
    const auto list = std::ranges::find(syntax.items, ItemKind::Results, &Item::kind);
    return list == syntax.items.end() ? std::vector<Index>()
                                      : childrenOf(syntax, static_cast<Index>(list - syntax.items.begin()));
}

StepId Site::stepOfItem(Index item) const
{
    // Steps lie in the order of their items.
    const auto steps = story.nodes[node].steps.in(story.steps);
    return story.nodes[node].steps.first +
           static_cast<Index>(std::ranges::lower_bound(steps, item, {}, &Step::item) - steps.begin());
}

Span Site::itemsOf(StepId id) const
{
    const Step &made = story.steps[id];
    Span items{made.item, 1};
    while (made.as<Line>() && items.limit() < syntax.items.size() && syntax.items[items.limit()].continuesLine &&
           story.nodes[node].range.begin + syntax.items[items.limit()].range.end <= made.range.end)
        ++items.count;
    return items;
}

bool Site::fallsThrough(StepId id) const
{
    const Step &last = story.steps[id];
    if (const Jump *jump = last.as<Jump>())
        return jump->writtenAsCall && jump->target != kNone && story.nodes[jump->target].canReturn;
    const Fork *fork = last.as<Fork>();
    if (!fork)
        return !leadsAway(last);
    return canPassThrough(story, *fork) || std::ranges::any_of(fork->arms.in(story.arms), [&](const Arm &one) {
               return fallsThrough(lastLiveStep(story, one.steps));
           });
}

Result<ProjectEdit> planAt(const Snapshot &snapshot, Anchor anchor,
                           const std::function<void(EditPlan &, const Site &)> &change)
{
    EditPlan plan(snapshot);
    if (plan.require(checkAnchor(snapshot, anchor))) {
        // Reaching the node first also settles the plan's manner on its surroundings.
        plan.revise(anchor.node, [](Reviser &) { return Done{}; });
    }
    if (!plan.hasFailed())
        change(plan, Site(snapshot, anchor));
    return plan.finish();
}

} // namespace branchline
