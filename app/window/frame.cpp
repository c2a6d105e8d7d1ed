#include "app/window/frame.h"

#include "widgets/theme/theme.h"

#include "widgets/theme/mnemonics.h"
#include "widgets/theme/screen_reader.h"
#include <QBoxLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QSplitter>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace branchline {
namespace {

QVBoxLayout *newColumn(QWidget *owner)
{
    auto *layout = new QVBoxLayout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

QWidget *newPane()
{
    return newColumn(new QWidget)->parentWidget();
}

QSplitter *newSplitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget *, int>> stretched)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    for (const auto &[widget, stretch] : stretched) {
        splitter->addWidget(widget);
        splitter->setStretchFactor(splitter->count() - 1, stretch);
    }
    return splitter;
}

} // namespace

Frame::Frame(QMainWindow &window)
    : m_window(window),
      m_buttons(new QHBoxLayout),
      m_centre(new QHBoxLayout),
      m_notices(newColumn(nullptr)),
      m_textColumn(newColumn(new QWidget)),
      m_bottom(new QTabWidget)
{
    const std::array titles{tr("&File"),  tr("&Edit"), tr("&Insert"), tr("&View"),
                            tr("&Story"), tr("&Play"), tr("&Help")};
    for (std::size_t menu = 0; menu < titles.size(); ++menu)
        m_menus[menu] = window.menuBar()->addMenu(titles[menu]);

    auto *toolBar = new QFrame;
    toolBar->setObjectName("toolBar");
    auto *row = new QHBoxLayout(toolBar);
    row->setContentsMargins(14, 4, 14, 8);
    row->addLayout(m_buttons, 3);
    row->addLayout(m_centre, 2);
    row->addStretch(3);
    m_buttons->addStretch();

    m_bottom->setProperty("role", "headings");
    m_bottom->tabBar()->setFont(headingFont());
    m_bottom->tabBar()->setAccessibleName(tr("Lists"));
    addPane(Pane::Left, newPane(), "showStoryPane", tr("&Story"), QKeySequence("Alt+1"));
    addPane(Pane::Graph, newPane(), "showGraphPane", tr("&Graph"), QKeySequence("Alt+2"));
    addPane(Pane::Right, newPane(), "showPlaytestPane", tr("&Playtest"), QKeySequence("Alt+3"));
    addPane(Pane::Bottom, m_bottom, "showBottomPane", tr("&Lists"), QKeySequence("Alt+4"));
    QAction *reset = menu(Shell::Menu::View).addAction(tr("Reset Panes"), &window, [this] {
        for (const PaneParts &pane : m_panes)
            pane.toggle->setChecked(true);
        resetSizes();
    });
    reset->setObjectName("resetPanes");
    menu(Shell::Menu::View)
        .addAction(tr("Go to the Next Pane"), QKeySequence("F6"), &window, [this] { focusNextPane(); })
        ->setObjectName("nextPane");

    auto *pair = newSplitter(Qt::Horizontal, {{m_textColumn->parentWidget(), 1}, {partsOf(Pane::Graph).widget, 1}});
    auto *middle = newSplitter(Qt::Vertical, {{pair, 1}, {m_bottom, 0}});
    auto *all =
        newSplitter(Qt::Horizontal, {{partsOf(Pane::Left).widget, 0}, {middle, 1}, {partsOf(Pane::Right).widget, 0}});
    m_splitters = {all, middle, pair};
    resetSizes();

    QVBoxLayout *whole = newColumn(new QWidget);
    whole->addWidget(toolBar);
    whole->addLayout(m_notices);
    whole->addWidget(all, 1);
    window.setCentralWidget(whole->parentWidget());
    window.statusBar()->setSizeGripEnabled(false);
    QObject::connect(window.statusBar(), &QStatusBar::messageChanged, &window,
                     [&window](const QString &message) { announce(window, message); });
    window.statusBar()->setContentsMargins(6, 0, 6, 0);
}

void Frame::addToToolBar(QAction *action, bool isPrimary)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setFocusPolicy(Qt::TabFocus);
    if (isPrimary)
        button->setProperty("role", "primary");
    m_buttons->insertWidget(m_buttons->count() - 1, button);
}

void Frame::setToolBarCentre(QWidget *widget)
{
    m_centre->addWidget(widget);
}

