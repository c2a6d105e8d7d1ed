#include "core/story/lookup.h"
#include "core/text/unicode.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/playtest/plot_view.h"
#include "widgets/playtest/row_list.h"

#include <QMenu>
#include <QTabWidget>
#include <QTableWidget>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

const QByteArray kFerry = "# character Mara\n"
                          "# var gold = 3\n"
                          "= Landing\n"
                          "Mara: <b>Hello</b>?\n"
                          "-> Haggle\n"
                          "= Haggle\n"
                          "Five coins.\n"
                          "* Pay # if gold >= 5 #\n"
                          "\tAboard.\n"
                          "* Work # once #\n"
                          "\t# set gold += 2\n"
                          "\t-> Song\n"
                          "\t-> Haggle\n"
                          "* Fight\n"
                          "\t# effect RECOIL 25; BRN 50%; DEF@YOU-1\n"
                          "\t# if gold < 0\n"
                          "\t\tIn debt.\n"
                          "= Song\n"
                          "La.\n"
                          "<-\n";

class App : public WindowFixture
{
public:
    explicit App(const QByteArray &story = kFerry, const QByteArray &moves = "Ember: BRN 10%\nSlam: RECOIL ME.HP / 4\n")
        : WindowFixture({{"branchline.json", "{}"}, {"ferry.nld", story}, {"a.moves", moves}}, "ferry.nld")
    {
        window().resize(1500, 1000);
    }

    /// Each row as a screen reader has it, one a line.
    [[nodiscard]] QString shown(const char *list = "transcript") const
    {
        const QAbstractItemModel *model = find<RowList>(list).model();
        QString text;
        for (int row = 0; row < model->rowCount(); ++row)
            text += model->index(row, 0).data().toString() + u'\n';
        return text;
    }

    /// The last row that has this in it.
    [[nodiscard]] QModelIndex rowWith(const QString &text, const char *list) const
    {
        const QAbstractItemModel *model = find<RowList>(list).model();
        for (int row = model->rowCount(); row-- > 0;) {
            if (model->index(row, 0).data().toString().contains(text))
                return model->index(row, 0);
        }
        qFatal("No row has '%s' in:\n%s", qPrintable(text), qPrintable(shown(list)));
    }

    void click(const QString &text, const char *list = "transcript") const
    {
        auto &view = find<RowList>(list);
        view.scrollTo(rowWith(text, list));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(rowWith(text, list)).center());
    }

    void command(const QString &label, const QString &text, const char *list = "transcript") const
    {
        const ListRow row = find<RowList>(list).rows()[rowWith(text, list).row()];
        const auto found = std::ranges::find(row.commands, label, &ListRow::Command::label);
        QVERIFY(found != row.commands.end());
        found->run();
    }

    void enter(const QString &text, const QString &value, const char *list = "state")
    {
        click(text, list);
        type(value + u'\n');
        QCoreApplication::processEvents();
    }

    /// The text of the lines that have a mark.
    [[nodiscard]] QStringList marked(Mark mark) const
    {
        const std::string_view all = workspace().text(shell().currentFile());
        QStringList lines;
        for (const Range range : editor().marks(mark))
            lines.append(toQString(trimmed(Range{lineStart(all, range.begin), lineEnd(all, range.begin)}.in(all))));
        return lines;
    }

    [[nodiscard]] QString playingNode() const
    {
        const PlayTrail &trail = shell().playTrail();
        return trail.playing == kNone ? QString() : toQString(trail.snapshot->story.nodes[trail.playing].name);
    }

    void write(std::string_view after, const QString &text)
    {
        editor().setFocus();
        placeCaretAfter(after);
        type(text);
        analysed();
    }
};

} // namespace

class PlaytestTest : public QObject
{
    Q_OBJECT
private slots:
    void playsAnUntitledFileThatIsInFront()
    {
        App app;
        app.press("Ctrl+N");
        app.type("A thought.");
        app.press("F5");
        QVERIFY2(app.shown().contains("A thought."), qPrintable(app.shown()));
    }

    void showsFightersOnlyInAStoryThatHasThem()
    {
        App app("# var gold = 3\nHello.\n", "");
        app.press("F5");
        QVERIFY2(app.shown("state").startsWith("gold · 3\nWatches"), qPrintable(app.shown("state")));
    }

