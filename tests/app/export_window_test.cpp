#include "app/window/errands.h"
#include "tests/support/core/files.h"
#include "tests/support/window/window_fixture.h"

#include <QAction>
#include <QMenu>
#include <QProcess>
#include <QProgressBar>
#include <QTest>
#include <QThread>

#include <future>

using namespace branchline;
using namespace branchline::test;

namespace {

QByteArray exportedByCommand(const QStringList &arguments)
{
    QProcess process;
    process.start(programPath("branchline-cli"), QStringList("export") + arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

bool holds(const WindowFixture &app, const QString &file, const char *text)
{
    return QFile::exists(app.path(file)) && app.onDisk(file).contains(text);
}

} // namespace

class ExportWindowTest : public QObject
{
    Q_OBJECT
private slots:
    void exportsUnsavedTextOrSaysWhyNot()
    {
        WindowFixture app({{"a.nld", "-> Nowhere\n"}});
        app.press("Ctrl+E");
        QVERIFY(app.error().contains("Nowhere"));
        app.press("Ctrl+A");
        app.type("Unsaved words.");
        app.answerFile(app.path("branchline.json"));
        app.press("Ctrl+E");
        QVERIFY(app.error().contains("another name"));
        app.answerFile(app.path("out.json"));
        app.press("Ctrl+E");
        QTRY_VERIFY(holds(app, "out.json", "Unsaved words."));
        app.type(" More.");
        app.press("Ctrl+E");
        QTRY_VERIFY(holds(app, "out.json", "Unsaved words. More."));
    }

    void remembersPlaceFormatAndLanguageForEachProject()
    {
        WindowFixture app({{"one/a.nld", "Hello.\n"}, {"two/a.nld", "Other.\n"}}, "one");
        auto &locales = app.find<QMenu>("exportLocales");
        emit locales.aboutToShow();
        locales.actions().back()->trigger();
        app.answerFile(app.path("page.html"));
        app.press("Ctrl+Shift+E");
        QTRY_VERIFY(QFile::exists(app.path("page.html")));
        QVERIFY(QFile::remove(app.path("page.html")));

        app.restart(app.path("two"));
        app.answerFile(app.path("two.json"));
        app.press("Ctrl+E");
        QTRY_VERIFY(QFile::exists(app.path("two.json")));
        QCOMPARE(app.onDisk("two.json"), exportedByCommand({app.path("two")}));

        app.restart(app.path("one"));
        app.press("Ctrl+E");
        QTRY_VERIFY(QFile::exists(app.path("page.html")));
        QCOMPARE(app.onDisk("page.html"), exportedByCommand({app.path("one"), "--to", "html", "--locale", "pseudo"}));
    }

    void runsOnEverySaveAndKeepsTheLastGoodExport()
    {
        WindowFixture app({{"a.nld", "First.\n"}}, "a.nld");
        app.answerFile(app.path("out.json"));
        app.trigger("exportOnSave");
        QTRY_VERIFY(holds(app, "out.json", "First."));

        app.restart(app.path("a.nld"));
        QVERIFY(app.find<QAction>("exportOnSave").isChecked());
        app.press("Ctrl+End");
        app.type("Second.\n");
        app.press("Ctrl+S");
        // Closing waits for an export that is under way.
        app.restart(app.path("a.nld"));
        const QByteArray good = app.onDisk("out.json");
        QVERIFY(good.contains("Second."));

        app.press("Ctrl+End");
        app.type("-> Nowhere");
        app.press("Ctrl+S");
        app.trigger("exportOnSave");
        app.press("Ctrl+A");
        app.type("Third.");
        app.press("Ctrl+S");
        app.restart(app.path("a.nld"));
        QCOMPARE(app.onDisk("a.nld"), "Third.");
        QCOMPARE(app.onDisk("out.json"), good);
    }

    void showsLongWorkAndCancelsItWithoutWriting()
    {
        WindowFixture app({{"a.nld", "Hello.\n"}}, "a.nld");
        runErrand(app.shell(), "Endless", [](const Progress &progress) -> Result<QString> {
            while (progress(0.25))
                QThread::msleep(1);
            return Error{"Never shown"};
        });
        auto &display = app.find<QWidget>("errand");
        QTRY_VERIFY(display.isVisible() && display.findChild<QProgressBar *>()->value() == 25);
        app.type("Typed. ");
        QCOMPARE(app.text(), "Typed. Hello.\n");

        clickButton(display, "Cancel");
        QVERIFY(!app.find<QAction>("cancelErrand").isEnabled() && !display.isVisible());

        // An errand with no title holds the export back until it is cancelled.
        std::promise<void> gate;
        runErrand(app.shell(), {}, [open = gate.get_future().share()](const Progress &) -> Finish {
            open.wait();
            return {};
        });
        app.answerFile(app.path("out.json"));
        app.press("Ctrl+E");
        app.trigger("cancelErrand");
        gate.set_value();
        QCOMPARE(app.error(), "");
        app.restart();
        QVERIFY(!QFile::exists(app.path("out.json")));
    }

    void closingWaitsForAnErrandAndStaysForItsError()
    {
        WindowFixture app({{"a.nld", "Hello.\n"}});
        runErrand(app.shell(), "Exporting",
                  [](const Progress &) -> Result<QString> { return Error{"The disk is full."}; });
        QVERIFY(!app.window().close());
        QCOMPARE(app.error(), "The disk is full.");

        runErrand(app.shell(), "Exporting", [](const Progress &progress) -> Result<QString> {
            while (progress(0))
                QThread::yieldCurrentThread();
            return Error{"Never shown."};
        });
        app.answerButton("Cancel");
        QVERIFY(app.window().close());
        QVERIFY(app.isAnswered());
    }

    void asksAgainWhenItsPlaceIsGone()
    {
        WindowFixture app({{"a.nld", "Hello.\n"}, {"game/keep", ""}});
        app.answerFile(app.path("game/out.json"));
        app.press("Ctrl+E");
        QTRY_VERIFY(holds(app, "game/out.json", "Hello."));
        QVERIFY(QDir(app.path("game")).removeRecursively());
        app.press("Ctrl+E");
        QTRY_VERIFY(app.error().contains("out.json"));
        app.answerFile(app.path("new.json"));
        app.press("Ctrl+E");
        QTRY_VERIFY(holds(app, "new.json", "Hello."));
    }
};

QTEST_MAIN(ExportWindowTest)
#include "export_window_test.moc"
