#include "app/window/system_keys.h"
#include "app/workspace/disk_sync.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/panels/story_tree.h"

#include <QAction>
#include <QFileOpenEvent>
#include <QMenuBar>
#include <QTest>
#include <QToolButton>

using namespace branchline;
using namespace branchline::test;

namespace {

QKeyEvent claimOf(const char *keys, const QString &text = {})
{
    const QKeyCombination key = QKeySequence(keys)[0];
    return {QEvent::ShortcutOverride, key.key(), key.keyboardModifiers(), text};
}

bool isEverywhere(const QAction &action)
{
    return action.shortcutContext() == Qt::WindowShortcut || action.shortcutContext() == Qt::ApplicationShortcut;
}

/// Whether both can have the keys at once: two commands of one pane, or one of them the window's.
bool meet(const QAction &one, const QAction &other)
{
    return isEverywhere(one) || isEverywhere(other) ||
           (one.shortcutContext() == Qt::WidgetWithChildrenShortcut &&
            one.associatedObjects().constLast() == other.associatedObjects().constLast());
}

} // namespace

/// What is done for Windows and macOS, as far as any system can try it.
class SystemsTest : public QObject
{
    Q_OBJECT
private slots:
    void macKeysAreFreeAndTypeNothing()
    {
        WindowFixture app({{"a.nld", "Hi\n"}});
        adaptToMacOS(app.window());
        const QList<QKeySequence> systemsOwn = QKeySequence::listFromString(
            "Ctrl+H; Ctrl+Alt+H; Ctrl+M; Ctrl+Space; Ctrl+Tab; Ctrl+`; Ctrl+?; Ctrl+Alt+D; Ctrl+Alt+8; Ctrl+Shift+3; "
            "Ctrl+Shift+4; Ctrl+Shift+5; Ctrl+Shift+Q; Ctrl+F5; F11; Shift+F11; Ctrl+Left; Ctrl+Right; Alt+Left; Alt+Right");
        QStringList faults;
        QMultiMap<QKeySequence, const QAction *> owners;
        for (const QAction *action : app.window().findChildren<QAction *>()) {
            for (const QKeySequence &keys : action->shortcuts()) {
                const bool types = keys[0].keyboardModifiers() == Qt::AltModifier && keys[0].key() < Qt::Key_Escape;
                const bool clashes = std::ranges::any_of(
                    owners.values(keys), [action](const QAction *other) { return meet(*action, *other); });
                if (types || clashes || systemsOwn.contains(keys))
                    faults << action->text() + ": " + keys.toString();
                owners.insert(keys, action);
            }
        }
        QCOMPARE(faults, QStringList());
        QCOMPARE(app.find<QAction>("showStoryPane").shortcut(), QKeySequence("Ctrl+Alt+1"));
        QCOMPARE(app.find<QAction>("graphDelete").shortcut(), QKeySequence("Ctrl+Backspace"));
        QVERIFY(app.find<QToolButton>("findCase")
                    .toolTip()
                    .contains(QKeySequence("Ctrl+Alt+C").toString(QKeySequence::NativeText)));
    }

    void macOSMovesOnlyAboutAndQuitToItsOwnMenu()
    {
        WindowFixture app({{"a.nld", "Hi\n"}});
        adaptToMacOS(app.window());
        QStringList movable;
        for (const QAction *title : app.window().menuBar()->actions()) {
            for (const QAction *action : title->menu()->actions()) {
                if (!action->isSeparator() && action->menuRole() != QAction::NoRole)
                    movable << action->objectName();
            }
        }
        QCOMPARE(movable, (QStringList{"quit", "cut", "copy", "paste", "selectAll", "about"}));
    }

    void theMenuBarOfMacOSLeavesAPanesKeysAlone()
    {
        WindowFixture app({{"a.nld", "Hi\n"}});
        auto &tree = app.find<StoryTree>();
        tree.setFocus();
        for (const char *keys : {"Shift+T", "Ctrl+X", "F2"})
            QVERIFY2(isNoShortcut(System::MacOS, tree, claimOf(keys)), keys);
        QVERIFY(!isNoShortcut(System::MacOS, tree, claimOf("Ctrl+S")));
        QVERIFY(!isNoShortcut(System::Other, tree, claimOf("Shift+T")));
    }

    void altGrTypesOnWindows()
    {
        QVERIFY(isNoShortcut(System::Windows, *this, claimOf("Ctrl+Alt+N", "ń")));
        QVERIFY(!isNoShortcut(System::Windows, *this, claimOf("Ctrl+Alt+N")));
        QVERIFY(!isNoShortcut(System::Windows, *this, claimOf("Alt+1", "1")));
    }

    void finderOpensAFile()
    {
        WindowFixture app({{"a.nld", "A"}, {"b.nld", "B"}, {"branchline.json", "{}"}}, "a.nld");
        QFileOpenEvent opening(app.path("b.nld"));
        QCoreApplication::sendEvent(qApp, &opening);
        QCOMPARE(app.shell().currentFile(), "b.nld");
    }

    void aNameInAnotherCaseOpensNoSecondCopy()
    {
        WindowFixture app({{"a.nld", "A"}, {"b.nld", "B"}, {"branchline.json", "{}"}}, "a.nld");
        if (!QFile::exists(app.path("B.NLD")))
            QSKIP("Case counts on this disk");
        app.answerFile(app.path("B.NLD"));
        app.trigger("saveAs");
        QCOMPARE(app.shell().currentFile(), "b.nld");
        QVERIFY(app.window().holds(app.path("B.nld")));
    }

    void followsAChangeOfCase()
    {
        WindowFixture app({{"inn.nld", "A"}, {"branchline.json", "{}"}}, "inn.nld");
        QVERIFY(QFile::rename(app.path("inn.nld"), app.path("moving")));
        QVERIFY(QFile::rename(app.path("moving"), app.path("Inn.nld")));
        app.window().disk().refresh();
        QTRY_COMPARE(app.shell().currentFile(), "Inn.nld");
        QVERIFY(!app.workspace().document("inn.nld"));
    }
};

QTEST_MAIN(SystemsTest)
#include "systems_test.moc"
