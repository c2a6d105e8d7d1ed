#include "app/window/graph/authoring.h"

#include "core/story/lookup.h"
#include "core/story/steps.h"
#include "core/text/unicode.h"

namespace branchline {
namespace {

/// Finds again, by where it is written, what an anchor of an earlier snapshot stood for.
std::optional<Anchor> relocate(const Workspace &workspace, const Snapshot &before, Anchor anchor, const Snapshot &now)
{
    const FileId was = before.story.fileOf(anchor.node);
    const auto placeOf = [&](Range range) { return workspace.toCurrent(before, {was, range}); };
    const std::optional<Place> place = placeOf(before.story.nodes[anchor.node].range);
    const FileId file = place ? now.project.fileAt(place->path) : kNone;
    if (file == kNone)
        return {};
    Anchor found{findNode(now.story, before.story.nodes[anchor.node].name, conversationOf(now.story, file))};
    if (found.node == kNone)
        return {};
    const auto isAt = [&](Range earlier, Range later) {
        return placeOf(earlier)->range == later && before.textOf({was, earlier}) == now.textOf({file, later});
    };
    for (const StepId id : now.story.nodes[found.node].steps) {
        const Step &step = now.story.steps[id];
        if (anchor.step != kNone && !step.as<Fork>() && isAt(before.story.steps[anchor.step].range, step.range))
            found.step = id;
        for (const ArmId arm : step.as<Fork>() && anchor.arm != kNone ? step.as<Fork>()->arms : Span{})
            found.arm = isAt(before.story.arms[anchor.arm].range, now.story.arms[arm].range) ? arm : found.arm;
    }
    if ((found.step == kNone) != (anchor.step == kNone) || (found.arm == kNone) != (anchor.arm == kNone))
        return {};
    return found;
}

} // namespace

bool isOnRow(const GraphTools &tools)
{
    return tools.isOnNode() && tools.row() && tools.row()->kind != Row::Kind::Flow;
}

Anchor anchorOf(const StoryMap &map, const Spot &spot)
{
    const Card &card = map.cards[spot.card];
    if (spot.row != kNone && map.rows[spot.row].kind != Row::Kind::Flow)
        return {card.node, map.rows[spot.row].arm, map.rows[spot.row].step};
    return {card.node, card.kind == Card::Kind::Part ? armAround(map.snapshot->story, card.step) : kNone};
}

FileId fileOf(const StoryMap &map)
{
    return map.conversation == kNone ? kNone : map.snapshot->story.conversations[map.conversation].file;
}

std::vector<NodeId> selectedNodes(const GraphTools &tools)
{
    const StoryMap &map = tools.map();
    std::vector<bool> isSelected = tools.view.scene().isSelected;
    for (const CardId card : tools.view.scene().selection()) {
        if (map.cards[card].kind == Card::Kind::Part)
            isSelected[map.cardOfNode[map.cards[card].node]] = true;
    }
    std::vector<NodeId> nodes;
    for (NodeId node = 0; node < map.cardOfNode.size() && map.conversation != kNone; ++node) {
        if (isSet(isSelected, map.cardOfNode[node]))
            nodes.push_back(node);
    }
    return nodes;
}

QStringList targetNames(const StoryMap &map)
{
    const Story &story = map.snapshot->story;
    QStringList names;
    for (const bool isAtHome : {true, false}) {
        for (NodeId node = 0; node < story.nodes.size(); ++node) {
            if ((story.nodes[node].conversation == map.conversation) == isAtHome &&
                !story.nodes[node].nameRange.empty())
                names << toQString(qualifiedName(story, node, map.conversation));
        }
    }
    return names;
}

Error changedMeanwhile()
{
    return {GraphTools::tr("The text has changed meanwhile, so nothing was done. Try again.")};
}

Result<Done> perform(GraphTools &tools, Result<ProjectEdit> edit, const std::function<void(FileArrangement &)> &arrange)
{
    if (!edit)
        return edit.error();
    // As when another program changed the file in the middle of a drag.
    if (tools.map().snapshot->revision != tools.shell.workspace().revision())
        return changedMeanwhile();
    return applyArranged(tools, std::move(*edit), arrange);
}

Result<Done> applyArranged(GraphTools &tools, ProjectEdit edit, const std::function<void(FileArrangement &)> &arrange)
{
    // A side file that cannot be read has been reported, and must not keep the writer from writing.
    if (arrange && !edit.files.empty() && std::ranges::count(edit.files, kArrangementFile, &FileEdit::path) == 0)
        std::ignore = tools.feed.arrange(arrange, edit);
    return tools.apply(edit);
}

CardEditor::Commit anchored(GraphTools &tools, Anchor anchor, AnchoredCommit commit)
{
    return [&tools, anchor, before = tools.map().snapshot,
            commit = std::move(commit)](const QStringList &texts) -> Result<Done> {
        tools.feed.beginGesture();
        tools.feed.refresh();
        const SnapshotPtr now = tools.map().snapshot;
        const std::optional<Anchor> found =
            now == before ? anchor : relocate(tools.shell.workspace(), *before, anchor, *now);
        if (!found)
            return Error{GraphTools::tr("This has since been changed in the text. Press Escape and try again.")};
        return commit(*now, *found, texts);
    };
}

} // namespace branchline
