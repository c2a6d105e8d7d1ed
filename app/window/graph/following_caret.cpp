#include "app/window/graph/graph_tools.h"
#include "widgets/editor/editor.h"

namespace branchline {
namespace {

/// The caret selects its card, and choosing a card moves the caret.
class CaretFollower : public QObject
{
public:
    explicit CaretFollower(GraphTools &tools) : QObject(&tools), m_tools(tools)
    {
        connect(&tools.shell, &Shell::caretMoved, this, &CaretFollower::follow);
        connect(&tools.feed, &MapFeed::mapChanged, this, &CaretFollower::follow);
        connect(&tools.view, &GraphView::chosen, this, &CaretFollower::lead);
    }

private:
    void follow()
    {
        const Shell &shell = m_tools.shell;
        const StoryMapPtr &map = m_tools.feed.map();
        if (!map || map->view.file != shell.currentFile() || !shell.currentEditor())
            return;
        const CardId card = map->cardAt(shell.caretIn(*map->snapshot));
        Seen seen{shell.currentFile(), card == kNone ? std::string() : map->cards[card].key, shell.caret()};
        const bool isElsewhere = seen.file != m_seen.file || seen.card != m_seen.card;
        // Gestures shift the caret too, and must not lose their selection by it.
        const bool wasMoved = isElsewhere || (seen.caret != m_seen.caret && shell.currentEditor()->hasFocus());
        const bool opens = seen.file != m_seen.file && seen.caret == 0;
        m_seen = std::move(seen);
        if (m_isLeading || !wasMoved || card == kNone)
            return;
        if (card != m_tools.cursor().card)
            m_tools.view.select({Spot::Part::Card, card});
        if (!opens)
            m_tools.view.reveal({Spot::Part::Card, card});
    }

    void lead(const Spot &spot)
    {
        if (spot.card == kNone)
            return;
        const StoryMapPtr map = m_tools.view.map();
        Location location =
            spot.row == kNone ? map->locationOfCard(spot.card) : map->locationOfRow(spot.card, spot.row);
        if (map->view.scope != MapView::Scope::File || location.file != map->snapshot->project.fileAt(map->view.file))
            return;
        location.range.end = location.range.begin;
        m_isLeading = true;
        m_tools.shell.reveal(*map->snapshot, location, Shell::Focus::Keep);
        follow();
        m_isLeading = false;
    }

    struct Seen {
        std::string file;
        std::string card;
        Offset caret = 0;
    };

    GraphTools &m_tools;
    Seen m_seen;
    bool m_isLeading = false;
};

} // namespace

void followCaret(GraphTools &tools)
{
    new CaretFollower(tools);
}

} // namespace branchline
