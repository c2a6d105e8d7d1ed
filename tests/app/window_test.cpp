#include "tests/support/core/files.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/panels/manual_view.h"
#include "widgets/panels/problem_list.h"
#include "widgets/panels/story_tree.h"
#include "widgets/theme/desktop_scheme.h"

#include <QClipboard>
#include <QDBusMessage>
#include <QDBusServer>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QThread>

using namespace branchline;
using namespace branchline::test;

namespace {

void click(QAbstractItemView &view, const QModelIndex &index)
{
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

QColor colourOf(WindowFixture &app, std::string_view word)
{
    app.editor().viewport()->repaint();
    const auto at = static_cast<long>(app.workspace().text(app.shell().currentFile()).find(word));
    const long style = app.editor().SendScintilla(QsciScintilla::SCI_GETSTYLEAT, at);
    const long bgr = app.editor().SendScintilla(QsciScintilla::SCI_STYLEGETFORE, style);
    return {static_cast<int>(bgr & 0xFF), static_cast<int>(bgr >> 8 & 0xFF), static_cast<int>(bgr >> 16)};
}

} // namespace

/// The desktop's settings, which prefer dark. Its answer is wrapped twice, as the real one's is.
class DarkPortal : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")
public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's name for it.
    QDBusVariant Read(const QString &, const QString &) { return QDBusVariant(QVariant::fromValue(QDBusVariant(1U))); }
};

class WindowTest : public QObject
{
    Q_OBJECT
private slots:
    void opensTypesAndSaves()
    {
        WindowFixture app({{"a.nld", "Hello\n"}}, "a.nld");
        QVERIFY(app.window().windowTitle().startsWith("a.nld"));
        QVERIFY(app.editor().hasFocus());
        app.type("Oh 🙂 ");
        QVERIFY(app.window().isWindowModified());
        QCOMPARE(app.find<QLabel>("caretPlace").text(), "Line 1, column 6");
        app.press("Ctrl+S");
        QCOMPARE(app.onDisk("a.nld"), "Oh 🙂 Hello\n");
        QVERIFY(!app.window().isWindowModified());
    }

    void undoesWhatEachGestureDid()
    {
        WindowFixture app({{"a.nld", "one\ntwo\n"}}, "a.nld");
        app.press("Ctrl+A");
        app.type("\t");
        QCOMPARE(app.text(), "\tone\n\ttwo\n");
        app.press("Ctrl+A");
        app.type("new");
        QApplication::clipboard()->setText(" and pasted");
        app.press("Ctrl+V");
        for (const char *expected : {"new", "\tone\n\ttwo\n", "one\ntwo\n"}) {
            app.press("Ctrl+Z");
            QCOMPARE(app.text(), expected);
        }
        QVERIFY(!app.window().isWindowModified());
        app.press("Ctrl+Y");
        app.press("Ctrl+Shift+Z");
        QCOMPARE(app.text(), "new");
        QCOMPARE(app.shell().caret(), 3U);
    }

    void noKeysPartTheEditorFromTheWorkspace()
    {
        const QByteArray start = "= One\r\n* é 🙂\n\t-> Two\r= Two\nEnd";
        WindowFixture app({{"a.nld", start}}, "a.nld");
        const std::array keys{"A",
                              "Space",
                              "Return",
                              "Tab",
                              "Shift+Tab",
                              "Backspace",
                              "Del",
                              "Ins",
                              "Left",
                              "Right",
                              "Up",
                              "Down",
                              "Home",
                              "End",
                              "Shift+Up",
                              "Shift+Right",
                              "Alt+Shift+Down",
                              "Ctrl+Backspace",
                              "Ctrl+Del",
                              "Ctrl+C",
                              "Ctrl+X",
                              "Ctrl+V",
                              "Ctrl+Z",
                              "Ctrl+Y",
                              "Ctrl+/"};
        QRandomGenerator random(1);
        for (int press = 0; press < 1500 && !QTest::currentTestFailed(); ++press) {
            app.press(keys[random.bounded(int{keys.size()})]);
            QVERIFY(app.text().isValidUtf8());
            if (press % 25 == 0)
                app.analysed();
        }
        while (app.workspace().canUndo("a.nld"))
            QVERIFY(app.workspace().undo("a.nld"));
        QCOMPARE(app.text(), start);
    }

    void anInputMethodLeavesOnlyWhatItCommits()
    {
        WindowFixture app({{"a.nld", "."}}, "a.nld");
        for (const auto &[unfinished, committed] :
             {std::pair("に", ""), std::pair("にほん", ""), std::pair("", "日本")}) {
            QInputMethodEvent event(unfinished, {});
            event.setCommitString(committed);
            QApplication::sendEvent(&app.editor(), &event);
            app.analysed();
        }
        QCOMPARE(app.text(), "日本.");
        app.press("Ctrl+Z");
        QCOMPARE(app.text(), ".");
    }