void Frame::addToPane(Pane pane, QWidget *widget)
{
    const PaneParts &parts = partsOf(pane);
    if (pane == Pane::Bottom) {
        m_bottom->addTab(widget, literalLabel(widget->windowTitle()));
        QObject::connect(widget, &QWidget::windowTitleChanged, m_bottom, [this, widget](const QString &title) {
            m_bottom->setTabText(m_bottom->indexOf(widget), literalLabel(title));
        });
    } else {
        // The first widget of a pane takes the room that the others leave.
        auto *column = static_cast<QBoxLayout *>(parts.widget->layout());
        column->addWidget(widget, column->isEmpty() ? 1 : 0);
    }
    parts.toggle->setVisible(true);
    parts.toggle->setChecked(true);
}

void Frame::addToTextColumn(QWidget *widget, int stretch)
{
    m_textColumn->addWidget(widget, stretch);
}

void Frame::addNotice(QWidget *widget)
{
    m_notices->addWidget(widget);
}

void Frame::showPaneOf(QWidget *widget)
{
    for (const PaneParts &pane : m_panes) {
        if (pane.widget->isAncestorOf(widget))
            pane.toggle->setChecked(true);
    }
    if (m_bottom->indexOf(widget) >= 0)
        m_bottom->setCurrentWidget(widget);
}

QVariantMap Frame::state() const
{
    QVariantMap state{{"bottomTab", m_bottom->currentIndex()}};
    for (const PaneParts &pane : m_panes)
        state[pane.toggle->objectName()] = pane.toggle->isChecked() || !pane.toggle->isVisible();
    for (std::size_t i = 0; i < m_splitters.size(); ++i)
        state[QStringLiteral("splitter%1").arg(i)] = m_splitters[i]->saveState();
    return state;
}

void Frame::restore(const QVariantMap &state)
{
    m_bottom->setCurrentIndex(state["bottomTab"].toInt());
    for (const PaneParts &pane : m_panes)
        pane.toggle->setChecked(pane.toggle->isVisible() && state.value(pane.toggle->objectName(), true).toBool());
    for (std::size_t i = 0; i < m_splitters.size(); ++i)
        m_splitters[i]->restoreState(state[QStringLiteral("splitter%1").arg(i)].toByteArray());
}

void Frame::addPane(Pane pane, QWidget *widget, const char *name, const QString &text, const QKeySequence &shortcut)
{
    QAction *toggle = menu(Shell::Menu::View).addAction(text, shortcut);
    toggle->setObjectName(name);
    toggle->setCheckable(true);
    toggle->setVisible(false);
    widget->hide();
    QObject::connect(toggle, &QAction::toggled, widget, &QWidget::setVisible);
    m_panes[static_cast<std::size_t>(pane)] = {widget, toggle};
}

/// The text keeps Tab for itself, so this is the keyboard's way round the window.
void Frame::focusNextPane()
{
    std::vector<QWidget *> areas{m_textColumn->parentWidget()};
    for (int notice = 0; notice < m_notices->count(); ++notice)
        areas.push_back(m_notices->itemAt(notice)->widget());
    for (const Pane pane : {Pane::Graph, Pane::Right, Pane::Bottom, Pane::Left})
        areas.push_back(partsOf(pane).widget);
    const auto current =
        std::ranges::find_if(areas, [this](const QWidget *area) { return area->isAncestorOf(m_window.focusWidget()); });
    if (current != areas.end())
        std::rotate(areas.begin(), current + 1, areas.end());
    for (const QWidget *area : areas) {
        // A pane's largest control is what the pane is for.
        QList<QWidget *> controls = area->findChildren<QWidget *>();
        controls.removeIf([](const QWidget *each) {
            return !each->isVisible() || !each->isEnabled() || each->focusProxy() ||
                   !(each->focusPolicy() & Qt::TabFocus);
        });
        if (!controls.isEmpty())
            return std::ranges::max(controls, {}, [](const QWidget *each) { return each->width() * each->height(); })
                ->setFocus(Qt::TabFocusReason);
    }
}

void Frame::resetSizes()
{
    const auto share = [](int whole, int percent) { return whole * percent / 100; };
    const int width = m_window.width();
    const int height = m_window.height();
    m_splitters[0]->setSizes({share(width, 13), share(width, 65), share(width, 22)});
    m_splitters[1]->setSizes({share(height, 70), share(height, 17)});
    m_splitters[2]->setSizes({share(width, 32), share(width, 33)});
}

} // namespace branchline
