#include "app/window/writing/parts.h"
#include "app/window/writing/spell_checking.h"
#include "core/editing/hover.h"
#include "core/text/unicode.h"
#include "widgets/editor/editor.h"
#include "widgets/theme/mnemonics.h"
#include "widgets/writing/popups.h"

#include <QKeyEvent>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>

namespace branchline {
namespace {

/// Says what is wrong at a place, offers the fixes, and tells what a name stands for.
class Advising : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Advising)
public:
    enum class Cause { CaretRests, PointerRests, AskedToFix, AskedToDescribe, ContextMenu };

    Advising(Shell &shell, const Spelling &spelling)
        : QObject(&shell), m_shell(shell), m_spelling(spelling), m_job(shell, Job::Text::Current)
    {
        m_rest.setSingleShot(true);
        m_rest.setInterval(700);
        connect(&m_rest, &QTimer::timeout, this, [this] {
            if (isOnProblem() && !m_job.isBusy() && !(m_popup && m_popup->isVisible()))
                advise(Cause::CaretRests, m_shell.caret());
        });
        connect(&shell, &Shell::caretMoved, this, [this] {
            close();
            m_rest.start();
        });
        connect(&shell.workspace(), &Workspace::textChanged, this, &Advising::close);
        connect(&shell, &Shell::editorOpened, this, &Advising::watch);
    }

