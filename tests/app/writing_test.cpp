#include "core/text/unicode.h"
#include "tests/support/core/files.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/theme/mnemonics.h"
#include "widgets/writing/popups.h"
#include "widgets/writing/statistics_views.h"

#include <QFontDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

using namespace branchline;
using namespace branchline::test;

namespace {

QStringList rowsOf(const PickList &list)
{
    QStringList rows;
    for (int index = 0; index < list.count(); ++index) {
        const PickRow row = list.contentOf(index);
        rows << row.text + (row.replacement && *row.isTicked ? *row.replacement : row.match) + row.after;
    }
    return rows;
}

/// Empty while it is hidden.
QStringList rowsOf(const WindowFixture &app, const char *popup)
{
    const auto *found = app.window().findChild<ListPopup *>(popup);
    return found && found->isVisible() ? rowsOf(found->list()) : QStringList();
}

/// All that the advice says and offers; empty while it is hidden.
QString adviceOf(const WindowFixture &app)
{
    const auto *popup = app.window().findChild<AdvicePopup *>();
    if (!popup || !popup->isVisible())
        return {};
    QStringList texts;
    for (const QWidget *part : popup->findChildren<QWidget *>())
        texts << part->property("text").toString();
    return texts.join(u'|');
}

QString selected(const WindowFixture &app)
{
    return toQString(app.editor().textIn(app.editor().selection()));
}

QStringList marked(const WindowFixture &app, Mark mark)
{
    QStringList texts;
    for (const Range range : app.editor().marks(mark))
        texts << toQString(app.editor().textIn(range));
    return texts;
}

QPoint pointOf(const WindowFixture &app, const char *text)
{
    return app.editor().caretRectAt(static_cast<Offset>(app.text().indexOf(text)) + 1).center();
}

/// A dictionary of the writer's own, so that the tests need none of the system's.
void install(const QString &language, const QByteArray &words)
{
    const QString base =
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/dictionaries/" + language;
    writeBytes(base + ".aff", "SET UTF-8\nTRY abcdefghijklmnopqrstuvwxyz\n");
    writeBytes(base + ".dic", "9\n" + words);
}

} // namespace

class WritingTest : public QObject
{
    Q_OBJECT
private slots:
    void completesByTab()
    {
        WindowFixture app({{"a.nld", "# character Mara\n= Dockyard\n"}});
        app.press("Ctrl+End");
        app.type("M");
        QTRY_COMPARE(rowsOf(app, "completions"), QStringList({"Mara"}));
        app.type("\tHi\n-> Do\t\n-> Dock");
        QTRY_COMPARE(rowsOf(app, "completions"), QStringList({"Dockyard"}));
        app.type("\n-> ");
        QCOMPARE(app.text(), "# character Mara\n= Dockyard\nMara: Hi\n-> Dockyard\n-> Dock\n-> ");
        app.press("Ctrl+Space");
        app.type("\n");
        QVERIFY(app.text().endsWith("-> Dock\n-> Dockyard"));
        app.type("\n# se");
        QTRY_VERIFY(rowsOf(app, "completions").contains("set"));
        app.press("Esc");
        QCOMPARE(rowsOf(app, "completions"), QStringList());
    }

