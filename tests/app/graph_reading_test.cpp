#include "core/story/lookup.h"
#include "tests/support/window/graph_driver.h"
#include "widgets/graph/map_geometry.h"
#include "widgets/graph/minimap.h"
#include "widgets/graph/picture.h"
#include "widgets/graph/spot_text.h"

#include <QDir>
#include <QMenu>
#include <QTest>
#include <QThreadPool>
#include <QXmlStreamReader>

using namespace branchline;
using namespace branchline::test;

namespace {

const QByteArray kStory = "= Start\nHello.\n-> Hub\n\n"
                          "= Hub\nWell?\n* Ask\n\t-> Ask\n* Shop\n\t-> Shop\n* Leave\n\t-> Road\n\n"
                          "= Ask\nNo idea.\n-> Hub\n\n"
                          "= Shop\nSold out.\n-> Hub\n\n"
                          "= Road\nGoodbye.\n";

struct Town : GraphDriver {
    Town() : GraphDriver({{"a.nld", kStory}}, "a.nld") {}
    [[nodiscard]] QString sideFile() const { return QString::fromStdString(*workspace().sideFile(kArrangementFile)); }
};

} // namespace

class GraphReadingTest : public QObject
{
    Q_OBJECT
private slots:
    void followsTypingWithoutMovingWhatIsThere()
    {
        Town graph;
        QCOMPARE(graph.links(), QStringList({"Ask>Hub", "Hub>Ask", "Hub>Road", "Hub>Shop", "Shop>Hub", "Start>Hub"}));
        const std::vector<QRectF> before = graph.map().placement->layout.boxes;
        graph.placeCaretAfter("Goodbye.\n");
        graph.type("-> Home\n= Home\nAt last.");
        QVERIFY(graph.links().contains("Road>Home"));
        for (CardId card = 0; card < before.size(); ++card)
            QCOMPARE(graph.map().rectOf(card).topLeft(), before[card].topLeft());
        QVERIFY(graph.rectOf("Home").top() > graph.rectOf("Road").bottom());
        QCOMPARE(graph.selection(), QStringList("Home"));
    }

    void keepsASmallStoryInViewAsItIsTyped()
    {
        GraphDriver graph({{"a.nld", "= Start\nHello.\n"}}, "a.nld");
        graph.view().setFixedSize(480, 400);
        graph.placeCaretAfter("Hello.\n");
        graph.type("* Left\n-> West\n\b* Right\n");
        QCOMPARE(graph.titles().size(), 2);
        graph.type("A wall."); // The card opens.
        QCOMPARE(graph.titles().size(), 3);
        QVERIFY(graph.view().camera().inView().contains(graph.view().scene().bounds));
    }

    void holdsStillWhileALineIsHalfTyped()
    {
        Town graph;
        const PlacementPtr before = graph.map().placement;
        graph.placeCaretAfter("\t-> Road");
        for (const char *key : {"\b", "\b", "x"}) {
            graph.type(key);
            graph.analysed();
            QThreadPool::globalInstance()->waitForDone();
            QCoreApplication::processEvents();
            QVERIFY(graph.view().map()->placement == before);
        }
        graph.placeCaretAfter("Hello");
        QVERIFY(graph.links().contains("Hub>Rox"));
        graph.placeCaretAfter("-> Rox");
        graph.type("\b");
        graph.type("ad");
        QCOMPARE(graph.text(), kStory);
        QVERIFY(graph.map().placement == before);
    }

    void theCaretAndTheSelectionFollowEachOther()
    {
        Town graph;
        graph.placeCaretAfter("Sold");
        QTRY_COMPARE(graph.selection(), QStringList("Shop"));
        graph.click(graph.header("Ask"));
        QCOMPARE(graph.editor().caret(), kStory.indexOf("Ask\nNo idea"));
        graph.click(graph.row("Hub", 2));
        QCOMPARE(graph.editor().caret(), kStory.indexOf("* Shop"));
        QCOMPARE(graph.selection(), QStringList("Hub"));
    }

