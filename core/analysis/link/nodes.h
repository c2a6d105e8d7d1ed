#pragma once

#include "core/analysis/link/context.h"

namespace branchline::link {

/// Makes the story's conversations and nodes, without steps as yet, and finds them by name.
class Nodes
{
public:
    explicit Nodes(Context &context);

    struct Found {
        NodeId node = kNone;
        /// Without a node: the nearest, and what to report.
        NodeId guess = kNone;
        std::optional<Diagnostic> problem;
    };
    /// Resolves a target that is written at `range` of the current node. In a statement, full-width forms are exact.
    [[nodiscard]] Found find(std::string_view target, Range range, bool isInStatement = true);

    /// Whether the current conversation has a node of exactly this name.
    [[nodiscard]] bool hasHere(std::string_view name) const;

    /// Settles the first conversation and the entries. The nodes must have their steps.
    void settleStarts();

    /// Nodes that nothing leads to because of a mistake that has been reported.
    [[nodiscard]] const std::vector<NodeId> &excused() const { return m_excused; }
    void excuse(NodeId node) { m_excused.push_back(node); }

private:
    void declareConversation(FileId file);
    void declareNode(ConversationId conversation, Index syntaxNode);
    Index resolve(NameTable &table, std::string_view name, Range range, bool isInStatement);
    Found findIn(ConversationId conversation, std::string_view name, Range range, bool isInStatement);
    /// For a name that the current file lacks: the file of that name, or another file's node.
    [[nodiscard]] std::optional<NameTable::Entry> findElsewhere(std::string_view name);
    [[nodiscard]] Diagnostic unknownConversation(std::string_view name, Range range);
    void readProjectFile(FileId file);

    Context &m_context;
    Story &m_story;
    NameTable m_conversations;
    /// By ConversationId.
    std::vector<NameTable> m_nodes;
    /// The first of each name in the project. Filled when it is first needed.
    NameTable m_allNodes;
    std::vector<NodeId> m_excused;
};

} // namespace branchline::link