    void playsByClickAndByNumber()
    {
        App app;
        app.press("F5");
        QVERIFY(app.shown().endsWith(
            "Mara · <b>Hello</b>?\nFive coins.\nPay · gold is 3, needs ≥ 5\n1 · Work\n2 · Fight\n"));
        QCOMPARE(app.marked(Mark::Playing), QStringList{"Five coins."});
        QCOMPARE(app.playingNode(), "Haggle");

        app.type("1");
        QVERIFY(app.shown().contains("gold  3 → 5 · ferry.nld:11"));
        QVERIFY(app.shown().endsWith("1 · Pay\nWork · once only, and already picked\n2 · Fight\n"));
        QVERIFY(app.marked(Mark::Played).contains("La."));

        app.click("Fight");
        QVERIFY(app.shown("state").contains("ME · 75 / 100\nYOU · 100 / 100\n"));
        QVERIFY(app.shown("state").contains("YOU.stage.DEF · -1"));
        const bool burns = app.shown("state").contains("YOU.BRN · true");
        app.click("YOU.BRN 50%");
        QCOMPARE(app.shown("state").contains("YOU.BRN · true"), !burns);

        app.trigger("restartPlay");
        QVERIFY(app.shown("state").contains("ME · 100 / 100"));
        app.click("Pay");
        QVERIFY(app.shown().contains("Pay · forced\nAboard."));
        app.trigger("stopPlay");
        QVERIFY(app.marked(Mark::Played).isEmpty());
    }

    void stepsGoesBackAndOpensTheSource()
    {
        App app;
        app.press("F10");
        QCOMPARE(app.marked(Mark::Playing), QStringList{"Mara: <b>Hello</b>?"});
        app.press("F11");
        app.type("1");
        app.press("Shift+F11");
        QVERIFY(app.shown("state").contains("gold · 3"));
        app.click("Five coins.");
        QCOMPARE(app.editor().positionOf(app.shell().caret()).line, 7U);
        app.command("Go Back to Here", "Hello");
        QVERIFY(!app.shown().contains("Five coins."));
    }

    void startsAtTheCaretOrItsNode()
    {
        App app;
        app.placeCaretAfter("Aboard");
        app.trigger("playFromCaret");
        QVERIFY(app.shown().contains("Haggle\nAboard.\n"));
        app.trigger("playFromNode");
        QVERIFY(app.shown().contains("Haggle\nFive coins.\n"));
    }

    void pausesAtBreakpointsThatFollowTheText()
    {
        App app;
        app.placeCaretAfter("La.");
        app.press("F9");
        app.write("= Landing", "\nDusk.");
        QCOMPARE(app.marked(Mark::Breakpoint), QStringList{"La."});
        app.press("F5");
        app.command("Pause When It Changes", "gold", "state");
        app.type("1");
        QVERIFY(app.shown().contains("a variable has changed"));
        app.press("F11");
        QCOMPARE(app.marked(Mark::Playing), QStringList{"La."});
        QVERIFY(app.shown("state").contains("Haggle · ferry.nld:13"));
    }

    void editsAndWatchesTheState()
    {
        App app;
        app.press("F5");
        app.enter("gold", "9");
        QVERIFY(app.shown().contains("gold  3 → 9 · by you\n1 · Pay"));
        app.enter("Watch an expression", "gold * 2");
        QVERIFY(app.shown("state").contains("gold * 2 · 18"));
        app.enter("Seed", "many");
        QVERIFY(app.error().contains("whole number"));

        app.answerText("Rich & idle");
        app.trigger("saveStartingState");
        QCOMPARE(app.workspace().text("branchline.states"), "branchline states 1\nstate: Rich & idle\nset: gold | 9\n");
        app.press("F5");
        QVERIFY(app.shown("state").contains("gold · 3"));
        auto &menu = app.find<QMenu>("startingStates");
        emit menu.aboutToShow();
        QCOMPARE(menu.actions()[1]->text(), "Rich && idle");
        menu.actions()[1]->trigger();
        QVERIFY(app.shown().contains("1 · Pay"));
    }

    void anEditKeepsThePlace()
    {
        App app;
        app.press("F5");
        app.type("11");
        app.write("Five coins.", " Or swim.");
        QVERIFY(app.shown().contains("Five coins. Or swim.\n› · Pay\nAboard."));
        QVERIFY(app.editor().hasFocus());
        app.write(">= 5", "0");
        QVERIFY(app.shown().contains("“Pay” is now hidden: gold is 5, needs ≥ 50."));
        app.write(">= 50", "\b");
        QVERIFY(app.shown().contains("Aboard."));
    }