    void pansAndZoomsToThePointer()
    {
        Town graph;
        const Camera &camera = graph.view().camera();
        const QPoint at = graph.emptySpot();
        const QPointF held = camera.toMap(at);
        graph.drag(at, at + QPoint(40, 30));
        QCOMPARE(camera.toWindow(held).toPoint(), at + QPoint(40, 30));

        const QPointF pointer = camera.toWindow(held);
        QWheelEvent wheel(pointer, pointer, {}, {0, 720}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&graph.view(), &wheel);
        QVERIFY(camera.scale > 2);
        QCOMPARE(camera.toWindow(held).toPoint(), pointer.toPoint());

        const QRectF minimap = Minimap(graph.view().scene(), camera).rect();
        graph.click(minimap.center().toPoint());
        QVERIFY(QLineF(camera.centre, graph.view().scene().bounds.center()).length() < 20);
        graph.press("F");
        QVERIFY(camera.inView().contains(graph.view().scene().bounds));
    }

    void fitsTheBreadthOfALongStoryAndThenAllOfIt()
    {
        QByteArray story;
        for (int scene = 0; scene < 200; ++scene)
            story += "= S" + QByteArray::number(scene) + "\nHi.\n-> S" + QByteArray::number((scene + 1) % 200) + '\n';
        GraphDriver graph({{"a.nld", story}}, "a.nld");
        graph.click(graph.header("S120"));
        const Camera &camera = graph.view().camera();
        graph.view().zoomBy(0.5);
        graph.press("F");
        QCOMPARE(camera.scale, 1);
        QVERIFY(camera.inView().contains(graph.rectOf("S120")));
        graph.press("F");
        QVERIFY(camera.inView().contains(graph.view().scene().bounds));
    }

    void aSelectionOutlivesTheCardAtItsCursor()
    {
        Town graph;
        graph.click(graph.header("Ask"));
        graph.click(graph.header("Road"), Qt::ControlModifier);
        const auto road = static_cast<Offset>(kStory.indexOf("= Road"));
        const auto leave = static_cast<Offset>(kStory.indexOf("* Leave"));
        QVERIFY(graph.workspace().apply(
            {{{"a.nld", {{{leave, leave + 17}, ""}, {{road, static_cast<Offset>(kStory.size())}, ""}}}}}));
        QCOMPARE(graph.selection(), QStringList("Ask"));
        graph.press("G");
        graph.type("Talk\n");
        QVERIFY(graph.sideFile().contains(R"("node":"Ask","group":"Talk")"));
    }

    void keysWalkCardsRowsAndLinks()
    {
        Town graph;
        graph.press("Alt+9");
        for (const char *key : {"Home", "Down", "Tab", "Tab", "Tab", "Return"})
            graph.press(key);
        QCOMPARE(graph.selection(), QStringList("Shop"));
        graph.press("Backspace");
        QCOMPARE(describeSpot(graph.view().scene(), graph.view().scene().cursor), "Shop\nLeads to “Shop”.");
        graph.click(graph.header("Ask"));
        graph.click(graph.row("Ask", 1));
        QCOMPARE(graph.selection(), QStringList("Hub"));
    }

    void searchesAndFocusesAndWritesNothing()
    {
        Town graph;
        graph.click(graph.header("Start"));
        graph.press("Ctrl+F");
        graph.type("shop");
        QCOMPARE(graph.selection(), QStringList("Shop"));
        graph.type("\n");
        QCOMPARE(graph.selection(), QStringList("Hub"));
        graph.press("Esc");
        graph.pick(graph.header("Hub"), "graphWaysIn");
        QCOMPARE(graph.titles(), QStringList({"Start", "Hub"}));
        graph.trigger("graphWholeFile");
        graph.pick(graph.header("Road"), "graphNeighbours");
        QCOMPARE(graph.titles(), QStringList({"Hub", "Road"}));
        graph.press("Esc");
        QCOMPARE(graph.titles().size(), 5);
        QVERIFY(!graph.workspace().isModified() && !graph.workspace().canUndo("a.nld"));
        QCOMPARE(QDir(graph.path()).entryList(QDir::Files | QDir::Hidden), QStringList("a.nld"));
    }