    void goesToDefinitionsAndBack()
    {
        WindowFixture app({{"a.nld", "Hi\n-> b::BAR\n"}, {"b.dsyn", "<START>\n[GOTO] {BAR}\n<BAR>\n[] A bar.\n"}});
        QCoreApplication::sendEvent(app.editor().viewport(),
                                    std::make_unique<QHelpEvent>(QEvent::ToolTip, pointOf(app, "BAR"), QPoint()).get());
        QTRY_VERIFY(adviceOf(app).contains("BAR · branch · b.dsyn:3|[] A bar."));
        app.placeCaretAfter("b::BA");
        QCOMPARE(adviceOf(app), "");
        app.press("Ctrl+I");
        QTRY_VERIFY(adviceOf(app).contains("A bar."));

        app.press("F12");
        QCOMPARE(app.shell().currentFile(), "b.dsyn");
        QCOMPARE(app.editor().positionOf(app.editor().caret()).line, 3U);
        QVERIFY(app.workspace().apply({{{"a.nld", {{{}, "New\n"}}}}}));
        app.press("Alt+Left");
        QCOMPARE(app.shell().currentFile(), "a.nld");
        QCOMPARE(app.editor().positionOf(app.editor().caret()), Position({3, 9}));
        app.press("Alt+Right");
        QCOMPARE(app.shell().currentFile(), "b.dsyn");

        app.press("Shift+F12");
        auto &results = app.find<PickList>("searchResults");
        QTRY_COMPARE(rowsOf(results), QStringList({"-> b::BAR", "[GOTO] {BAR}", "<BAR>"}));
        app.type("\n");
        QCOMPARE(app.shell().currentFile(), "a.nld");
        QTest::mouseClick(app.editor().viewport(), Qt::LeftButton, Qt::ControlModifier, pointOf(app, "BAR"));
        QCOMPARE(app.shell().currentFile(), "b.dsyn");
    }

    void renamesAcrossFilesAsOneStep()
    {
        WindowFixture app({{"a.nld", "= Dock\nThe Dock.\n= Sea\n"}, {"b.bdlg", "[START]\nHi\n\na::Dock\n"}});
        app.placeCaretAfter("= Do");
        app.answer([](QDialog &dialog) {
            dialog.findChild<QLineEdit *>()->setText("Sea");
            dialog.accept();
            QTRY_VERIFY(dialog.findChild<QLabel *>("renameNote")->text().contains("already"));
            dialog.findChild<QLineEdit *>()->setText("Pier");
            dialog.accept();
            QTRY_VERIFY(!dialog.isVisible());
        });
        app.press("F2");
        QCOMPARE(app.text("a.nld") + app.text("b.bdlg"), "= Pier\nThe Dock.\n= Sea\n[START]\nHi\n\na::Pier\n");
        app.press("Ctrl+Z");
        QCOMPARE(app.text("a.nld") + app.text("b.bdlg"), "= Dock\nThe Dock.\n= Sea\n[START]\nHi\n\na::Dock\n");

        app.answerText("ab.nld");
        app.trigger("renameFile");
        QCOMPARE(app.onDisk("b.bdlg"), "[START]\nHi\n\nab::Dock\n");

        app.shell().showFile("b.bdlg");
        app.placeCaretAfter("\n\na");
        app.answer([](QDialog &dialog) {
            for (const char *name : {".hidden", "what?", "abc"}) {
                QVERIFY(dialog.isVisible());
                dialog.findChild<QLineEdit *>()->setText(name);
                dialog.accept();
            }
        });
        app.press("F2");
        QCOMPARE(app.onDisk("b.bdlg"), "[START]\nHi\n\nabc::Dock\n");
    }

    void offersQuickFixes()
    {
        WindowFixture app({{"a.nld", "-> Shallow\n= Shallows\nHi\n"}});
        app.placeCaretAfter("Shallow");
        QTRY_VERIFY(adviceOf(app).contains("There is no scope named “Shallow”"));
        clickButton(app.find<AdvicePopup>(), "Change to Shallows");
        QCOMPARE(app.text(), "-> Shallows\n= Shallows\nHi\n");
        app.press("Ctrl+Z");
        app.press("Alt+Return");
        app.press("Right");
        app.type("\n");
        QVERIFY2(app.text().contains("= Shallow\n"), app.text());
        QVERIFY(app.editor().hasFocus());
        QVERIFY(!app.analysed()->hasErrors());
    }

