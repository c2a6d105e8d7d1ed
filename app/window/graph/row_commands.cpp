#include "app/window/graph/authoring.h"
#include "core/story/steps.h"
#include "core/text/unicode.h"
#include "widgets/graph/map_geometry.h"

#include <QRegularExpression>

namespace branchline {
namespace {

using Part = Spot::Part;
using Section = GraphTools::Section;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(GraphRows)
};

CardEditor::Field speakerField(const Story &story, const QString &speaker)
{
    QStringList cast;
    for (const Character &character : story.characters)
        cast << toQString(character.name);
    return {"speaker", Words::tr("Speaker"), speaker, false, cast};
}

CardEditor::Field guardField(const Story &story, const QString &guard)
{
    QStringList guards{"once"};
    for (const Variable &variable : story.variables) {
        if (variable.isUsed())
            guards << "if " + toQString(variable.name);
    }
    return {"guard", Words::tr("Guard, such as “if gold > 4” or “once”"), guard, false, guards};
}

/// The commands for the rows of a card: its lines, effects and options.
class RowCommands : public QObject
{
public:
    explicit RowCommands(GraphTools &tools) : QObject(&tools), m_tools(tools)
    {
        const auto onNode = [this] { return m_tools.isOnNode(); };
        const auto onRow = [this] { return isOnRow(m_tools); };
        const auto takesGuard = [this] { return isOnRow(m_tools) && m_tools.row()->kind != Row::Kind::Effect; };
        const auto onOption = [this] { return isOnRow(m_tools) && m_tools.row()->kind == Row::Kind::Option; };
        tools.add({Section::Edit, "graphEditRow", Words::tr("&Edit Row"), {Qt::Key_F2, Qt::Key_E}, onRow, [this] {
                       editRow(m_tools);
                   }});
        tools.add(
            {Section::Edit, "graphEditGuard", Words::tr("Edit &Guard"), {QKeySequence("Shift+E")}, takesGuard, [this] {
                 editRow(m_tools, true);
             }});
        tools.add({Section::Edit,
                   "graphOnce",
                   Words::tr("Offer Only On&ce, or Again"),
                   {QKeySequence("Shift+O")},
                   onOption,
                   [this] { toggleOnce(); }});
        tools.add(
            {Section::Edit, "graphOptionUp", Words::tr("Move Option &Up"), {QKeySequence("Alt+Up")}, onOption, [this] {
                 move(-1);
             }});
        tools.add({Section::Edit,
                   "graphOptionDown",
                   Words::tr("Move Option Do&wn"),
                   {QKeySequence("Alt+Down")},
                   onOption,
                   [this] { move(1); }});
        tools.add({Section::Edit,
                   "graphDeleteRow",
                   Words::tr("&Delete Row"),
                   {QKeySequence::Delete},
                   [this] { return isOnRow(m_tools) && m_tools.cursor().part != Part::Link; },
                   [this] { m_tools.report(perform(m_tools, deleteRow(snapshot(), anchor()))); }});
        tools.add({Section::Add, "graphAddLine", Words::tr("Add &Line"), {Qt::Key_T}, onNode, [this] { writeLine(); }});
        tools.add(
            {Section::Add, "graphAddOption", Words::tr("Add &Option"), {Qt::Key_O}, onNode, [this] { writeOption(); }});
        tools.add(
            {Section::Add, "graphAddEffect", Words::tr("Add E&ffect"), {Qt::Key_X}, onNode, [this] { writeEffect(); }});

        connect(&tools.view, &GraphView::clicked, this, [this](const Spot &spot) {
            if (spot.part == Part::Handle)
                writeOption();
        });
        connect(&tools.view, &GraphView::doubleClicked, this, [this](const Spot &, QPointF at) {
            if (isOnRow(m_tools))
                editRow(m_tools);
            else if (m_tools.isOnNode() && m_tools.isBelowHeader(at))
                writeLine();
        });
    }

private:
    [[nodiscard]] const Snapshot &snapshot() const { return *m_tools.map().snapshot; }
    [[nodiscard]] Anchor anchor() const { return anchorOf(m_tools.map(), m_tools.cursor()); }

    /// The row at the cursor if a new one of this kind can follow it, and otherwise the card.
    [[nodiscard]] Anchor anchorForNew(bool isOption) const
    {
        const Row *row = m_tools.row();
        if (row && (isOption ? row->kind == Row::Kind::Option : row->kind <= Row::Kind::Effect))
            return anchor();
        const Card &card = *m_tools.card();
        Anchor whole = anchorOf(m_tools.map(), {Part::Card, m_tools.cursor().card});
        // A part is only a stretch of its block, so what is new goes behind the last of its kind there.
        for (const Row &each :
             card.kind == Card::Kind::Part || card.isOpen ? card.rows.in(m_tools.map().rows) : std::span<const Row>()) {
            if (each.indent == 0 && (isOption ? each.kind == Row::Kind::Option : each.kind <= Row::Kind::Effect))
                whole = {card.node, each.arm, each.step};
        }
        return whole;
    }

