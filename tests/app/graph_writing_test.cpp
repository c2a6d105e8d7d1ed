#include "app/window/graph/map_feed.h"
#include "tests/support/window/graph_driver.h"
#include "widgets/graph/card_editor.h"

#include <QClipboard>
#include <QLabel>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

const QByteArray kStory = "// Act one.\n\n# character Bo\n\n"
                          "= Gate\nBo: Halt.\n* Pay\n\t-> Yard\n* Run\n\t-> Road\n\n"
                          "= Yard\nMud.\n-> Road\n\n"
                          "= Road\nDust.\n";

struct Gate : GraphDriver {
    Gate() : GraphDriver({{"a.nld", kStory}, {"b.dsyn", "<START>\n[Bo] Hi.\n"}}) {}

    [[nodiscard]] CardEditor *cardEditor() const { return window().findChild<CardEditor *>("cardEditor"); }
    void keys(std::initializer_list<const char *> all)
    {
        for (const char *each : all)
            press(each);
    }
};

QByteArray storyWith(const char *before, const char *after)
{
    return QByteArray(kStory).replace(before, after);
}

} // namespace

class GraphWritingTest : public QObject
{
    Q_OBJECT
private slots:
    void buildsAHubALoopAndAGuardByMouseAlone_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"a.nld", "a.dsyn", "a.bdlg"})
            QTest::newRow(file) << file;
    }

    void buildsAHubALoopAndAGuardByMouseAlone()
    {
        QFETCH(QString, file);
        GraphDriver graph({{file, ""}}, file);
        // Each step leaves an editor open, which a click beside it closes.
        const auto made = [&] {
            const QString name = graph.selection().value(0);
            graph.click(graph.emptySpot());
            return name;
        };
        const auto branch = [&](const QString &from) {
            const QPoint handle = graph.handle(from);
            graph.drag(handle, graph.emptySpot());
            return made();
        };
        graph.doubleClick({graph.view().width() / 2, 80});
        const QString start = made();
        const QString hub = branch(start);
        const QString ask = branch(hub);
        const QString shop = branch(hub);
        const QString leave = branch(hub);
        for (const QString &topic : {ask, shop}) {
            graph.drag(graph.handle(topic), graph.header(hub));
            made();
        }
        graph.pick(graph.row(hub, -3), "graphOnce");

        QStringList expected{start + '>' + hub, hub + '>' + ask + '?', hub + '>' + shop,
                             hub + '>' + leave, ask + '>' + hub,       shop + '>' + hub};
        expected.sort();
        QCOMPARE(graph.links(), expected);
        QCOMPARE(graph.error(), "");
        const Snapshot &snapshot = *graph.analysed();
        QVERIFY2(snapshot.count(Severity::Error) + snapshot.count(Severity::Warning) == 0, graph.text());

        for (int steps = 0; steps < 8; ++steps)
            graph.press("Ctrl+Z");
        QCOMPARE(graph.text(), "");
        QVERIFY(!graph.workspace().isModified());
    }

    void aNewNodeStaysWhereItWasPutUnderItsNewName()
    {
        Gate graph;
        const QPoint at = graph.emptySpot();
        graph.doubleClick(at);
        graph.type("Cellar\n");
        QVERIFY(graph.text().startsWith(kStory) && graph.text().contains("= Cellar\n"));
        QVERIFY(graph.view().camera().toWindow(graph.rectOf("Cellar")).contains(at));
        QVERIFY(graph.workspace().sideFile(kArrangementFile)->find("\"Cellar\"") != std::string::npos);
    }

    void typingOnAfterANewNodesNameWritesItsFirstLine()
    {
        Gate graph;
        graph.doubleClick(graph.emptySpot());
        graph.type("Cellar\nSteam everywhere.\n");
        QVERIFY2(graph.text().startsWith(kStory) && graph.text().contains("= Cellar\nSteam everywhere.\n"),
                 graph.text());
        QVERIFY(!graph.cardEditor());
    }

    void whatIsBeingTypedIntoACardOutlivesACrash()
    {
        Gate graph;
        graph.doubleClick(graph.row("Yard", 0));
        graph.type("Given up");
        graph.press("Esc");
        graph.restart();
        QVERIFY(!graph.workspace().isModified());

        graph.doubleClick(graph.row("Yard", 0));
        graph.type("Mud to the knee");
        graph.restart();
        QCOMPARE(graph.text(), "Mud to the knee");
        QCOMPARE(graph.text("a.nld"), kStory);
    }

    void namingANewBranchWordsItsOptionInOneStep()
    {
        Gate graph;
        graph.drag(graph.handle("Gate"), graph.emptySpot());
        graph.type("Hide\n");
        QVERIFY2(graph.text().contains("* Hide\n\t-> Hide\n"), graph.text());
        graph.keys({"Esc", "Ctrl+Z"});
        QCOMPARE(graph.text(), kStory);
        QVERIFY(!graph.workspace().isModified());
    }

    void renamingTakesLinksAndPinAlong()
    {
        Gate graph;
        graph.drag(graph.header("Road"), graph.emptySpot());
        const QRectF pinned = graph.rectOf("Road");
        graph.press("F2");
        graph.type("Lane\n");
        QCOMPARE(graph.text(), storyWith("Road", "Lane"));
        QCOMPARE(graph.rectOf("Lane"), pinned);
        QVERIFY(graph.map().aliases.empty());
    }

    void draggingAPortRelinks()
    {
        Gate graph;
        graph.drag(graph.port("Gate", 2), graph.header("Yard"));
        QCOMPARE(graph.text(), storyWith("* Run\n\t-> Road", "* Run\n\t-> Yard"));
        graph.press("Ctrl+Z");
        graph.drag(graph.port("Gate", 2), {-50, 50});
        QCOMPARE(graph.text(), kStory);
    }

    void editsTextSpeakerAndGuardInPlace()
    {
        Gate graph;
        graph.doubleClick(graph.row("Yard", 0));
        graph.type("-> no jump");
        graph.press("Shift+Tab");
        graph.type("Bo\t\n");
        QCOMPARE(graph.text(), storyWith("Mud.", "Bo: -> no jump"));
        graph.press("Ctrl+Z");
        graph.pick(graph.row("Gate", 1), "graphEditGuard");
        graph.type("once");
        graph.click(graph.emptySpot());
        QCOMPARE(graph.text(), storyWith("* Pay", "* Pay # once #"));
    }

    void aRefusedEditSaysWhyAndKeepsTheWords()
    {
        Gate graph;
        graph.doubleClick(graph.header("Yard"));
        graph.type("Road\n");
        QVERIFY(graph.cardEditor());
        QVERIFY(graph.cardEditor()->findChild<QLabel *>()->text().contains("Road"));
        graph.press("Esc");
        QVERIFY(!graph.cardEditor());
        QCOMPARE(graph.text(), kStory);
    }

    void anOpenEditorFindsItsRowAfterOtherEdits()
    {
        Gate graph;
        graph.doubleClick(graph.row("Road", 0));
        graph.type("Rain.");
        const auto yard = static_cast<Offset>(kStory.indexOf("Mud."));
        QVERIFY(graph.workspace().apply({{{"a.nld", {{{yard, yard}, "Hens.\n"}}}}}));
        graph.type("\n");
        QCOMPARE(graph.text(), storyWith("Dust.", "Rain.").replace("Mud.", "Hens.\nMud."));
    }

    void goingToAnotherFileKeepsWhatWasTyped()
    {
        Gate graph;
        graph.doubleClick(graph.row("Road", 0));
        graph.type("Rain.");
        graph.shell().showFile("b.dsyn", Shell::Focus::Keep);
        QCOMPARE(graph.text("a.nld"), storyWith("Dust.", "Rain."));
        QCOMPARE(graph.titles(), QStringList("START"));
    }

    void goingToAnotherFileTellsOfWhatWasRefused()
    {
        Gate graph;
        graph.doubleClick(graph.row("Road", 0));
        graph.type("Rain.");
        const auto dust = static_cast<Offset>(kStory.indexOf("Dust."));
        QVERIFY(graph.workspace().apply({{{"a.nld", {{{dust, dust + 4}, "Snow"}}}}}));
        graph.shell().showFile("b.dsyn");
        QVERIFY2(graph.error().startsWith("“Rain.” was not put"), qPrintable(graph.error()));
    }

    void savingAndClosingKeepWhatIsBeingTyped()
    {
        Gate graph;
        graph.doubleClick(graph.row("Yard", 0));
        graph.type("Straw.");
        graph.press("Ctrl+S");
        QCOMPARE(graph.onDisk("a.nld"), storyWith("Mud.", "Straw."));

        graph.doubleClick(graph.row("Yard", 0));
        graph.type("Hay.");
        graph.answerButton("Save");
        graph.window().close();
        QCOMPARE(graph.onDisk("a.nld"), storyWith("Mud.", "Hay."));
    }

    void aGestureNeverWorksOnAnOlderText()
    {
        Gate graph;
        const QByteArray note = "// Written meanwhile.\n";
        const auto changeText = [&] { QVERIFY(graph.workspace().apply({{{"a.nld", {{{}, note.toStdString()}}}}})); };
        graph.click(graph.header("Yard"));
        graph.answer([&](QDialog &dialog) {
            changeText();
            graph.map();
            dialog.accept();
        });
        graph.press("Del");
        QCOMPARE(graph.text(), note + kStory);
        QVERIFY(graph.error().contains("changed meanwhile"));

        const QPoint empty = graph.emptySpot();
        changeText();
        QTest::mouseDClick(&graph.view(), Qt::LeftButton, {}, empty);
        QVERIFY(graph.text().startsWith(note + note + kStory + "\n= "));
    }

    void writesByKeyboardAlone()
    {
        Gate graph;
        graph.keys({"Alt+9", "Home", "O"});
        graph.type("Wait\n");
        graph.keys({"Tab", "Tab", "Tab", "Tab", "Alt+Up", "Alt+Up", "L"});
        graph.type("Night\n");
        graph.press("T");
        graph.type("Stars.\n");
        graph.press("X");
        graph.type("effect SLP 50%\n");
        QVERIFY2(graph.text().contains("Halt.\n* Wait\n\t-> Night\n* Pay\n"), graph.text());
        QVERIFY2(graph.text().contains("= Night\nStars.\n# effect SLP 50%\n"), graph.text());
        graph.keys({"Home", "Tab", "Tab", "Del"});
        QCOMPARE(graph.links(), QStringList({"Gate>Road", "Gate>Yard", "Yard>Road"}));
    }

    void insertsANodeOnALinkAndSetsTheStart()
    {
        Gate graph;
        graph.pick(graph.row("Yard", 1), "graphInsertNode");
        graph.type("Barn\n");
        QCOMPARE(graph.links(), QStringList({"Barn>Road", "Gate>Road", "Gate>Yard", "Yard>Barn"}));
        QVERIFY(graph.rectOf("Barn").top() > graph.rectOf("Yard").bottom() &&
                graph.rectOf("Road").top() > graph.rectOf("Barn").bottom());
        graph.pick(graph.header("Yard"), "graphSetStart");
        const CardId yard = graph.card("Yard");
        QVERIFY(graph.map().cards[yard].isStart || graph.links().contains("(start)>Yard"));
    }

    void createsAMissingNodeInItsPlace()
    {
        GraphDriver graph({{"a.nld", "= A\n-> Shallows\n"}}, "a.nld");
        const QPointF place = graph.rectOf("Shallows").topLeft();
        graph.doubleClick(graph.header("Shallows"));
        QVERIFY(!graph.analysed()->hasErrors());
        QCOMPARE(graph.rectOf("Shallows").topLeft(), place);
    }

    void deletingAsksAboutTheLinksThatLeadIn()
    {
        Gate graph;
        graph.click(graph.header("Yard"));
        graph.answerButton("Cancel");
        graph.press("Del");
        QCOMPARE(graph.text(), kStory);
        graph.answer([](QDialog &dialog) {
            clickButton(dialog, "Lead them on to what came next");
            clickButton(dialog, "Delete");
        });
        graph.pick(graph.header("Yard"), "graphDelete");
        QCOMPARE(graph.text(), storyWith("= Yard\nMud.\n-> Road\n\n", "").replace("-> Yard", "-> Road"));
    }

    void duplicatesAndPastesIntoAnotherDialect()
    {
        Gate graph;
        graph.click(graph.header("Yard"));
        graph.press("Ctrl+D");
        const QString copy = graph.selection().value(0);
        QVERIFY(copy != "Yard" && graph.links().contains(copy + ">Road"));

        graph.click(graph.header("Yard"));
        graph.click(graph.header("Road"), Qt::ControlModifier);
        graph.press("Ctrl+C");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("= Yard\n"));
        graph.shell().showFile("b.dsyn");
        graph.map();
        graph.pick(graph.emptySpot(), "graphPaste");
        QCOMPARE(graph.links(), QStringList("Yard>Road"));
        QCOMPARE(graph.selection(), QStringList({"Yard", "Road"}));
        QVERIFY(!graph.analysed()->hasErrors());
    }

    void duplicatesManyNodesInTheBackground()
    {
        QByteArray story;
        for (int node = 0; node < 600; ++node)
            story += "= N" + QByteArray::number(node) + "\n" + QByteArray("Words. ").repeated(30) + "\n";
        GraphDriver graph({{"a.nld", story}});
        graph.view().setFocus();
        graph.trigger("graphSelectAll");
        graph.trigger("graphDuplicate");
        QTRY_COMPARE(graph.titles().size(), 1200);
        QCOMPARE(graph.selection().size(), 600);
        QVERIFY(!graph.selection().contains("N0"));

        // What was worked out for one text is not applied to another.
        graph.trigger("graphDuplicate");
        graph.workspace().type("a.nld", {{0, 0}, "// Typed meanwhile.\n"}, false);
        QTRY_VERIFY(graph.error().contains("changed meanwhile"));
        QCOMPARE(graph.titles().size(), 1200);
    }

    void keysTypedBeforeANewCardIsDrawnNameIt()
    {
        Gate graph;
        graph.click(graph.header("Yard"));
        // As in a story so large that the gesture's patience runs out.
        graph.find<MapFeed>().beginGesture();
        QTest::qSleep(70);
        graph.find<QAction>("graphNewNode").trigger();
        graph.type("Dock\n");
        QCOMPARE(graph.selection(), QStringList("Dock"));
        QCOMPARE(graph.text().count("= Dock\n"), 1);
    }

    void cutAndPasteMendsTheLinks()
    {
        Gate graph;
        const QStringList links = graph.links();
        graph.click(graph.header("Yard"));
        graph.press("Ctrl+X");
        QVERIFY(graph.analysed()->hasErrors());
        graph.press("Ctrl+V");
        QVERIFY(!graph.analysed()->hasErrors());
        QCOMPARE(graph.links(), links);
    }
};

QTEST_MAIN(GraphWritingTest)
#include "graph_writing_test.moc"
