#include "app/window/editor_tabs.h"
#include "tests/support/core/files.h"
#include "tests/support/window/window_fixture.h"

#include <QComboBox>
#include <QFileOpenEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

QString tabsOf(const WindowFixture &app)
{
    QStringList names;
    for (const Editor *editor : app.shell().editors())
        names << QString::fromStdString(app.shell().fileOf(editor));
    return names.join(u' ');
}

QString problemsOf(WindowFixture &app)
{
    QStringList texts;
    const SnapshotPtr snapshot = app.analysed();
    for (const Diagnostic &problem : snapshot->diagnostics)
        texts << problem.text();
    return texts.join(u'\n');
}

} // namespace

class ProjectsTest : public QObject
{
    Q_OBJECT
private slots:
    void aFolderOpensAtItsStart()
    {
        WindowFixture app(
            {{"lone.nld", ""}, {"p/a.nld", "A"}, {"p/b.nld", "B"}, {"p/branchline.json", R"({"start": "b"})"}},
            "lone.nld");
        app.answerFile(app.path("p"));
        app.trigger("openFolder");
        QCOMPARE(tabsOf(app), "b.nld");
        app.answerFile(app.path("p/a.nld"));
        app.trigger("open");
        QCOMPARE(tabsOf(app), "b.nld a.nld");
        app.press("Ctrl+Tab");
        QCOMPARE(app.shell().currentFile(), "b.nld");
    }

    void closingATabAsksAboutItsText()
    {
        WindowFixture app({{"a.nld", "A"}, {"b.nld", "B"}});
        app.shell().showFile("b.nld");
        app.type("New ");
        app.answerButton("Cancel");
        app.press("Ctrl+W");
        QCOMPARE(tabsOf(app), "a.nld b.nld");
        app.answerButton("Discard");
        app.press("Ctrl+W");
        QCOMPARE(tabsOf(app), "a.nld");
        QVERIFY(!app.window().isWindowModified());
        app.shell().showFile("b.nld");
        app.press("Ctrl+Z");
        QCOMPARE(app.text(), "New B");
    }

    void everyActionCopesWithNoTab()
    {
        WindowFixture app({{"a.nld", "A"}});
        QTimer dismiss;
        connect(&dismiss, &QTimer::timeout, [] {
            for (QWidget *open : {QApplication::activeModalWidget(), QApplication::activePopupWidget()}) {
                if (open)
                    open->close();
            }
        });
        app.ignoreDialogs();
        dismiss.start(0);
        app.triggerAll([&app] {
            for (Editor *editor : app.shell().editors())
                app.find<EditorTabs>().closeFile(app.shell().fileOf(editor));
        });
        QCOMPARE(app.onDisk("a.nld"), "A");
    }

    void eachTemplateIsASoundStory_data()
    {
        QTest::addColumn<QString>("dialect");
        for (const char *id : {"dialoguesyntax", "sections", "nldialogue"})
            QTest::newRow(id) << id;
    }
    void eachTemplateIsASoundStory()
    {
        QFETCH(QString, dialect);
        WindowFixture app({{"Taken/a.nld", ""}});
        app.answer([&](QDialog &dialog) {
            dialog.findChild<QLineEdit *>("place")->setText(app.path());
            dialog.findChild<QLineEdit *>("name")->setText("Taken");
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            dialog.findChild<QLineEdit *>("name")->setText("Fresh");
            auto *dialects = dialog.findChild<QComboBox *>();
            dialects->setCurrentIndex(dialects->findData(dialect));
            clickButton(dialog, "Create");
        });
        app.trigger("newProject");
        QCOMPARE(app.workspace().root(), app.path("Fresh"));
        QVERIFY(app.shell().currentFile().starts_with("Fresh."));
        QCOMPARE(app.workspace().document(app.shell().currentFile())->dialect->traits().id, dialect.toStdString());

        app.answerText("town/second");
        app.trigger("newFile");
        QVERIFY(app.shell().currentFile().starts_with("town/second."));
        QCOMPARE(app.onDisk("Fresh/" + QString::fromStdString(app.shell().currentFile())), app.text());
        QCOMPARE(problemsOf(app), "");
    }

