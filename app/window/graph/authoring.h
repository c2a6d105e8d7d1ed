#pragma once

#include "app/window/graph/graph_tools.h"
#include "core/editing/structure/gestures.h"

/// What the commands that change scripts from the graph have in common.
namespace branchline {

/// Whether the cursor is on a row that stands for something written.
[[nodiscard]] bool isOnRow(const GraphTools &tools);

[[nodiscard]] Anchor anchorOf(const StoryMap &map, const Spot &spot);
/// The file that new nodes go into; kNone if the map is not that of a conversation.
[[nodiscard]] FileId fileOf(const StoryMap &map);
/// In the order of the text. A part stands for its node, and a collapsed group for its members.
[[nodiscard]] std::vector<NodeId> selectedNodes(const GraphTools &tools);
/// Every node's name, as the map's file would write it.
[[nodiscard]] QStringList targetNames(const StoryMap &map);

/// Why a gesture that was worked out for an older text is not made.
[[nodiscard]] Error changedMeanwhile();

/// Makes a gesture's edit, together with what it means for the side file, in one undoable step.
Result<Done> perform(GraphTools &tools, Result<ProjectEdit> edit,
                     const std::function<void(FileArrangement &)> &arrange = {});
/// Likewise, for an edit that is known to fit the text, whatever the map shows.
Result<Done> applyArranged(GraphTools &tools, ProjectEdit edit, const std::function<void(FileArrangement &)> &arrange);

/// Wraps what an editor does with its texts so that it gets the current snapshot, and `anchor` as it is there.
using AnchoredCommit = std::function<Result<Done>(const Snapshot &, Anchor, const QStringList &)>;
[[nodiscard]] CardEditor::Commit anchored(GraphTools &tools, Anchor anchor, AnchoredCommit commit);

/// Opens an editor on the row at the cursor.
void editRow(GraphTools &tools, bool startsAtGuard = false);

} // namespace branchline