    void showsOnePageOfALoopWithNoEnd()
    {
        App app("= A\nRound.\n-> A\n");
        app.press("F5");
        QVERIFY(app.shown().contains("may have no end"));
        app.press("F11");
        QVERIFY(app.shown().contains("A million steps"));
        QVERIFY(app.find<RowList>("transcript").rows().size() < 200);
        app.command("Show the Beginning", "earlier");
        QVERIFY(app.shown().startsWith("▸ · ferry · A\nRound."));
    }

    void showsTheOddsOfAnEffectAsItIsTyped()
    {
        App app;
        app.placeCaretAfter("RECOIL");
        QVERIFY(app.shown("state").startsWith("Odds of the effect on line 15\nME −25 HP, YOU −1 DEF · 50%\n"));
        app.write("BRN 5", "\b2");
        QVERIFY(app.shown("state").contains("ME −25 HP, YOU BRN, YOU −1 DEF · 20%\n"));

        app.shell().showFile("a.moves");
        app.placeCaretAfter("Slam");
        app.find<QTabWidget>("playtestTabs").setCurrentIndex(1);
        app.enter("ME · 100", "42", "odds");
        QVERIFY(app.shown("odds").contains("ME.HP / 4 · 10.5\nfraction dropped · 10\nME.HP · 42 → 32"));
        app.find<QTabWidget>("effectPages").setCurrentIndex(1);
        QCOMPARE(app.find<PlotView>().points().back().change, -25);
        app.find<QTabWidget>("effectPages").setCurrentIndex(2);
        const auto &table = app.find<QTableWidget>("moves");
        QCOMPARE(table.item(0, 2)->text(), "10%");
        QCOMPARE(table.item(1, 1)->text(), "−10");
    }

    void playsToTheCaretOrSaysWhyNot()
    {
        App app;
        app.placeCaretAfter("Aboard");
        app.trigger("playToHere");
        QTRY_VERIFY(app.shown().contains("› · Pay\nAboard."));

        app.placeCaretAfter("In debt");
        app.trigger("playToHere");
        QTRY_VERIFY(app.shown("findings").contains("“if gold < 0” never lets a player through. · ferry.nld:16"));
    }

    void exploresAndReplaysAProblem()
    {
        App app("= A\nWell?\n* Ask # once #\n\t-> A\n= B\nUnused.\n");
        app.trigger("explore");
        QTRY_VERIFY(app.shown("findings").contains("DeadEnd"));
        QVERIFY(app.shown("findings").contains("No player can reach this\n▲ · Unused. · ferry.nld:6"));
        QCOMPARE(app.shell().playHeat().heat, (std::vector<float>{1, 0}));
        app.click("DeadEnd", "findings");
        QVERIFY(app.shown().contains("› · Ask\nWell?\nAsk · once only, and already picked\n■ · The end"));
    }

    void aSearchCanBeCancelled()
    {
        App app("= A\n* More\n\t# set n += 1\n\t-> A\n* Go # if n = 2000000000 #\n");
        app.trigger("explore");
        app.click("Cancel", "findings");
        QVERIFY(app.shown("findings").contains("Explore now"));
        // The next search waits for the thread, so its result comes after any of the first.
        app.placeCaretAfter("More");
        app.trigger("playToHere");
        QTRY_VERIFY(app.shown().contains("1 · More"));
        QVERIFY(app.shell().playHeat().heat.empty());
    }

    void savesAPlaythroughAndAcceptsADifference()
    {
        App app;
        app.press("F5");
        app.type("11");
        app.answerText("Honest");
        app.trigger("savePlaythrough");
        QTRY_VERIFY(app.shown("playthroughs").contains("Honest · Plays as saved."));
        QVERIFY(app.onDisk("playthroughs/Honest.playthrough").endsWith("line: Aboard.\nend\nfinal: gold | 5\n"));

        app.trigger("showCoverage");
        QTRY_VERIFY(app.marked(Mark::Uncovered).contains("* Fight"));
        QVERIFY(app.marked(Mark::Covered).contains("Aboard."));
        QCOMPARE(app.shell().playHeat().coverage, (std::vector<float>{1, 4 / 6.0F, 1}));

        app.write("La.", " Di da.");
        QTRY_VERIFY(app.shown("playthroughs").contains("− · line: La.\n+ · line: La. Di da."));
        app.click("Accept", "playthroughs");
        QTRY_VERIFY(app.shown("playthroughs").contains("Plays as saved."));
        QVERIFY(app.onDisk("playthroughs/Honest.playthrough").contains("Di da."));
    }
};

QTEST_MAIN(PlaytestTest)
#include "playtest_test.moc"
