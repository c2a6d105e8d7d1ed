#include "app/window/writing/job.h"
#include "app/window/writing/parts.h"
#include "core/editing/go_to.h"
#include "widgets/theme/mnemonics.h"
#include "widgets/writing/popups.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>

namespace branchline {
namespace {

struct Entry {
    PickRow row;
    Fit fit = Fit::None;
    /// One of the two.
    QPointer<QAction> command;
    Location location;
};

void addCommands(const QWidget &menu, const QString &path, const Matcher &matcher, std::vector<Entry> &entries)
{
    for (QAction *action : menu.actions()) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString title = wordsOfLabel(action->text());
        if (const QMenu *inner = QMenu::menuInAction(action)) {
            addCommands(*inner, path.isEmpty() ? title : path + QStringLiteral(" › ") + title, matcher, entries);
            continue;
        }
        const Fit fit = std::max(matcher.fit(title.toStdString()),
                                 std::min(Fit::WordStart, matcher.fit(QString(path + u' ' + title).toStdString())));
        // The long path would let almost anything pass as scattered letters.
        if (fit > Fit::Scattered || matcher.fit(title.toStdString()) != Fit::None) {
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            entries.push_back(
                {{.text = title, .detail = key.isEmpty() ? path : path + QStringLiteral(" · ") + key}, fit, action});
        }
    }
}

/// The field in the tool bar that leads to any node, line of text or command.
class GoToBox : public QLineEdit
{
    Q_DECLARE_TR_FUNCTIONS(GoToBox)
public:
    explicit GoToBox(Shell &shell)
        : m_shell(shell),
          m_job(shell, Job::Text::Current),
          m_popup(new ListPopup(tr("Places and commands"), &shell.window()))
    {
        setObjectName("goToBox");
        setAccessibleName(tr("Go to a node, line or command"));
        setFocusPolicy(Qt::ClickFocus);
        m_popup->setObjectName("goToList");
        followColours(shell, m_popup.data());
        connect(this, &QLineEdit::textEdited, this, &GoToBox::search);
        connect(&m_popup->list(), &PickList::chosen, this, &GoToBox::choose);

        QAction *action =
            shell.addAction(Shell::Menu::Story, "goToAnything", tr("&Go to Anything…"), {"Ctrl+K"}, [this] {
                if (!hasFocus())
                    m_cameFrom = QApplication::focusWidget();
                setFocus();
                selectAll();
            });
        const auto showKey = [this, action] {
            setPlaceholderText(tr("Go to a node, line or command…") + "   " +
                               action->shortcut().toString(QKeySequence::NativeText));
        };
        connect(action, &QAction::changed, this, showKey);
        showKey();
    }

protected:
    void focusInEvent(QFocusEvent *event) override
    {
        QLineEdit::focusInEvent(event);
        if (event->reason() != Qt::ActiveWindowFocusReason || !text().isEmpty())
            search();
    }

    void focusOutEvent(QFocusEvent *event) override
    {
        QLineEdit::focusOutEvent(event);
        m_job.cancel();
        if (m_popup)
            m_popup->hide();
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Escape)
            return leave();
        const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (isReturn || event->key() == Qt::Key_Down)
            m_job.finishNow();
        if (isReturn && !m_entries.empty())
            choose(m_popup->list().currentRow());
        else if (!m_popup->list().followKey(event->key()))
            QLineEdit::keyPressEvent(event);
    }

private:
    void search()
    {
        const bool wantsCommands = text().startsWith(u'>');
        const QString query = text().mid(wantsCommands ? 1 : 0).trimmed();
        m_job.run(
            [query, wantsCommands](const Situation &at) {
                return wantsCommands ? std::vector<GoToTarget>() : goToTargets(*at.snapshot, query, at.file);
            },
            [this, query, wantsCommands](const Situation &at, const std::vector<GoToTarget> &found) {
                m_snapshot = at.snapshot;
                m_entries.clear();
                for (const GoToTarget &each : found)
                    m_entries.push_back(
                        {{.text = each.title, .detail = each.detail}, each.fit, nullptr, each.location});
                if (wantsCommands || !query.isEmpty())
                    addCommands(*m_shell.window().menuBar(), {}, Matcher(query.toStdString()), m_entries);
                keepBest(m_entries, m_entries.size());
                showEntries();
            });
    }

    void showEntries()
    {
        std::vector<PickRow> rows(m_entries.size());
        std::ranges::transform(m_entries, rows.begin(), &Entry::row);
        const int wide = std::max(width(), fontMetrics().averageCharWidth() * 95);
        m_popup->showRows(std::move(rows),
                          m_entries.empty() ? tr("Nothing matches.")
                                            : tr("Begin with > for commands alone, or : for a line's number"),
                          QRect(mapTo(&m_shell.window(), QPoint((width() - wide) / 2, 0)), size()), wide);
    }

    void choose(int row)
    {
        const Entry entry = m_entries[row];
        const SnapshotPtr snapshot = m_snapshot;
        leave();
        if (entry.command)
            entry.command->trigger();
        else
            m_shell.reveal(*snapshot, entry.location);
    }

    void leave()
    {
        clear();
        m_snapshot.reset();
        m_entries.clear();
        clearFocus();
        if (QWidget *previous = std::exchange(m_cameFrom, nullptr); previous && previous->isVisible())
            previous->setFocus();
        else
            m_shell.showFile(m_shell.currentFile());
    }

    Shell &m_shell;
    Job m_job;
    QPointer<ListPopup> m_popup;
    QPointer<QWidget> m_cameFrom;
    SnapshotPtr m_snapshot;
    std::vector<Entry> m_entries;
};

} // namespace

void addGoToBox(Shell &shell)
{
    shell.setToolBarCentre(new GoToBox(shell));
}

} // namespace branchline
