#include "app/window/errands.h"
#include "tests/support/core/files.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/playtest/playtest.h"
#include "widgets/translations/locale_list.h"
#include "widgets/translations/translation_table.h"
#include "widgets/translations/translations_panel.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSemaphore>
#include <QTest>
#include <QToolButton>

using namespace branchline;
using namespace branchline::test;

namespace {

const QByteArray kScript =
    "# character Al\n// Tired.\nAl: The road is long and dark.\nAl: I have <b>${1}</b>.\n* Rest\n";

/// The columns of each row, with bars between them.
QStringList rowsOf(WindowFixture &app)
{
    const TranslationModel &model = app.find<TranslationModel>();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            cells << model.index(row, column).data().toString();
        rows << cells.join(u'|');
    }
    return rows;
}

QString progressOf(WindowFixture &app)
{
    const QListWidgetItem *item = app.find<LocaleList>().currentItem();
    return item ? item->data(Qt::AccessibleDescriptionRole).toString() : QString();
}

void addGerman(WindowFixture &app)
{
    app.answerText("de");
    app.trigger("addLocale");
    QTRY_COMPARE(progressOf(app), "0 of 3 translated, 3 missing");
    app.window().activateWindow();
    app.find<TranslationTable>().setFocus();
    QTRY_VERIFY(app.find<TranslationTable>().hasFocus());
}

} // namespace

class TranslationsTest : public QObject
{
    Q_OBJECT
private slots:
    void translatesInThePanel()
    {
        WindowFixture app({{"story.nld", kScript}});
        addGerman(app);
        app.type("Der Weg.\nIch habe.\n");
        QTRY_COMPARE(progressOf(app), "1 of 3 translated, 1 broken, 1 missing");
        QCOMPARE(rowsOf(app), QStringList({"Done|Al|The road is long and dark.|Der Weg.|Tired.",
                                           "Broken|Al|I have <b>${1}</b>.|Ich habe.|The translation has lost ${1}.",
                                           "Missing|(option)|Rest||"}));
        app.find<QToolButton>("missingLines").click();
        QCOMPARE(rowsOf(app), QStringList{"Missing|(option)|Rest||"});

        app.trigger("undo");
        QTRY_COMPARE(rowsOf(app).size(), 2);
        app.trigger("save");
        QVERIFY(app.onDisk("locales/de.po").contains("msgstr \"Der Weg.\""));
        QVERIFY(!app.onDisk("locales/de.po").contains("Ich habe"));
        QCOMPARE(app.onDisk("story.nld"), kScript);
    }

    void playsInALocale()
    {
        WindowFixture app({{"story.nld", kScript + "\tAsleep.\n"}});
        auto &playtest = *app.shell().findChild<Playtest *>();
        const auto choose = [&](int item) {
            auto &menu = app.find<QMenu>("playLocale");
            emit menu.aboutToShow();
            menu.actions().at(item)->trigger();
        };
        const auto said = [&] {
            QStringList texts;
            for (const Entry &entry : playtest.session().transcript()) {
                if (entry.as<Entry::Said>() || entry.as<Entry::Picked>())
                    texts << QString::fromStdString(entry.as<Entry::Said>() ? entry.as<Entry::Said>()->text
                                                                            : entry.as<Entry::Picked>()->text);
            }
            return texts.join(u'|');
        };
        app.answerText("de");
        app.trigger("addLocale");
        QTRY_VERIFY(!progressOf(app).isEmpty());
        choose(1);
        playtest.start(playtest.snapshot()->story.startNode());
        playtest.playOn([](Session &session) { session.pick(0); });

        auto &model = app.find<TranslationModel>();
        QTRY_COMPARE(model.rowCount(), 4);
        model.setData(model.index(2, TranslationModel::TranslationColumn), "Rasten", Qt::EditRole);
        QTRY_COMPARE(said(), "The road is long and dark.|I have <b>1</b>.|Rasten|Asleep.");
        choose(2);
        QTRY_VERIFY(said().endsWith("|«Åšļééþ. ···»"));
        app.answerText("rest");
        app.trigger("savePlaythrough");
        const QDir saved(app.path("playthroughs"));
        QVERIFY(readBytes(saved.filePath(saved.entryList(QDir::Files).value(0))).contains("Asleep."));
        choose(0);
        QTRY_COMPARE(said(), "The road is long and dark.|I have <b>1</b>.|Rest|Asleep.");
    }

