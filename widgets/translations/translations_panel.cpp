#include "widgets/translations/translations_panel.h"

#include "widgets/theme/theme.h"
#include "widgets/translations/locale_list.h"
#include "widgets/translations/translation_table.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QLineEdit>
#include <QScrollBar>
#include <QToolBar>
#include <QToolButton>
#include <QtConcurrentRun>

namespace branchline {
namespace {

using Filter = TranslationModel::Filter;

QToolButton *buttonFor(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    return button;
}

} // namespace

TranslationsPanel::TranslationsPanel(QWidget *parent)
    : QWidget(parent),
      m_model(new TranslationModel(this)),
      m_table(new TranslationTable(*m_model)),
      m_locales(new LocaleList),
      m_filters(new QButtonGroup(this)),
      m_search(new QLineEdit),
      m_side(new QVBoxLayout),
      m_bar(new QHBoxLayout),
      m_commands(new QToolBar)
{
    setWindowTitle(tr("Translations"));
    m_locales->setFixedWidth(fontMetrics().averageCharWidth() * 18);
    m_locales->setMinimumHeight(1);
    m_table->setMinimumHeight(1);
    m_side->addWidget(m_locales);
    makeBar();
    makeRowActions();
    auto *lines = new QVBoxLayout;
    lines->addLayout(m_bar);
    lines->addWidget(m_table);
    auto *whole = new QHBoxLayout(this);
    whole->setContentsMargins(0, 0, 0, 0);
    whole->setSpacing(2);
    whole->addLayout(m_side);
    whole->addLayout(lines, 1);
    setFocusProxy(m_table);

    connect(m_locales, &QListWidget::currentTextChanged, this,
            [this](const QString &name) { chooseLocale(name.toStdString()); });
    connect(m_filters, &QButtonGroup::idClicked, this, &TranslationsPanel::refresh);
    connect(m_search, &QLineEdit::textChanged, this, &TranslationsPanel::refresh);
    // A state that waits is older than what has just been typed.
    connect(m_model, &TranslationModel::translated, this, [this] {
        m_waiting.reset();
        m_listing.cancel();
    });
    m_thread.setMaxThreadCount(1);
    connect(&m_listing, &QFutureWatcherBase::finished, this, [this] {
        if (m_listing.isCanceled())
            return;
        if (!m_table->isEditing())
            showRows(m_listing.future().takeResult());
        else if (!m_waiting)
            m_waiting = m_state;
    });
    connect(
        m_table, &TranslationTable::editingEnded, this,
        [this] {
            if (m_waiting)
                setState(m_waiting);
        },
        Qt::QueuedConnection);
    connect(m_table, &QTableView::doubleClicked, this, [this](const QModelIndex &index) {
        if (index.column() != TranslationModel::TranslationColumn)
            revealCurrentLine();
    });
    refresh();
}

void TranslationsPanel::makeBar()
{
    m_bar->setContentsMargins(0, 0, 8, 0);
    for (const auto &[filter, name] :
         {std::pair(Filter::All, "allLines"), std::pair(Filter::Missing, "missingLines"),
          std::pair(Filter::Stale, "staleLines"), std::pair(Filter::Aside, "asideLines")}) {
        auto *button = new QToolButton;
        button->setObjectName(name);
        button->setCheckable(true);
        button->setChecked(filter == Filter::All);
        m_filters->addButton(button, static_cast<int>(filter));
        m_bar->addWidget(button);
    }
    m_search->setPlaceholderText(tr("Filter"));
    m_search->setAccessibleName(tr("Filter the lines by text, speaker, node or id"));
    m_search->setClearButtonEnabled(true);
    m_bar->addWidget(m_search, 1);

    m_bar->addWidget(m_commands);
    // A tool bar always keeps its first item in view.
    m_commands->addSeparator();
    auto *more = m_commands->findChild<QToolButton *>();
    more->setIcon(themedIcon("three-dots"));
    more->setAccessibleName(tr("More"));
}

void TranslationsPanel::makeRowActions()
{
    const auto add = [this](const char *name, const QString &text, const QKeySequence &keys) {
        QAction *action = m_table->addAction(text, keys);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    m_confirm = add("confirmTranslation", tr("Translation Is Still &Right"), QKeySequence("Ctrl+Return"));
    m_confirm->setIconText(tr("Still Right"));
    connect(m_confirm, &QAction::triggered, this, [this] {
        const QModelIndex current = m_table->currentIndex();
        m_model->confirm(current.row());
        if (const QModelIndex next = current.siblingAtRow(current.row() + 1); next.isValid())
            m_table->setCurrentIndex(next);
    });
    connect(add("showTranslatedLine", tr("&Show in Script"), QKeySequence("Ctrl+Shift+Return")), &QAction::triggered,
            this, &TranslationsPanel::revealCurrentLine);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_commands->addAction(m_confirm);

    const auto enable = [this] {
        m_confirm->setEnabled(m_model->standingAt(m_table->currentIndex().row()).status == Status::Stale);
    };
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, enable);
    connect(m_model, &TranslationModel::dataChanged, this, enable);
    connect(m_model, &TranslationModel::modelReset, this, enable);
}

void TranslationsPanel::setActions(QAction *addLocale, const QList<QAction *> &others)
{
    m_side->addWidget(buttonFor(addLocale), 0, Qt::AlignHCenter);
    m_commands->addActions(others);
    for (QToolButton *button : m_commands->findChildren<QToolButton *>())
        button->setFocusPolicy(Qt::TabFocus);
}

void TranslationsPanel::setState(TranslationStatePtr state)
{
    m_waiting = m_table->isEditing() ? state : nullptr;
    if (m_waiting)
        return;
    m_state = std::move(state);
    m_locales->showLocales(m_state->locales, m_locale);
    m_locale = m_locales->currentItem() ? m_locales->currentItem()->text().toStdString() : std::string();
    refresh();
}

void TranslationsPanel::clear()
{
    m_table->reset();
    setState(std::make_shared<TranslationState>());
}

void TranslationsPanel::setColours(const Colours &colours)
{
    m_model->setColours(colours);
    m_locales->setColours(colours);
    m_table->viewport()->update();
}

void TranslationsPanel::chooseLocale(const std::string &locale)
{
    m_locale = locale;
    const QSignalBlocker notChosenAgain(m_locales);
    m_locales->setCurrentItem(m_locales->findItems(QString::fromStdString(locale), Qt::MatchExactly).value(0));
    refresh();
    emit localeChosen();
}

void TranslationsPanel::refresh()
{
    const auto found = std::ranges::find(m_state->locales, m_locale, &TranslationState::Locale::name);
    const TranslationState::Locale *locale = found == m_state->locales.end() ? nullptr : &*found;
    const StatusCounts progress = locale ? locale->progress : StatusCounts();
    const QStringList labels{tr("All"), tr("Missing %L1").arg(progress[Status::Missing]),
                             tr("Stale %L1").arg(progress[Status::Stale] + progress[Status::Broken]), tr("Set Aside")};
    for (int filter = 0; filter < labels.size(); ++filter)
        m_filters->button(filter)->setText(labels[filter]);

    const TranslationRows rows{m_state, locale, static_cast<Filter>(m_filters->checkedId())};
    m_listing.cancel();
    if (locale && (rows.filter == Filter::Aside || !m_search->text().isEmpty()))
        m_listing.setFuture(QtConcurrent::run(&m_thread, listed, rows, m_search->text()));
    else
        showRows(listed(rows, {}));
}

void TranslationsPanel::showRows(TranslationRows rows)
{

    const QModelIndex current = m_table->currentIndex();
    const std::string id = m_model->idAt(current.row());
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->setPlaceholder(placeholderFor(rows));
    m_model->show(std::move(rows));

    const int same = m_model->rowOf(id);
    const int row = same >= 0 ? same : std::min(std::max(current.row(), 0), m_model->rowCount() - 1);
    m_table->setAutoScroll(false);
    m_table->setCurrentIndex(
        m_model->index(row, current.isValid() ? current.column() : TranslationModel::TranslationColumn));
    m_table->setAutoScroll(true);
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(scrolled + row - std::max(current.row(), 0));
    m_table->fitVisibleRows();
}

QString TranslationsPanel::placeholderFor(const TranslationRows &rows)
{
    if (!rows.state->snapshot)
        return tr("Reading the translations…");
    if (!rows.locale)
        return tr("Add a locale to translate the story here, or to send a sheet to a translator.");
    if (!rows.state->error.isEmpty() || !rows.locale->catalogue)
        return rows.state->error.isEmpty() ? rows.locale->error : rows.state->error;
    return tr("No such lines.");
}

void TranslationsPanel::revealCurrentLine()
{
    const TranslationStatePtr state = m_model->state();
    if (const Index line = m_model->lineAt(m_table->currentIndex().row()); line != kNone)
        emit lineChosen(*state->snapshot, state->settled.lines.origins[line].location);
}

void TranslationsPanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    emit shown();
}

} // namespace branchline