    void findsAndReplacesInTheFile()
    {
        WindowFixture app({{"a.nld", "cat Cat cats\ncat\n"}});
        app.press("Ctrl+F");
        app.type("cat\n");
        const auto &status = app.find<QLabel>("findStatus");
        QTRY_COMPARE(status.text(), "2 of 4");
        QCOMPARE(selected(app), "Cat");
        app.press("Alt+C");
        app.press("Alt+W");
        QTRY_COMPARE(status.text(), "2 of 2");
        QCOMPARE(marked(app, Mark::Match), QStringList({"cat", "cat"}));
        app.press("Shift+F3");
        QCOMPARE(app.editor().selection(), Range({0, 3}));

        app.press("Ctrl+H");
        app.type("\tcat dog\n");
        QTRY_COMPARE(app.text(), "cat dog Cat cats\ncat\n");
        QTRY_COMPARE(app.editor().selection(), Range({17, 20}));
        app.find<QToolButton>("findPreview").click();
        QTRY_COMPARE(rowsOf(app.find<PickList>("searchResults")), QStringList({"cat dog dog Cat cats", "cat dog"}));
        app.find<QToolButton>("findReplaceAll").click();
        QTRY_COMPARE(app.text(), "cat dog dog Cat cats\ncat dog\n");

        app.press("Alt+R");
        app.find<QLineEdit>("findText").setText("(");
        QTRY_VERIFY(status.text().contains("not a regular expression"));
        app.press("Esc");
        QVERIFY(app.editor().hasFocus() && !status.isVisible());
    }

    void replacesInTheProjectWhatIsTicked()
    {
        WindowFixture app({{"a.nld", "5 coins\n6 coins\n"}, {"b.nld", "7 coins\n"}});
        app.press("Ctrl+Shift+H");
        app.press("Alt+R");
        app.type("(\\d) coins\t$1 crowns\n");
        const auto &results = app.find<PickList>("searchResults");
        QTRY_COMPARE(rowsOf(results), QStringList({"5 crowns", "6 crowns", "7 crowns"}));
        QCOMPARE(results.contentOf(2).detail, "(start) · b.nld:1");
        app.press("Down");
        app.type(" ");
        QVERIFY(app.workspace().apply({{{"a.nld", {{{}, "Moved\n"}}}}}));
        app.find<QToolButton>("searchReplaceAll").click();
        QTRY_COMPARE(app.text("a.nld") + app.text("b.nld"), "Moved\n5 crowns\n6 coins\n7 crowns\n");
        app.trigger("undo");
        QCOMPARE(app.text("a.nld") + app.text("b.nld"), "Moved\n5 coins\n6 coins\n7 coins\n");
    }

    void goesToAnyNodeLineOrCommand()
    {
        WindowFixture app({{"a.nld", "Hi\n"}, {"b.nld", "= Top\nA <b>wet</b> day.\n= Old mill\n"}});
        app.press("Ctrl+K");
        app.type("mill\n");
        QCOMPARE(selected(app), "Old mill");
        QVERIFY(app.editor().hasFocus());
        app.press("Ctrl+K");
        app.type("wet day");
        QTRY_COMPARE(rowsOf(app, "goToList"), QStringList({"A <b>wet</b> day."}));
        app.type("\n");
        QCOMPARE(app.editor().positionOf(app.editor().caret()).line, 2U);
        app.press("Ctrl+K");
        app.type("uncomment\n");
        QCOMPARE(app.text(), "= Top\n// A <b>wet</b> day.\n= Old mill\n");
        app.press("Ctrl+K");
        app.press("Esc");
        QVERIFY(app.editor().hasFocus());
    }

    void labelsGiveTheirWordsBack()
    {
        QCOMPARE(wordsOfLabel("Save &As…\tCtrl+S"), "Save As…");
        QCOMPARE(wordsOfLabel("保存(&S)"), "保存");
        QCOMPARE(wordsOfLabel(literalLabel("R&D (&x)\t&&")), "R&D (&x) &&");
    }

    void replacingByABrokenExpressionSaysSo()
    {
        WindowFixture app({{"a.nld", "(a\n"}});
        app.trigger("openReplace");
        app.find<QToolButton>("findRegex").click();
        app.type("(a");
        app.find<QToolButton>("findReplaceAll").click();
        QTRY_VERIFY(app.error().contains("not a regular expression"));
    }

