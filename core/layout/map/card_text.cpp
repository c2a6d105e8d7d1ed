#include "core/layout/map/card_text.h"

#include "core/text/unicode.h"

#include <QCoreApplication>
#include <QStringMatcher>

#include <algorithm>

namespace branchline {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Cards)
};

/// `node` is where the text is written.
QString spell(const Snapshot &snapshot, Span text, NodeId node)
{
    const Story &story = snapshot.story;
    std::string spelt;
    for (const TextPart &part : text.in(story.parts)) {
        if (part.value == kNone)
            spelt += part.literal;
        else if (const Expression &value = story.expressions[part.value]; value.op == Op::String)
            spelt += story.strings[value.subject]; // How a token is kept from being one.
        else
            spelt.append("${").append(snapshot.textOf({story.fileOf(node), value.range})).append("}");
    }
    return toQString(spelt);
}

QString guardsOf(const Snapshot &snapshot, NodeId node, const Item &item)
{
    const Story &story = snapshot.story;
    QStringList guards;
    for (const Statement &guard : item.guards.in(snapshot.syntaxOf(node).statements))
        guards << toQString(snapshot.textOf({story.fileOf(node), guard.range.shifted(story.nodes[node].range.begin)}));
    return guards.join(", ");
}

void describeArm(const Snapshot &snapshot, NodeId node, const Arm &arm, RowText &text)
{
    if (arm.offeredBy != kNone)
        node = arm.offeredBy;
    const std::vector<Item> &items = snapshot.syntaxOf(node).items;
    const auto item = arm.offeredBy != kNone ? std::ranges::find(items, ItemKind::Offer, &Item::kind)
                                             : items.begin() + std::min(arm.item, sizeOf(items));
    text.words = spell(snapshot, arm.text, node);
    if (item != items.end())
        text.guard = guardsOf(snapshot, node, *item);
}

QString describeEffect(const Snapshot &snapshot, StepId id)
{
    const Story &story = snapshot.story;
    const Step &step = story.steps[id];
    if (const Effect *effect = step.as<Effect>())
        return toQString(effect->source);
    if (const Command *command = step.as<Command>())
        return spell(snapshot, command->text, step.node);
    const ParsedNode &syntax = snapshot.syntaxOf(step.node);
    const Statement &statement = syntax.statements[syntax.items[step.item].statement];
    const Range source = statement.isImplied ? statement.range : statement.argument;
    return toQString(snapshot.textOf({story.fileOf(step.node), source.shifted(story.nodes[step.node].range.begin)}));
}

QString targetOf(const StoryMap &map, const Row &row)
{
    const Story &story = map.snapshot->story;
    if (row.link != kNone)
        return titleOfCard(map, map.edgeOf(row.link).to);
    if (row.step == kNone)
        return {};
    const Step &step = story.steps[row.step];
    if (const Jump *jump = step.as<Jump>())
        return toQString(map.snapshot->textOf({story.fileOf(step.node), jump->name}));
    return step.as<Return>() ? Words::tr("Return") : Words::tr("End");
}

} // namespace

QString titleOfCard(const StoryMap &map, CardId id)
{
    const Card &card = map.cards[id];
    if (card.kind != Card::Kind::Part)
        return toQString(card.name());
    if (card.arm == kNone)
        return Words::tr("%1, continued").arg(toQString(map.snapshot->story.nodes[card.node].name));
    RowText text;
    describeArm(*map.snapshot, card.node, map.snapshot->story.arms[card.arm], text);
    return !text.words.isEmpty() ? text.words : !text.guard.isEmpty() ? text.guard : Words::tr("Variation");
}

RowText textOfRow(const StoryMap &map, CardId card, RowId id)
{
    const Snapshot &snapshot = *map.snapshot;
    const Row &row = map.rows[id];
    RowText text;
    if (row.arm != kNone)
        describeArm(snapshot, map.cards[card].node, snapshot.story.arms[row.arm], text);
    if (row.hasPort())
        text.target = targetOf(map, row);

    if (row.kind == Row::Kind::Line) {
        const Line &line = *snapshot.story.steps[row.step].as<Line>();
        text.words = spell(snapshot, line.text, map.cards[card].node);
        if (line.speaker != kNone)
            text.speaker = toQString(snapshot.story.characters[line.speaker].name);
    } else if (row.kind == Row::Kind::Effect) {
        text.words = describeEffect(snapshot, row.step);
    } else if (row.kind == Row::Kind::Summary) {
        text.words = Words::tr("%n node(s)", nullptr, static_cast<int>(map.cards[card].members));
    } else if (row.kind == Row::Kind::Flow && row.isGuarded) {
        text.guard = Words::tr("otherwise");
    } else if (row.kind == Row::Kind::Jump && row.arm == kNone && row.indent > 0 && !map.cards[card].isOpen) {
        text.words = Words::tr("and then");
    } else if (row.kind != Row::Kind::Option && row.arm != kNone && text.words.isEmpty() && text.guard.isEmpty()) {
        text.guard = Words::tr("sometimes");
    }
    return text;
}

std::vector<CardId> findCards(const StoryMap &map, const QString &text)
{
    const Story &story = map.snapshot->story;
    const QStringMatcher matcher(text, Qt::CaseInsensitive);
    std::vector<CardId> found;
    std::vector<bool> isFound(map.cards.size());
    const auto add = [&](CardId card) {
        if (card != kNone && !isFound[card]) {
            isFound[card] = true;
            found.push_back(card);
        }
    };
    for (CardId card = 0; card < map.cards.size() && !text.isEmpty(); ++card) {
        if (matcher.indexIn(titleOfCard(map, card)) >= 0)
            add(card);
    }
    for (NodeId node = 0; node < story.nodes.size() && !text.isEmpty(); ++node) {
        const CardId card = map.cardOfNode[node];
        if (card == kNone)
            continue;
        const auto holds = [&](Range range) {
            return matcher.indexIn(toQString(map.snapshot->textOf({story.fileOf(node), range}))) >= 0;
        };
        if (!map.cards[card].isOpen) {
            if (!isFound[card] && holds(story.nodes[node].range))
                add(card);
            continue;
        }
        for (const Step &step : story.nodes[node].steps.in(story.steps)) {
            if (holds(step.range))
                add(map.cardAt({story.fileOf(node), step.range}));
        }
    }
    return found;
}

} // namespace branchline