    void renamingAFileTakesItsLinksAlong()
    {
        WindowFixture app({{"a.nld", "-> inn::Bar\n"}, {"inn.nld", "= Bar\nThe inn is warm.\n"}});
        app.shell().showFile("inn.nld");
        app.answer([](QDialog &dialog) {
            for (const char *refused : {"A", "x:y", "../up", ""}) {
                dialog.findChild<QLineEdit *>()->setText(refused);
                dialog.accept();
                QVERIFY(dialog.isVisible());
            }
            dialog.findChild<QLineEdit *>()->setText("town/tavern");
            dialog.accept();
        });
        app.trigger("renameFile");
        QCOMPARE(app.shell().currentFile(), "town/tavern.nld");
        QCOMPARE(app.onDisk("town/tavern.nld"), "= Bar\nThe inn is warm.\n");
        QCOMPARE(app.onDisk("a.nld"), "-> town/tavern::Bar\n");
        QVERIFY(!QFile::exists(app.path("inn.nld")));
        app.press("Ctrl+Z");
        QCOMPARE(app.text("a.nld"), "-> inn::Bar\n");
        QVERIFY(QFile::exists(app.path("inn.nld")));
    }

    void aRenamedFileKeepsItsEncoding()
    {
        WindowFixture app(
            {{"a.nld", "Caf\xE9"}, {"branchline.json", R"({"overrides": {"a.nld": {"encoding": "windows-1252"}}})"}});
        app.answerText("b");
        app.trigger("renameFile");
        app.restart();
        QCOMPARE(app.text("b.nld"), "Café");
    }

    void aFileAndItsEncodingAreRenamedInOneStep()
    {
        WindowFixture app({{"a.nld", "Caf\xE9\n-> a::\n"},
                           {"branchline.json", R"({"overrides": {"a.nld": {"encoding": "windows-1252"}}})"}});
        app.answerText("b");
        app.trigger("renameFile");
        QCOMPARE(app.onDisk("b.nld"), "Caf\xE9\n-> b::\n");
        app.press("Ctrl+Z");
        QCOMPARE(app.text("a.nld"), "Café\n-> a::\n");
    }

    void aFileThatMovesAmongOthersIsReadAsBefore()
    {
        WindowFixture app(
            {{"a.nld", "Café\n"},
             {"branchline.json", R"({"overrides": {"old/": {"encoding": "windows-1252", "dialect": "sections"}}})"}});
        app.answerText("old/a");
        app.trigger("renameFile");
        app.restart();
        QCOMPARE(app.text("old/a.nld"), "Café\n");
        QCOMPARE(app.workspace().document("old/a.nld")->dialect, dialectWithId("nldialogue"));
    }

    void aDeletedFileGoesToTheTrashAndComesBack()
    {
        WindowFixture app({{"a.nld", "A"}, {"b.nld", "\xEF\xBB\xBFSaved"}});
        app.shell().showFile("b.nld");
        app.type("Not ");
        app.answerButton("Move to Trash");
        app.trigger("deleteFile");
        QVERIFY(!QFile::exists(app.path("b.nld")));
        QCOMPARE(tabsOf(app), "a.nld");
#ifdef Q_OS_LINUX
        QVERIFY(QFile::exists(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                              "/Trash/files/b.nld"));
#endif
        app.press("Ctrl+Z");
        QCOMPARE(app.onDisk("b.nld"), "\xEF\xBB\xBFSaved");
        QCOMPARE(app.text("b.nld"), "Not Saved");
    }

    void theSettingsDialogRewritesOnlyWhatChanged()
    {
        WindowFixture app({{"a.nld", "A"},
                           {"b.nld", "B"},
                           {"c.txt", "C"},
                           {"branchline.json", "{\n  // Ours\n  \"commands\": [ \"Shake\" ]\n}\n"}});
        app.answer([](QDialog &dialog) {
            dialog.findChild<QComboBox *>("start")->setCurrentText("b");
            dialog.findChild<QPlainTextEdit *>("include")->setPlainText("*.txt\n");
            dialog.findChild<QLineEdit *>("locales")->setText("d/e");
            dialog.accept();
            QVERIFY(dialog.isVisible() && !dialog.findChild<QLabel *>("objection")->text().isEmpty());
            dialog.findChild<QLineEdit *>("locales")->clear();
            dialog.accept();
        });
        app.trigger("projectSettings");
        QCOMPARE(app.onDisk("branchline.json"),
                 "{\n  // Ours\n  \"commands\": [ \"Shake\" ],\n  \"start\": \"b\",\n  \"include\": [\"*.txt\"]\n}\n");
        QTRY_COMPARE(app.text("c.txt"), "C");
    }

    void settingsWithAMistakeAreLeftToTheWriter()
    {
        WindowFixture app({{"a.nld", "A"}, {"branchline.json", R"({"version": 99})"}});
        app.trigger("projectSettings");
        QCOMPARE(app.editor().selectedText(), "99");
        QVERIFY(!app.error().isEmpty());
    }

