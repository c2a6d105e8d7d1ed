#pragma once

#include "core/analysis/link/speakers.h"
#include "core/analysis/link/statements.h"

namespace branchline::link {

/// Turns each node's items into its steps and arms.
class Steps
{
public:
    Steps(Context &context, Expressions &expressions, Statements &statements, Speakers &speakers);

    void linkNode(NodeId node);

private:
    using Speaker = Speakers::Speaker;

    void linkShownName(const Statement &statement);
    /// Links the items from `first` up to `limit`, with `speaker` for the lines that name none.
    Span linkBlock(Index first, Index limit, Speaker speaker);
    /// Gives the first item that it did not take.
    Index linkItem(Index index, Index limit, Speaker &speaker);
    Index linkLine(Index index, Index limit, const Speaker &speaker);
    void linkStatement(Index index, Speaker &speaker);
    void linkFork(Index index, const Speaker &speaker);
    Arm linkArm(Index index, ItemKind parent, Speaker &speaker);
    Arm linkOptionOrGuard(const Item &item);
    void followAtOnce(StepId choice);
    void waitWithTags(Span parsed);
    Span takeTags(std::string_view direction = {});
    StepId add(const decltype(Step::what) &what, Index item);
    void chain(Span block, StepId next);

    [[nodiscard]] const Item &itemAt(Index index) const { return m_context.node().items[index]; }

    Context &m_context;
    Story &m_story;
    Expressions &m_expressions;
    Statements &m_statements;
    Speakers &m_speakers;
    NodeId m_node = kNone;
    /// By NodeId: a section's own option.
    std::vector<std::optional<Arm>> m_offers;
    std::vector<Arm> m_openArms;
    Index m_tagsTaken = 0;
};

} // namespace branchline::link
