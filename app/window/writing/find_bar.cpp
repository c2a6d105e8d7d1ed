#include "app/window/writing/parts.h"
#include "app/window/writing/search_panel.h"
#include "widgets/editor/editor.h"
#include "widgets/writing/search_fields.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace branchline {
namespace {

using Part = SearchFields::Part;

/// Find and replace in the file in front.
class FindBar : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(FindBar)
public:
    FindBar(Shell &shell, QWidget &bar, SearchPanel &panel)
        : QObject(&shell),
          m_shell(shell),
          m_bar(bar),
          m_fields(new SearchFields("find", Qt::Vertical)),
          m_job(shell, Job::Text::Current)
    {
        auto *column = new QVBoxLayout(&bar);
        column->setContentsMargins({});
        column->addWidget(m_fields);
        bar.hide();
        const auto add = [this](Part part, const char *name, const QString &text, const char *icon,
                                const std::function<void()> &run) {
            connect(m_fields->addButton(part, name, text, icon), &QToolButton::clicked, this, run);
        };
        add(Part::Find, "Up", tr("Previous match"), "chevron-up", [this] { step(-1); });
        add(Part::Find, "Down", tr("Next match"), "chevron-down", [this] { step(1); });
        add(Part::Find, "Close", tr("Close"), "x", [this] { close(); });
        add(Part::Replace, "ReplaceOne", tr("Replace"), "", [this] { replaceOne(); });
        add(Part::Replace, "ReplaceAll", tr("All"), "", [this] { replaceEvery(); });
        add(Part::Replace, "Preview", tr("Preview"), "", [this, &panel] { panel.previewInFile(m_fields->query()); });

        connect(m_fields, &SearchFields::changed, this, [this] { search([this] { go(0); }); });
        connect(m_fields, &SearchFields::entered, this,
                [this](Part part, int direction) { part == Part::Find ? step(direction) : replaceOne(); });
        connect(m_fields, &SearchFields::escaped, this, &FindBar::close);
        const auto refresh = [this] {
            m_isStale = true;
            if (m_bar.isVisible() && !m_job.isBusy())
                search();
        };
        connect(&shell.workspace(), &Workspace::textChanged, this, refresh);
        connect(&shell, &Shell::currentFileChanged, this, refresh);
        connect(&shell, &Shell::caretMoved, this, &FindBar::showCount);
        connect(&shell, &Shell::editorOpened, this, [this](Editor *editor) { editor->installEventFilter(this); });
    }

    void open(bool isReplacing)
    {
        m_bar.show();
        m_fields->setReplacing(isReplacing);
        m_fields->begin(selectedPhrase(m_shell));
        search();
    }

    void step(int direction)
    {
        if (m_fields->query().text.isEmpty())
            return open(false);
        m_bar.show();
        catchUp();
        whenFound([this, direction] { go(direction); });
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape &&
            m_bar.isVisible())
            close();
        return false;
    }