    void coloursBeforeTheAnalysisIsBack()
    {
        WindowFixture app({{"a.nld", "# character Mara\nMara: Hi.\nNote: plain.\n"}}, "a.nld");
        app.press("Ctrl+End");
        app.type("= Dock");
        QVERIFY(!app.workspace().isAnalysed());
        const Colours &colours = app.shell().colours();
        QCOMPARE(colourOf(app, "Dock"), colours.accent);
        QCOMPARE(colourOf(app, "Mara:"), colours.speaker("Mara"));
        QCOMPARE(colourOf(app, "Note"), colours.text);
    }

    void eightSpeakersHaveEightColours()
    {
        const QByteArrayList cast{"Wren", "Pedlar", "Dog", "Opossum", "Cat", "???", "Ada", "Ben"};
        const WindowFixture app({{"a.nld", "# character " + cast.join("\n# character ")}, {"other/b.nld", "Hi\n"}},
                                "a.nld");
        // Another window has another cast, which must not matter here.
        MainWindow &other = app.desktop().open(app.path("other"));
        QVERIFY(&other != &app.window());
        other.shell().workspace().freshSnapshot();
        QSet<QRgb> colours;
        for (const QByteArray &name : cast)
            colours << app.shell().colours().speaker(name.toStdString()).rgb();
        QCOMPARE(colours.size(), 8);
    }

    void showsProblemsAndLeadsToThem()
    {
        WindowFixture app({{"a.nld", "Hi\n"}, {"b.nld", "Hi\n-> Nowhere\n"}});
        auto &list = app.find<ProblemList>();
        QCOMPARE(list.model()->rowCount(), 1);
        QVERIFY(list.model()->index(0, 0).data().toString().endsWith("b.nld:2"));
        click(list, list.model()->index(0, 0));
        QCOMPARE(app.shell().currentFile(), "b.nld");
        QCOMPARE(app.editor().selectedText(), "Nowhere");
        QCOMPARE(app.editor().marks(Mark::Error), std::vector{app.editor().selection()});

        app.press("Ctrl+End");
        app.type("= Nowhere\nHere.");
        app.analysed();
        QCOMPARE(list.model()->rowCount(), 0);
        QVERIFY(app.editor().marks(Mark::Error).empty());
    }

    void theTreeListsFilesAndNodes()
    {
        WindowFixture app({{"a.nld", "= One\n-> Two\n= Two\nHi\n"},
                           {"m.moves", "Ember: BRN 10%\n"},
                           {"town/b.dsyn", "<START>\n[A] Hi\n"}});
        auto &tree = app.find<StoryTree>();
        const auto rows = [&tree](const QModelIndex &parent) {
            QStringList names;
            for (int row = 0; row < tree.model()->rowCount(parent); ++row)
                names << tree.model()->index(row, 0, parent).data().toString();
            return names.join(u' ');
        };
        const auto file = [&tree](int row) { return tree.model()->index(row, 0); };
        QCOMPARE(rows({}), "a.nld m.moves town/b.dsyn");
        QCOMPARE(rows(file(1)), "Ember");
        click(tree, file(2));
        QCOMPARE(app.shell().currentFile(), "town/b.dsyn");
        click(tree, tree.model()->index(1, 0, file(0)));
        QCOMPARE(app.shell().currentFile(), "a.nld");
        app.type("fold\n= Three");
        app.analysed();
        QCOMPARE(rows(file(0)), "One Twofold Three");
        QCOMPARE(file(0).data().toString(), "a.nld •");
    }

    void closingAsks()
    {
        WindowFixture app({{"a.nld", ""}}, "a.nld");
        app.type("Words");
        app.answerButton("Cancel");
        QVERIFY(!app.window().close());
        app.answerButton("Save");
        QVERIFY(app.window().close());
        QCOMPARE(app.onDisk("a.nld"), "Words");
    }

    void aNewFileIsNamedWhenItIsSaved()
    {
        WindowFixture app({{"a.nld", "Old\n"}}, "a.nld");
        app.press("Ctrl+N");
        app.type("<START>\n[Bob] Hi");
        app.analysed();
        QCOMPARE(app.workspace().document(app.shell().currentFile())->dialect->traits().id, "dialoguesyntax");
        app.answerFile(app.path("b"));
        app.press("Ctrl+S");
        QCOMPARE(app.onDisk("b.dsyn"), "<START>\n[Bob] Hi");
        QTRY_VERIFY(app.window().windowTitle().startsWith("b.dsyn"));

        app.type("!");
        app.answerFile(app.path("c.dsyn"));
        app.trigger("saveAs");
        QCOMPARE(app.onDisk("b.dsyn"), "<START>\n[Bob] Hi");
        QCOMPARE(app.onDisk("c.dsyn"), "<START>\n[Bob] Hi!");
        app.press("Ctrl+Z");
        QCOMPARE(app.text("c.dsyn"), "<START>\n[Bob] Hi");
    }