    void checksSpelling()
    {
        WindowFixture app({{"a.nld", "# character Zorb\nZorb: the rivr, Zorb, glim\n-> Nxt\n= Nxt\nder\n"},
                           {"branchline.words", "# language en-zw\n"}});
        install("en_ZW", "the\nriver\n");
        install("de_LU", "der\n");
        app.restart(app.path());
        QTRY_COMPARE(marked(app, Mark::Misspelt), QStringList({"rivr", "glim", "der"}));
        app.press("F7");
        QTRY_VERIFY(adviceOf(app).contains("river"));
        app.type("\n");
        QVERIFY(app.text().contains("the river,"));

        QContextMenuEvent click(QContextMenuEvent::Mouse, pointOf(app, "glim"), {});
        QCoreApplication::sendEvent(app.editor().viewport(), &click);
        QTRY_VERIFY(app.window().findChild<QMenu *>("textMenu"));
        auto &menu = app.find<QMenu>("textMenu");
        QCOMPARE(menu.actions().first()->text(), "Add to the word list");
        menu.actions().first()->trigger();
        menu.close();
        QTRY_COMPARE(marked(app, Mark::Misspelt), QStringList({"der"}));

        app.trigger("spelling-de_LU");
        QTRY_COMPARE(marked(app, Mark::Misspelt), QStringList({"the", "river"}));
        QCOMPARE(app.find<QToolButton>("spellingButton").text(), "Deutsch");
        app.trigger("save");
        QCOMPARE(app.onDisk("branchline.words"), "# language de_LU\nglim\n");
        app.trigger("checkSpelling");
        QTRY_COMPARE(marked(app, Mark::Misspelt), QStringList());
    }

    void theQuestionAtClosingNamesAllThatDiscardTakes()
    {
        WindowFixture app({{"a.nld", "Hi\n"}});
        QVERIFY(app.workspace().apply({{{"branchline.words", {{{}, "zorb\n"}}}}}));
        app.type("Oh. ");
        app.answer([](QDialog &dialog) {
            QVERIFY(qobject_cast<QMessageBox *>(&dialog)->text().endsWith("a.nld\nbranchline.words"));
            dialog.reject();
        });
        QVERIFY(!app.window().close());
    }

    void reportsANewerWordListAndLeavesItAlone()
    {
        WindowFixture app({{"a.nld", "Hi\n"}, {"branchline.words", "# version 2\n"}});
        QTRY_VERIFY(app.error().contains("branchline.words is from a newer"));
        app.trigger("save");
        QCOMPARE(app.onDisk("branchline.words"), "# version 2\n");
    }

    void indentsAndComments()
    {
        WindowFixture app({{"a.nld", "= A\r\n"}});
        app.press("Ctrl+End");
        app.type("* Go\n# once\nx\n\ny");
        QCOMPARE(app.text(), "= A\r\n* Go\r\n\t# once\r\n\t\tx\r\n\r\ny");
        app.press("Home");
        app.press("Ctrl+/");
        app.type("z");
        QVERIFY(app.text().endsWith("\n// zy"));
        app.press("Ctrl+/");
        QVERIFY(app.text().endsWith("\nzy"));
        app.press("End");
        app.type("\n* Stay\n\tHere.");
        QVERIFY(app.text().endsWith("\n* Stay\r\n\tHere."));
    }

    void insertsEachConstructOfEachDialect()
    {
        WindowFixture app({{"a.nld", "= A\n* Hi\n"},
                           {"b.bdlg", "[START]\nHi\n\nEND\n"},
                           {"c.dsyn", "<START>\n[] Hi\n"},
                           {"d.moves", "Hi: BRN 5%\n"}});
        for (const char *file : {"a.nld", "b.bdlg", "c.dsyn", "d.moves"}) {
            app.shell().showFile(file);
            const QByteArray before = app.text();
            const QList<QAction *> actions = app.shell().menu(Shell::Menu::Insert).actions();
            QVERIFY(actions.size() > 6);
            for (QAction *action : actions) {
                app.placeCaretAfter("Hi");
                action->trigger();
                QVERIFY2(app.text().size() > before.size(), qPrintable(action->text()));
                app.trigger("undo");
                QCOMPARE(app.text(), before);
            }
        }
        app.shell().showFile("c.dsyn");
        app.trigger("insert-dialoguesyntax-0");
        app.type("CAVE");
        QCOMPARE(app.text(), "<START>\n[] Hi\n\n<CAVE>\n[] Some words.\n");
    }

