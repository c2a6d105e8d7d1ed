#include "widgets/graph/spot_text.h"

#include "core/layout/map/card_text.h"
#include "core/text/unicode.h"

#include <QCoreApplication>

namespace branchline {
namespace {

constexpr qsizetype kLongestText = 600;
constexpr qsizetype kMostLines = 6;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(GraphView)
};

QString describeCard(const Scene &scene, CardId id)
{
    const StoryMap &map = *scene.map;
    const Card &card = map.cards[id];
    QStringList lines{titleOfCard(map, id)};
    if (card.kind == Card::Kind::Missing)
        lines << Words::tr("Links lead here, but there is no such node.");
    if (card.isStart)
        lines << Words::tr("The conversation starts here.");
    if (card.isUnreachable)
        lines << Words::tr("Nothing leads here.");
    if (card.canReturn)
        lines << Words::tr("It goes back to whatever called it.");
    else if (card.isEnding)
        lines << Words::tr("The conversation can end here.");
    if (id == scene.play.playing)
        lines << Words::tr("The playtest is here.");
    else if (isSet(scene.play.isEntered, id))
        lines << Words::tr("The playtest has been here.");
    if (id < scene.play.heat.size() && scene.play.heat[id] >= 0)
        lines << Words::tr("%1% of random runs come here.").arg(qRound(scene.play.heat[id] * 100));
    if (id < scene.play.coverage.size() && scene.play.coverage[id] >= 0)
        lines << Words::tr("Saved playthroughs play %1% of it.").arg(qRound(scene.play.coverage[id] * 100));
    for (const Diagnostic &diagnostic : map.snapshot->diagnostics) {
        if (card.errors + card.warnings > 0 && lines.size() < kMostLines && diagnostic.severity() != Severity::Hint &&
            map.cardAt({diagnostic.file, diagnostic.range}) == id)
            lines << diagnostic.text();
    }
    return lines.join('\n');
}

QString describeRow(const StoryMap &map, CardId card, RowId id)
{
    const RowText text = textOfRow(map, card, id);
    const Row &row = map.rows[id];
    QStringList lines{text.speaker.isEmpty() ? text.words : text.speaker + ": " + text.words, text.guard};
    if (row.link != kNone && map.links[row.link].returns)
        lines << Words::tr("Calls “%1”, and comes back.").arg(text.target);
    else if (row.link != kNone || row.target != kNone)
        lines << Words::tr("Leads to “%1”.").arg(text.target);
    else
        lines << text.target;
    lines.removeAll(QString());
    return lines.join('\n');
}

QString describe(const Scene &scene, const Spot &spot)
{
    switch (spot.part) {
    case Spot::Part::Canvas:
        return {};
    case Spot::Part::Card:
        return describeCard(scene, spot.card);
    case Spot::Part::Opener:
        return scene.map->cards[spot.card].isOpen ? Words::tr("Close") : Words::tr("Show all lines and inner branches");
    case Spot::Part::Arrivals:
        return Words::tr("%n link(s) that are not drawn lead here. Click to see the neighbours.", nullptr,
                         static_cast<int>(scene.arrivals[spot.card]));
    case Spot::Part::Handle:
        return Words::tr("Drag to a card to link to it, or to the canvas for a new node. Click to add an option.");
    case Spot::Part::Note:
        return toQString(scene.map->marks->notes[spot.index].text);
    case Spot::Part::Group:
        return Words::tr("Click to collapse the group, or drag to move it");
    default:
        return describeRow(*scene.map, spot.card, spot.row);
    }
}

} // namespace

QString describeSpot(const Scene &scene, const Spot &spot)
{
    return describe(scene, spot).left(kLongestText);
}

} // namespace branchline