    void aPathThatCannotBeOpenedIsNamed()
    {
        WindowFixture app({}, "missing.nld");
        QVERIFY(app.error().contains("missing.nld"));
        app.type("Still usable");
        QCOMPARE(app.text(), "Still usable");
    }

    void theThemeIsChosenAndRemembered()
    {
        WindowFixture app({{"a.nld", "Hi\n"}});
        const auto background = [&app] {
            return app.editor().grab().toImage().pixelColor(100, app.editor().height() - 30);
        };
        QCOMPARE(background(), lightColours().canvas);
        app.trigger("darkTheme");
        QCOMPARE(background(), darkColours().canvas);
        app.restart();
        QCOMPARE(background(), darkColours().canvas);
        QCOMPARE(app.window().palette().window().color(), darkColours().panel);
        app.trigger("systemTheme");
        QCOMPARE(background(), lightColours().canvas);
    }

    void followsTheDesktopsColourScheme()
    {
        WindowFixture app({{"a.nld", "Hi\n"}});
        QDBusServer portal("unix:tmpdir=" + app.path());
        if (!portal.isConnected())
            QSKIP("This system has no D-Bus");
        std::optional<QDBusConnection> portalEnd;
        connect(&portal, &QDBusServer::newConnection,
                [&](const QDBusConnection &connection) { portalEnd = connection; });
        const QDBusConnection ourEnd = QDBusConnection::connectToPeer(portal.address(), "portal");
        QTRY_VERIFY(portalEnd);
        QThread thread;
        DarkPortal settings;
        settings.moveToThread(&thread);
        thread.start();
        const auto stop = qScopeGuard([&thread] {
            thread.quit();
            thread.wait();
        });
        portalEnd->registerObject("/org/freedesktop/portal/desktop", &settings, QDBusConnection::ExportAllSlots);
        app.theme().findChild<DesktopScheme *>()->follow(ourEnd);
        QTRY_COMPARE(app.shell().colours().canvas, darkColours().canvas);
        for (const auto &[scheme, colours] : {std::pair(0U, &lightColours()), std::pair(1U, &darkColours())}) {
            portalEnd->send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                       "org.freedesktop.portal.Settings", "SettingChanged")
                            << "org.freedesktop.appearance" << "color-scheme"
                            << QVariant::fromValue(QDBusVariant(scheme)));
            QTRY_COMPARE(app.shell().colours().canvas, colours->canvas);
        }
    }

    void problemsShowAnArrowAsItIsTyped()
    {
        const WindowFixture app({{"a.nld", "Hi\n"}});
        QTextLayout arrow("->", app.find<ProblemList>().font());
        arrow.beginLayout();
        arrow.createLine();
        arrow.endLayout();
        const QGlyphRun drawn = arrow.glyphRuns().value(0);
        QCOMPARE(drawn.glyphIndexes(), drawn.rawFont().glyphIndexesForString("->"));
    }

    void theManualIsBuiltIn()
    {
        WindowFixture app({{"a.nld", "Hi\n"}});
        app.press("F1");
        const auto &manual = app.find<ManualView>();
        auto &text = *manual.findChild<QTextBrowser *>();
        const auto &pages = *manual.findChild<QListWidget *>();
        QVERIFY(text.toPlainText().startsWith("Your first story"));
        QCOMPARE(pages.currentRow(), 1);

        QTest::keyClicks(manual.findChild<QLineEdit *>(), "MULBERRY32");
        QCOMPARE(text.textCursor().selectedText(), "mulberry32");
        QVERIFY(pages.item(1)->isHidden());
        const QUrl first = text.source();
        QTest::keyClick(manual.findChild<QLineEdit *>(), Qt::Key_Return);
        QCOMPARE(text.textCursor().selectedText(), "mulberry32");
        QVERIFY(text.source() != first);

        text.setSource(QUrl("qrc:/docs/state.md#expressions"));
        QCOMPARE(text.cursorForPosition({30, 8}).block().text(), "Expressions");
        QVERIFY(text.toPlainText().contains("Inside at last.\nIn town/gate.dsyn:\n<START>"));
        QVERIFY(text.toPlainText().contains("[RETURN]\nPlayed:\n[Guard]"));
        QVERIFY(text.toPlainText().contains("or | · and &"));
    }

    void answersHelpAndVersionWithNoDisplay()
    {
        for (const auto &[option, answer] :
             {std::pair("--help", "--example"), std::pair("--version", "branchline 0.")}) {
            QProcess editor;
            editor.setEnvironment({"LANG=C.UTF-8"});
            editor.start(programPath("branchline"), {option});
            QVERIFY(editor.waitForFinished());
            QCOMPARE(editor.exitCode(), 0);
            QVERIFY(editor.readAllStandardOutput().contains(answer));
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
