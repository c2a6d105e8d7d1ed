#include "core/play/search/step_graph.h"

#include "core/analysis/flow.h"
#include "core/play/session/play_point.h"

#include <algorithm>
#include <numeric>
#include <queue>

namespace branchline::search {

Adjacency::Adjacency(std::size_t keys, std::span<const std::pair<Index, Index>> pairs)
    : m_starts(keys + 1), m_values(pairs.size())
{
    for (const auto &[key, value] : pairs)
        ++m_starts[key];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    std::for_each(pairs.rbegin(), pairs.rend(),
                  [&](const auto &pair) { m_values[--m_starts[pair.first]] = pair.second; });
}

StepGraph::StepGraph(const Story &story) : m_story(story), m_steps(sizeOf(story.steps)), m_parents(m_steps, kNone)
{
    std::vector<std::pair<Index, Index>> links{{returning(), end()}, {end(), start()}};
    std::vector<bool> isEntrance(story.nodes.size());
    const auto addEntrance = [&](NodeId node) {
        if (node == kNone || isEntrance[node])
            return;
        isEntrance[node] = true;
        m_entrances.push_back(node);
        links.emplace_back(start(), pointOf(story.nodes[node].firstStep()));
    };
    addEntrance(story.startNode());
    for (const Conversation &conversation : story.conversations)
        addEntrance(conversation.start);
    std::ranges::for_each(story.entries, addEntrance);

    for (StepId id = 0; id < m_steps; ++id) {
        const Step &step = story.steps[id];
        if (const auto *fork = step.as<Fork>()) {
            for (const ArmId arm : fork->arms) {
                links.emplace_back(id, pointOf(id, arm));
                for (const StepId child : story.block(story.arms[arm].steps))
                    m_parents[child] = id;
            }
            if (canPassThrough(story, *fork))
                links.emplace_back(id, pointOf(step.next));
        } else if (const auto *jump = step.as<Jump>()) {
            if (jump->target != kNone)
                links.emplace_back(id, pointOf(story.nodes[jump->target].firstStep()));
            if (jump->places == Jump::Places::Remember)
                links.emplace_back(returning(), pointOf(step.next));
        } else {
            links.emplace_back(id, step.as<Return>() ? returning() : step.as<End>() ? end() : pointOf(step.next));
        }
    }
    m_after = {size(), links};
    for (auto &[from, to] : links)
        std::swap(from, to);
    m_before = {size(), links};
}

Index StepGraph::pointOf(StepId fork, ArmId arm) const
{
    return pointOf(stepAfterTaking(m_story, fork, arm));
}

std::vector<Cost> StepGraph::distancesTo(std::span<const Index> targets, bool goesOn) const
{
    std::vector<Cost> distances(size(), kNoWay);
    using Waiting = std::pair<Cost, Index>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> farther;
    std::vector<Index> asNear(targets.begin(), targets.end());
    for (const Index target : targets)
        distances[target] = 0;
    while (!asNear.empty() || !farther.empty()) {
        if (asNear.empty()) {
            asNear.push_back(farther.top().second);
            farther.pop();
        }
        const Index point = asNear.back();
        asNear.pop_back();
        for (const Index from : before(point)) {
            // What follows a choice may be reached without a pick.
            const bool isPick = choiceAt(m_story, from) && point != pointOf(m_story.steps[from].next);
            const Cost cost = distances[point] + (from == end() ? kConversationCost : isPick ? 1 : 0);
            if (cost >= distances[from] || (from == end() && !goesOn))
                continue;
            distances[from] = cost;
            if (cost == distances[point])
                asNear.push_back(from);
            else
                farther.emplace(cost, from);
        }
    }
    return distances;
}

} // namespace branchline::search
