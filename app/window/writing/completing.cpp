#include "app/window/writing/job.h"
#include "app/window/writing/parts.h"
#include "core/editing/completion.h"
#include "core/text/unicode.h"
#include "widgets/editor/editor.h"
#include "widgets/writing/popups.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPointer>

namespace branchline {
namespace {

/// The list of names and keywords at the caret. Tab takes one. Return does so only once the writer has turned to the
/// list, so that a new name which begins like an old one is never replaced by accident.
class Completing : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Completing)
public:
    explicit Completing(Shell &shell) : QObject(&shell), m_shell(shell), m_job(shell, Job::Text::Current)
    {
        connect(&shell, &Shell::editorOpened, this, &Completing::watch);
        connect(&shell, &Shell::currentFileChanged, this, &Completing::close);
        connect(&shell, &Shell::caretMoved, this, [this] {
            if (m_shell.caret() != m_typedTo)
                close();
        });
        connect(&shell.workspace(), &Workspace::textChanged, this,
                [this](const std::string &, const auto &, bool isTyped) {
                    if (!isTyped)
                        close();
                });
    }

    void ask()
    {
        m_typedTo = m_shell.caret();
        m_prompt = Prompt::Asked;
        m_takesReturn = true;
        request();
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::FocusOut || event->type() == QEvent::Wheel)
            close();
        if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent *>(event)->modifiers() & ~Qt::KeypadModifier)
            return false;
        const int key = static_cast<QKeyEvent *>(event)->key();
        const bool takes = key == Qt::Key_Tab || (m_takesReturn && (key == Qt::Key_Return || key == Qt::Key_Enter));
        if (takes) // The list must be that of the last letter typed.
            m_job.finishNow();
        const bool wasOpen = isOpen();
        if (key == Qt::Key_Escape)
            close();
        if (!wasOpen)
            return false;
        if (takes)
            take(m_popup->list().currentRow());
        else if (m_popup->list().followKey(key))
            m_takesReturn = true;
        else
            return key == Qt::Key_Escape;
        return true;
    }

private:
    [[nodiscard]] bool isOpen() const { return m_popup && m_popup->isVisible(); }

    void watch(Editor *editor)
    {
        editor->installEventFilter(this);
        connect(editor, &Editor::edited, this, [this](const TextEdit &edit) {
            const bool isLetter = countCodePoints(edit.text) == 1 && !isLineEnd(edit.text.front()) && edit.text != "\t";
            if (!isLetter && !(edit.text.empty() && isOpen()))
                return close();
            m_typedTo = edit.range.begin + sizeOf(edit.text);
            request();
        });
    }

    void request()
    {
        m_job.run(
            [prompt = m_prompt](const Situation &at) {
                return at.file == kNone ? std::vector<Completion>() : complete(*at.snapshot, at.file, at.caret, prompt);
            },
            [this](const Situation &, std::vector<Completion> found) { show(std::move(found)); });
    }

    void show(std::vector<Completion> found)
    {
        Editor *editor = m_shell.currentEditor();
        if (found.empty() || !editor || !editor->hasFocus() || editor->isComposing() || editor->isReadOnly())
            return close();
        if (!m_popup || m_popup->parentWidget() != editor) {
            delete m_popup;
            m_popup = new ListPopup(tr("Completions"), editor);
            m_popup->setObjectName("completions");
            followColours(m_shell, m_popup.data());
            connect(&m_popup->list(), &PickList::chosen, this, [this](int row) {
                if (!m_job.isBusy())
                    take(row);
            });
        }
        m_found = std::move(found);
        std::vector<PickRow> rows;
        int width = editor->fontMetrics().averageCharWidth() * 28;
        for (const Completion &each : m_found) {
            rows.push_back({.text = toQString(each.label), .detail = each.detail});
            width = std::max(width, m_popup->fontMetrics().horizontalAdvance(rows.back().text + each.detail) + 70);
        }
        m_popup->showRows(std::move(rows), tr("Tab takes it"),
                          editor->caretRectAt(m_found.front().edit.range.begin).translated(-15, 0), width);
    }

    void take(int row)
    {
        const TextEdit edit = m_found[row].edit;
        close();
        const Offset end = edit.range.begin + sizeOf(edit.text);
        if (applyOrComplain(m_shell, {{{m_shell.currentFile(), {edit}}}}))
            m_shell.currentEditor()->select({end, end});
    }

    void close()
    {
        m_job.cancel();
        m_prompt = Prompt::Typing;
        m_takesReturn = false;
        if (m_popup)
            m_popup->hide();
    }

    Shell &m_shell;
    Job m_job;
    QPointer<ListPopup> m_popup;
    std::vector<Completion> m_found;
    Offset m_typedTo = 0;
    Prompt m_prompt = Prompt::Typing;
    bool m_takesReturn = false;
};

} // namespace

void addCompletion(Shell &shell, const TextCommands &commands)
{
    auto *completing = new Completing(shell);
    commands.add(Shell::Menu::Edit, "complete", Completing::tr("C&omplete the Name"), {{"Ctrl+Space"}},
                 [completing](Editor &editor) {
                     editor.setFocus();
                     completing->ask();
                 });
}

} // namespace branchline