    void opensANodeAndTheProjectsFiles()
    {
        GraphDriver graph({{"a.nld", "= A\n* Tea\n\tHot.\n* Go\n\t-> b::Far\nBye.\n= B\n"},
                           {"b.nld", "= Near\n-> Far\n= Far\nHi.\n"}});
        graph.click(graph.header("A"));
        graph.press("Space");
        QCOMPARE(graph.links(), QStringList({"A>Tea", "Tea>A, continued"}));
        graph.press("Shift+P");
        QCOMPARE(graph.links(), QStringList("a.nld>b.nld"));
        graph.doubleClick(graph.header("b.nld"));
        QCOMPARE(graph.titles(), QStringList({"Near", "Far"}));

        graph.shell().showFile("a.nld");
        graph.pick(graph.row("A", 1), "graphFollow");
        QCOMPARE(graph.selection(), QStringList("Far"));
    }

    void marksThePlaytest()
    {
        Town graph;
        const SnapshotPtr played = graph.analysed();
        const auto node = [&](const char *name) { return findNode(played->story, name, 0); };
        // The trail's ids are those of its own snapshot, which an edit leaves behind.
        graph.placeCaretAfter("-> Hub\n");
        graph.type("= Extra\n");
        graph.map();
        graph.shell().setPlayTrail({played, node("Ask"), {node("Start"), node("Hub"), node("Ask")}});
        std::vector<float> heat(played->story.nodes.size());
        heat[node("Shop")] = 0.5;
        graph.shell().setPlayHeat({played, heat, {}});
        const PlayMarks &marks = graph.view().scene().play;
        QCOMPARE(marks.playing, graph.card("Ask"));
        QCOMPARE(std::count(marks.isTaken.begin(), marks.isTaken.end(), true), 2);
        QCOMPARE(marks.heat[graph.card("Shop")], 0.5F);
    }

    void aDraggedCardIsPinnedUntilUndoneOrTidied()
    {
        Town graph;
        const PlacementPtr before = graph.map().placement;
        const QPointF home = graph.rectOf("Road").topLeft();
        const QPoint from = graph.header("Road");
        graph.drag(from, from + QPoint(-30, 200));
        const QPoint pin = (home + QPointF(-30, 200) / graph.view().camera().scale).toPoint();
        QCOMPARE(graph.rectOf("Road").topLeft(), pin);
        QCOMPARE(graph.sideFile(),
                 QString("branchline-graph 1\n{\"file\":\"a.nld\",\"node\":\"Road\",\"pin\":[%1,%2]}\n")
                     .arg(pin.x())
                     .arg(pin.y()));
        QCOMPARE(graph.text(), kStory);
        graph.press("Ctrl+Z");
        QVERIFY(graph.map().placement == before);
        graph.press("Ctrl+Y");
        graph.press("Ctrl+S");
        graph.restart(graph.path("a.nld"));
        QCOMPARE(graph.rectOf("Road").topLeft(), pin);
        graph.trigger("graphTidy");
        QCOMPARE(graph.rectOf("Road").topLeft(), home);
        QCOMPARE(graph.sideFile(), "");
    }

    void aPinFollowsARetypedHeader()
    {
        Town graph;
        graph.drag(graph.header("Start"), graph.header("Start") + QPoint(-100, 0));
        const QRectF pinned = graph.rectOf("Start");
        graph.editor().setFocus();
        graph.placeCaretAfter("= Start");
        graph.type("ing");
        QCOMPARE(graph.rectOf("Starting"), pinned);
        graph.press("Down");
        QTRY_VERIFY(graph.sideFile().contains("\"Starting\""));
    }

    void selectsManyAlignsGroupsAndColours()
    {
        Town graph;
        graph.click(graph.header("Ask"));
        const Camera &camera = graph.view().camera();
        const QRectF shop = graph.rectOf("Shop");
        graph.drag(camera.toWindow(shop.bottomLeft() + QPointF(20, 40)).toPoint(),
                   camera.toWindow(shop.center()).toPoint(), Qt::ShiftModifier);
        QCOMPARE(graph.selection(), QStringList({"Ask", "Shop"}));
        graph.pick(graph.header("Shop"), "graphAlignLeft");
        QCOMPARE(graph.rectOf("Shop").left(), graph.rectOf("Ask").left());
        QVERIFY(graph.rectOf("Shop").top() > graph.rectOf("Ask").bottom());

        graph.press("2");
        graph.press("G");
        graph.type("Side <b>talk\n");
        QCOMPARE(graph.sideFile().count("\"colour\":\"purple\",\"group\":\"Side <b>talk\""), 2);
        graph.map();
        graph.click(camera.toWindow(groupLabelRect(graph.view().scene().groups.at(0))).center().toPoint());
        QCOMPARE(graph.links(),
                 QStringList({"Hub>Road", "Hub>Side <b>talk", "Hub>Side <b>talk", "Side <b>talk>Hub", "Start>Hub"}));
        graph.press("Space");
        QCOMPARE(graph.titles().size(), 5);
    }

