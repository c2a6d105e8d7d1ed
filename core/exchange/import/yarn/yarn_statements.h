#pragma once

#include "core/exchange/import/yarn/yarn_text.h"
#include "core/exchange/import/yarn/yarn_values.h"

#include <tsl/robin_set.h>

namespace branchline::importing::yarn {

/// One of the things that a line group or a node group picks from.
struct Candidate {
    DraftArm arm;
    /// Yarn's measure of how particular its conditions are.
    int complexity = 0;
};

[[nodiscard]] int complexityOf(const std::optional<Term> &condition, bool once);

/// Turns statements into steps of the manuscript's current scene.
class StatementWriter
{
public:
    explicit StatementWriter(Manuscript &manuscript);

    void survey(const Node &node);
    void write(const std::vector<Statement> &statements, Block &block);
    /// Adds the step that picks one, as Yarn Spinner does unless a game tells it otherwise.
    void addPick(std::vector<Candidate> candidates, Block &block);

    Variables variables;
    StoryValues values;
    Translator translator;

private:
    void moveTo(const Statement &statement);
    void writeOne(const Statement &statement, Block &block);
    void writeLine(const Statement &line, Block &block);
    void writeOptions(const Statement &options, Block &block);
    void writeLineGroup(const Statement &group, Block &block);
    void writeIf(const Statement &chain, Block &block);
    void writeDeclaration(const Statement &statement, Block &block);
    void addRemarks(const Statement &statement, Block &block);
    void addHashtags(const Statement &line, Block &block);
    DraftGuard guardOf(const Statement &statement);

    Manuscript &m_manuscript;
    TextReader m_reader;
    Cast m_cast;
    tsl::robin_set<std::string_view> m_lineIds;
};

} // namespace branchline::importing::yarn
