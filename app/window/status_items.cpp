#include "app/window/disk_dialogs.h"
#include "app/window/parts.h"
#include "app/window/project_settings.h"
#include "app/window/saving.h"
#include "app/window/shell.h"
#include "core/text/unicode.h"
#include "widgets/editor/editor.h"
#include "widgets/theme/mnemonics.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace branchline {
namespace {

void addCaretPlace(Shell &shell)
{
    auto *place = new QLabel;
    place->setObjectName("caretPlace");
    // A steady width, so that typing does not lay the bar out again.
    place->setFixedWidth(
        place->fontMetrics().horizontalAdvance(Shell::tr("Line %1, column %2").arg("0000000", "00000")));
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    shell.addToStatusBar(place, Shell::Side::Right);
    QObject::connect(&shell, &Shell::caretMoved, place, [&shell, place] {
        const Editor *editor = shell.currentEditor();
        const Position position = editor ? editor->positionOf(editor->caret()) : Position();
        place->setText(editor ? Shell::tr("Line %1, column %2").arg(position.line).arg(position.column) : QString());
    });
}

/// A submenu of File that a button of the status bar opens too. `describe` labels it for the current script.
QMenu *addFileProperty(Shell &shell, const char *name, const QString &title, QString (*describe)(const Document &))
{
    QMenu *menu = shell.menu(Shell::Menu::File).addMenu(title);
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setAccessibleDescription(wordsOfLabel(title));
    button->setToolTip(button->accessibleDescription());
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    shell.addToStatusBar(button, Shell::Side::Right);
    const auto update = [&shell, menu, button, describe] {
        const Document *document = shell.workspace().document(shell.currentFile());
        const bool isScript = document && document->dialect;
        menu->menuAction()->setEnabled(isScript);
        for (QAction *action : menu->actions())
            action->setEnabled(isScript);
        button->setVisible(isScript);
        if (isScript)
            button->setText(describe(*document));
    };
    QObject::connect(&shell, &Shell::currentFileChanged, button, update);
    QObject::connect(&shell.workspace(), &Workspace::fileStateChanged, button, update);
    return menu;
}

void addDialectChoice(Shell &shell, Saving &saving)
{
    QMenu *menu = addFileProperty(shell, "dialectButton", Shell::tr("Script &Language"),
                                  [](const Document &document) { return toQString(document.dialect->traits().title); });
    auto *group = new QActionGroup(menu);
    for (const Dialect *dialect : allDialects()) {
        const QString id = toQString(dialect->traits().id);
        QAction *action = group->addAction(
            menu->addAction(toQString(dialect->traits().title), &shell, [&shell, &saving, dialect, id] {
                const std::string path = shell.currentFile();
                saving.disk().chooseDialect(path, *dialect);
                rememberOverride(shell, saving, path, "dialect", id);
            }));
        action->setObjectName("dialect-" + id);
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action, [&shell, action, dialect] {
            action->setChecked(shell.workspace().document(shell.currentFile())->dialect == dialect);
        });
    }
}

void addEncodingChoice(Shell &shell, Saving &saving)
{
    QMenu *menu = addFileProperty(shell, "encodingButton", Shell::tr("Enco&ding"),
                                  [](const Document &document) { return toQString(document.encoding.name); });
    QAction *reopen = menu->addAction(Shell::tr("&Read in Another Encoding…"), &shell,
                                      [&shell, &saving] { askForEncoding(shell, saving); });
    QAction *convert = menu->addAction(Shell::tr("Save as &UTF-8"), &shell,
                                       [&shell, &saving] { saving.saveAsUtf8(shell.currentFile()); });
    reopen->setObjectName("chooseEncoding");
    convert->setObjectName("saveAsUtf8");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&shell, reopen, convert] {
        const Document &document = *shell.workspace().document(shell.currentFile());
        reopen->setEnabled(document.saved() && !document.encoding.hasByteOrderMark);
        convert->setEnabled(!document.readProblem && document.encoding.name != Encoding().name);
    });
}

} // namespace

void addStatusItems(Shell &shell, Saving &saving)
{
    addCaretPlace(shell);
    addDialectChoice(shell, saving);
    addEncodingChoice(shell, saving);
}

} // namespace branchline
