#include "app/window/desktop.h"
#include "app/window/parts.h"
#include "app/window/shell.h"
#include "translations/translations.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>

namespace branchline {

namespace {

void addLanguageMenu(Shell &shell, Desktop &desktop)
{
    QMenu *menu = shell.menu(Shell::Menu::View).addMenu(Shell::tr("Interface L&anguage"));
    auto *group = new QActionGroup(menu);
    for (const QString &language : QStringList(QString()) + availableLanguages()) {
        // Each in its own words, for whoever cannot read the current one.
        QAction *action = group->addAction(
            menu->addAction(language.isEmpty() ? Shell::tr("As the &System") : nameOfLanguage(language)));
        action->setObjectName("language-" + language);
        action->setCheckable(true);
        action->setChecked(language == desktop.language());
        QObject::connect(
            action, &QAction::triggered, &desktop, [&desktop, language] { desktop.setLanguage(language); },
            Qt::QueuedConnection);
    }
}

/// As the Menu key does, which many keyboards lack.
void openContextMenu()
{
    if (QWidget *focus = QApplication::focusWidget()) {
        const QPoint at = focus->inputMethodQuery(Qt::ImCursorRectangle).toRect().center();
        QContextMenuEvent event(QContextMenuEvent::Keyboard, at, focus->mapToGlobal(at));
        QApplication::sendEvent(focus, &event);
    }
}

} // namespace

void addViewActions(Shell &shell, Desktop &desktop)
{
    Theme &theme = desktop.theme();
    constexpr auto view = Shell::Menu::View;
    shell.menu(view).addSeparator();
    const auto turn = [&shell](int by) {
        const std::vector<Editor *> editors = shell.editors();
        const auto count = std::ssize(editors);
        const auto current = std::ranges::find(editors, shell.currentEditor()) - editors.begin();
        if (count > 0)
            shell.showFile(shell.fileOf(editors[(current + by + count) % count]));
    };
    shell.addAction(view, "nextTab", Shell::tr("&Next Tab"), {}, [turn] { turn(1); })
        ->setShortcuts({QKeySequence("Ctrl+PgDown"), QKeySequence(QKeySequence::NextChild)});
    shell.addAction(view, "previousTab", Shell::tr("P&revious Tab"), {}, [turn] { turn(-1); })
        ->setShortcuts({QKeySequence("Ctrl+PgUp"), QKeySequence(QKeySequence::PreviousChild)});
    shell.addAction(view, "focusText", Shell::tr("Go to the Te&xt"), QKeySequence("Alt+0"),
                    [&shell] { shell.showFile(shell.currentFile()); });
    shell.addAction(view, "contextMenu", Shell::tr("Open the Context Menu"), QKeySequence("Shift+F10"),
                    openContextMenu);
    shell.menu(view).addSeparator();

    QMenu *themes = shell.menu(view).addMenu(Shell::tr("&Theme"));
    auto *group = new QActionGroup(themes);
    const auto offer = [&](const char *name, const QString &text, Theme::Mode mode) {
        QAction *action = group->addAction(themes->addAction(text, &theme, [&theme, mode] { theme.setMode(mode); }));
        action->setObjectName(name);
        action->setCheckable(true);
        QObject::connect(themes, &QMenu::aboutToShow, action,
                         [&theme, action, mode] { action->setChecked(theme.mode() == mode); });
    };
    offer("systemTheme", Shell::tr("As the &System"), Theme::Mode::System);
    offer("lightTheme", Shell::tr("&Light"), Theme::Mode::Light);
    offer("darkTheme", Shell::tr("&Dark"), Theme::Mode::Dark);
    addLanguageMenu(shell, desktop);
}

} // namespace branchline
