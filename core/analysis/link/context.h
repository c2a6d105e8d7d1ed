#pragma once

#include "core/analysis/snapshot.h"
#include "core/text/name_table.h"

namespace branchline::link {

/// The snapshot being made, and the node whose syntax is being read. Ranges given to it count from that node.
class Context
{
public:
    Context(Snapshot &made, const AnalysisOptions &given) : snapshot(made), story(made.story), options(given) {}

    Snapshot &snapshot;
    Story &story;
    const AnalysisOptions &options;
    /// The files that have a dialect, in the order of their conversations' names.
    std::vector<FileId> scriptFiles;
    /// By FileId; kNone for a file that is no conversation.
    std::vector<ConversationId> conversationOfFile;

    /// Goes to a file as a whole: ranges then count from its start, and there is no node().
    void enter(FileId file);
    void enter(FileId file, Index syntaxNode);
    void enterNode(NodeId node) { enter(story.fileOf(node), story.nodes[node].syntax); }

    /// Reports what the parsers found, and notes what linking needs to know in advance. The parsed nodes are too
    /// many for the processor's cache, so this is the one pass over them before they are linked.
    void survey();
    /// Calls `visit` with each `var`, `extern`, `set` and `character`, inside its node.
    template <typename Visit>
    void forEachNamingStatement(Visit visit)
    {
        for (const Naming &naming : m_namings) {
            enter(naming.file, naming.syntaxNode);
            visit(*naming.statement);
        }
    }
    struct Totals {
        std::size_t items = 0;
        std::size_t pieces = 0;
        bool hasOffers = false;
        std::vector<std::string_view> capitalSpeakers;
    } totals;

    [[nodiscard]] const ParsedNode &node() const { return *m_node; }
    [[nodiscard]] FileId file() const { return m_file; }
    [[nodiscard]] ConversationId conversation() const { return conversationOfFile[m_file]; }
    [[nodiscard]] const SyntaxSettings &syntax() const { return snapshot.settings.syntax; }
    [[nodiscard]] std::string_view text() const { return m_text; }
    [[nodiscard]] std::string_view text(Range range) const { return range.in(m_text); }
    [[nodiscard]] std::string copy(Range range) const { return std::string(text(range)); }
    [[nodiscard]] Range inFile(Range range) const { return range.shifted(m_base); }
    [[nodiscard]] Location locate(Range range) const { return {m_file, inFile(range)}; }
    /// The dialect's word for a node of that file.
    [[nodiscard]] std::string nodeWord(FileId of) const;

    Diagnostic &report(Diagnostic diagnostic);
    Diagnostic &report(const Message &message, Range range, std::vector<std::string> arguments = {});
    Diagnostic &report(const Message &message, Location location, std::vector<std::string> arguments);
    void mention(Mention::Kind kind, Mention::Role role, Index id, Range range)
    {
        if (options.collectMentions)
            snapshot.mentions.push_back({kind, role, id, locate(range)});
    }
    /// Reports that `written` was taken for `meant`, unless they are the same.
    void checkSpelling(std::string_view written, std::string_view meant, Range range);

    /// A view that lives as long as the story.
    std::string_view keep(std::string text);

private:
    struct Naming {
        FileId file;
        Index syntaxNode;
        const Statement *statement;
    };

    void surveyNode(Index syntaxNode);

    std::vector<Naming> m_namings;
    FileId m_file = kNone;
    Offset m_base = 0;
    std::string_view m_text;
    const ParsedNode *m_node = nullptr;
};

/// A diagnostic about `name`. With a `suggestion`, it is `near`, which gets that as its last argument and its mend.
[[nodiscard]] Diagnostic suggesting(const Message &plain, const Message &near, Range range,
                                    std::vector<std::string> arguments, std::optional<NameTable::Entry> suggestion);

} // namespace branchline::link
