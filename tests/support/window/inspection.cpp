#include "tests/support/window/inspection.h"

#include "tests/support/core/files.h"
#include "widgets/graph/graph_view.h"
#include "widgets/panels/story_tree.h"

#include "widgets/translations/locale_list.h"
#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyleOptionButton>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>

namespace branchline::test {
namespace {

using Inspect = std::function<void(QWidget &, const QString &)>;

QString nameOf(const QWidget &widget)
{
    return QStringLiteral("%1 '%2%3' in %4")
        .arg(widget.metaObject()->className(), widget.accessibleName(), widget.property("text").toString(),
             widget.parentWidget()->metaObject()->className());
}

/// The parts of Qt's own controls go with the whole.
bool isControl(const QWidget &widget)
{
    for (const QWidget *above = widget.parentWidget(); above; above = above->parentWidget()) {
        const auto isA = [above](const char *type) { return above->inherits(type); };
        if (std::ranges::any_of(
                std::array{"QComboBox", "QAbstractSpinBox", "QLineEdit", "QAbstractItemView", "QMenuBar", "QTabBar"},
                isA))
            return false;
    }
    return (widget.focusPolicy() & Qt::TabFocus || widget.inherits("QAbstractButton")) && !widget.focusProxy() &&
           !widget.inherits("QMenu");
}

/// The graph's crumbs hold names of any length, and give way by design.
bool showsOwnWords(const QWidget &widget)
{
    const auto *tool = qobject_cast<const QToolButton *>(&widget);
    if (tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull())
        return false;
    return (widget.inherits("QLabel") || (widget.inherits("QAbstractButton") && isControl(widget))) &&
           !widget.property("text").toString().isEmpty() && !widget.objectName().endsWith("Crumb");
}

QList<QWidget *> shownIn(const QWidget &top)
{
    QList<QWidget *> widgets = top.findChildren<QWidget *>();
    widgets.removeIf([&top](const QWidget *each) { return !each->isVisible() || each->window() != &top; });
    return widgets;
}

/// Brings each page below `parent` to the front in turn.
void turnPages(const QWidget &parent, const std::function<void()> &look)
{
    for (QTabWidget *tabs : parent.findChildren<QTabWidget *>()) {
        for (int turn = 0; tabs->isVisible() && tabs->window() == parent.window() && turn < tabs->count(); ++turn) {
            tabs->setCurrentIndex((tabs->currentIndex() + 1) % tabs->count());
            QCoreApplication::processEvents();
            look();
            turnPages(*tabs->currentWidget(), look);
        }
    }
}

void tourTabs(QWidget &top, const QString &name, const Inspect &inspect)
{
    inspect(top, name);
    int count = 0;
    turnPages(top, [&] { inspect(top, name + "-tab" + QString::number(++count)); });
}

void tourMenus(const QWidget &parent, const QString &name, const Inspect &inspect)
{
    int count = 0;
    for (const QAction *action : parent.actions()) {
        if (QMenu *menu = action->menu()) {
            const QString own = name + '-' + QString::number(++count);
            menu->popup({});
            inspect(*menu, own);
            menu->hide();
            tourMenus(*menu, own, inspect);
        }
    }
}

} // namespace

void tour(WindowFixture &app, const Inspect &inspect)
{
    app.trigger("openExample");
    app.analysed();
    app.answerText("de");
    app.trigger("addLocale");
    QTRY_COMPARE(app.find<LocaleList>().count(), 1);
    app.ignoreDialogs();

    QString cause;
    int opened = 0;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        for (const QPointer<QWidget> top : QApplication::topLevelWidgets()) {
            if (!top || top == &app.window() || !top->isVisible())
                continue;
            if (top->inherits("QMenu"))
                inspect(*top, "menu-" + cause);
            else if (top->inherits("QDialog") && !top->inherits("QFileDialog") && !top->inherits("QFontDialog"))
                tourTabs(*top, "dialog-" + QString::number(opened), inspect);
            top->close();
            ++opened;
        }
    });
    watch.start(0);
    const auto openMenu = [&](QWidget &widget, const char *name) {
        cause = name;
        QContextMenuEvent event(QContextMenuEvent::Keyboard, {20, 10}, widget.mapToGlobal(QPoint(20, 10)));
        const int before = opened;
        QApplication::sendEvent(&widget, &event);
        QTRY_VERIFY2(opened > before, name);
    };

    for (const char *action : {"play", "showCoverage", "openReplace"})
        app.trigger(action);
    app.placeCaretAfter("# effect ");
    auto &graph = app.find<GraphView>();
    QTRY_VERIFY(graph.map() && graph.map()->cards.size() > 1);
    tourTabs(app.window(), "window", inspect);
    tourMenus(*app.window().menuBar(), "menu", inspect);
    openMenu(*app.editor().viewport(), "text");
    openMenu(*app.find<StoryTree>().viewport(), "files");
    graph.select({});
    openMenu(graph, "canvas");
    graph.selectCards({0, 1});
    openMenu(graph, "cards");
    graph.select({Spot::Part::Card, 1});
    openMenu(graph, "card");
    const Span rows = graph.map()->cards[1].rows;
    graph.select({Spot::Part::Row, 1, rows.first + rows.count - 1});
    openMenu(graph, "row");

    const int before = opened;
    app.placeCaretAfter("= Jet");
    app.trigger("rename");
    QTRY_VERIFY(opened > before);
    app.triggerAll([&app] {
        app.shell().showFile("ferry.nld");
        app.placeCaretAfter("= Jet");
        app.analysed();
    });
    app.analysed();
    app.shell().showFile("ferry.nld");
    app.type("x");
    writeBytes(app.workspace().absolutePath("ferry.nld"), "Other words.\n");
    app.trigger("save");
}

