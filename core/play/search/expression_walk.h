#pragma once

#include "core/story/story.h"

namespace branchline::search {

/// Visits the values in a text.
template <typename Visit>
void forEachValue(const Story &story, Span text, const Visit &visit)
{
    for (const TextPart &part : text.in(story.parts)) {
        if (part.value != kNone)
            visit(part.value);
    }
}

/// Visits an expression and all below it, the values in a query's text included. `root` may be kNone.
template <typename Visit>
void forEachPart(const Story &story, ExprId root, const Visit &visit)
{
    if (root == kNone)
        return;
    const Expression &expression = story.expressions[root];
    visit(root, expression);
    for (const TextPart &part :
         (expression.op == Op::Query ? story.queries[expression.subject] : Span{}).in(story.parts))
        forEachPart(story, part.value, visit);
    for (const ExprId operand : expression.operands)
        forEachPart(story, operand, visit);
}

template <typename Test>
[[nodiscard]] bool anyPart(const Story &story, ExprId root, const Test &test)
{
    bool isFound = false;
    forEachPart(story, root, [&](ExprId id, const Expression &part) { isFound = isFound || test(id, part); });
    return isFound;
}

/// Visits the values that a step shows or sends: those in its texts, and in its speaker's name.
template <typename Visit>
void forEachShownValue(const Story &story, const Step &step, const Visit &visit)
{
    if (const auto *line = step.as<Line>()) {
        forEachValue(story, line->text, visit);
        if (line->speaker != kNone)
            forEachValue(story, story.characters[line->speaker].shownName, visit);
    } else if (const auto *command = step.as<Command>()) {
        forEachValue(story, command->text, visit);
    } else if (const auto *fork = step.as<Fork>()) {
        for (const Arm &arm : fork->arms.in(story.arms))
            forEachValue(story, arm.text, visit);
    }
}

/// Whether its arms take turns without an end.
[[nodiscard]] inline bool rotates(const Fork &fork)
{
    return fork.kind == Fork::Kind::Cycle || fork.kind == Fork::Kind::Shuffle;
}

[[nodiscard]] inline bool isMajorStatus(const Action &action)
{
    return action.kind == Action::Kind::Status && action.which < kMajorStatuses;
}

/// The variables that an action looks at besides those in its expressions: its own, and statuses that would block it.
[[nodiscard]] inline Span subjectsOf(const Action &action)
{
    return isMajorStatus(action) ? Span{builtin::status(action.target, 0), kMajorStatuses} : Span{action.variable(), 1};
}

} // namespace branchline::search
