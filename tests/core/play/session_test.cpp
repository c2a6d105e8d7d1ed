#include "core/play/playthroughs/playthrough.h"
#include "core/play/playthroughs/starting_states.h"
#include "core/play/session/play_point.h"
#include "core/play/session/watch.h"
#include "core/play/session/wording.h"
#include "core/play/session/workings.h"
#include "core/story/lookup.h"
#include "core/text/unicode.h"
#include "tests/support/core/stories.h"

#include <QTest>

#include <rapidcheck.h>

using namespace branchline;
using namespace branchline::test;

namespace {

using Pace = Session::Pace;
using Status = Session::Status;

SnapshotPtr storyOf(const QString &text)
{
    return snapshotOf({{"a.nld", text.toStdString()}});
}

/// A session that has begun, and has run to its first choice.
struct Played : Session {
    explicit Played(const QString &text, Pace pace = Pace::Choice) : Session(storyOf(text))
    {
        begin(story().startNode());
        run(pace);
    }

    void choose(std::string_view text)
    {
        for (const Option &option : options()) {
            if (option.text == text) {
                pick(option.arm);
                run(Pace::Choice);
                return;
            }
        }
        QFAIL("There is no such option");
    }
};

/// The lines, and `>` before each pick.
QString said(const Session &session)
{
    QStringList texts;
    for (const Entry &entry : session.transcript()) {
        if (const auto *line = entry.as<Entry::Said>())
            texts.append(toQString(line->text));
        else if (const auto *picked = entry.as<Entry::Picked>())
            texts.append(u'>' + toQString(picked->text));
    }
    return texts.join(u' ');
}

template <typename T>
std::size_t lastOf(const Session &session)
{
    std::size_t index = session.transcript().size();
    while (!session.transcript().at(--index).as<T>()) {
    }
    return index;
}

QString watched(const Session &session, std::string_view expression)
{
    const Result<Value> value = watchedValue(session, expression);
    return value ? valueText(*value) : value.error().message;
}

const QString kInn =
    "# var gold = 3\n= Hall\nOne.\nTwo.\n* Work\n\t# set gold += 2\n\t-> Hall\n* Buy # if gold >= 5 #\n\tSold.\n\t-> Yard\n* Leave\n= Yard\nThree.\n* Stay\n";
const QString kDice =
    "# var n = 0\n= A\nRoll ${random(1, 1000)}.\n# effect BRN 50%; FLINCH 50%\n# if ask(\"rain\")\n\tWet | \\ wet.\n* Again # if random(1, 9) > 1 #\n\t# set n += 1\n\t-> B\n\t-> A\n* Rich # if n > 2 #\n* Sit\n\t-> A\n= B\nAside.\n* Never # if n < 0 #\n\tForced.\n<-\n";

/// Does any one thing that a designer can.
void doSomething(Session &session)
{
    const auto below = [](std::size_t count) {
        return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
    };
    const std::size_t entry = below(session.transcript().size());
    const std::vector<Session::Option> options = session.options();
    const std::size_t kind = below(12);
    if (kind < 5 && !options.empty())
        session.pick(options[below(options.size())].arm);
    else if (kind == 5)
        session.adjust(Act::Set{"n", static_cast<double>(below(5))});
    else if (kind == 6)
        session.adjust(below(2) == 0 ? Act::What(Act::Answer{"rain", {false, true}})
                                     : Act::Seed{static_cast<std::uint32_t>(below(99))});
    else if (kind == 7)
        session.back(below(2) == 0 ? Pace::Line : Pace::Choice);
    else if (kind == 8)
        session.backTo(entry);
    else if (session.transcript()[entry].as<Entry::Rolled>())
        session.forceRoll(entry, 1);
    else if (session.transcript()[entry].as<Entry::Hidden>())
        session.forceHidden(entry);
    else if (session.status() == Status::Over)
        session.begin(session.story().startNode());
    if (below(4) > 0)
        session.run(below(2) == 0 ? Pace::Line : Pace::Choice);
}

} // namespace

class SessionTest : public QObject
{
    Q_OBJECT
private slots:
    void stepsByLineAndGoesBack()
    {
        Played session(kInn, Pace::Line);
        QCOMPARE(said(session), "One.");
        session.run(Pace::Line);
        QCOMPARE(said(session), "One. Two.");
        QVERIFY(session.back(Pace::Line));
        QCOMPARE(said(session), "One.");
        session.run(Pace::Choice);
        session.choose("Work");
        QCOMPARE(watched(session, "gold"), "5");
        QVERIFY(session.back(Pace::Choice));
        QCOMPARE(session.status(), Status::Choosing);
        QCOMPARE(watched(session, "gold"), "3");
        QVERIFY(!session.back(Pace::Choice));
    }

    void goingBackRestoresTheDice()
    {
        Played session(kDice);
        const std::size_t firstLine = lastOf<Entry::Said>(session);
        session.choose("Sit");
        const PlayState state = session.state();
        const QString transcript = said(session);
        session.backTo(firstLine);
        session.run(Pace::Choice);
        session.choose("Sit");
        QCOMPARE(said(session), transcript);
        QVERIFY(session.state() == state);
    }