    void aCellOpensWithItsTranslation()
    {
        WindowFixture app({{"story.nld", kScript}});
        addGerman(app);
        app.type("Der Weg\n");
        app.press("Up");
        app.press("F2");
        const auto &table = app.find<TranslationTable>();
        QCOMPARE(static_cast<QPlainTextEdit *>(table.indexWidget(table.currentIndex()))->toPlainText(), "Der Weg");
        app.type("\n");
        app.press("Up");
        app.type("s.\n");
        app.trigger("save");
        QVERIFY(app.onDisk("locales/de.po").contains("msgstr \"Der Wegs.\""));
    }

    void aCellThatIsStillOpenIsNotLost()
    {
        WindowFixture app({{"story.nld", kScript}});
        addGerman(app);
        app.type("Der ");
        app.press("Ctrl+S");
        QVERIFY(app.onDisk("locales/de.po").contains("msgstr \"Der\""));
        app.type("Weg.");
        app.window().close();
        QVERIFY(app.onDisk("locales/de.po").contains("msgstr \"Der Weg.\""));
    }

    void aRewordedLineIsStaleUntilItIsConfirmed()
    {
        WindowFixture app({{"story.nld", kScript}});
        addGerman(app);
        app.type("Der Weg.\n");
        app.editor().setFocus();
        app.placeCaretAfter("is ");
        app.type("so ");
        app.find<QToolButton>("staleLines").click();
        QTRY_COMPARE(
            rowsOf(app),
            QStringList{"Stale|Al|The road is so long and dark.|Der Weg.|Was: The road is long and dark.\nTired."});
        app.find<TranslationTable>().setFocus();
        app.press("Ctrl+Return");
        QTRY_COMPARE(progressOf(app), "1 of 3 translated, 2 missing");

        QVERIFY(app.workspace().apply({{{"story.nld", {{{15, 58}, ""}}}}}));
        app.find<QToolButton>("asideLines").click();
        QTRY_COMPARE(rowsOf(app), QStringList{"Set aside||The road is so long and dark.|Der Weg.|"});
    }

    void savingKeepsTheIdsCurrentOnceTheyAreKept()
    {
        WindowFixture app({{"story.nld", kScript}});
        app.placeCaretAfter("Rest");
        app.type(" here");
        app.trigger("save");
        QVERIFY(!QFile::exists(app.path("branchline.lines")));
        app.trigger("keepLineIds");
        QTRY_VERIFY(QFile::exists(app.path("branchline.lines")));
        const QByteArray first = app.onDisk("branchline.lines");
        QVERIFY(first.endsWith("option\t\tRest here\n"));

        QVERIFY(app.workspace().apply({{{"story.nld", {{{15, 55}, ""}}}}}));
        app.trigger("save");
        QTRY_VERIFY(app.onDisk("branchline.lines").contains("line missing\tAl\tThe road"));
        app.trigger("undo");
        app.trigger("save");
        QTRY_COMPARE(app.onDisk("branchline.lines"), first);
    }

    void aSheetGoesOutAndComesBack()
    {
        WindowFixture app({{"story.nld", kScript}});
        app.answerText("de");
        app.answerFile(app.path("out.csv"));
        app.trigger("exportSheet");
        QTRY_VERIFY(QFile::exists(app.path("out.csv")));
        writeBytes(app.path("out.csv"), app.onDisk("out.csv").replace("Rest,", "Rest,Rasten") + "nobody,,,,,Wer?\r\n");

        QString report;
        app.answerFile(app.path("out.csv"));
        app.answerText("de");
        app.answer([&](QDialog &dialog) {
            report = dialog.findChild<QPlainTextEdit *>()->toPlainText();
            dialog.accept();
        });
        app.trigger("importSheet");
        QTRY_VERIFY(report.contains("row 5, id nobody") && report.contains("added “Rasten”"));
        QTRY_COMPARE(rowsOf(app).value(2), "Done|(option)|Rest|Rasten|");
    }

    void aSheetWithoutItsSourcesIsOfTheWordingThatWasSent()
    {
        WindowFixture app({{"story.nld", kScript}});
        app.answerText("de");
        app.answerFile(app.path("out.csv"));
        app.trigger("exportSheet");
        QTRY_VERIFY(!app.workspace().text("locales/de.po").empty());
        const QByteArray id = app.onDisk("out.csv").split('\n').at(1).split(',').at(0);
        writeBytes(app.path("out.csv"), "id,translation\n" + id + ",Der Weg.\n");
        QVERIFY(app.workspace().apply({{{"story.nld", {{{41, 41}, "so "}}}}}));

        app.answerFile(app.path("out.csv"));
        app.answer([](QDialog &dialog) {
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            QVERIFY(dialog.isHidden());
        });
        app.answer(&QDialog::accept);
        app.trigger("importSheet");
        QTRY_VERIFY(rowsOf(app).value(0).startsWith("Stale|Al|The road is so long and dark.|Der Weg.|"));
    }

