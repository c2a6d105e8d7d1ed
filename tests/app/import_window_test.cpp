#include "tests/support/window/window_fixture.h"
#include "widgets/import/import_report.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSemaphore>
#include <QTest>
#include <QThreadPool>
#include <QTreeWidget>

using namespace branchline;
using namespace branchline::test;

namespace {

void fill(QDialog &dialog, const char *field, const QString &text)
{
    dialog.findChild<QLineEdit *>(field)->setText(text);
}

QString objectionIn(const QDialog &dialog)
{
    return dialog.findChild<QLabel *>("objection")->text();
}

} // namespace

class ImportWindowTest : public QObject
{
    Q_OBJECT
private slots:
    void opensTheNewProjectWithItsReport()
    {
        WindowFixture app({{"old.nld", "Old.\n"}, {"tale.twee", ":: Start\nHi.\n<img src='<b>'>\nThere.\n[[Gone]]\n"}},
                          "old.nld");
        app.answer([&](QDialog &dialog) {
            fill(dialog, "source", app.path("tale.twee"));
            clickButton(dialog, "Import");
            QTRY_VERIFY(!dialog.isVisible());
        });
        app.trigger("import");
        QCOMPARE(app.workspace().root(), app.path("tale (imported)"));
        QCOMPARE(app.shell().currentFile(), "tale.nld");

        auto &notes = app.find<QTreeWidget>("importNotes");
        QVERIFY(notes.isVisible());
        QCOMPARE(notes.topLevelItem(0)->childCount(), 2);
        QTreeWidgetItem *link = notes.topLevelItem(0)->child(1);
        QCOMPARE(link->text(1), "tale.twee:5");
        QVERIFY(!notes.topLevelItem(0)->child(0)->toolTip(0).contains(u"<img"));

        // The row still finds its place once lines have been added above.
        app.placeCaretAfter("Hi.");
        app.type("\nMore.");
        emit notes.itemActivated(link, 0);
        QVERIFY(app.text().mid(app.shell().caret()).startsWith("* Gone"));

        QVERIFY(app.window().replaceProject(app.path("old.nld")));
        QTRY_VERIFY(!app.window().findChild<ImportReport *>());
    }

    void cancellingLeavesNothingBehind()
    {
        WindowFixture app({{"old.nld", "Old.\n"}, {"tale.twee", ":: Start\nHi.\n"}}, "old.nld");
        QThreadPool &pool = *QThreadPool::globalInstance();
        QSemaphore gate;
        app.answer([&](QDialog &dialog) {
            for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
                pool.start([&] { gate.acquire(); });
            fill(dialog, "source", app.path("tale.twee"));
            clickButton(dialog, "Import");
            clickButton(dialog, "Cancel");
        });
        app.trigger("import");
        gate.release(pool.maxThreadCount());
        pool.waitForDone();
        QCOMPARE(app.shell().currentFile(), "old.nld");
        QVERIFY(!QFileInfo::exists(app.path("tale (imported)")));
    }

    void saysWhatIsWrongAndWritesNothing()
    {
        WindowFixture app({{"old.nld", "Old.\n"}, {"letter.txt", "Dear Ann.\n"}}, "old.nld");
        app.answer([&](QDialog &dialog) {
            const auto leave = qScopeGuard([&] { dialog.reject(); });
            fill(dialog, "source", app.path("letter.txt"));
            clickButton(dialog, "Import");
            QTRY_VERIFY(objectionIn(dialog).contains(u"is not a Yarn Spinner"));
            fill(dialog, "folder", app.path());
            QVERIFY(objectionIn(dialog).contains(u"is not empty"));
        });
        app.trigger("import");
        QVERIFY(app.isAnswered());
        QCOMPARE(app.shell().currentFile(), "old.nld");
        QVERIFY(!QFileInfo::exists(app.path("letter (imported)")));
    }
};

QTEST_MAIN(ImportWindowTest)
#include "import_window_test.moc"