    void saysWhyAnOptionIsHidden_data()
    {
        QTest::addColumn<QString>("guard");
        QTest::addColumn<QString>("reason");
        QTest::newRow("a bound") << "gold >= 5" << "gold is 3, needs ≥ 5";
        QTest::newRow("turned round") << "5 < gold" << "gold is 3, needs > 5";
        QTest::newRow("negated") << "not (gold < 4)" << "gold is 3, needs ≥ 4";
        QTest::newRow("two variables") << "gold = price * 2" << "gold is 3, needs price * 2 (8)";
        QTest::newRow("only the part that fails") << "gold > 1 and key" << "key is false";
        QTest::newRow("every way out") << "key or name = \"Bo\"" << "key is false; name is \"Al\", needs \"Bo\"";
        QTest::newRow("a query") << "not ask(\"is it ${name}\")" << "“is it Al” is true";
        QTest::newRow("chance") << "random(1, 6) > 6" << "left to chance: random(1, 6) > 6";
    }

    void saysWhyAnOptionIsHidden()
    {
        QFETCH(const QString, guard);
        QFETCH(const QString, reason);
        Played session("# var gold = 3\n# var price = 4\n# var key = false\n# var name = \"Al\"\n* Try # if " + guard +
                       " #\n\tIn.\n* Go\n");
        QCOMPARE(session.options()[0].whyHidden, reason);
        session.choose("Try");
        QCOMPARE(said(session), ">Try In.");
    }

    void aChangeOffersTheChoiceAfresh()
    {
        Played session(kInn);
        session.adjust(Act::Set{"gold", 9.0});
        QCOMPARE(session.options()[1].whyHidden, "");
        QCOMPARE(said(session), "One. Two.");
        session.back(Pace::Choice);
        QCOMPARE(session.options()[1].whyHidden, "gold is 3, needs ≥ 5");
    }

    void forcesOneRollAndKeepsTheOther()
    {
        Played session(kDice);
        const QString burn = watched(session, "YOU.BRN");
        for (const std::int64_t result : {1, 0}) {
            std::size_t flinch = lastOf<Entry::Applied>(session) + 2;
            session.forceRoll(flinch, result);
            session.run(Pace::Choice);
            QCOMPARE(watched(session, "YOU.FLINCH"), result == 1 ? "true" : "false");
            QCOMPARE(watched(session, "YOU.BRN"), burn);
        }
    }

    void pausesAtBreakpoints()
    {
        Played session(kInn);
        const StepId two = playPointAt(*session.snapshot(), 0, kInn.indexOf("Two.")).step;
        const Session::Breakpoints breakpoints{{two}, {"gold"}};
        session.pick(session.options()[0].arm);
        session.run(Pace::Choice, breakpoints);
        QCOMPARE(session.pause(), Session::Pause::VariableChanged);
        session.run(Pace::Choice, breakpoints);
        QCOMPARE(said(session), "One. Two. >Work One.");
        QCOMPARE(session.currentStep(), two);
        session.run(Pace::Choice, breakpoints);
        QCOMPARE(session.status(), Status::Choosing);
    }