    void whatIsTypedDuringAnImportIsKept()
    {
        WindowFixture app({{"story.nld", kScript}});
        addGerman(app);
        auto &model = app.find<TranslationModel>();
        writeBytes(app.path("in.csv"), "id,translation\n" + QByteArray::fromStdString(model.idAt(2)) + ",Rasten\n");
        app.answerFile(app.path("in.csv"));
        app.answerText("de");
        app.answer(&QDialog::accept);
        app.trigger("importSheet");
        model.setData(model.index(0, TranslationModel::TranslationColumn), "Der Weg.", Qt::EditRole);
        QTRY_COMPARE(progressOf(app), "2 of 3 translated, 1 missing");
    }

    void aCancelledExportWritesNothing()
    {
        WindowFixture app({{"story.nld", kScript}});
        addGerman(app);
        const auto gate = std::make_shared<QSemaphore>();
        runErrand(app.shell(), {}, [gate](const Progress &) -> Finish {
            gate->tryAcquire(1, 10'000);
            return {};
        });
        app.answerFile(app.path("out.xlsx"));
        app.trigger("exportSheet");
        app.trigger("cancelErrand");
        gate->release();
        app.answerFile(app.path("next.csv"));
        app.trigger("exportSheet");
        QTRY_VERIFY(QFile::exists(app.path("next.csv")));
        QVERIFY(!QFile::exists(app.path("out.xlsx")));
    }

    void filtersInAnyCase()
    {
        WindowFixture app({{"story.nld", kScript}});
        addGerman(app);
        app.type("Öder Weg.\n");
        QTRY_COMPARE(progressOf(app), "1 of 3 translated, 2 missing");
        auto &filter = *app.find<TranslationsPanel>().findChild<QLineEdit *>();
        filter.setText("öDER");
        QTRY_COMPARE(rowsOf(app), QStringList{"Done|Al|The road is long and dark.|Öder Weg.|Tired."});
        filter.setText("REST");
        QTRY_COMPARE(rowsOf(app), QStringList{"Missing|(option)|Rest||"});
        filter.setText("nothing");
        filter.clear();
        QTest::qWait(50);
        QCOMPARE(rowsOf(app).size(), 3);
    }

    void playsALongStoryInALocale()
    {
        WindowFixture app({{"story.nld", "Rest.\n* On\n" + QByteArray("\tMore.\n").repeated(6000)}});
        auto &playtest = *app.shell().findChild<Playtest *>();
        playtest.start(playtest.snapshot()->story.startNode());
        auto &menu = app.find<QMenu>("playLocale");
        emit menu.aboutToShow();
        menu.actions().back()->trigger();
        QTRY_VERIFY(playtest.session().transcript().at(1).as<Entry::Said>()->text.starts_with("«Ŕéšţ."));
    }

    void aDamagedCatalogueIsShownAndLeftAlone()
    {
        WindowFixture app({{"story.nld", kScript}, {"locales/de.po", "msgid oops\n"}});
        app.trigger("showTranslations");
        QTRY_VERIFY(app.find<TranslationTable>().placeholder().startsWith("locales/de.po:1:"));
        app.answerText("DE");
        app.trigger("addLocale");
        QTRY_VERIFY(app.error().startsWith("locales/de.po:1:"));
        QVERIFY(!app.workspace().isModified());

        writeBytes(app.path("locales/de.po"), "\n");
        QTRY_COMPARE(rowsOf(app).size(), 3);
    }

    void writesAScriptForEachActor()
    {
        WindowFixture app({{"story.dsyn", "<START>\n[A/B] Hello.\n[] Night falls.\n"}, {"voice/keep", ""}});
        app.answerButton("Choose Folder…");
        app.answerFile(app.path("voice"));
        app.trigger("recordingScripts");
        QTRY_VERIFY(QFile::exists(app.path("branchline.voice")));
        QCOMPARE(QDir(app.path("voice")).entryList({"*.*"}, QDir::Files),
                 QStringList({"A_B.pdf", "A_B.xlsx", "Narration.pdf", "Narration.xlsx"}));
        QVERIFY(app.onDisk("voice/A_B.pdf").startsWith("%PDF"));
    }
};

QTEST_MAIN(TranslationsTest)
#include "translations_test.moc"
