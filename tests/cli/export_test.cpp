#include "tests/support/core/chance_story.h"
#include "tests/support/core/engines.h"
#include "tests/support/core/files.h"
#include "tests/support/core/transcript_cases.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

/// The fenced blocks of a page of the manual that begin with this word.
QByteArrayList blocksOf(const QString &page, const QString &kind)
{
    const QRegularExpression fence("^```" + kind + "\\b.*?\n(.*?)^```",
                                   QRegularExpression::MultilineOption |
                                       QRegularExpression::DotMatchesEverythingOption);
    QByteArrayList blocks;
    for (const QRegularExpressionMatch &match : fence.globalMatch(QString::fromUtf8(readBytes(sourcePath(page)))))
        blocks << match.captured(1).toUtf8();
    return blocks;
}

QByteArray exportOf(const QByteArray &text, const std::string &path = "story.nld")
{
    return test::exportOf(snapshotOf({{path, text.toStdString()}})->story);
}

/// A line for each file of the folder that does not fit. Debian's package is for Debian's own Python.
QString schemaProblemsIn(const QTemporaryDir &folder)
{
    const Run run =
        runProgram("/usr/bin/python3", {sourcePath("tests/players/check_schema.py"),
                                        sourcePath("resources/schema/branchline.schema.json"), folder.path()});
    return run.status == 0 ? QString::fromUtf8(run.out) : "It did not run: " + run.err;
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT
private slots:
    void everyTestStoryFitsTheSchema()
    {
        if (!kHasPlayerTools)
            QSKIP("It is tried on Linux");
        const QTemporaryDir folder;
        int count = 0;
        for (const TranscriptCase &story : transcriptCases()) {
            if (const SnapshotPtr snapshot = snapshotOf(story.files); !snapshot->hasErrors())
                writeBytes(folder.filePath(QString::number(++count) + ".json"), test::exportOf(snapshot->story));
        }
        QVERIFY(count > 20);
        for (std::uint32_t seed = 0; seed < 2; ++seed)
            writeBytes(folder.filePath(QString::number(++count) + ".json"), exportOf(chanceStory(seed).c_str()));
        const QString example = sourcePath("resources/examples/ferry");
        QCOMPARE(runCli({"export", example, "--locale", "pseudo", "-o", folder.filePath("ferry.json")}).status, 0);
        QCOMPARE(schemaProblemsIn(folder), "");
    }

    void theSchemaRefusesWhatIsNoExport()
    {
        if (!kHasPlayerTools)
            QSKIP("It is tried on Linux");
        const QTemporaryDir folder;
        const QByteArray good = exportOf("* Go ${1 + 2} # once #\n\t# effect BRN 10%\n");
        const QList<std::pair<QByteArray, QByteArray>> faults{{"\"version\":1", "\"version\":2"},
                                                              {"\"choice\"", "\"menu\""},
                                                              {"\"id\"", "\"key\""},
                                                              {"[1,2]", "[1]"},
                                                              {"\"+\"", "\"^\""},
                                                              {"\"BRN\"", "\"ATK\""},
                                                              {":true", ":1"},
                                                              {"0.1", "null"}};
        for (qsizetype at = 0; at < faults.size(); ++at)
            writeBytes(folder.filePath(QString::number(at) + ".json"),
                       QByteArray(good).replace(faults[at].first, faults[at].second));
        QCOMPARE(schemaProblemsIn(folder).count(".json: $"), faults.size());
    }

    void theReferenceShowsARealExport()
    {
        QCOMPARE(QJsonDocument::fromJson(exportOf(blocksOf("docs/export.md", "nld").at(0), "gate.nld")),
                 QJsonDocument::fromJson(blocksOf("docs/export.md", "json").at(0)));
    }

    void writesEitherFormatAndNeverOverTheStory()
    {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"one/a.nld", "Hi {{story}}.\n"}, {"two/a.nld", "Hi {{story}}.\r\n"}});
        const QByteArray page = runCli({"export", "one", "--to", "html"}, folder.path()).out;
        QVERIFY(page.startsWith("<!DOCTYPE html>"));
        QVERIFY(page.contains(runCli({"export", "one"}, folder.path()).out));
        QCOMPARE(runCli({"export", "two", "-o", "page.HTML"}, folder.path()).status, 0);
        QCOMPARE(readBytes(folder.filePath("page.HTML")), page);

        for (const char *own : {"one/a.nld", "one/branchline.json", "one/branchline.lines", "one/branchline.graph"})
            QVERIFY2(runCli({"export", "one", "-o", own}, folder.path()).err.contains("part of the story"), own);
        QCOMPARE(runCli({"export", "one", "--locale", "de", "-o", "page.HTML"}, folder.path()).status, 2);
        writeFiles(folder.path(), {{"one/a.nld", "-> Nowhere\n"}});
        QCOMPARE(runCli({"export", "one", "-o", "page.HTML"}, folder.path()).status, 1);
        QCOMPARE(readBytes(folder.filePath("page.HTML")), page);
    }

    void theGuidesForUnityAndGodotPlay()
    {
        if (!kHasPlayerTools)
            QSKIP("It is tried on Linux");
        const QTemporaryDir folder;
        QStringList sources{sourcePath("tests/players/EngineStandIns.cs")};
        for (const QByteArray &example : blocksOf("docs/engines.md", "csharp")) {
            sources << folder.filePath(QString::number(sources.size()) + ".cs");
            writeBytes(sources.back(), example);
        }
        writeBytes(folder.filePath("story.json"), exportOf(blocksOf("docs/engines.md", "nld").at(0)));
        QCOMPARE(compileCSharp(sources, folder.filePath("game.exe")).err, "");
        QCOMPARE(
            runProgram("mono", {"game.exe"}, folder.path()).out,
            "Guard: You have 12 gold.\n> Next\n> Show the pass\nCommand: open gate 2.5\nGuard: Go on, then.\n> Next\n"
            "--\nGuard: You have 12 gold.\n> Show the pass\nCommand: open gate 2.5\nGuard: Go on, then.\n");
    }

    void pagesPlayInChromium()
    {
        if (!kHasPlayerTools)
            QSKIP("It is tried on Linux");
        const QTemporaryDir folder;
        const QString markup = "</script><b>x</b><!--<script>&amp;";
        const QString story =
            "# var paid = false\n# character Ann = <i>Ann\nAnn: " + markup + u'\n' + QString(200, u'w') +
            "\n-> A\n= A\n* <u>One # once #\n\t# wave\n\tFirst.\n\t-> A\n* Two\n\tSecond.\n* Rich # if paid #\n";
        writeFiles(folder.path(), {{"a&lt;.nld", story.toStdString()}, {"endless.nld", "= A\nMore.\n-> A\n"}});
        QCOMPARE(runCli({"export", "a&lt;.nld", "-o", "page.html"}, folder.path()).status, 0);
        QCOMPARE(runCli({"export", "endless.nld", "-o", "endless.html"}, folder.path()).status, 0);
        writeBytes(folder.filePath("next.html"),
                   readBytes(folder.filePath("page.html")).replace("\"Two\"", "\"Deux\""));
        writeBytes(folder.filePath("german.html"),
                   readBytes(folder.filePath("page.html")).replace("<html lang=\"\"", "<html lang=\"de-AT\""));
        writeBytes(folder.filePath("guide.html"), blocksOf("docs/engines.md", "html").at(0));
        writeBytes(folder.filePath("story.json"), exportOf(blocksOf("docs/engines.md", "nld").at(0)));
        QVERIFY(QFile::copy(sourcePath("resources/players/branchline.mjs"), folder.filePath("branchline.mjs")));

        QJsonArray steps;
        QStringList expected;
        const auto act = [&steps](const char *action, const QString &argument) {
            steps.append(QJsonArray{action, argument});
        };
        const auto expect = [&](const QString &expression, const QString &value) {
            act("read", "String(" + expression + ")");
            expected << value;
        };
        const auto visible = [](const QString &selector) {
            return "[...document.querySelectorAll('" + selector +
                   "')].filter(e => e.offsetParent).map(e => e.textContent)";
        };
        const QString latest = visible("#log div:last-child p, #options button");

        act("open", folder.filePath("page.html"));
        expect("document.title", "a&lt;");
        expect(latest, "<i>Ann" + markup + u',' + QString(200, u'w') + ",<u>One,Two");
        expect("document.querySelectorAll('main :is(b:not(.speaker), i, u, script)').length", "0");
        expect("document.documentElement.scrollWidth", "360");
        act("tap", "<u>One");
        expect(latest, "<u>One,First.,Two");
        act("open", folder.filePath("page.html"));
        expect(latest, "<u>One,First.,Two");
        for (const char *label : {"More", "Show commands and hidden options", "paid", "Close"})
            act("tap", label);
        expect(latest, "<u>One,▸ wave,First.,<u>One,Two,Rich");
        expect(visible("#options :enabled"), "Two,Rich");
        act("key", "1");
        expect(latest, "Two,Second.,The end,Play again");
        act("tap", "Back");
        expect(visible("#options :enabled"), "Two,Rich");
        act("tap", "Restart");
        expect(visible("#options :enabled"), "<u>One,Two");

        act("tap", "Two");
        act("replace", folder.filePath("next.html"));
        expect(visible(".note") + ".join().includes('rewritten')", "true");
        act("tap", "Back");
        expect(visible("#options :enabled"), "<u>One,Deux");

        act("open", folder.filePath("german.html"));
        act("tap", "Two");
        expect(visible("button, .ending"), "Zurück,Neustart,Mehr,Ende,Noch einmal spielen");
        act("tap", "Mehr");
        expect(visible("dialog :is(h2, button)"), "Für Tester,Schließen,Kopieren");
        expect("Object.values(JSON.parse(words.textContent)).every(each => each.length == 5)", "true");

        act("open", folder.filePath("endless.html"));
        act("tap", "Continue");
        expect(visible("#log p") + ".length", "400");

        act("serve", folder.filePath("guide.html"));
        act("tap", "Show the pass");
        expect(visible("p"), "Guard: You have 12 gold.,Guard: Go on, then.");

        const Run run = runProgram("node", {sourcePath("tests/players/browser.mjs"), QJsonDocument(steps).toJson()});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(QJsonDocument::fromJson(run.out).toVariant().toStringList(), expected);
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
