#include "widgets/graph/scene.h"

#include "core/layout/geometry.h"
#include "core/text/unicode.h"
#include "widgets/graph/map_geometry.h"

#include <algorithm>

namespace branchline {
namespace {

std::vector<GroupFrame> groupsOf(const StoryMap &map)
{
    std::vector<GroupFrame> groups;
    std::map<std::string_view, Index> byName;
    for (CardId card = 0; card < map.cards.size() && map.view.usesPins(); ++card) {
        const CardMarks *marks = map.cards[card].marks;
        if (!marks || marks->group.empty())
            continue;
        const auto [entry, isNew] = byName.try_emplace(marks->group, sizeOf(groups));
        if (isNew)
            groups.push_back({toQString(marks->group)});
        groups[entry->second].members.push_back(card);
        groups[entry->second].rect |= map.rectOf(card).adjusted(-16, -kGroupLabelHeight - 14, 16, 14);
    }
    return groups;
}

/// A note that was moved has its text still, and one that was reworded its place.
Index findAgain(const StickyNote &note, const std::vector<StickyNote> &notes)
{
    const auto likeness = [&](const StickyNote &other) { return (other.at == note.at) + (other.text == note.text); };
    const auto best = std::ranges::max_element(notes, {}, likeness);
    return best == notes.end() || likeness(*best) == 0 ? kNone : static_cast<Index>(best - notes.begin());
}

} // namespace

void Scene::setMap(StoryMapPtr next)
{
    const StoryMapPtr before = std::exchange(map, std::move(next));
    const std::vector<bool> wasSelected = std::exchange(isSelected, std::vector<bool>(map->cards.size()));
    const Spot was = std::exchange(cursor, {});
    const bool continues = before && before->view.file == map->view.file && before->view.scope == map->view.scope;
    for (CardId card = 0; card < map->cards.size() && continues; ++card) {
        const CardId former = map->former[card];
        isSelected[card] = isSet(wasSelected, former);
        if (former == kNone || former != was.card)
            continue;
        cursor = {Spot::Part::Card, card};
        const Span rows = map->cards[card].rows;
        if (was.row != kNone && !rows.empty())
            cursor = {Spot::Part::Row, card,
                      rows.first + std::min(was.row - before->cards[former].rows.first, rows.count - 1)};
    }
    // Commands count on a selection having a cursor.
    if (cursor.card == kNone) {
        if (const std::vector<CardId> selected = selection(); !selected.empty())
            cursor = {Spot::Part::Card, selected.front()};
    }
    hover = {};
    play = {};
    isFound.clear();

    groups = groupsOf(*map);
    noteRects.clear();
    if (map->view.usesPins()) {
        std::ranges::transform(map->marks->notes, std::back_inserter(noteRects), noteRect);
        const Index note = continues && was.part == Spot::Part::Note
                               ? findAgain(before->marks->notes[was.index], map->marks->notes)
                               : kNone;
        if (note != kNone)
            cursor = {.part = Spot::Part::Note, .index = note};
    }
    bounds = map->placement->bounds | boundsOf(noteRects);
    for (const GroupFrame &group : groups)
        bounds |= group.rect;

    arrivals.assign(map->cards.size(), 0);
    for (LinkId link = 0; link < map->links.size(); ++link)
        arrivals[map->edgeOf(link).to] += map->isStub(link) && map->edgeOf(link).from != map->edgeOf(link).to;
}

QRectF Scene::rectOfNote(Index note) const
{
    const bool isHeld = cursor.part == Spot::Part::Note && cursor.index == note;
    return isHeld ? noteRects[note].translated(dragOffset) : noteRects[note];
}

std::vector<CardId> Scene::selection() const
{
    std::vector<CardId> cards;
    for (CardId card = 0; card < isSelected.size(); ++card) {
        if (isSelected[card])
            cards.push_back(card);
    }
    return cards;
}

} // namespace branchline
