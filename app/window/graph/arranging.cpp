#include "app/window/graph/graph_tools.h"
#include "core/layout/geometry.h"
#include "core/text/unicode.h"
#include "widgets/graph/map_geometry.h"
#include "widgets/graph/paint/card_painter.h"

#include <QAction>

namespace branchline {
namespace {

using Part = Spot::Part;
using Section = GraphTools::Section;

/// Between cards that are lined up and would otherwise overlap.
constexpr double kAlignedGap = 40;

/// The commands that change the side file: pins, groups, colours and notes.
class Arranging : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(GraphArranging)
public:
    explicit Arranging(GraphTools &tools) : QObject(&tools), m_tools(tools), m_view(tools.view)
    {
        addPinning();
        addAligning();
        addGrouping();
        addColours();
        addNotes();
        connect(&m_view, &GraphView::moved, this, &Arranging::move);
    }

private:
    [[nodiscard]] bool canArrange() const
    {
        return m_tools.map().view.usesPins() && m_tools.map().conversation != kNone;
    }
    [[nodiscard]] bool isOnNote() const { return m_tools.cursor().part == Part::Note; }

    /// The selected cards that can have marks.
    [[nodiscard]] std::vector<CardId> selection() const
    {
        std::vector<CardId> cards = canArrange() ? m_view.scene().selection() : std::vector<CardId>();
        std::erase_if(cards, [&](CardId card) { return m_tools.map().cards[card].kind == Card::Kind::Missing; });
        return cards;
    }

    [[nodiscard]] bool anySelected(bool (*has)(const CardMarks &)) const
    {
        return std::ranges::any_of(selection(), [&](CardId card) {
            return m_tools.map().cards[card].marks && has(*m_tools.map().cards[card].marks);
        });
    }

    Result<Done> mark(const std::vector<CardId> &cards, const std::function<void(CardMarks &, CardId)> &change)
    {
        return m_tools.arrange([&](FileArrangement &file) {
            for (const CardId card : cards)
                change(file.cards[m_tools.map().cards[card].key], card);
        });
    }

    Result<Done> changeNote(const StickyNote &note, const std::function<void(StickyNote &)> &change)
    {
        return m_tools.arrange([&](FileArrangement &file) {
            const auto found = std::ranges::find(file.notes, note);
            change(found == file.notes.end() ? file.notes.emplace_back(note) : *found);
            std::erase_if(file.notes, [](const StickyNote &each) { return trimmed(each.text).empty(); });
        });
    }

    [[nodiscard]] StickyNote note() const { return m_tools.map().marks->notes[m_tools.cursor().index]; }

    void move(QPointF by)
    {
        if (isOnNote()) {
            m_tools.report(changeNote(note(), [&](StickyNote &moved) { moved.at += by.toPoint(); }));
        } else if (!selection().empty()) {
            m_tools.report(mark(selection(), [&](CardMarks &marks, CardId card) {
                marks.pin = (m_tools.map().rectOf(card).topLeft() + by).toPoint();
            }));
        } else if (m_tools.card()) {
            m_tools.shell.showMessage(canArrange() ? tr("Create the node first, with a double click.")
                                                   : tr("Cards can be moved when a whole file is shown."));
        }
    }

    void addPinning()
    {
        m_tools.add(
            {Section::Arrange,
             "graphUnpin",
             tr("Un&pin"),
             {Qt::Key_U},
             [this] { return anySelected([](const CardMarks &marks) { return marks.pin.has_value(); }); },
             [this] { m_tools.report(mark(selection(), [](CardMarks &marks, CardId) { marks.pin.reset(); })); }});
        m_tools.add({Section::Arrange,
                     "graphTidy",
                     tr("Tid&y Up"),
                     {QKeySequence("Shift+T")},
                     [this] { return !m_tools.map().cards.empty(); },
                     [this] { tidy(); }});
    }

    void tidy()
    {
        ProjectEdit edit;
        const auto unpin = [](FileArrangement &file) {
            for (auto &[key, marks] : file.cards)
                marks.pin.reset();
        };
        if (canArrange() && !m_tools.report(m_tools.feed.arrange(unpin, edit)))
            return;
        if (!edit.files.empty() && !m_tools.report(m_tools.shell.workspace().apply(edit)))
            return;
        m_tools.feed.refreshAnew([this] {
            m_view.lookAtBeginning();
            m_view.reveal(m_tools.cursor());
        });
    }

    void addAligning()
    {
        const auto add = [&](const char *name, const QString &text, const QKeySequence &key, bool inRow, double share) {
            m_tools.add({Section::Align,
                         name,
                         text,
                         {key},
                         [this] { return selection().size() > 1; },
                         [this, inRow, share] { align(inRow, share); }});
        };
        add("graphAlignLeft", tr("In a Column, at the &Left"), QKeySequence("Shift+L"), false, 0);
        add("graphAlignRight", tr("In a Column, at the &Right"), QKeySequence("Shift+R"), false, 1);
        add("graphAlignTop", tr("In a Row, at the &Top"), QKeySequence("Shift+H"), true, 0);
        add("graphAlignBottom", tr("In a Row, at the &Bottom"), QKeySequence("Shift+B"), true, 1);
    }

