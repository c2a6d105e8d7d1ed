#pragma once

#include "core/editing/structure/gestures.h"
#include "core/editing/structure/node_names.h"
#include "core/languages/reviser.h"
#include "core/story/steps.h"

#include <map>

namespace branchline {

struct Gestures {
    Q_DECLARE_TR_FUNCTIONS(Gestures)
};

/// The file must be a conversation.
[[nodiscard]] inline const Notation &notationOf(const Snapshot &snapshot, FileId file)
{
    return *snapshot.scripts[file].dialect->notation();
}

/// `node` if it is one of the file's, and otherwise kNone.
[[nodiscard]] inline NodeId nodeOfFile(const Story &story, NodeId node, FileId file)
{
    return node < story.nodes.size() && story.fileOf(node) == file ? node : kNone;
}

/// See extentOf() a script's node.
[[nodiscard]] Range extentOf(const Snapshot &snapshot, NodeId node);

/// These two give an error for what cannot be edited, or is not of this snapshot.
Result<Done> checkFile(const Snapshot &snapshot, FileId file);
Result<Done> checkAnchor(const Snapshot &snapshot, Anchor anchor);

/// The one edit that adds the declarations to `text`. `like` is that text or an earlier one, parsed.
Result<TextEdit> declareAll(const SharedText &text, const Script &like, std::span<const std::string> declarations,
                            const Manner &manner);

/// Gathers all that one gesture changes. It keeps the first error, and does nothing more after it.
class EditPlan
{
public:
    explicit EditPlan(const Snapshot &snapshot) : m_snapshot(snapshot) {}

    [[nodiscard]] const Snapshot &snapshot() const { return m_snapshot; }
    [[nodiscard]] bool hasFailed() const { return m_error.has_value(); }
    void fail(const QString &message) { require(Result<Done>(Error{message})); }
    /// Tells whether all is still well.
    template <typename T>
    bool require(const Result<T> &result)
    {
        if (!result && !m_error)
            m_error = result.error();
        return !m_error;
    }

    /// As it is around the node that was first asked about. It knows the characters that the plan declares.
    [[nodiscard]] const Manner &manner(FileId file, NodeId near = kNone);
    [[nodiscard]] NodeNames &names(FileId file);

    /// Calls `change` with the node's Reviser, and requires what that gives.
    void revise(NodeId node, const std::function<Result<Done>(Reviser &)> &change);
    /// Behind `after`, or at the end of the file. Gives what would play differently.
    std::vector<Difference> addNodes(FileId file, std::vector<DraftNode> nodes, NodeId after);
    void addText(FileId file, std::string_view nodes, NodeId after);
    void put(FileId file, TextEdit edit) { m_files[file].revision.edits.push_back(std::move(edit)); }
    /// An insertion that comes before all else at that place.
    void prepend(FileId file, Offset at, std::string text)
    {
        m_firsts[file].edits.push_back({{at, at}, std::move(text)});
    }
    void cut(FileId file, Range range) { m_files[file].revision.cuts.push_back(range); }
    void declare(FileId file, std::string declaration);
    /// Unless the dialect does without, or the project has that character.
    void declareSpeaker(FileId file, std::string_view speaker);

    /// A node's own text as revised so far, with `more` edits. Those revisions are then no part of the plan.
    [[nodiscard]] std::string takeText(NodeId node, std::vector<TextEdit> more);

    Result<ProjectEdit> finish();

private:
    struct File {
        std::optional<Manner> manner;
        std::optional<NodeNames> names;
        Revision revision;
        std::vector<std::string> declarations;
    };

    const Snapshot &m_snapshot;
    std::map<FileId, File> m_files;
    std::map<FileId, Revision> m_firsts;
    std::map<NodeId, std::unique_ptr<Reviser>> m_revisers;
    /// Folded.
    std::unordered_set<std::string> m_newCharacters;
    std::optional<Error> m_error;
};

} // namespace branchline
