#include "widgets/playtest/playtest_pane.h"

#include "widgets/playtest/effects_panel.h"
#include "widgets/playtest/state_rows.h"
#include "widgets/playtest/transcript_view.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace branchline {

PlaytestPane::PlaytestPane(Playtest &playtest, QWidget *parent)
    : QWidget(parent),
      m_playtest(playtest),
      m_header(new QHBoxLayout),
      m_transcript(new TranscriptView(playtest)),
      m_tabs(new QTabWidget),
      m_state(new RowList("state", tr("State"))),
      m_effects(new EffectsPanel(playtest))
{
    m_header->setContentsMargins(14, 6, 8, 2);
    m_header->setSpacing(0);
    m_header->addWidget(headingLabel(tr("Playtest")), 1);

    m_tabs->setObjectName("playtestTabs");
    m_tabs->setProperty("role", "headings");
    m_tabs->tabBar()->setFont(headingFont());
    m_tabs->tabBar()->setAccessibleName(tr("Playtest details"));
    addTab(m_state, tr("State"));
    addTab(m_effects, tr("Effects"));

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_transcript);
    splitter->addWidget(m_tabs);
    splitter->setSizes({5800, 4200});
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_header);
    column->addWidget(splitter, 1);
    setFocusProxy(m_transcript);

    connect(&playtest, &Playtest::changed, this, &PlaytestPane::showState);
    connect(m_effects, &EffectsPanel::effectChanged, this, &PlaytestPane::showState);
    connect(m_tabs, &QTabWidget::currentChanged, this, &PlaytestPane::showState);
}

void PlaytestPane::addButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({12, 12});
    button->setFocusPolicy(Qt::TabFocus);
    m_header->addWidget(button);
}

void PlaytestPane::addTab(QWidget *page, const QString &title)
{
    m_tabs->addTab(page, title);
}

void PlaytestPane::setColours(const Colours &colours)
{
    m_transcript->setColours(colours);
    m_state->setColours(colours);
    m_effects->setColours(colours);
}

void PlaytestPane::showEvent(QShowEvent * /*event*/)
{
    showState();
}

void PlaytestPane::showState()
{
    if (!isVisible() || m_tabs->currentWidget() != m_state)
        return;
    ListRows rows = m_effects->oddsRows(m_playtest.session().state());
    if (!rows.empty())
        rows.push_back(headingRow(tr("State")));
    std::ranges::move(stateRows(m_playtest), std::back_inserter(rows));
    m_state->setRows(std::move(rows));
}

} // namespace branchline
