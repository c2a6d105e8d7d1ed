#include "widgets/playtest/effects_panel.h"

#include "core/play/session/wording.h"
#include "core/story/lookup.h"
#include "core/text/unicode.h"
#include "widgets/playtest/plot_view.h"
#include "widgets/playtest/state_rows.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QTableWidget>

namespace branchline {
namespace {

using Look = ListRow::Look;
using Tone = ListRow::Tone;

constexpr int kPlaceRole = Qt::UserRole;

/// Sorts by its amount, not by its text.
class AmountItem : public QTableWidgetItem
{
public:
    explicit AmountItem(const Expectation &expected) : QTableWidgetItem(amountText(expected)), m_amount(expected.change)
    {}
    bool operator<(const QTableWidgetItem &other) const override
    {
        return m_amount < static_cast<const AmountItem &>(other).m_amount;
    }

private:
    double m_amount;
};

QComboBox *newChooser(const char *name, const QString &accessibleName)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

/// Keeps the choice where it can.
VariableId offerVariables(QComboBox &box, const Story &story, const std::vector<VariableId> &variables)
{
    const QString chosen = box.currentText();
    box.clear();
    for (const VariableId variable : variables)
        box.addItem(toQString(story.variables[variable].name), variable);
    box.setCurrentIndex(std::max(0, box.findText(chosen)));
    return box.currentData().toUInt();
}

} // namespace

EffectsPanel::EffectsPanel(Playtest &playtest, QWidget *parent)
    : QWidget(parent),
      m_playtest(playtest),
      m_pages(new QTabWidget),
      m_odds(new RowList("odds", tr("Odds and workings"))),
      m_result(newChooser("plotResult", tr("Result to plot"))),
      m_input(newChooser("plotInput", tr("Input to plot against"))),
      m_plot(new PlotView),
      m_moves(new QTableWidget)
{
    auto *choosers = new QHBoxLayout;
    choosers->setContentsMargins(14, 6, 14, 0);
    choosers->addWidget(m_result, 1);
    choosers->addWidget(new QLabel(tr("against")));
    choosers->addWidget(m_input, 1);
    auto *plotPage = new QVBoxLayout(new QWidget);
    plotPage->setContentsMargins({});
    plotPage->addLayout(choosers);
    plotPage->addWidget(m_plot, 1);

    m_moves->setObjectName("moves");
    m_moves->setAccessibleName(tr("Expected changes of each move"));
    m_moves->setProperty("role", "panel");
    m_moves->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_moves->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_moves->setTabKeyNavigation(false);
    m_moves->setShowGrid(false);
    m_moves->horizontalHeader()->setMinimumSectionSize(44);
    m_moves->verticalHeader()->hide();
    m_moves->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);