    void followsAnEdit_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("transcript");
        QTest::addColumn<QString>("whyLost");
        const QString whole = "One. Two. >Work One. Two. >Buy Sold. Three.";
        QTest::newRow("an inserted option") << "* Work" << "* Sing\n\t-> Hall\n* Work" << whole << "";
        QTest::newRow("a reworded option") << "* Work" << "* Toil" << QString(whole).replace("Work", "Toil") << "";
        QTest::newRow("a renamed node") << "Hall" << "Hal" << whole << "";
        QTest::newRow("a reworded line") << "Sold." << "Yours." << QString(whole).replace("Sold", "Yours") << "";
        QTest::newRow("a stricter guard")
            << ">= 5" << ">= 6" << "One. Two. >Work One. Two." << "“Buy” is now hidden: gold is 5, needs ≥ 6.";
        QTest::newRow("new words and a guard")
            << "* Work" << "* Toil # if gold > 9 #" << "One. Two." << "“Toil” is now hidden: gold is 3, needs > 9.";
        QTest::newRow("a deleted option") << "* Work\n\t# set gold += 2\n\t-> Hall\n"
                                          << "" << "One. Two." << "“Work” is no longer an option here.";
        QTest::newRow("an early end") << "Two." << "# end" << "One."
                                      << "The conversation now ends before it offers “Work”.";
    }

    void followsAnEdit()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, transcript);
        QFETCH(const QString, whyLost);
        Played session(kInn);
        session.choose("Work");
        session.choose("Buy");
        const QString before = said(session);
        session.reload(storyOf(QString(kInn).replace(from, to)));
        QCOMPARE(said(session), transcript);
        QCOMPARE(session.whyLost(), whyLost);
        session.reload(storyOf(kInn));
        QCOMPARE(said(session), before);
    }

    void keepsItsLineThroughAnEdit()
    {
        Played session(kInn, Pace::Line);
        session.reload(storyOf(QString(kInn).replace("One.", "Zero.\nHalf.\nOne!")));
        QCOMPARE(said(session), "Zero. Half. One!");
    }

    void pausesInALoopWithNoEnd()
    {
        Played session("= A\nRound.\n-> A\n");
        QCOMPARE(session.pause(), Session::Pause::LongRun);
        session.reload(storyOf("= A\nRound!\n-> A\n"));
        QVERIFY(session.stepsRun().size() <= 2 * kLongRun);
        session.reload(storyOf("= A\nRound!\n* Out\n"));
        QCOMPARE(session.status(), Status::Choosing);
    }

    void aLongRunSurvivesASlipInTheText()
    {
        const QString text = "* Count\n= A\n# set n += 1\n# if n < 9000\n\t-> A\n* Done\nBye.\n";
        Played session(QString(text).replace("* Count\n", "* Count\n\t-> A\n"));
        session.choose("Count");
        session.run(Pace::Choice);
        session.choose("Done");
        session.reload(storyOf(text));
        QVERIFY(!session.whyLost().isEmpty());
        session.reload(storyOf(QString(text).replace("* Count\n", "* Count\n\t-> A\n")));
        QCOMPARE(said(session), ">Count >Done Bye.");
    }

    void watchesAnyExpression()
    {
        Played session(kInn);
        session.choose("Work");
        QCOMPARE(watched(session, "visits(\"Hall\") * 10 + gold"), "25");
        QCOMPARE(watched(session, "ask(\"rain\") ? \"wet\" : \"dry\""), "\"wet\"");
        QCOMPARE(watched(session, "silver + 1"), "There is no variable “silver”.");
        QVERIFY(!watchedValue(session, "gold +"));
        QVERIFY(!watchedValue(session, "gold / 0"));
    }

    void whateverWasDoneIsSavedAndReloadedExactly()
    {
        const SnapshotPtr snapshot = storyOf(kDice);
        QVERIFY(rc::check([&] {
            Session session(snapshot);
            session.begin(session.story().startNode());
            for (int count = *rc::gen::inRange(0, 30); count > 0; --count)
                doSomething(session);
            const PlayState state = session.state();
            const std::string text = playthroughText(session);
            RC_LOG() << text;
            RC_ASSERT(replayPlaythrough(snapshot, text).verdict == Replay::Verdict::Same);
            session.reload(snapshot);
            RC_ASSERT(playthroughText(session) == text);
            RC_ASSERT(session.state() == state);
        }));
    }

    void storesStartingStates()
    {
        Played session(kInn);
        session.adjust(Act::Set{"gold", " a | \"b\" \\\n"});
        session.adjust(Act::Answer{"rain", {false}});
        session.adjust(Act::Seed{4294967295});
        const auto states = readStartingStates(writeStartingStates({{"Odd | one", startingStateOf(session)}}));
        QVERIFY(states);
        const Session again(session.snapshot(), states->at("Odd | one"));
        QVERIFY(again.state().variables == session.state().variables);
        QCOMPARE(again.seed(), 4294967295U);
        QCOMPARE(watched(again, "ask(\"rain\")"), "false");
        QVERIFY(readStartingStates("branchline states 2\n").error().message.contains("newer"));
        QVERIFY(readStartingStates("branchline states 1\nset: gold | 1\n").error().message.startsWith("Line 2"));
    }

    void refusesANameThatIsNoFileName()
    {
        QCOMPARE(*playthroughPath(" The poor way "), "playthroughs/The poor way.playthrough");
        for (const char *name : {"../up", "a/b", ".hidden", "what?", "NUL", " "})
            QVERIFY2(!playthroughPath(name), name);
    }

    void worksOutAnEffect()
    {
        const SnapshotPtr snapshot = snapshotOf(
            {{"a.nld", "# var damage = 30\nHi.\n"}, {"b.moves", "Struggle: RECOIL ME.HP > 50 ? 25% : 2; BRN 10%\n"}});
        const Story &story = snapshot->story;
        const Span actions = effectAt(*snapshot, snapshot->project.fileAt("b.moves"), 3)->actions;
        const PlayState state = initialState(story);

        QStringList expected;
        for (const Expectation &expectation : expectationsOf(*outcomesOf(story, actions, state)))
            expected.append(expectationText(story, expectation));
        QCOMPARE(expected, QStringList({"ME −7 HP", "YOU BRN 10%"}));

        QStringList steps;
        for (const Working &working : workingsOf(story, actions, state))
            steps.append(working.what + ": " + working.result);
        for (const char *step :
             {"ME.HP > 50: true", "damage: 30", "fraction dropped: 7", "ME.HP: 100 → 93", "chance: 10%"})
            QVERIFY2(steps.contains(step), qPrintable(steps.join(u'\n')));

        const VariableId health = builtin::hp(Fighter::Me);
        const std::vector<PlotPoint> plot = plotOf(story, actions, state, health, health);
        QCOMPARE(plot.size(), 101U);
        QCOMPARE(QList<double>({plot[0].change, plot[1].change, plot[50].change, plot[51].change}),
                 QList<double>({0, -1, -2, -7}));
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