    /// `share` is 0 for the left or top edge of the selection, and 1 for the other.
    void align(bool inRow, double share)
    {
        // A row is a column with x and y exchanged.
        const auto turned = [&](QPointF point) { return inRow ? point.transposed() : point; };
        const auto rectOf = [&](CardId card) {
            return QRectF(turned(m_tools.map().rectOf(card).topLeft()),
                          turned(m_tools.map().rectOf(card).bottomRight()));
        };
        std::vector<CardId> cards = selection();
        std::ranges::sort(cards, {}, [&](CardId card) { return std::pair(rectOf(card).top(), rectOf(card).left()); });
        QRectF all;
        for (const CardId card : cards)
            all |= rectOf(card);
        double free = all.top();
        m_tools.report(mark(cards, [&](CardMarks &marks, CardId card) {
            const QRectF rect = rectOf(card);
            const QPointF at(all.left() + (all.width() - rect.width()) * share, std::max(rect.top(), free));
            free = at.y() + rect.height() + kAlignedGap;
            marks.pin = turned(at).toPoint();
        }));
    }

    void addGrouping()
    {
        m_tools.add({Section::Arrange,
                     "graphGroup",
                     tr("&Group…"),
                     {Qt::Key_G},
                     [this] { return !nodeKeys().empty(); },
                     [this] { group(); }});
        m_tools.add(
            {Section::Arrange,
             "graphUngroup",
             tr("U&ngroup"),
             {QKeySequence("Shift+G")},
             [this] { return anySelected([](const CardMarks &marks) { return !marks.group.empty(); }); },
             [this] { m_tools.report(mark(selection(), [](CardMarks &marks, CardId) { marks.group.clear(); })); }});
    }

    [[nodiscard]] std::vector<std::string> nodeKeys() const
    {
        std::vector<std::string> keys;
        for (const CardId card : selection()) {
            if (m_tools.map().cards[card].kind == Card::Kind::Node)
                keys.push_back(m_tools.map().cards[card].key);
        }
        return keys;
    }

    /// Naming the whole of a group anew renames it, and naming another group joins that.
    void group()
    {
        QStringList known;
        for (const GroupFrame &frame : m_view.scene().groups)
            known << frame.name;
        const CardMarks *current = m_tools.card()->marks;
        const QString name =
            current && !current->group.empty() ? toQString(current->group) : tr("Group %1").arg(known.size() + 1);
        m_tools.edit(rectOfSpot(m_view.scene(), m_tools.cursor()),
                     {{"groupName", tr("The group’s name"), name, false, known}}, 0,
                     [this, keys = nodeKeys()](const QStringList &texts) {
                         return m_tools.arrange([&](FileArrangement &file) {
                             for (const std::string &key : keys)
                                 file.cards[key].group = texts[0].simplified().toStdString();
                         });
                     });
    }

    void addColours()
    {
        const std::array<QString, kTints.size()> names{tr("&Teal"), tr("P&urple"), tr("&Orange"), tr("&Green"),
                                                       tr("&Pink"), tr("&Blue"),   tr("&Yellow"), tr("&Indigo")};
        for (std::size_t index = 0; index <= kTints.size(); ++index) {
            const std::string tint(index < kTints.size() ? kTints[index] : "");
            QAction *action = m_tools.add({Section::Colour,
                                           "graphColour_" + toQString(tint),
                                           tint.empty() ? tr("&None") : names[index],
                                           {Qt::Key_1 + static_cast<int>(index)},
                                           [this] { return isOnNote() || !selection().empty(); },
                                           [this, tint] { paint(tint); }});
            if (!tint.empty()) {
                QPixmap swatch(12, 12);
                swatch.fill(tintColour(darkColours(), tint));
                action->setIcon(swatch);
            }
        }
    }

    void paint(const std::string &tint)
    {
        m_tools.report(isOnNote() ? changeNote(note(), [&](StickyNote &painted) { painted.colour = tint; })
                                  : mark(selection(), [&](CardMarks &marks, CardId) { marks.colour = tint; }));
    }

    void addNotes()
    {
        m_tools.add({Section::Add,
                     "graphAddNote",
                     tr("Add Stic&ky Note"),
                     {Qt::Key_K},
                     [this] { return canArrange(); },
                     [this] {
                         const QPointF at =
                             m_tools.card() ? m_tools.map().rectOf(m_tools.cursor().card).topRight() + QPointF(24, -24)
                                            : m_tools.menuPlace().value_or(m_view.camera().centre);
                         editNote({at.toPoint()});
                     }});
        m_tools.add({Section::Edit,
                     "graphEditNote",
                     tr("&Edit Note"),
                     {Qt::Key_F2, Qt::Key_Return},
                     [this] { return isOnNote(); },
                     [this] { editNote(note()); }});
        m_tools.add(
            {Section::Edit,
             "graphDeleteNote",
             tr("&Delete Note"),
             {QKeySequence::Delete},
             [this] { return isOnNote(); },
             [this] { m_tools.report(changeNote(note(), [](StickyNote &deleted) { deleted.text.clear(); })); }});
        connect(&m_view, &GraphView::doubleClicked, this, [this](const Spot &spot) {
            if (spot.part == Part::Note && isOnNote())
                editNote(note());
        });
    }

    void editNote(const StickyNote &edited)
    {
        m_tools.edit(noteRect(edited), {{"noteText", tr("Note"), toQString(edited.text), true}}, 0,
                     [this, edited](const QStringList &texts) {
                         return changeNote(edited, [&](StickyNote &changed) { changed.text = texts[0].toStdString(); });
                     });
    }

    GraphTools &m_tools;
    GraphView &m_view;
};

} // namespace

void addArranging(GraphTools &tools)
{
    new Arranging(tools);
}

} // namespace branchline