    void folds()
    {
        WindowFixture app({{"a.nld", "= A\n* a\n\tone\ntwo\n= B\nthree\n"}});
        const auto hidden = [&] {
            QStringList words;
            for (const char *word : {"one", "two", "three"})
                words << (app.editor().isFoldedAway(static_cast<Offset>(app.text().indexOf(word))) ? word : "-");
            return words.join(u' ');
        };
        app.placeCaretAfter("one");
        app.press("Ctrl+[");
        QCOMPARE(hidden(), "one - -");
        app.press("Ctrl+[");
        QCOMPARE(hidden(), "one two -");
        app.press("Right");
        QCOMPARE(app.editor().positionOf(app.editor().caret()), Position({5, 1}));
        app.press("Up");
        app.press("Ctrl+]");
        QCOMPARE(hidden(), "- - -");
        QTest::mouseClick(app.editor().viewport(), Qt::LeftButton, {},
                          app.editor().caretRectAt(0).center() - QPoint(8, 0));
        QCOMPARE(hidden(), "one two -");
        app.trigger("foldAll");
        QCOMPARE(hidden(), "one two three");
        app.placeCaretAfter("three");
        QCOMPARE(hidden(), "one two -");
        app.placeCaretAfter("= A");
        app.press("Del");
        QCOMPARE(hidden(), "- - -");
    }

    void wrapsZoomsAndRemembersTheFont()
    {
        WindowFixture app({{"a.nld", QByteArray("word ").repeated(60)}});
        const auto isWrapped = [&] { return app.editor().caretRectAt(290).top() > app.editor().caretRectAt(0).top(); };
        QTRY_VERIFY(isWrapped());
        app.press("Alt+Z");
        QTRY_VERIFY(!isWrapped());
        app.answer([](QDialog &dialog) {
            dynamic_cast<QFontDialog &>(dialog).setCurrentFont(QFont(QApplication::font().family(), 20));
            dialog.accept();
        });
        app.trigger("chooseFont");
        QCOMPARE(app.editor().textFont().pointSizeF(), 20.0);
        const int height = app.editor().textHeight(0);
        app.press("Ctrl+=");
        QVERIFY(app.editor().textHeight(0) > height);

        app.restart(app.path());
        QCOMPARE(app.editor().textFont().pointSizeF(), 22.0);
        QVERIFY(!isWrapped());
        app.press("Ctrl+0");
        QCOMPARE(app.editor().textHeight(0), height);
    }

    void countsAsTheWriterTypes()
    {
        WindowFixture app({{"a.dsyn", "<START>\n[Al] One two.\n[Bo] 你好吗"}});
        const auto &totals = app.find<QToolButton>("storyTotals");
        QTRY_VERIFY(totals.text().startsWith("5 word"));
        const PickList &cast = app.find<CastList>().list();
        QCOMPARE(rowsOf(cast), QStringList({"Bo", "Al"}));
        app.placeCaretAfter("two");
        app.type(" three four");
        QTRY_COMPARE(rowsOf(cast), QStringList({"Al", "Bo"}));
        QVERIFY(cast.contentOf(0).detail.startsWith("4 word"));
        app.trigger("showStatistics");
        const QTreeWidgetItem &most = *app.find<QTreeWidget>("speakerStatistics").topLevelItem(0);
        QCOMPARE(most.text(0) + most.text(1) + most.text(2), "Al41");
        QCOMPARE(app.find<QTreeWidget>("fileStatistics").topLevelItem(0)->text(1), "7");
    }
};

QTEST_MAIN(WritingTest)
#include "writing_test.moc"
