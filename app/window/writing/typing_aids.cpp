// Indentation, comments and the Insert menu.

#include "app/window/writing/parts.h"
#include "core/editing/typing.h"
#include "core/text/unicode.h"
#include "widgets/editor/editor.h"
#include "widgets/theme/mnemonics.h"

#include <QMenu>

namespace branchline {
namespace {

/// Keeps the Insert menu filled with the constructs of the dialect in front.
class InsertMenu : public QObject
{
public:
    explicit InsertMenu(Shell &shell) : QObject(&shell), m_shell(shell)
    {
        connect(&shell, &Shell::currentFileChanged, this, &InsertMenu::fill);
        connect(&shell.workspace(), &Workspace::snapshotChanged, this, &InsertMenu::fill);
    }

private:
    void fill()
    {
        const Snapshot &snapshot = *m_shell.workspace().snapshot();
        const FileId file = m_shell.caretIn(snapshot).file;
        const Dialect *dialect = file == kNone ? nullptr : snapshot.scripts[file].dialect;
        if (std::exchange(m_dialect, dialect) == dialect)
            return;
        QMenu &menu = m_shell.menu(Shell::Menu::Insert);
        // Later, since one of them may be running.
        for (QAction *old : std::exchange(m_actions, {})) {
            menu.removeAction(old);
            old->setObjectName({});
            old->deleteLater();
        }
        for (const Snippet &snippet : dialect ? snippetsFor(snapshot, file) : std::vector<Snippet>()) {
            // What it will write stands where a shortcut would, with a non-joiner to keep "->" from becoming an arrow.
            const std::string_view text = snippet.text;
            const QString sample = literalLabel(toQString(trimmed(text.substr(0, lineEnd(text, 0)))))
                                       .replace(u'-', QStringLiteral("\u200C-\u200C"));
            QAction *action =
                menu.addAction(snippet.title + u'\t' + sample, this, [this, title = snippet.title] { insert(title); });
            action->setObjectName(
                QStringLiteral("insert-%1-%2").arg(toQString(dialect->traits().id), QString::number(m_actions.size())));
            m_actions.push_back(action);
        }
    }

    void insert(const QString &title)
    {
        const SnapshotPtr snapshot = m_shell.workspace().freshSnapshot();
        const Location caret = m_shell.caretIn(*snapshot);
        const std::vector<Snippet> snippets =
            caret.file == kNone ? std::vector<Snippet>() : snippetsFor(*snapshot, caret.file);
        const auto snippet = std::ranges::find(snippets, title, &Snippet::title);
        if (snippet == snippets.end())
            return;
        const Insertion insertion = insertSnippet(*snapshot, caret.file, caret.range.begin, *snippet);
        if (!applyOrComplain(m_shell, {{{m_shell.currentFile(), {insertion.edit}}}}))
            return;
        m_shell.currentEditor()->select(insertion.selection);
        m_shell.currentEditor()->setFocus();
    }

    Shell &m_shell;
    const Dialect *m_dialect = nullptr;
    std::vector<QAction *> m_actions;
};

} // namespace

void addTyping(Shell &shell, const TextCommands &commands)
{
    new InsertMenu(shell);
    commands.add(Shell::Menu::Edit, "toggleComment", Shell::tr("Comment or &Uncomment"), {{"Ctrl+/"}},
                 [&shell](Editor &editor) {
                     const std::string path = shell.currentFile();
                     const Range selection = editor.selection();
                     const std::vector<TextEdit> edits = toggleComment(shell.workspace().text(path), selection);
                     // Text put in at the caret would otherwise come to stand behind it.
                     if (applyOrComplain(shell, {{{path, edits}}}) && selection.empty()) {
                         const Range moved = Shift::of(edits.front()).map(selection);
                         editor.select(moved);
                     }
                 });
    QObject::connect(&shell, &Shell::editorOpened, &shell, [&shell](Editor *editor) {
        editor->setIndentSource([&shell](std::string_view line) {
            const Snapshot &snapshot = *shell.workspace().snapshot();
            const Location caret = shell.caretIn(snapshot);
            return caret.file == kNone ? std::string()
                                       : indentationBelow(snapshot, caret.file, caret.range.begin, line);
        });
    });
}

} // namespace branchline