    m_pages->setObjectName("effectPages");
    m_pages->tabBar()->setAccessibleName(tr("Views of the effect"));
    m_pages->setTabPosition(QTabWidget::South);
    m_pages->addTab(m_odds, tr("Odds"));
    m_pages->addTab(plotPage->parentWidget(), tr("Plot"));
    m_pages->addTab(m_moves, tr("Compare"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_pages);

    connect(m_pages, &QTabWidget::currentChanged, this, &EffectsPanel::refresh);
    connect(m_result, &QComboBox::activated, this, &EffectsPanel::refresh);
    connect(m_input, &QComboBox::activated, this, &EffectsPanel::refresh);
    connect(&playtest, &Playtest::changed, this, &EffectsPanel::refresh);
    connect(m_moves, &QTableWidget::cellActivated, this, [this](int row) {
        const MoveId move = m_moves->item(row, 0)->data(kPlaceRole).toUInt();
        emit m_playtest.sourceWanted(m_playtest.snapshot(), m_playtest.session().story().moves[move].location);
    });
}

void EffectsPanel::setCaret(Location caret)
{
    const auto actions = [this] { return effect().value_or(EffectSource{}).location.range; };
    const std::pair before{m_caret.file, actions()};
    m_caret = caret;
    if (before == std::pair{m_caret.file, actions()})
        return;
    refresh();
    emit effectChanged();
}

void EffectsPanel::setColours(const Colours &colours)
{
    m_odds->setColours(colours);
    m_plot->setColours(colours);
}

void EffectsPanel::forgetChanges()
{
    m_changed.clear();
    refresh();
}

void EffectsPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

std::optional<EffectSource> EffectsPanel::effect() const
{
    const Snapshot &snapshot = *m_playtest.snapshot();
    if (m_caret.file >= snapshot.project.files.size() || m_caret.range.begin > snapshot.textOf(m_caret.file).size())
        return {};
    const std::optional<EffectSource> found = effectAt(snapshot, m_caret.file, m_caret.range.begin);
    return found && !found->actions.empty() ? found : std::nullopt;
}

PlayState EffectsPanel::state() const
{
    PlayState now = m_playtest.session().state();
    for (const auto &[name, value] : m_changed) {
        if (const VariableId variable = findVariable(m_playtest.session().story(), name); variable != kNone)
            now.variables[variable] = value;
    }
    return now;
}

void EffectsPanel::refresh()
{
    if (isVisible())
        (this->*std::array{&EffectsPanel::showOdds, &EffectsPanel::showPlot,
                           &EffectsPanel::showMoves}[m_pages->currentIndex()])();
}

ListRows EffectsPanel::oddsRows(const PlayState &state) const
{
    const std::optional<EffectSource> source = effect();
    if (!source)
        return {};
    const Story &story = m_playtest.session().story();
    ListRows rows{headingRow(source->name.empty()
                                 ? tr("Odds of the effect on line %1").arg(m_playtest.lineOf(source->location))
                                 : tr("Odds of %1").arg(toQString(source->name)))};
    const auto outcomes = outcomesOf(story, source->actions, state);
    if (!outcomes) {
        rows.push_back({Look::Plain, outcomes.error().text(), {}, "●", Tone::Danger});
        return rows;
    }
    for (const Outcome &outcome : *outcomes) {
        rows.push_back({Look::Odds,
                        changesText(story, outcome.changes),
                        percentText(outcome.probability),
                        {},
                        Tone::Text,
                        Tone::Text});
        rows.back().share = outcome.probability;
    }
    QStringList expected;
    for (const Expectation &expectation : expectationsOf(*outcomes))
        expected.append(expectationText(story, expectation));
    if (!expected.isEmpty())
        rows.push_back({.look = Look::Note, .text = tr("Expected: %1").arg(expected.join(", ")), .tone = Tone::Muted});
    return rows;
}

void EffectsPanel::addInputs(ListRows &rows, const PlayState &now, Span actions)
{
    const Story &story = m_playtest.session().story();
    const VariableSetter set = [this](std::string_view name, const QString &typed) {
        if (const std::optional<Value> value = m_playtest.readValue(typed))
            m_changed[std::string(name)] = *value;
        refresh();
    };
    rows.push_back(headingRow(tr("Try it with")));
    std::vector<VariableId> inputs = inputsOf(story, actions);
    std::erase_if(inputs, [](VariableId variable) { return variable < builtin::kCount; });
    inputs.insert(inputs.begin(), builtin::kDamage);
    for (const VariableId input : inputs) {
        const std::string name(story.variables[input].name);
        rows.push_back(
            valueRow(toQString(name), now.variables[input], [set, name](const QString &typed) { set(name, typed); }));
    }
    addFighterRows(rows, story, now, m_playtest.showsWholeFighters(), set);
    rows.push_back(wholeFightersRow(m_playtest));
    if (!m_changed.empty())
        rows.push_back(linkRow(tr("Go back to the playtest's values"), [this] { forgetChanges(); }));
}

void EffectsPanel::showOdds()
{
    const std::optional<EffectSource> source = effect();
    if (!source) {
        m_odds->setRows({headingRow(tr("Put the caret on an effect or a move to see its odds."))});
        return;
    }
    const PlayState now = state();
    ListRows rows = oddsRows(now);
    addInputs(rows, now, source->actions);
    for (const Working &working : workingsOf(m_playtest.session().story(), source->actions, now)) {
        rows.push_back(working.isHeading
                           ? headingRow(tr("Working out %1").arg(working.what))
                           : ListRow{.text = working.what, .aside = working.result, .asideTone = Tone::Text});
    }
    m_odds->setRows(std::move(rows));
}

void EffectsPanel::showPlot()
{
    const Story &story = m_playtest.session().story();
    const Span actions = effect().value_or(EffectSource{}).actions;
    m_result->setEnabled(!actions.empty());
    m_input->setEnabled(!actions.empty());
    if (actions.empty()) {
        m_plot->setPoints({}, 0);
        return;
    }
    std::vector<VariableId> results;
    for (const Action &action : actions.in(story.actions)) {
        if (std::ranges::count(results, action.variable()) == 0)
            results.push_back(action.variable());
    }
    const VariableId result = offerVariables(*m_result, story, results);
    const VariableId input = offerVariables(*m_input, story, inputsOf(story, actions));
    const PlayState now = state();
    m_plot->setPoints(plotOf(story, actions, now, input, result), asNumber(now.variables[input]).value_or(0));
}

void EffectsPanel::showMoves()
{
    const Story &story = m_playtest.session().story();
    const bool isInMoves =
        std::ranges::any_of(story.moves, [&](const Move &move) { return move.location.file == m_caret.file; });
    const PlayState now = state();
    std::vector<std::pair<MoveId, std::vector<Expectation>>> moves;
    std::map<VariableId, int> columns;
    for (MoveId id = 0; id < story.moves.size(); ++id) {
        if (isInMoves && story.moves[id].location.file != m_caret.file)
            continue;
        const auto outcomes = outcomesOf(story, story.moves[id].actions, now);
        for (const Expectation &expected :
             moves.emplace_back(id, outcomes ? expectationsOf(*outcomes) : std::vector<Expectation>()).second)
            columns[expected.variable] = 0;
    }
    QStringList titles{tr("Move")};
    for (auto &[variable, column] : columns) {
        column = static_cast<int>(titles.size());
        titles.append(toQString(story.variables[variable].name).remove("stage.").replace(u'.', u'\n'));
    }

    m_moves->setSortingEnabled(false);
    m_moves->clearContents();
    m_moves->setRowCount(static_cast<int>(moves.size()));
    m_moves->setColumnCount(static_cast<int>(titles.size()));
    m_moves->setHorizontalHeaderLabels(titles);
    int row = 0;
    for (const auto &[id, expectations] : moves) {
        const Move &move = story.moves[id];
        auto *name = new QTableWidgetItem(toQString(move.name.empty() ? move.source : move.name));
        name->setData(kPlaceRole, id);
        m_moves->setItem(row, 0, name);
        for (const Expectation &expected : expectations) {
            auto *cell = new AmountItem(expected);
            cell->setTextAlignment(Qt::AlignCenter);
            cell->setToolTip(expectationText(story, expected));
            m_moves->setItem(row, columns[expected.variable], cell);
        }
        ++row;
    }
    // Before sorting is on, for which every column would keep room for an arrow.
    m_moves->resizeColumnsToContents();
    m_moves->setSortingEnabled(true);
}

} // namespace branchline
