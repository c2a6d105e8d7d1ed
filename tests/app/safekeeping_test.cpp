#include "app/workspace/disk_sync.h"
#include "app/workspace/recovery_keeper.h"
#include "core/storage/safe_write.h"
#include "tests/support/core/files.h"
#include "tests/support/core/full_disk.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/panels/notice_bar.h"

#include <QDirIterator>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

using namespace branchline;
using namespace branchline::test;
using namespace std::string_literals;

namespace {

QByteArrayList recoveryCopies()
{
    QByteArrayList copies;
    for (QDirIterator files(RecoveryKeeper::home(), {"*.txt"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (QFile file(files.next()); file.open(QIODevice::ReadOnly))
            copies << file.readAll();
    }
    return copies;
}

QStringList textsOfAllWindows()
{
    QStringList texts;
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (const auto *window = qobject_cast<MainWindow *>(widget))
            texts << window->shell().currentEditor()->text();
    }
    texts.sort();
    return texts;
}

NoticeBar &diskBar(const WindowFixture &app)
{
    return app.find<NoticeBar>("diskBar");
}

void chooseInBar(WindowFixture &app, const QString &label)
{
    clickButton(diskBar(app), label);
    QTRY_VERIFY(app.isAnswered());
    app.analysed();
}

/// The other process of bringsTextBackAfterAKill(): an editor in which somebody types without a pause.
int typeForEver(const QString &path, const QString &applicationName)
{
    QCoreApplication::setOrganizationName("branchline");
    QCoreApplication::setApplicationName(applicationName);
    Desktop desktop;
    Editor *editor = desktop.start({path}).shell().currentEditor();
    QTimer keys;
    QObject::connect(&keys, &QTimer::timeout, [editor] { QTest::keyClick(editor, 'x'); });
    keys.start(10);
    QTimer::singleShot(std::chrono::minutes(1), [] { QCoreApplication::exit(1); });
    return QApplication::exec();
}

} // namespace

class SafekeepingTest : public QObject
{
    Q_OBJECT
private slots:
    void aStepOfVeryManyEditsKeepsTheTextTheCaretAndTheMarks()
    {
        constexpr Offset lines = 25'000;
        WindowFixture app({{"a.nld", QByteArray("a b\n").repeated(lines)}});
        const Range lastWord{4 * 20'000 + 2, 4 * 20'000 + 3};
        app.editor().select(lastWord);
        app.editor().setMarks(Mark::Composing, {lastWord});
        FileEdit everyLine{"a.nld"};
        for (Offset line = 0; line < lines; ++line)
            everyLine.edits.push_back({{4 * line, 4 * line + 1}, "é"});
        QVERIFY(app.workspace().apply({{everyLine}}));
        QCOMPARE(app.text(), QByteArray("é b\n").repeated(lines));
        QCOMPARE(app.editor().selection(), lastWord.shifted(20'001));
        QCOMPARE(app.editor().marks(Mark::Composing), std::vector{lastWord.shifted(20'001)});
        QVERIFY(app.editor().rangeInView().contains(app.editor().caret()));
        app.trigger("undo");
        QCOMPARE(app.text(), QByteArray("a b\n").repeated(lines));
    }

    void savingKeepsEveryOtherByte_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("mixed line ends") << QByteArray("\xEF\xBB\xBFo\r\nb\nc\rd")
                                         << QByteArray("\xEF\xBB\xBF!\r\no\r\nb\nc\rd");
        QTest::newRow("UTF-16") << QByteArray::fromStdString("\xFF\xFEo\0"s)
                                << QByteArray::fromStdString("\xFF\xFE!\0\n\0o\0"s);
    }
    void savingKeepsEveryOtherByte()
    {
        QFETCH(QByteArray, before);
        WindowFixture app({{"a.nld", before}}, "a.nld");
        app.type("!\n");
        app.press("Ctrl+S");
        QTEST(app.onDisk("a.nld"), "after");
    }

    void aReadOnlyFileOffersAnotherName()
    {
        WindowFixture app({{"a.nld", "Old"}, {"b.nld", ""}});
        QFile::setPermissions(app.path("a.nld"), QFile::ReadOwner);
        app.type("New ");
        app.answer([](QDialog &box) {
            QVERIFY(dynamic_cast<QMessageBox &>(box).text().contains("read-only"));
            clickButton(box, "Save As…");
        });
        app.answerFile(app.path("c.nld"));
        app.press("Ctrl+S");
        QCOMPARE(app.onDisk("c.nld"), "New Old");
        QCOMPARE(app.shell().currentFile(), "c.nld");
        QTRY_COMPARE(app.text("a.nld"), "Old");
        QVERIFY(!app.window().isWindowModified());
    }

#ifdef Q_OS_UNIX
    void aFullDiskKeepsTheWindowOpen()
    {
        WindowFixture app({{"a.nld", "Old"}}, "a.nld");
        app.type("Many more words. ");
        std::optional<FullDisk> full(8);
        app.answerButton("Save");
        app.answerButton("Cancel");
        QVERIFY(!app.window().close());
        app.answer([&](QDialog &box) {
            full.reset();
            QCOMPARE(app.onDisk("a.nld"), "Old");
            QVERIFY(app.window().isWindowModified());
            clickButton(box, "Try Again");
        });
        app.press("Ctrl+S");
        QCOMPARE(app.onDisk("a.nld"), "Many more words. Old");
    }
#endif

    void aCharacterThatDoesNotFitOffersUtf8()
    {
        WindowFixture app(
            {{"a.nld", "Caf\xE9"}, {"branchline.json", R"({"overrides": {"*": {"encoding": "windows-1252"}}})"}});
        app.type("é Ж ");
        app.answerButton("Cancel");
        app.press("Ctrl+S");
        QCOMPARE(app.editor().selectedText(), "Ж");
        QCOMPARE(app.onDisk("a.nld"), "Caf\xE9");
        app.answerButton("Save as UTF-8");
        app.press("Ctrl+S");
        app.restart();
        QCOMPARE(app.text(), "é Ж Café");
    }

    void anUndecodableFileIsNeverSavedOver()
    {
        const QByteArray bytes = "Hi\n\xCF\xF0\xE8\xE2\xE5\xF2\n";
        WindowFixture app({{"a.nld", bytes}});
        app.type("x");
        app.press("Ctrl+S");
        QVERIFY(!app.workspace().apply({{{"a.nld", {{{}, "x"}}}}}));
        QCOMPARE(app.onDisk("a.nld"), bytes);

        app.answer([](QDialog &dialog) {
            auto *list = dialog.findChild<QListWidget *>();
            QCOMPARE(dialog.findChild<QPlainTextEdit *>()->toPlainText(), "Ïðèâåò");
            list->setCurrentItem(list->findItems("1251", Qt::MatchContains).value(0));
            QCOMPARE(dialog.findChild<QPlainTextEdit *>()->toPlainText(), "Привет");
            clickButton(dialog, "Open");
        });
        chooseInBar(app, "Choose Encoding…");
        for (int turn = 0; turn < 3; ++turn)
            app.press("Ctrl+Z");
        QCOMPARE(app.text(), "Hi\nПривет\n");
        QVERIFY(diskBar(app).isHidden());
        app.press("Ctrl+Y");
        app.press("Ctrl+Home");
        app.type("Я");
        app.press("Ctrl+S");
        QCOMPARE(app.onDisk("a.nld"), "\xDF" + bytes);
        app.restart();
        QCOMPARE(app.text(), "ЯHi\nПривет\n");
    }

    void aDamagedFileCanBeMendedAsACopy()
    {
        const QByteArray bytes = QByteArray::fromStdString("é\0o\xFF"s);
        WindowFixture app({{"a.nld", bytes}}, "a.nld");
        chooseInBar(app, "Edit a Copy");
        app.answerFile(app.path("b.nld"));
        app.press("Ctrl+S");
        QCOMPARE(app.onDisk("b.nld"), "éo\xEF\xBF\xBD");
        QCOMPARE(app.onDisk("a.nld"), bytes);
        QCOMPARE(app.workspace().location(), app.path("b.nld"));
    }

    void aNulIsNotSavedIntoAScript()
    {
        WindowFixture app({{"a.nld", "Old"}}, "a.nld");
        QVERIFY(app.workspace().apply({{{"a.nld", {{{1, 1}, "\0"s}}}}}));
        app.answerButton("Cancel");
        app.press("Ctrl+S");
        QCOMPARE(app.editor().selection(), (Range{1, 2}));
        QCOMPARE(app.onDisk("a.nld"), "Old");
    }

    void bringsTextBackAfterAKill()
    {
        WindowFixture app({{"a.nld", "End"}, {"b.nld", "B"}}, "b.nld");
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(),
                    {"--type-in", app.path("a.nld"), QCoreApplication::applicationName()});
        QTRY_VERIFY_WITH_TIMEOUT(!recoveryCopies().isEmpty(), 30'000);
        const qsizetype first = recoveryCopies().front().size();
        QTRY_VERIFY(recoveryCopies().value(0).size() > first);

        app.restart(app.path("b.nld"));
        QCOMPARE(textsOfAllWindows(), QStringList{"B"});

        other.kill();
        QVERIFY(other.waitForFinished());
        const QByteArray copy = recoveryCopies().value(0);
        QCOMPARE(copy, QByteArray(copy.size() - 3, 'x') + "End");
        app.restart();
        QCOMPARE(app.text("a.nld"), copy);
        QVERIFY(app.window().isWindowModified() && app.error().contains("a.nld"));
        QCOMPARE(app.onDisk("a.nld"), "End");
        QCOMPARE(recoveryCopies(), QByteArrayList{copy});
        app.press("Ctrl+S");
        QTRY_VERIFY(recoveryCopies().isEmpty());
    }

    void bringsBackUntitledTextInAWindowOfItsOwn()
    {
        WindowFixture app({{"a.nld", "A"}}, "a.nld");
        app.press("Ctrl+N");
        app.type("Née");
        QTRY_COMPARE(recoveryCopies(), QByteArrayList{"Née"});
        app.restart(app.path("a.nld"));
        QCOMPARE(textsOfAllWindows(), (QStringList{"A", "Née"}));
    }

    void theFileLastTypedInComesBackInFront()
    {
        WindowFixture app({{"a.nld", ""}, {"b.nld", ""}});
        for (const char *file : {"b.nld", "a.nld"}) {
            app.shell().showFile(file);
            app.type("Words");
        }
        app.restart();
        QCOMPARE(app.shell().currentFile(), "a.nld");
        QCOMPARE(app.shell().caret(), 5U);
    }

    void discardedTextStaysAway()
    {
        WindowFixture app({{"a.nld", "Old"}}, "a.nld");
        app.type("New");
        QTRY_VERIFY(!recoveryCopies().isEmpty());
        app.answerButton("Discard");
        app.window().close();
        app.restart();
        QCOMPARE(app.text("a.nld"), "Old");
    }

    void recoveryNoticesWhatHappenedToTheFilesSince()
    {
        WindowFixture app({{"a.nld", "Old"}, {"b.nld", ""}});
        app.type("Mine ");
        app.shell().showFile("b.nld");
        app.type("Orphan");
        writeBytes(app.path("a.nld"), "Theirs");
        QFile::remove(app.path("b.nld"));
        app.restart();
        QCOMPARE(app.text("a.nld") + app.text("b.nld"), "Mine OldOrphan");
        QVERIFY(diskBar(app).message().contains("a.nld"));

        QDir(app.path()).removeRecursively();
        app.restart();
        QCOMPARE(app.text("Untitled") + app.text("Untitled 2"), "Mine OldOrphan");
    }

    void damagedRecoveryCopiesAreReportedAndKept()
    {
        WindowFixture app({{"a.nld", ""}});
        writeBytes(RecoveryKeeper::home() + "/old/1-a.nld.txt", "Words");
        app.restart();
        QVERIFY(app.error().contains("damaged"));
        QCOMPARE(recoveryCopies(), QByteArrayList{"Words"});
    }

    void returnFollowsLineEndsThatWereConvertedOutside()
    {
        WindowFixture app({{"a.nld", "One\nTwo\n"}}, "a.nld");
        writeBytes(app.path("a.nld"), "One\r\nTwo\r\n");
        QTRY_COMPARE(app.text(), "One\r\nTwo\r\n");
        app.placeCaretAfter("Two");
        app.type("\n3");
        QCOMPARE(app.text(), "One\r\nTwo\r\n3\r\n");
    }

    void reloadsAsAStepThatCanBeUndone()
    {
        WindowFixture app({{"a.nld", "One\nTwo\nThree\n"}}, "a.nld");
        app.placeCaretAfter("Tw");
        for (const char *text : {"First\nTwo\nThird\n", "1\nTwo\n3\n"}) {
            QVERIFY(writeSafely(app.path("a.nld"), text));
            QTRY_COMPARE(app.text(), text);
        }
        writeBytes(app.path("a.nld"), "1\nTwo\n4\n");
        QTRY_COMPARE(app.text(), "1\nTwo\n4\n");
        QVERIFY(!app.window().isWindowModified());
        QCOMPARE(app.shell().caret(), 4U);
        app.press("Ctrl+Z");
        QCOMPARE(app.text(), "1\nTwo\n3\n");
        QVERIFY(app.window().isWindowModified());
    }

    void aConflictIsShownAndSettled_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QByteArray>("kept");
        QTest::addColumn<QByteArray>("undone");
        const QByteArray mine = "My One\nTwo\nThree\n";
        const QByteArray theirs = "One\nTwo\nTheir Three\n";
        QTest::newRow("mine") << "Keep Mine" << mine << theirs;
        QTest::newRow("theirs") << "Take Theirs" << theirs << mine;
        QTest::newRow("both") << "Keep Both" << QByteArray("My One\nTwo\nTheir Three\n") << theirs;
    }
    void aConflictIsShownAndSettled()
    {
        QFETCH(QString, choice);
        WindowFixture app({{"a.nld", "One\nTwo\nThree\n"}}, "a.nld");
        app.type("My ");
        writeBytes(app.path("a.nld"), "One\nTwo\nTheir Three\n");
        QTRY_VERIFY(diskBar(app).isVisible());
        app.answer([&](QDialog &dialog) {
            const QString shown = dialog.findChild<QPlainTextEdit *>()->toPlainText();
            QVERIFY(shown.contains("mine\tMy One") && shown.contains("theirs\tTheir Three"));
            for (const QPushButton *button : dialog.findChildren<QPushButton *>())
                QCOMPARE(button->isDefault(), button->text() == "Keep &Both");
            clickButton(dialog, choice);
        });
        chooseInBar(app, "Compare and Choose…");
        QVERIFY(diskBar(app).isHidden());
        app.press("Ctrl+S");
        QTEST(app.onDisk("a.nld"), "kept");
        app.press("Ctrl+Z");
        QTEST(app.text(), "undone");
    }

    void savingFindsAChangeThatNoWatcherSaw()
    {
        WindowFixture app({{"a.nld", "Old"}}, "a.nld");
        app.type("My ");
        writeBytes(app.path("a.nld"), "New");
        app.answerButton("Cancel");
        app.trigger("save");
        QCOMPARE(app.onDisk("a.nld") + app.text(), "NewMy Old");
    }

    void sideFilesMergeWithoutAQuestion()
    {
        WindowFixture app({{"a.nld", ""}, {"list", "b\nd\n"}});
        QVERIFY(app.workspace().apply({{{"list", {{{}, "a\n"}}}}}));
        writeBytes(app.path("list"), "b\nd\ne\n");
        QVERIFY(app.window().close());
        QCOMPARE(app.onDisk("list"), "a\nb\nd\ne\n");
    }

    void twoWritersWordsGoTogether()
    {
        WindowFixture app({{"a.nld", ""}, {"branchline.words", "a\n"}});
        QVERIFY(app.workspace().apply({{{"branchline.words", {{{2, 2}, "mine\n"}}}}}));
        writeBytes(app.path("branchline.words"), "a\ntheirs\n");
        QVERIFY(!app.window().disk().save("branchline.words"));
        QCOMPARE(app.onDisk("branchline.words"), "a\nmine\ntheirs\n");
    }

    void twoTranslationsOfOneLineAreAConflict()
    {
        const auto catalogue = [](const QByteArray &words) { return "msgid \"Hi\"\nmsgstr \"" + words + "\"\n"; };
        WindowFixture app({{"a.nld", "Hi\n"}, {"locales/de.po", catalogue("")}});
        const Offset gap = sizeOf(catalogue("").toStdString()) - 2;
        QVERIFY(app.workspace().apply({{{"locales/de.po", {{{gap, gap}, "Hallo"}}}}}));
        writeBytes(app.path("locales/de.po"), catalogue("Servus"));
        QVERIFY(app.window().disk().save("locales/de.po"));
        QCOMPARE(app.onDisk("locales/de.po"), catalogue("Servus"));
        QTRY_VERIFY(diskBar(app).isVisible());
        app.answerButton("Keep Mine");
        chooseInBar(app, "Compare and Choose…");
        QVERIFY(!app.window().disk().save("locales/de.po"));
        QCOMPARE(app.onDisk("locales/de.po"), catalogue("Hallo"));
    }

    void aNewFileIsReadAsItWasWritten()
    {
        WindowFixture app(
            {{"a.nld", "Caf\xE9"}, {"branchline.json", R"({"overrides": {"*.nld": {"encoding": "windows-1252"}}})"}});
        QVERIFY(app.window().disk().saveAs("a.nld", app.path("b.nld")));
        const std::string recovered = app.window().disk().restore("gone.nld", true, nullptr, "Thé");
        QVERIFY(!app.window().disk().save(recovered));
        app.restart();
        QCOMPARE(app.text("b.nld"), "Café");
        QCOMPARE(app.text("gone.nld"), "Thé");
    }

    void followsFilesThatComeGoAndMove()
    {
        WindowFixture app({{"a.nld", "A"}, {"b.nld", "B"}, {"c.nld", "C"}});
        const auto scripts = [&app] {
            std::string names;
            for (const Document *document : app.workspace().documents())
                names += document->dialect ? document->path() + ' ' : "";
            return QString::fromStdString(names);
        };
        app.shell().showFile("c.nld");
        app.type("Edited ");
        app.shell().showFile("b.nld");
        app.shell().showFile("a.nld");
        app.type("Edited ");

        writeBytes(app.path("town/d.nld"), "D");
        QTRY_COMPARE(scripts(), "a.nld b.nld c.nld town/d.nld ");
        QFile::rename(app.path("a.nld"), app.path("town/e.nld"));
        QFile::remove(app.path("b.nld"));
        QFile::remove(app.path("c.nld"));
        QTRY_COMPARE(scripts(), "c.nld town/d.nld town/e.nld ");
        QCOMPARE(app.shell().currentFile(), "town/e.nld");
        QCOMPARE(app.shell().editors().size(), 2U);
        app.shell().showFile("c.nld");
        QTRY_VERIFY(diskBar(app).message().contains("no longer on disk"));
        app.press("Ctrl+S");
        QCOMPARE(app.onDisk("town/e.nld") + app.onDisk("c.nld"), "Edited AEdited C");
    }

    void readsFilesByTheSettingsThatCameWithThem()
    {
        WindowFixture app({{"z.nld", "Old"}, {"branchline.json", "{}"}});
        writeBytes(app.path("z.nld"), "Caf\xE9");
        writeBytes(app.path("branchline.json"), R"({"overrides": {"z.nld": {"encoding": "windows-1252"}}})");
        QTRY_COMPARE(app.text("z.nld"), "Café");
    }

    void followsALoneFileToItsNewName()
    {
        WindowFixture app({{"a.nld", "A"}}, "a.nld");
        QSignalSpy looked(&app.window().disk(), &DiskSync::refreshed);
        app.window().disk().refresh();
        QVERIFY(looked.wait());
        QFile::rename(app.path("a.nld"), app.path("b.nld"));
        QTRY_COMPARE(app.shell().currentFile(), "b.nld");
        QFile::remove(app.path("b.nld"));
        QTRY_VERIFY(app.window().isWindowModified());
        QCOMPARE(app.text(), "A");
    }
};

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--type-in")
        return typeForEver(QCoreApplication::arguments().value(2), QCoreApplication::arguments().value(3));
    SafekeepingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "safekeeping_test.moc"