private:
    void search(const std::function<void()> &then = {})
    {
        m_isStale = true;
        m_hasSequel = then != nullptr;
        m_job.run(
            [query = m_fields->query()](const Situation &at) -> Result<FileMatches> {
                Result<std::vector<FileMatches>> found = matchesOf(at, query, true);
                if (!found)
                    return found.error();
                return found->empty() ? FileMatches() : std::move(found->front());
            },
            [this, then](const Situation &at, Result<FileMatches> found) {
                if (at.file != m_shell.caretIn(*at.snapshot).file)
                    return search();
                m_isStale = false;
                m_matches = found ? std::move(found->matches) : std::vector<TextEdit>();
                m_problem = found ? QString() : found.error().message;
                mark();
                if (then && m_shell.currentEditor())
                    then();
                showCount();
            });
    }

    /// Keys that come faster than the search still act in their order.
    void catchUp()
    {
        if (m_hasSequel)
            m_job.finishNow();
    }

    void whenFound(const std::function<void()> &run)
    {
        if (m_isStale)
            search(run);
        else if (m_shell.currentEditor())
            run();
    }

    void mark()
    {
        std::vector<Range> ranges(m_matches.size());
        std::ranges::transform(m_matches, ranges.begin(), &TextEdit::range);
        if (Editor *editor = m_shell.currentEditor())
            editor->setMarks(Mark::Match, std::move(ranges));
    }

    /// The first match that does not begin before the selection.
    [[nodiscard]] std::ptrdiff_t indexAtSelection() const
    {
        const auto beginOf = [](const TextEdit &match) { return match.range.begin; };
        return std::ranges::lower_bound(m_matches, m_shell.currentEditor()->selection().begin, {}, beginOf) -
               m_matches.begin();
    }

    [[nodiscard]] bool isSelected(std::ptrdiff_t index) const
    {
        return index < std::ssize(m_matches) && m_matches[index].range == m_shell.currentEditor()->selection();
    }

    /// With 0, to the match at the selection or the first behind it.
    void go(int direction)
    {
        if (m_matches.empty())
            return;
        const std::ptrdiff_t at = indexAtSelection();
        const std::ptrdiff_t next = at + (direction < 0 || isSelected(at) ? direction : 0);
        m_shell.currentEditor()->select(m_matches[(next + std::ssize(m_matches)) % std::ssize(m_matches)].range);
    }

    void replaceOne()
    {
        catchUp();
        whenFound([this] {
            const std::ptrdiff_t at = indexAtSelection();
            if (!isSelected(at))
                return go(0);
            const TextEdit edit = m_matches[at];
            if (!applyOrComplain(m_shell, {{{m_shell.currentFile(), {edit}}}}))
                return;
            const Offset end = edit.range.begin + sizeOf(edit.text);
            m_shell.currentEditor()->select({end, end});
            search([this] { go(1); });
        });
    }

    void replaceEvery()
    {
        catchUp();
        m_hasSequel = false;
        m_job.run(
            [query = m_fields->query()](const Situation &at) -> Result<Replacing> {
                const Result<std::vector<FileMatches>> found = matchesOf(at, query, true);
                if (!found)
                    return found.error();
                return Replacing{replaceAll(*at.snapshot, *found), countOf(*found)};
            },
            [this](const Situation &, const Result<Replacing> &made) { applyReplacing(m_shell, made); });
    }

    void showCount()
    {
        if (!m_bar.isVisible() || m_isStale || !m_shell.currentEditor())
            return;
        const auto count = static_cast<int>(m_matches.size());
        if (!m_problem.isEmpty() || m_fields->query().text.isEmpty())
            m_fields->setStatus(m_problem);
        else if (const std::ptrdiff_t at = indexAtSelection(); isSelected(at))
            m_fields->setStatus(tr("%L1 of %L2").arg(at + 1).arg(count));
        else
            m_fields->setStatus(tr("%Ln match(es)", nullptr, count));
    }

    void close()
    {
        catchUp();
        m_job.cancel();
        m_isStale = true;
        m_matches = {};
        for (Editor *editor : m_shell.editors())
            editor->setMarks(Mark::Match, {});
        m_shell.showFile(m_shell.currentFile());
        m_bar.hide();
    }

    Shell &m_shell;
    QWidget &m_bar;
    SearchFields *m_fields;
    Job m_job;
    std::vector<TextEdit> m_matches;
    QString m_problem;
    /// m_matches are not those of the text and the query as they are now.
    bool m_isStale = true;
    /// The search under way will move the selection or replace something.
    bool m_hasSequel = false;
};

} // namespace

void addFindBar(Shell &shell, QWidget &bar, const TextCommands &commands, SearchPanel &panel)
{
    constexpr auto edit = Shell::Menu::Edit;
    auto *find = new FindBar(shell, bar, panel);
    commands.add(edit, "openFind", FindBar::tr("&Find…"), {QKeySequence::Find},
                 [find](Editor &) { find->open(false); });
    commands.add(edit, "findNext", FindBar::tr("Find &Next"), {{"F3"}, {"Ctrl+G"}},
                 [find](Editor &) { find->step(1); });
    commands.add(edit, "findPrevious", FindBar::tr("Find Pre&vious"), {{"Shift+F3"}, {"Ctrl+Shift+G"}},
                 [find](Editor &) { find->step(-1); });
    commands.add(edit, "openReplace", FindBar::tr("R&eplace…"), {{"Ctrl+H"}, {"Ctrl+Alt+F"}},
                 [find](Editor &) { find->open(true); });
}

} // namespace branchline
