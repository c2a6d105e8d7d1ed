#include "app/window/writing/parts.h"
#include "app/window/writing/search_panel.h"
#include "core/editing/rename.h"
#include "core/text/unicode.h"
#include "widgets/editor/editor.h"
#include "widgets/writing/rename_dialog.h"

#include <QMainWindow>
#include <QMenu>

namespace branchline {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Navigation)
};

std::optional<Symbol> symbolAt(const Snapshot &snapshot, FileId file, Offset caret)
{
    const std::optional<Mention> mention = mentionAt(snapshot, file, caret);
    return mention ? std::optional(Symbol::of(*mention)) : std::nullopt;
}

/// Says so if the caret is on none.
std::optional<Symbol> symbolAtCaret(Shell &shell, const Snapshot &snapshot)
{
    const Location caret = shell.caretIn(snapshot);
    const std::optional<Symbol> symbol = symbolAt(snapshot, caret.file, caret.range.begin);
    if (!symbol)
        shell.showMessage(SearchPanel::tr("Put the caret on the name of a node, speaker, variable or move."));
    return symbol;
}

void findReferences(SearchPanel &panel)
{
    panel.showReferences([](const Situation &at) { return symbolAt(*at.snapshot, at.file, at.caret); });
}

/// From the definition itself, it lists the uses.
void goToDefinition(Shell &shell, SearchPanel &panel)
{
    const SnapshotPtr snapshot = shell.workspace().freshSnapshot();
    const std::optional<Symbol> symbol = symbolAtCaret(shell, *snapshot);
    const std::optional<Location> definition = symbol ? definitionOf(*snapshot, *symbol) : std::nullopt;
    if (!definition)
        return;
    if (definition->file == shell.caretIn(*snapshot).file && definition->range.touches(shell.caret()))
        findReferences(panel);
    else
        shell.reveal(*snapshot, *definition);
}

void rename(Shell &shell)
{
    const SnapshotPtr snapshot = shell.workspace().freshSnapshot();
    const std::optional<Symbol> symbol = symbolAtCaret(shell, *snapshot);
    if (!symbol)
        return;
    // That command checks the name, and keeps the settings that go by it.
    if (symbol->kind == Mention::Kind::Conversation) {
        shell.showFile(snapshot->project.files[snapshot->story.conversations[symbol->id].file].path);
        shell.window().findChild<QAction *>("renameFile")->trigger();
        return;
    }
    const std::string oldName(nameOf(snapshot->story, *symbol));
    RenameDialog dialog(kindOf(*snapshot, *symbol), toQString(oldName),
                        static_cast<int>(referencesTo(*snapshot, *symbol).size()), &shell.window());
    Job job(shell, Job::Text::Current);
    QObject::connect(&dialog, &RenameDialog::nameChosen, &job, [&](const QString &name) {
        job.run(
            [oldName, newName = name.toStdString()](const Situation &at) -> Result<ProjectEdit> {
                // Another program may have changed the file while the dialog was open.
                const std::optional<Symbol> now = symbolAt(*at.snapshot, at.file, at.caret);
                if (!now || nameOf(at.snapshot->story, *now) != oldName)
                    return Error{Words::tr("The text has changed, and that name is no longer at the caret.")};
                return renameSymbol(*at.snapshot, *now, newName);
            },
            [&](const Situation &, const Result<ProjectEdit> &edit) {
                const Result<Done> applied = edit ? shell.workspace().apply(*edit) : edit.error();
                applied ? dialog.done(QDialog::Accepted) : dialog.refuse(applied.error().message);
            });
    });
    dialog.exec();
}

} // namespace

void addNavigation(Shell &shell, const TextCommands &commands, SearchPanel &panel)
{
    constexpr auto story = Shell::Menu::Story;
    QAction *definition = commands.add(story, "goToDefinition", Words::tr("Go to &Definition"), {{"F12"}},
                                       [&shell, &panel](Editor &) { goToDefinition(shell, panel); });
    commands.add(story, "findReferences", Words::tr("&Find References"), {{"Shift+F12"}},
                 [&panel](Editor &) { findReferences(panel); });
    addTrail(shell);
    shell.menu(story).addSeparator();
    commands.add(story, "rename", Words::tr("&Rename…"), {{"F2"}}, [&shell](Editor &) { rename(shell); });
    QObject::connect(&shell, &Shell::editorOpened, definition, [definition](Editor *editor) {
        QObject::connect(editor, &Editor::linkClicked, definition, &QAction::trigger);
    });
}

} // namespace branchline