    void write(bool isOption, const std::vector<CardEditor::Field> &fields,
               const std::function<Result<ProjectEdit>(const Snapshot &, Anchor, const QStringList &)> &make)
    {
        const QRectF above = rectOfSpot(m_tools.view.scene(), m_tools.cursor());
        m_tools.edit({above.bottomLeft() + QPointF(0, 4), above.size()}, fields, static_cast<int>(fields.size()) - 1,
                     anchored(m_tools, anchorForNew(isOption),
                              [this, make](const Snapshot &now, Anchor at, const QStringList &texts) {
                                  return texts.back().trimmed().isEmpty() ? Done{}
                                                                          : perform(m_tools, make(now, at, texts));
                              }));
    }

    void writeLine()
    {
        write(false, {speakerField(snapshot().story, {}), {"text", Words::tr("Line"), {}, true}},
              [](const Snapshot &now, Anchor at, const QStringList &texts) {
                  return addLine(now, at, texts[0].toStdString(), texts[1].toStdString());
              });
    }

    void writeOption()
    {
        write(true, {{"text", Words::tr("Option"), Words::tr("New option"), true}},
              [](const Snapshot &now, Anchor at, const QStringList &texts) {
                  return addOption(now, at, texts[0].toStdString());
              });
    }

    void writeEffect()
    {
        write(false, {{"text", Words::tr("Such as “gold += 5” or “effect BRN 10%”")}},
              [](const Snapshot &now, Anchor at, const QStringList &texts) {
                  return addStatement(now, at, texts[0].toStdString());
              });
    }

    void toggleOnce()
    {
        const QString guard = toQString(wordingOf(snapshot(), anchor()).guard.value_or(""));
        const QString toggled =
            snapshot().story.arms[anchor().arm].once
                ? QString(guard).remove(QRegularExpression("^once\\s*", QRegularExpression::CaseInsensitiveOption))
                : ("once " + guard).trimmed();
        m_tools.report(perform(m_tools, reword(snapshot(), anchor(), {.guard = toggled.toStdString()})));
    }

    /// The cursor goes with the option, which may take several rows.
    void move(int by)
    {
        const Anchor option = anchor();
        const Index place = option.arm - firstArmOfChoice(option);
        const Result<ProjectEdit> edit = moveOption(snapshot(), option, by);
        if (m_tools.report(perform(m_tools, edit)) && !edit->files.empty())
            m_tools.feed.refreshSoon([=, this] { selectMoved(option, place + by, by); });
    }

    void selectMoved(Anchor option, Index place, int by)
    {
        if (!m_tools.row())
            return;
        const Span rows = m_tools.card()->rows;
        for (const RowId id : rows) {
            const Row &row = m_tools.map().rows[id];
            const bool isAhead = by < 0 ? id < m_tools.cursor().row : id > m_tools.cursor().row;
            if (isAhead && row.kind == Row::Kind::Option &&
                row.arm - firstArmOfChoice({option.node, row.arm}) == place) {
                m_tools.view.select({Part::Row, m_tools.cursor().card, id});
                return;
            }
        }
    }

    [[nodiscard]] ArmId firstArmOfChoice(Anchor option) const
    {
        const Story &story = snapshot().story;
        const StepId fork = forkOf(story, option.node, option.arm);
        return fork == kNone ? option.arm : story.steps[fork].as<Fork>()->arms.first;
    }

    GraphTools &m_tools;
};

} // namespace

void editRow(GraphTools &tools, bool startsAtGuard)
{
    const Snapshot &snapshot = *tools.map().snapshot;
    const Anchor anchor = anchorOf(tools.map(), tools.cursor());
    const Wording before = wordingOf(snapshot, anchor);
    std::vector<CardEditor::Field> fields;
    std::vector<std::optional<std::string> Wording::*> parts;
    const auto add = [&](std::optional<std::string> Wording::*part, const auto &field) {
        if (before.*part) {
            parts.push_back(part);
            fields.push_back(field(toQString(*(before.*part))));
        }
    };
    add(&Wording::speaker, [&](const QString &text) { return speakerField(snapshot.story, text); });
    add(&Wording::text, [](const QString &text) { return CardEditor::Field{"text", Words::tr("Text"), text, true}; });
    add(&Wording::guard, [&](const QString &text) { return guardField(snapshot.story, text); });
    if (fields.empty() || (startsAtGuard && !before.guard)) {
        tools.shell.showMessage(startsAtGuard ? Words::tr("This row cannot have a guard.")
                                              : Words::tr("This row has no words to edit."));
        return;
    }
    const int focus = startsAtGuard ? static_cast<int>(fields.size()) - 1 : before.speaker && before.text ? 1 : 0;
    tools.edit(
        rectOfSpot(tools.view.scene(), tools.cursor()), fields, focus,
        anchored(tools, anchor, [&tools, before, parts](const Snapshot &now, Anchor row, const QStringList &texts) {
            Wording changed;
            for (Index field = 0; field < parts.size(); ++field) {
                if (std::string text = texts[field].toStdString(); text != before.*parts[field])
                    changed.*parts[field] = std::move(text);
            }
            return changed == Wording() ? Done{} : perform(tools, reword(now, row, changed));
        }));
}

void addRowCommands(GraphTools &tools)
{
    new RowCommands(tools);
}

} // namespace branchline