    void notesAreWrittenMovedAndDeleted()
    {
        Town graph;
        const QPoint at = graph.emptySpot();
        graph.pick(at, "graphAddNote");
        graph.type("Too short?\n");
        const StickyNote note = graph.map().marks->notes.at(0);
        QCOMPARE(note.text, "Too short?");
        graph.drag(at + QPoint(20, 20), at + QPoint(20, 80));
        QVERIFY(graph.map().marks->notes.at(0).at.y() > note.at.y());
        graph.press("Del");
        QCOMPARE(graph.sideFile(), "");
    }

    void anOpenMenuKeepsItsLetters()
    {
        Town graph;
        graph.click(graph.header("Road"));
        QMenu menu;
        bool isPicked = false;
        menu.addAction("&Blue", [&] { isPicked = true; });
        menu.popup({});
        QTest::keyClick(&menu, Qt::Key_B);
        QVERIFY(isPicked);
        QCOMPARE(graph.titles().size(), 5);
    }

    void aDamagedSideFileIsReportedAndKept()
    {
        const QByteArray damaged = "branchline-graph 1\n<<<<<<< ours\n";
        GraphDriver graph({{"a.nld", kStory}, {"branchline.graph", damaged}}, "a.nld");
        QVERIFY(graph.error().contains("branchline.graph, line 2"));
        graph.drag(graph.header("Road"), graph.emptySpot());
        graph.press("Ctrl+S");
        QCOMPARE(graph.onDisk("branchline.graph"), damaged);
    }

    void exportsPicturesInWhichTextStaysText()
    {
        GraphDriver graph({{"a&b.nld", "= <b>&amp;\nHello.\n-> Two\n= Two\n"}}, "a&b.nld");
        for (const char *name : {"map.svg", "map.png", "map.pdf", "map.txt"}) {
            graph.answerFile(graph.path(name));
            graph.trigger("graphExport");
        }
        QTRY_VERIFY(graph.error().contains(".svg, .png or .pdf"));
        QVERIFY(graph.onDisk("map.pdf").startsWith("%PDF"));
        const QImage image(graph.path("map.png"));
        const Colours &colours = graph.shell().colours();
        QCOMPARE(image.size(), (graph.view().scene().bounds.size() * 2).toSize() + QSize(128, 128));
        QCOMPARE(image.pixelColor(4, 4), colours.canvas);
        QCOMPARE(image.pixelColor(340, 80), colours.panel);

        QStringList texts;
        QXmlStreamReader svg(graph.onDisk("map.svg"));
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && (svg.name() == u"text" || svg.name() == u"title"))
                texts << svg.readElementText();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY2(texts.contains("<b>&amp;") && texts.contains("Hello.") && texts.contains("a&b.nld"),
                 qPrintable(texts.join('|')));
    }

    void keepsTheOldPictureWhereverPaintingIsStopped()
    {
        GraphDriver graph({{"a.nld", kStory}, {"map.svg", "old"}, {"map.png", "old"}, {"map.pdf", "old"}}, "a.nld");
        graph.map();
        for (const char *name : {"map.svg", "map.png", "map.pdf"}) {
            int stopAt = 0;
            for (bool isStopped = true; isStopped; ++stopAt) {
                int asked = 0;
                QVERIFY(writePicture(graph.view().map(), lightColours(), graph.path(name),
                                     [&](double) { return asked++ < stopAt; }));
                isStopped = asked > stopAt;
                QCOMPARE(graph.onDisk(name) == "old", isStopped);
            }
            QVERIFY(stopAt > 2);
        }
    }
};

QTEST_MAIN(GraphReadingTest)
#include "graph_reading_test.moc"
