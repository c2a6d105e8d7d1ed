#include "widgets/graph/graph_pane.h"

#include "core/layout/map/card_text.h"
#include "core/text/unicode.h"

#include "widgets/theme/mnemonics.h"
#include "widgets/theme/screen_reader.h"
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace branchline {
namespace {

QToolButton *addFlatButton(QBoxLayout &bar, const QString &name)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setProperty("role", "flat");
    button->setFocusPolicy(Qt::TabFocus);
    bar.addWidget(button);
    return button;
}

void setLabel(QToolButton &button, const QString &text)
{
    button.setText(literalLabel(button.fontMetrics().elidedText(text, Qt::ElideMiddle, 170)));
}

} // namespace

GraphPane::GraphPane(QWidget *parent)
    : QWidget(parent), m_view(new GraphView), m_bar(new QHBoxLayout), m_search(new QLineEdit), m_count(new QLabel)
{
    setWindowTitle(tr("Graph"));
    setFocusProxy(m_view);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(m_bar);
    column->addWidget(m_view, 1);
    m_bar->setContentsMargins(4, 2, 4, 2);
    m_bar->setSpacing(2);

    m_project = addFlatButton(*m_bar, "graphProjectCrumb");
    m_project->setText(tr("Project"));
    m_project->setToolTip(tr("Show the files and the links between them"));
    m_file = addFlatButton(*m_bar, "graphFileCrumb");
    m_focus = addFlatButton(*m_bar, "graphFocusCrumb");
    m_focus->setToolTip(tr("Show the whole file again"));
    m_focus->hide();
    connect(m_project, &QToolButton::clicked, this, &GraphPane::projectRequested);
    connect(m_file, &QToolButton::clicked, this, &GraphPane::fileRequested);
    connect(m_focus, &QToolButton::clicked, this, &GraphPane::fileRequested);

    m_bar->addStretch();
    m_search->setObjectName("graphSearch");
    m_search->setPlaceholderText(tr("Find a card"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->installEventFilter(this);
    m_search->hide();
    m_count->setProperty("role", "muted");
    m_bar->addWidget(m_search, 4);
    m_bar->addWidget(m_count);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        search();
        if (!m_found.empty())
            m_view->goTo({Spot::Part::Card, m_found.front()});
    });
}

QSize GraphPane::minimumSizeHint() const
{
    // A long file name in the bar must not push the other panes aside.
    return {220, 160};
}

void GraphPane::setMap(StoryMapPtr map)
{
    const MapView view = map->view;
    m_file->setVisible(!view.file.empty());
    setLabel(*m_file, (view.scope == MapView::Scope::File ? "›  " : "↩  ") + toQString(view.file));
    m_focus->setVisible(view.focus != MapView::Focus::None);
    const QString focus = view.focus == MapView::Focus::WaysIn ? tr("Ways into %1") : tr("Around %1");
    setLabel(*m_focus, "›  " + focus.arg(toQString(view.focusNode)) + "  ×");
    m_view->setMap(std::move(map));
    search();
}

void GraphPane::addButton(QAction *action)
{
    QToolButton *button = addFlatButton(*m_bar, {});
    button->setDefaultAction(action);
    button->setPopupMode(QToolButton::InstantPopup);
}

void GraphPane::startSearch()
{
    m_search->show();
    m_search->setFocus();
    m_search->selectAll();
}

void GraphPane::search()
{
    const bool searches = !m_search->text().isEmpty() && m_view->map();
    m_found = searches ? findCards(*m_view->map(), m_search->text()) : std::vector<CardId>();
    m_view->setFound(searches ? std::optional(m_found) : std::nullopt);
    showAndAnnounce(*m_count, searches ? tr("%n found", nullptr, static_cast<int>(m_found.size())) : QString());
}

void GraphPane::stepThroughFound(int step)
{
    if (m_found.empty())
        return;
    const auto at = std::ranges::find(m_found, m_view->scene().cursor.card);
    const auto count = std::ssize(m_found);
    m_view->goTo({Spot::Part::Card, m_found[at == m_found.end() ? 0 : (at - m_found.begin() + step + count) % count]});
}

void GraphPane::endSearch()
{
    m_view->setFocus();
    m_search->clear();
    m_search->hide();
}

bool GraphPane::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (key.key() != Qt::Key_Escape && key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter)
        return false;
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    else if (key.key() == Qt::Key_Escape)
        endSearch();
    else
        stepThroughFound(key.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    return true;
}

} // namespace branchline
