#include "core/analysis/link/steps.h"

#include "core/languages/common/lexer.h"
#include "core/text/messages.h"

#include <utility>

namespace branchline::link {
namespace {

Fork::Kind forkKindOf(const ParsedNode &node, const Item &item)
{
    if (item.kind != ItemKind::Vary)
        return item.kind == ItemKind::If ? Fork::Kind::If : Fork::Kind::Choice;
    switch (node.statements[item.statement].mode) {
    case Statement::VaryMode::Cycle:
        return Fork::Kind::Cycle;
    case Statement::VaryMode::Shuffle:
        return Fork::Kind::Shuffle;
    default:
        return Fork::Kind::Sequence;
    }
}

} // namespace

Steps::Steps(Context &context, Expressions &expressions, Statements &statements, Speakers &speakers)
    : m_context(context),
      m_story(context.story),
      m_expressions(expressions),
      m_statements(statements),
      m_speakers(speakers)
{
    const Context::Totals &totals = context.totals;
    m_story.steps.reserve(totals.items);
    m_story.arms.reserve(totals.items);
    m_story.parts.reserve(totals.pieces + totals.items);
    context.forEachNamingStatement([&](const Statement &statement) {
        if (statement.keyword == Keyword::Character && statement.cause == kNone && !statement.shownName.empty())
            linkShownName(statement);
    });

    for (NodeId node = 0; node < m_story.nodes.size() && totals.hasOffers; ++node) {
        context.enterNode(node);
        if (context.node().items.empty() || itemAt(0).kind != ItemKind::Offer)
            continue;
        m_offers.resize(m_story.nodes.size());
        m_offers[node] = linkOptionOrGuard(itemAt(0));
        m_offers[node]->offeredBy = node;
    }
}

void Steps::linkShownName(const Statement &statement)
{
    Character &character = m_story.characters[m_speakers.declared(m_context.text(statement.name))];
    if (!character.shownName.empty()) {
        const std::string &path = m_context.snapshot.project.files[character.declaration.file].path;
        m_context.report(msg::kDuplicateShownName, statement.name, {std::string(character.name), path});
        return;
    }
    m_expressions.addProse(statement.shownName);
    character.shownName = m_expressions.takeText();
    character.declaration = m_context.locate(statement.name);
}

void Steps::linkNode(NodeId node)
{
    m_node = node;
    m_context.enterNode(node);
    const Span steps = linkBlock(0, sizeOf(m_context.node().items), {});
    m_story.nodes[node].steps = steps;
    chain(steps, kNone);
    m_story.tags.resize(m_tagsTaken);
}

void Steps::chain(Span block, StepId next)
{
    for (const StepId id : m_story.block(block)) {
        Step &step = m_story.steps[id];
        step.next = step.after < block.limit() ? step.after : next;
        if (const auto *fork = step.as<Fork>()) {
            for (const ArmId arm : fork->arms)
                chain(m_story.arms[arm].steps, step.next);
        }
    }
}

StepId Steps::add(const decltype(Step::what) &what, Index item)
{
    const StepId id = sizeOf(m_story.steps);
    m_story.steps.push_back({what, m_context.inFile(itemAt(item).range), m_node, id + 1, kNone, item});
    return id;
}

Span Steps::linkBlock(Index first, Index limit, Speaker speaker)
{
    const StepId firstStep = sizeOf(m_story.steps);
    while (first < limit)
        first = linkItem(first, limit, speaker);
    return spanSince(firstStep, m_story.steps);
}

Index Steps::linkItem(Index index, Index limit, Speaker &speaker)
{
    const Item &item = itemAt(index);
    switch (item.kind) {
    case ItemKind::Line:
        return linkLine(index, limit, speaker);
    case ItemKind::Statement:
        linkStatement(index, speaker);
        break;
    case ItemKind::SpeechOrCommand:
        if (m_speakers.isPerson(m_context.text(item.name))) {
            linkLine(index + 1, index + 2, speaker);
        } else {
            waitWithTags(itemAt(index + 1).tags);
            linkItem(index + 2, item.after, speaker);
        }
        break;
    case ItemKind::Offer:
        break;
    default:
        linkFork(index, speaker);
    }
    return item.after;
}

Index Steps::linkLine(Index index, Index limit, const Speaker &speaker)
{
    const Item &first = itemAt(index);
    const Speaker named = m_speakers.resolve(first.name, first.speakerIsTentative);
    const bool hasOwnSpeaker = named.id != kNone;
    m_expressions.addProse(first.text, hasOwnSpeaker && first.speakerIsTentative ? first.words.begin : 0);
    waitWithTags(first.tags);

    bool hasText = !hasOwnSpeaker || !first.words.empty();
    Index next = index + 1;
    for (; next < limit && itemAt(next).continuesLine && !m_speakers.isDeclared(itemAt(next).name); ++next) {
        if (std::exchange(hasText, true))
            m_expressions.addSpace();
        m_expressions.addProse(itemAt(next).text);
        waitWithTags(itemAt(next).tags);
    }

    const Speaker &speaking = hasOwnSpeaker ? named : speaker;
    const Span text = m_expressions.takeText();
    if (text.empty()) {
        m_context.report(msg::kEmptySpeech, first.range, {m_context.copy(first.range)});
        return next;
    }
    const StepId step = add(Line{speaking.id, text, takeTags(speaking.direction)}, index);
    m_story.steps[step].range.end = m_context.inFile(itemAt(next - 1).range).end;
    return next;
}

void Steps::linkStatement(Index index, Speaker &speaker)
{
    const Statement &statement = m_context.node().statements[itemAt(index).statement];
    if (const auto what = m_statements.linkStep(itemAt(index)))
        add(*what, index);
    else if (statement.keyword == Keyword::Speaker)
        speaker = m_speakers.resolve(statement.name, false);
}

void Steps::linkFork(Index index, const Speaker &speaker)
{
    const Item &item = itemAt(index);
    const StepId step = add(Fork{}, index);
    // The arms of nested forks go into the story first, so these wait on a stack.
    const std::size_t firstArm = m_openArms.size();
    Speaker current = speaker;
    for (Index child = index + 1; child < item.after; child = itemAt(child).after) {
        const Arm arm = linkArm(child, item.kind, current);
        // A declaration below `vary` is no arm.
        if (item.kind != ItemKind::Vary || !arm.steps.empty() || itemAt(child).kind != ItemKind::Statement)
            m_openArms.push_back(arm);
    }

    const Span arms{sizeOf(m_story.arms), sizeOf(m_openArms) - static_cast<Index>(firstArm)};
    for (Arm &arm : std::span(m_openArms).subspan(firstArm)) {
        if (item.kind == ItemKind::Vary && arm.counter == kNone)
            arm.counter = m_story.armCounters++;
        m_story.arms.push_back(arm);
    }
    m_openArms.resize(firstArm);
    m_story.steps[step].what = Fork{forkKindOf(m_context.node(), item), arms};
    m_story.steps[step].after = sizeOf(m_story.steps);
    if (item.kind == ItemKind::Results && arms.count == 1 && m_story.arms.back().offeredBy == kNone)
        followAtOnce(step);
}

/// Puts the only result of a list, which has no option, in the place of its choice.
void Steps::followAtOnce(StepId choice)
{
    m_story.arms.pop_back();
    m_story.steps[choice] = m_story.steps.back();
    m_story.steps.pop_back();
    m_story.steps[choice].after = choice + 1;
}

Arm Steps::linkArm(Index index, ItemKind parent, Speaker &speaker)
{
    // Below `vary`, a guard block with no `else` is an arm by itself.
    if (parent == ItemKind::Vary && itemAt(index).kind == ItemKind::If &&
        itemAt(index + 1).after == itemAt(index).after)
        ++index;
    const Item &item = itemAt(index);
    Arm arm;
    if (item.kind == ItemKind::Option || item.kind == ItemKind::Arm) {
        arm = linkOptionOrGuard(item);
        arm.steps = linkBlock(index + 1, item.after, speaker);
    } else {
        const StepId first = sizeOf(m_story.steps);
        linkItem(index, item.after, speaker);
        const auto *jump = parent == ItemKind::Results ? m_story.steps.back().as<Jump>() : nullptr;
        if (jump && jump->target < m_offers.size() && m_offers[jump->target])
            arm = *m_offers[jump->target];
        arm.steps = spanSince(first, m_story.steps);
    }
    arm.range = m_context.inFile(item.range);
    arm.item = index;
    return arm;
}

Arm Steps::linkOptionOrGuard(const Item &item)
{
    Arm arm;
    if (item.kind != ItemKind::Arm) {
        m_expressions.addProse(item.text);
        arm.text = m_expressions.takeText();
        waitWithTags(item.tags);
        arm.tags = takeTags();
    }
    m_statements.linkGuards(item.guards, arm);
    if (arm.once)
        arm.counter = m_story.armCounters++;
    if (item.kind != ItemKind::Arm && m_expressions.uses(arm.guard, Op::Random))
        m_context.report(msg::kRandomGuard, Location{m_context.file(), m_story.expressions[arm.guard].range}, {});
    return arm;
}

void Steps::waitWithTags(Span parsed)
{
    for (const ParsedTag &tag : parsed.in(m_context.node().tags)) {
        const std::string_view value = m_context.text(tag.value);
        const bool hasEscapes = tag.isQuoted && value.find('\\') != std::string_view::npos;
        m_story.tags.push_back({m_context.text(tag.key), hasEscapes ? m_context.keep(unescaped(value)) : value});
    }
}

Span Steps::takeTags(std::string_view direction)
{
    if (!direction.empty())
        m_story.tags.push_back({"direction", direction});
    return spanSince(std::exchange(m_tagsTaken, sizeOf(m_story.tags)), m_story.tags);
}

} // namespace branchline::link