    void advise(Cause cause, Offset offset)
    {
        m_rest.stop();
        m_job.run(
            [cause, offset, check = m_spelling.check()](const Situation &at) { return look(at, cause, offset, check); },
            [this, cause, offset](const Situation &, const Findings &found) {
                if (m_shell.currentEditor())
                    cause == Cause::ContextMenu ? showMenu(found) : showPopup(found, cause, offset);
            });
        // The next key is meant for the list of fixes.
        m_holdsKeys = cause == Cause::AskedToFix;
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        const bool isOpen = m_popup && m_popup->isVisible();
        switch (event->type()) {
        case QEvent::KeyPress:
            if (std::exchange(m_holdsKeys, false) && m_job.isBusy()) {
                m_job.finishNow();
                if (m_popup && m_popup->isVisible() && m_popup->focusWidget() && m_popup->focusWidget()->hasFocus())
                    return QCoreApplication::sendEvent(m_popup->focusWidget(), event);
            }
            if (static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
                return false;
            close();
            return isOpen;
        case QEvent::MouseMove:
            if (isOpen && m_hoverArea.isValid() &&
                !m_hoverArea.contains(static_cast<QMouseEvent *>(event)->position().toPoint()))
                close();
            return false;
        case QEvent::Wheel:
        case QEvent::Resize:
        case QEvent::MouseButtonPress:
            close();
            return false;
        default:
            return false;
        }
    }

private:
    struct Findings {
        std::vector<Advice> advice;
        std::optional<Hover> hover;
    };

    static Findings look(const Situation &at, Cause cause, Offset offset, const SpellCheck &check)
    {
        Findings found;
        const Snapshot &snapshot = *at.snapshot;
        if (at.file == kNone || offset > snapshot.textOf(at.file).size())
            return found;
        if (cause == Cause::PointerRests || cause == Cause::AskedToDescribe)
            found.hover = hoverAt(snapshot, at.file, offset);
        found.advice = adviceAt(snapshot, at.file, offset, Reach::Spot);
        if (std::optional<Advice> spelling =
                cause == Cause::CaretRests ? std::nullopt : check.adviceAt(snapshot, at.file, offset))
            found.advice.push_back(std::move(*spelling));
        if (found.advice.empty() && cause == Cause::AskedToFix)
            found.advice = adviceAt(snapshot, at.file, offset, Reach::Line);
        // Advice without a fix is in the list of problems, and not worth covering the text for unasked.
        if (cause == Cause::CaretRests)
            std::erase_if(found.advice, [](const Advice &advice) { return advice.fixes.empty(); });
        return found;
    }

    void watch(Editor *editor)
    {
        editor->installEventFilter(this);
        editor->viewport()->installEventFilter(this);
        connect(editor, &Editor::hovered, this, [this](Offset offset) {
            if (!m_job.isBusy() && !(m_popup && m_popup->isVisible()))
                advise(Cause::PointerRests, offset);
        });
        editor->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(editor, &QWidget::customContextMenuRequested, this, [this, editor](QPoint point) {
            // The menu key asks at the caret, so only a click moves it.
            const Offset offset = editor->offsetAt(point);
            if (!editor->selection().touches(offset))
                editor->select({offset, offset});
            m_menuPoint = editor->viewport()->mapToGlobal(point);
            advise(Cause::ContextMenu, offset);
        });
    }

    [[nodiscard]] bool isOnProblem() const
    {
        Editor *editor = m_shell.currentEditor();
        const auto *completions = editor ? editor->findChild<ListPopup *>() : nullptr;
        if (!editor || !editor->hasFocus() || editor->isComposing() || (completions && completions->isVisible()))
            return false;
        return std::ranges::any_of(std::array{Mark::Error, Mark::Warning}, [editor](Mark mark) {
            return std::ranges::any_of(editor->marks(mark),
                                       [caret = editor->caret()](Range range) { return range.touches(caret); });
        });
    }

    /// A fix is for the text as it is now, and any edit closes what offers it.
    [[nodiscard]] std::function<void()> runnerOf(const QuickFix &fix)
    {
        return [this, edit = fix.edit, revision = m_shell.workspace().revision()] {
            if (revision != m_shell.workspace().revision() || !applyOrComplain(m_shell, edit) || edit.files.empty())
                return;
            const FileEdit &file = edit.files.front();
            if (file.edits.size() != 1 || !m_shell.workspace().document(file.path)->dialect)
                return;
            // To the end of a new node, or of a word that was replaced. A declaration leaves the writer in place.
            const TextEdit &made = file.edits.front();
            const Offset end = made.range.begin + trimmed(made.text, {0, sizeOf(made.text)}).end;
            if (!made.range.empty() || file.path != m_shell.currentFile() || made.range.begin >= m_shell.caret())
                m_shell.reveal({file.path, {end, end}});
        };
    }

    void showPopup(const Findings &found, Cause cause, Offset offset)
    {
        std::vector<AdvicePopup::Note> notes;
        for (const Advice &advice : found.advice) {
            notes.push_back({advice.message});
            for (const QuickFix &fix : advice.fixes)
                notes.back().links.push_back({fix.title, runnerOf(fix)});
        }
        if (found.hover)
            notes.push_back({found.hover->title, found.hover->lines});
        if (notes.empty()) {
            if (cause == Cause::AskedToFix || cause == Cause::AskedToDescribe)
                m_shell.showMessage(cause == Cause::AskedToFix ? tr("There is nothing to fix on this line.")
                                                               : tr("There is no name here."));
            return;
        }
        Editor *editor = m_shell.currentEditor();
        if (!m_popup || m_popup->parentWidget() != editor) {
            delete m_popup;
            m_popup = new AdvicePopup(editor);
            m_popup->setObjectName("advice");
            followColours(m_shell, m_popup.data());
        }
        const Range range = found.advice.empty() ? found.hover->range : found.advice.front().range;
        const QRect here = editor->caretRectAt(offset);
        const QRect start = editor->caretRectAt(range.begin);
        const QRect anchor = start.top() == here.top() ? start : here;
        m_popup->showNotes(notes, anchor.translated(-12, 0));
        m_hoverArea = cause == Cause::PointerRests ? (m_popup->geometry() | here).adjusted(-20, -4, 20, 4) : QRect();
        if (cause == Cause::AskedToFix)
            m_popup->focusFirstLink();
    }

    void showMenu(const Findings &found)
    {
        auto *menu = new QMenu(m_shell.currentEditor());
        menu->setObjectName("textMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Advice &advice : found.advice) {
            for (const QuickFix &fix : advice.fixes)
                menu->addAction(literalLabel(fix.title), this, runnerOf(fix));
        }
        for (const char *name : {"", "goToDefinition", "findReferences", "rename", "", "undo", "redo", "", "cut",
                                 "copy", "paste", "selectAll", "", "toggleComment"}) {
            if (*name == '\0')
                menu->addSeparator();
            else
                menu->addAction(m_shell.window().findChild<QAction *>(name));
        }
        menu->addAction(m_shell.menu(Shell::Menu::Insert).menuAction());
        menu->popup(m_menuPoint);
    }

    void close()
    {
        m_job.cancel();
        if (m_popup)
            m_popup->dismiss();
    }

    Shell &m_shell;
    const Spelling &m_spelling;
    Job m_job;
    QTimer m_rest;
    QPointer<AdvicePopup> m_popup;
    /// Where the pointer may go without closing what it opened.
    QRect m_hoverArea;
    QPoint m_menuPoint;
    bool m_holdsKeys = false;
};

} // namespace

void addAdvice(Shell &shell, const TextCommands &commands, Spelling &spelling)
{
    using Cause = Advising::Cause;
    auto *advising = new Advising(shell, spelling);
    spelling.onFound = [&shell, advising] { advising->advise(Cause::AskedToFix, shell.caret()); };
    commands.add(Shell::Menu::Edit, "quickFix", Advising::tr("&Quick Fix"), {{"Alt+Return"}, {"Ctrl+."}},
                 [advising](Editor &editor) { advising->advise(Cause::AskedToFix, editor.caret()); });
    commands.add(Shell::Menu::Story, "describe", Advising::tr("&What Is This Name?"), {{"Ctrl+I"}},
                 [advising](Editor &editor) { advising->advise(Cause::AskedToDescribe, editor.caret()); });
}

} // namespace branchline
