#include "core/layout/map/story_map.h"

#include "core/layout/geometry.h"
#include "core/layout/map/card_builder.h"
#include "core/story/lookup.h"

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <numeric>

namespace branchline {
namespace {

bool hasSameCards(const StoryMap &map, const Placement &placement)
{
    return std::ranges::equal(map.cards, placement.keys, {}, &Card::key);
}

/// Cards are told by their keys. One with a new key, where another has gone, is that one under a new name.
std::vector<CardId> matchCards(const StoryMap &map, const Placement &before)
{
    std::vector<CardId> former(map.cards.size(), kNone);
    if (hasSameCards(map, before)) {
        std::iota(former.begin(), former.end(), 0);
        return former;
    }
    tsl::robin_map<std::string_view, CardId> byKey(before.keys.size() * 2);
    for (CardId card = 0; card < before.keys.size(); ++card)
        byKey.try_emplace(before.keys[card], card);
    std::vector<bool> isTaken(before.keys.size());
    const auto take = [&](CardId card, CardId earlier) {
        if (earlier < isTaken.size() && !isTaken[earlier]) {
            isTaken[earlier] = true;
            former[card] = earlier;
        }
    };
    const auto takeByKey = [&](bool isMissing) {
        for (CardId card = 0; card < map.cards.size(); ++card) {
            if (former[card] != kNone || (map.cards[card].kind == Card::Kind::Missing) != isMissing)
                continue;
            if (const auto found = byKey.find(map.cards[card].key); found != byKey.end())
                take(card, found->second);
        }
    };
    const auto takeByOrder = [&](bool isMissing) {
        CardId next = 0;
        for (CardId card = 0; card < map.cards.size(); ++card) {
            if (former[card] == kNone && (map.cards[card].kind == Card::Kind::Missing) == isMissing)
                take(card, next);
            if (former[card] != kNone)
                next = former[card] + 1;
        }
    };
    // A node whose header is being retyped keeps its place, and the old name that links still use does not take it.
    for (const bool isMissing : {false, true}) {
        takeByKey(isMissing);
        takeByOrder(isMissing);
    }
    return former;
}

void findAliases(StoryMap &map, const Placement &before, const Aliases &earlier)
{
    const auto &marks = map.marks->cards;
    if (marks.empty())
        return;
    tsl::robin_set<std::string_view> nodeKeys;
    const auto isInUse = [&](std::string_view key) {
        for (const Card &card : nodeKeys.empty() ? std::span(map.cards) : std::span<Card>()) {
            if (card.kind == Card::Kind::Node)
                nodeKeys.insert(card.key);
        }
        return nodeKeys.contains(key);
    };
    for (CardId id = 0; id < map.cards.size(); ++id) {
        const Card &card = map.cards[id];
        if (card.kind != Card::Kind::Node || map.former[id] == kNone)
            continue;
        const auto alias = earlier.find(before.keys[map.former[id]]);
        const std::string &stored = alias == earlier.end() ? before.keys[map.former[id]] : alias->second;
        if (stored != card.key && marks.contains(stored) && !marks.contains(card.key) &&
            stored.find('\n') == std::string::npos && !isInUse(stored))
            map.aliases.emplace(card.key, stored);
    }
}

void attachMarks(StoryMap &map, Graph &graph)
{
    if (map.marks->cards.empty())
        return;
    for (CardId id = 0; id < map.cards.size(); ++id) {
        const Card &card = map.cards[id];
        const auto alias = map.aliases.find(card.key);
        const auto marks = map.marks->cards.find(alias == map.aliases.end() ? card.key : alias->second);
        if (marks == map.marks->cards.end() || card.kind == Card::Kind::Missing)
            continue;
        map.cards[id].marks = &marks->second;
        if (marks->second.pin && map.view.usesPins())
            graph.boxes[id].pin = *marks->second.pin;
    }
}

PlacementPtr place(const StoryMap &map, Graph graph, const std::vector<PlacementPtr> &earlier)
{
    const bool adjusts = !earlier.empty() && earlier.front()->view == map.view;
    for (const PlacementPtr &known : earlier) {
        if (known->view == map.view && known->graph == graph && hasSameCards(map, *known))
            return known;
    }
    Placement placement{.view = map.view, .graph = std::move(graph)};
    for (const Card &card : map.cards)
        placement.keys.push_back(card.key);
    placement.layout = adjusts
                           ? adjustLayout(placement.graph, earlier.front()->graph, earlier.front()->layout, map.former)
                           : layOut(placement.graph);
    for (LinkId link = 0; link < map.links.size(); ++link)
        placement.routeBounds.push_back(boundsOf(placement.layout.route(link)));
    placement.bounds = boundsOf(placement.layout.boxes) | boundsOf(placement.layout.points);
    return std::make_shared<const Placement>(std::move(placement));
}

} // namespace

CardId StoryMap::cardAt(Location location) const
{
    const Story &story = snapshot->story;
    const NodeId node = location.file == kNone ? kNone : nodeAt(story, location.file, location.range.begin);
    if (node == kNone)
        return kNone;
    const auto behind = std::ranges::upper_bound(parts, std::pair(node, location.range.begin), {},
                                                 [this](CardId part) { return orderOfPart(part); });
    return behind != parts.begin() && cards[*(behind - 1)].node == node ? *(behind - 1) : cardOfNode[node];
}

CardId StoryMap::findCard(std::string_view key) const
{
    const auto found = std::ranges::find(cards, key, &Card::key);
    return found == cards.end() ? kNone : static_cast<CardId>(found - cards.begin());
}

Location StoryMap::locationOfCard(CardId id) const
{
    const Story &story = snapshot->story;
    const Card &card = cards[id];
    if (card.kind == Card::Kind::Missing)
        return {story.locationOf(card.step).file, story.steps[card.step].as<Jump>()->name};
    if (card.node == kNone)
        return {snapshot->project.fileAt(card.key), {}};
    const FileId file = story.fileOf(card.node);
    if (card.kind == Card::Kind::Part)
        return {file, card.arm != kNone ? story.arms[card.arm].range : story.steps[card.step].range};
    const Node &node = story.nodes[card.node];
    return {file, node.nameRange.empty() ? Range{node.range.begin, node.range.begin} : node.nameRange};
}

Location StoryMap::locationOfRow(CardId card, RowId id) const
{
    const Story &story = snapshot->story;
    const Row &row = rows[id];
    if (row.arm != kNone)
        return {story.fileOf(cards[card].node), story.arms[row.arm].range};
    return row.step != kNone ? story.locationOf(row.step) : locationOfCard(card);
}

std::string groupKey(const std::string &group)
{
    return group + "\n\ngroup";
}

StoryMap drawMap(MapRequest request)
{
    StoryMap map{.snapshot = std::move(request.snapshot),
                 .view = std::move(request.view),
                 .marks = request.marks ? request.marks : std::make_shared<const FileArrangement>()};
    Graph graph = buildCards(map);
    map.former = request.earlier.empty() ? std::vector<CardId>(map.cards.size(), kNone)
                                         : matchCards(map, *request.earlier.front());
    if (!request.earlier.empty() && request.earlier.front()->view.focus == map.view.focus)
        findAliases(map, *request.earlier.front(), request.aliases);
    attachMarks(map, graph);
    map.placement = place(map, std::move(graph), request.isFresh ? std::vector<PlacementPtr>() : request.earlier);
    return map;
}

} // namespace branchline