QStringList namelessIn(const QWidget &top)
{
    QStringList nameless;
    for (QWidget *widget : top.findChildren<QWidget *>()) {
        // QInputDialog keeps the fields that it does not use.
        if (!isControl(*widget) || (widget->isHidden() && top.inherits("QInputDialog")))
            continue;
        const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(widget);
        const bool isLabelled = widget->inherits("QComboBox") && !accessible->relations(QAccessible::Label).isEmpty();
        const QString name = accessible->text(QAccessible::Name) + widget->accessibleName();
        // A sign such as ".*" is no name.
        if (std::ranges::none_of(name, [](QChar each) { return each.isLetter(); }) && !isLabelled)
            nameless << nameOf(*widget) + " has no name";
    }
    return nameless;
}

QStringList focusFaultsIn(QWidget &top)
{
    top.activateWindow();
    if (!QTest::qWaitFor([&top] { return QApplication::activeWindow() == &top; }))
        return {"It does not become active"};
    QStringList faults;
    for (QWidget *widget : shownIn(top)) {
        if (!isControl(*widget) || !widget->isEnabled())
            continue;
        if (!(widget->focusPolicy() & Qt::TabFocus)) {
            // The arrow keys go round a group of buttons.
            if (const auto *button = qobject_cast<QAbstractButton *>(widget); !button || !button->group())
                faults << nameOf(*widget) + " is skipped by Tab";
            continue;
        }
        top.setAttribute(Qt::WA_KeyboardFocusChange);
        widget->setFocus(Qt::TabFocusReason);
        if (!widget->hasFocus())
            faults << nameOf(*widget) + " does not take the focus";
        const QImage focused = widget->grab().toImage();
        widget->clearFocus();
        if (widget->grab().toImage() == focused)
            faults << nameOf(*widget) + " does not show the focus";
        // The text keeps Tab for indenting, and the graph goes through a card's rows first.
        // A message may have just one button.
        if (widget->inherits("QsciScintilla") || top.inherits("QMessageBox"))
            continue;
        widget->setFocus(Qt::TabFocusReason);
        for (int presses = 0; presses < 30 && widget->hasFocus(); ++presses)
            QTest::keyClick(widget, Qt::Key_Tab);
        if (widget->hasFocus())
            faults << nameOf(*widget) + " traps Tab";
    }
    return faults;
}

QStringList clashesIn(const QWidget &top)
{
    QStringList texts;
    const auto *window = qobject_cast<const QMainWindow *>(&top);
    for (const QAction *action : window ? window->menuBar()->actions() : top.actions()) {
        if (action->isVisible())
            texts << action->text();
    }
    for (const QWidget *widget : shownIn(top)) {
        const auto *label = qobject_cast<const QLabel *>(widget);
        if (widget->inherits("QAbstractButton") || (label && label->buddy()))
            texts << widget->property("text").toString();
        const auto *tabs = qobject_cast<const QTabBar *>(widget);
        for (int tab = 0; tabs && tab < tabs->count(); ++tab)
            texts << tabs->tabText(tab);
    }
    QStringList clashes;
    QHash<QKeySequence, QString> owners;
    for (const QString &text : texts) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        if (!key.isEmpty() && owners.contains(key))
            clashes << owners[key] + " clashes with " + text;
        owners[key] = text;
        if (static const QRegularExpression unmarked(R"(\([A-Z]\))"); text.contains(unmarked))
            clashes << text + " shows a letter that does nothing";
    }
    return clashes;
}

QStringList clippedIn(const QWidget &top)
{
    QStringList clipped;
    for (const QWidget *widget : shownIn(top)) {
        const auto *label = qobject_cast<const QLabel *>(widget);
        if (label && label->wordWrap()) {
            if (!label->text().isEmpty() && label->heightForWidth(label->width()) > label->height())
                clipped << nameOf(*widget) + " is too low";
        } else if (showsOwnWords(*widget) && widget->width() < widget->sizeHint().width()) {
            clipped << nameOf(*widget) + " is too narrow";
        }
        // A style sheet may pad a button more than when its size was worked out.
        if (const auto *button = qobject_cast<const QPushButton *>(widget)) {
            QStyleOptionButton option;
            option.initFrom(button);
            option.features.setFlag(QStyleOptionButton::DefaultButton, button->isDefault());
            if (button->style()->subElementRect(QStyle::SE_PushButtonContents, &option, button).width() <
                button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width())
                clipped << nameOf(*widget) + " is padded too much";
        }
        const auto *header = qobject_cast<const QHeaderView *>(widget);
        for (int column = 0; header && header->orientation() == Qt::Horizontal && column < header->count(); ++column) {
            const QString title = header->model()->headerData(column, Qt::Horizontal).toString();
            if (!header->isSectionHidden(column) &&
                header->sectionSize(column) < header->fontMetrics().size(0, title).width() + 8)
                clipped << title + " is too narrow a column";
        }
    }
    return clipped;
}

} // namespace branchline::test