    void aLoneFileCanBecomeAProject()
    {
        WindowFixture app({{"a.nld", "-> b::\n"}, {"b.nld", "B"}}, "a.nld");
        app.answerButton("Make a Project");
        app.answerButton("Cancel");
        app.trigger("projectSettings");
        QCOMPARE(problemsOf(app), "");
    }

    void aChosenDialectIsKeptWithTheProject()
    {
        WindowFixture app({{"a.nld", "<START>\n[Bob] Hi\n"}});
        app.trigger("dialect-dialoguesyntax");
        app.restart();
        QCOMPARE(app.analysed()->story.nodes.back().name, "START");
    }

    void recentProjectsAreOffered()
    {
        WindowFixture app({{"R&D/a.nld", "A"}, {"b.nld", "B"}}, "R&D");
        app.window().open(app.path("b.nld"));
        auto &menu = app.find<QMenu>("recentMenu");
        emit menu.aboutToShow();
        QCOMPARE(menu.actions().size(), 1);
        QVERIFY(menu.actions().front()->text().endsWith("R&&D"));
        menu.actions().front()->trigger();
        QCOMPARE(app.text(), "A");
    }

    void aDroppedFileOpens()
    {
        WindowFixture app({{"a.nld", "A"}, {"b.nld", "B"}, {"c.nld", "C"}}, "a.nld");
        for (const char *name : {"b.nld", "c.nld"}) {
            QWidget *target = *name == 'b' ? app.editor().viewport() : &app.window();
            QMimeData dropped;
            dropped.setUrls({QUrl::fromLocalFile(app.path(name))});
            QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton, {});
            QDropEvent drop({5, 5}, Qt::CopyAction | Qt::MoveAction, &dropped, Qt::LeftButton, {});
            QApplication::sendEvent(target, &enter);
            QApplication::sendEvent(target, &drop);
            QTRY_COMPARE(app.shell().currentFile(), name);
            QCOMPARE(app.text(), app.onDisk(name));
        }
    }

    void aFileThatTheSystemHandsOverOpens()
    {
        WindowFixture app({{"a.nld", "A"}}, "a.nld");
        app.press("Ctrl+N");
        QFileOpenEvent event(app.path("a.nld"));
        QApplication::sendEvent(qApp, &event);
        QCOMPARE(app.text(), "A");
    }

    void aFirstStartOffersWaysToBegin()
    {
        WindowFixture app({{"a.nld", "A"}});
        auto &none = app.find<QWidget>("welcomeBar");
        QVERIFY(none.isHidden());
        QSettings().clear();
        app.restart();
        auto &bar = app.find<QWidget>("welcomeBar");
        QVERIFY(bar.isVisible() && app.editor().hasFocus());
        clickButton(bar, "Open the Example");
        QTRY_COMPARE(app.shell().currentFile(), "ferry.nld");
        QVERIFY(bar.isHidden());
    }

    void theWindowComesBackAsItWas()
    {
        WindowFixture app({{"a.nld", "A"}, {"b.nld", "One two"}, {"c.nld", "C"}});
        app.shell().showFile("b.nld");
        app.placeCaretAfter("One");
        app.shell().showFile("c.nld");
        app.shell().showFile("b.nld");
        app.trigger("showBottomPane");
        app.window().resize(780, 540);
        const int height = app.window().height();
        app.window().close();
        app.restart();
        QCOMPARE(tabsOf(app), "a.nld b.nld c.nld");
        QCOMPARE(app.shell().currentFile(), "b.nld");
        QCOMPARE(app.shell().caret(), 3U);
        QVERIFY(app.editor().hasFocus());
        QVERIFY(!app.find<QAction>("showBottomPane").isChecked());
        QCOMPARE(app.window().height(), height);
    }

    void newerSettingsAreReportedAndLeftAlone()
    {
        WindowFixture app({{"a.nld", "A"}});
        QSettings().setValue("window/version", 99);
        const QByteArray before = readBytes(QSettings().fileName());
        app.restart(app.path("a.nld"));
        QVERIFY(app.error().contains("newer"));
        app.window().close();
        QCOMPARE(readBytes(QSettings().fileName()), before);
    }

    void theExampleIsACopyThatKeepsItsChanges()
    {
        WindowFixture app({});
        app.trigger("openExample");
        QVERIFY(!app.analysed()->hasErrors());
        QVERIFY(app.workspace().snapshot()->story.nodes.size() > 3);
        app.type("Mine\n");
        app.press("Ctrl+S");
        app.restart(app.path());
        app.trigger("openExample");
        QVERIFY(app.text().startsWith("Mine\n"));
    }
};

QTEST_MAIN(ProjectsTest)
#include "projects_test.moc"
