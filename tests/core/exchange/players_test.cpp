#include "core/story/lookup.h"
#include "core/text/unicode.h"
#include "tests/support/core/chance_story.h"
#include "tests/support/core/engines.h"
#include "tests/support/core/transcript_cases.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <cmath>

using namespace branchline;
using namespace branchline::test;

namespace {

constexpr int kRandomStories = 60;

/// What the C++ player does on a way, and the job that must give the same.
class Witness : public Interpreter
{
public:
    /// With `picks`, that many more options are picked at random once the way's have run out.
    Witness(QString title, const Story &story, const Way &way, int events, int picks = 0)
        : name(std::move(title)), job{exportOf(story), way, {}, events}
    {
        WayPlayer play(story, way);
        m_answerer = std::exchange(play.player().surroundings().interpreter, this);
        // Scripts and command lines may spell a name loosely. Games may not.
        job.way.set.clear();
        for (const auto &[variable, value] : way.set)
            job.way.set[std::string(story.variables[findVariable(story, variable)].name)] = value;
        if (const NodeId start = findNode(story, way.start, story.start); start != kNone)
            job.way.start = qualifiedName(story, start, kNone);

        for (std::uint32_t dice = way.seed; events-- > 0;) {
            const auto event = play.next();
            if (!event)
                break;
            record(play.player(), *event);
            const auto *choice = event->as<ChoiceEvent>();
            if (event->isLast() || (choice && !play.picked() && picks-- == 0))
                break;
            if (choice && !play.picked()) {
                job.way.choices.push_back(1 + static_cast<std::size_t>(nextRandom(dice) * choice->options.size()));
                play.player().choose(job.way.choices.back() - 1);
            }
        }
    }

    QString name;
    EngineJob job;
    QStringList transcript;
    QJsonArray details;
    /// The dice and the variables after each event.
    std::vector<std::pair<qint64, QJsonObject>> states;

private:
    void note(const char *kind, const GameCall &call)
    {
        QJsonArray detail{kind, toQString(call.text)};
        for (const Value &word : call.arguments)
            detail.append(jsonOf(word));
        details.append(detail);
    }

    Value answer(const GameCall &query) override
    {
        note("query", query);
        return job.answers.emplace_back(m_answerer->answer(query));
    }

    void record(const Player &player, const Event &event)
    {
        const Story &story = player.story();
        if (const auto *command = event.as<CommandEvent>())
            note("command", command->command);
        if (const auto *effect = event.as<EffectEvent>()) {
            QJsonArray detail{"effect"};
            for (const Change &change : effect->changes)
                detail << toQString(story.variables[change.variable].name) << jsonOf(change.before)
                       << jsonOf(change.after);
            details.append(detail);
        }
        QJsonObject variables;
        for (VariableId id = 0; id < story.variables.size(); ++id) {
            if (id < builtin::kCount || story.variables[id].isUsed())
                variables[toQString(story.variables[id].name)] = jsonOf(player.state().variables[id]);
        }
        states.emplace_back(player.state().dice, variables);
    }

    Interpreter *m_answerer = nullptr;
};

std::vector<Witness> transcriptWitnesses()
{
    std::vector<Witness> all;
    for (const TranscriptCase &story : transcriptCases()) {
        const SnapshotPtr snapshot = snapshotOf(story.files);
        // A story with errors has no export.
        for (const auto &play : snapshot->hasErrors() ? std::vector<TranscriptCase::Play>() : story.plays)
            all.emplace_back(story.name, snapshot->story, play.way, 1000).transcript = play.transcript;
    }
    return all;
}

std::vector<Witness> randomWitnesses()
{
    std::vector<Witness> all;
    for (std::uint32_t seed = 0; seed < kRandomStories; ++seed) {
        const SnapshotPtr snapshot = snapshotOf({{"story.nld", chanceStory(seed)}});
        if (snapshot->hasErrors())
            qFatal("Story %u has errors: %s", seed, qPrintable(diagnosticsOf(*snapshot, Severity::Error).join(u' ')));
        Way way{.answers = {{"has key 2", {false, 2.5, true, 0.0, true, false}}, {"can", {true, false, "yes"}}},
                .seed = seed * 2'654'435'761U,
                .then = {"N3", "story::", "story::N2"}};
        Witness &witness = all.emplace_back(QStringLiteral("Story %1").arg(seed), snapshot->story, way, 40, 40);
        way.choices = witness.job.way.choices;
        witness.transcript = transcriptOf(snapshot->story, way, witness.job.events);
    }
    return all;
}

QByteArray exportOf(const std::string &text)
{
    return test::exportOf(snapshotOf({{"story.nld", text}})->story);
}

QString shown(const QJsonValue &value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
}

QStringList withoutAdditions(QStringList transcript)
{
    transcript.removeIf([](const QString &line) { return line.startsWith("Added"); });
    return transcript;
}

} // namespace

/// The JavaScript and C# players against the C++ one.
class PlayersTest : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("engine");
        QTest::newRow("JavaScript") << static_cast<int>(Engine::JavaScript);
        if (kHasPlayerTools)
            QTest::newRow("CSharp") << static_cast<int>(Engine::CSharp);
    }

    void playsEveryTranscript()
    {
        static const std::vector<Witness> witnesses = transcriptWitnesses();
        QVERIFY(witnesses.size() > 20);
        compareWith(witnesses);
    }

    void playsRandomStoriesAsTheCppPlayerDoes() { compareWith(m_random); }

    void savesLoadAfterLinesWereAddedEverywhere()
    {
        std::vector<EngineJob> jobs;
        std::vector<const Witness *> witnesses;
        for (std::uint32_t seed = 0; seed < kRandomStories; ++seed) {
            const Witness &witness = m_random[seed];
            EngineJob job = witness.job;
            job.events *= 10;
            job.rewritten = exportOf(chanceStory(seed, true));
            for (job.rewrittenAt = static_cast<int>(seed % 7); job.rewrittenAt < witness.transcript.size();
                 job.rewrittenAt += 7) {
                jobs.push_back(job);
                witnesses.push_back(&witness);
            }
        }
        const auto plays = play(jobs);
        for (std::size_t at = 0; at < plays.size(); ++at) {
            const QStringList &expected = witnesses[at]->transcript;
            const QStringList found = withoutAdditions(plays[at].transcript).mid(0, expected.size());
            const QString name = QStringLiteral("%1 at %2").arg(witnesses[at]->name).arg(jobs[at].rewrittenAt);
            QCOMPARE(QStringList(name) + found, QStringList(name) + expected);
            QCOMPARE(plays[at].losses, QStringList());
        }
    }

    void savesOutliveRewriting()
    {
        const std::string story = "= A\nOne.\n-> B\n-> B\n# set n += 1\nTwo ${n}.\n= B\nIn.\n* Go # once #\nOut.\n<-\n";
        const auto edited = [&story](const char *from, const char *to, int events) {
            return EngineJob{.story = exportOf(story),
                             .way = {.choices = {1}},
                             .rewritten = exportOf(toQString(story).replace(from, to).toStdString()),
                             .rewrittenAt = events};
        };
        const auto plays = play({edited("In.", "Inside.", 2), edited("Out.\n", "", 3), edited("One.", "Uno.", 5),
                                 edited("-> B\n-> B", "-> B\n# act\n-> B", 5), edited("B", "C", 3)});
        QCOMPARE(plays[0].transcript.join(u' '), "One. In. ? Go Out. Inside. Out. Two 1. .");
        QCOMPARE(plays[1].transcript.join(u' '), "One. In. ? Go In. In. Two 1. .");
        QVERIFY(plays[1].losses.join(u' ').contains("begins again"));
        QCOMPARE(plays[2].transcript.join(u' '), "One. In. ? Go Out. In. Out. Two 1. .");
        QCOMPARE(plays[3].transcript, plays[2].transcript);
        QCOMPARE(plays[4].transcript.join(u' '), "One. In. ? Go .");
        QVERIFY(plays[4].losses.join(u' ').contains("“story::B” is gone"));
    }

    void savesFollowARenamedNodeByItsLines()
    {
        const QByteArray story = exportOf("= A\n-> B\nBack.\n= B\nOne.\nTwo.\n<-\n");
        const auto plays =
            play({{.story = story, .rewritten = QByteArray(story).replace("\"B\"", "\"C\""), .rewrittenAt = 1}});
        QCOMPARE(plays[0].transcript.join(u' '), "One. Two. Back. .");
    }

    void aQueryThatThrowsIsAskedAgainWithTheSameDice()
    {
        const QByteArray story = exportOf("${random(1, 1000)} ${ask(\"name\")}\n");
        const auto plays = play({{story, {}, {"Ann"}}, {story, {}, {"throw", "Ann"}}, {story, {}, {"save"}}});
        QVERIFY(plays[0].transcript.value(0).endsWith(" Ann"));
        QCOMPARE(plays[1].transcript, plays[0].transcript);
        QCOMPARE(plays[1].details.size(), 2);
        QVERIFY(plays[2].transcript.value(0).startsWith("refused: While it answers a query"));
    }

    void printsAndSavesNumbersToTheBit()
    {
        std::vector<Value> numbers{5e-324, 0.9999999995, 0.99999999951, -1e-10, 9007199254740992.0, 4503599627370495.5};
        for (std::uint32_t dice = 1; numbers.size() < 900;) {
            const double digits = std::floor(nextRandom(dice) * 1e10);
            numbers.insert(numbers.end(),
                           {(digits + 0.5) / 1e9, -digits / 1024, digits / 7 * std::pow(10, dice % 24) / 1e18});
        }
        std::string text;
        Way way;
        for (const Value &number : numbers) {
            const std::string name = "v" + std::to_string(way.set.size());
            way.set[name] = number;
            text += "${" + name + "} ";
        }
        const SnapshotPtr snapshot = snapshotOf({{"story.nld", text}});
        static std::vector<Witness> witnesses{{"Numbers", snapshot->story, way, 2}};
        witnesses[0].transcript = transcriptOf(snapshot->story, way);
        compareWith(witnesses);
    }

    void aChoiceThatWaitsGetsItsNewOptions()
    {
        const auto saves = play({{.story = exportOf("* Old\n"), .reloads = true}})[0].saves;
        const QByteArray save = QJsonDocument(saves[0].toObject()).toJson();
        const auto plays = play({{.story = exportOf("* Other\nLine.\n* New\n* Old\n"), .save = save}});
        QCOMPARE(plays[0].transcript, QStringList("? New | Old"));
    }

    void marksHiddenOptionsAndLabelsEmptyOnes()
    {
        const QByteArray story = exportOf("# var gold = 2\n= A\n//@ shop\n* Pay ${gold + 3} # if gold > 4 #\n"
                                          "* Bet ${random(1, 6)} ${ask(\"odds\")} ${1 / (gold - 2)} # if false #\n"
                                          "* Ask # once #\n* Wait\n-> A\n");
        const SnapshotPtr sections =
            snapshotOf({{"a.bdlg", "[START]\nHi\n\nb, END, RETURN, START\n\n[b]\nGo\n\nOk\n\nEND\n"}});
        const auto plays = play({{.story = story, .way = {.choices = {1, 0}}, .reloads = true},
                                 {.story = test::exportOf(sections->story)}});
        QCOMPARE(plays[0].menus, QStringList({"hidden: Pay 5 @shop | hidden: Bet … … … | Ask | Wait",
                                              "hidden: Pay 5 @shop | hidden: Bet … … … | used: Ask | Wait"}));
        QCOMPARE(plays[0].transcript.back(), "refused: Option 0 is not on offer.");
        QCOMPARE(plays[0].details.size(), 0);
        QCOMPARE(plays[0].saves.last()["dice"], 0);
        QCOMPARE(plays[1].menus, QStringList("Go | (End the conversation) | (Go back) | (Go to START)"));
    }

    void stopsAtTheSameLimits()
    {
        const std::vector<std::string> stories{
            "= A\n# set n += 1\n# if n = 333334\n\tLast.\n# goto A\n",
            "= A\n# set n += 1\n# if n = 333333\n\tLast.\n# goto A\n",
            "= A\n# set n += 1\n# if n > 99999\n\tDeep ${n}.\n# if n < 0\n\t<-\n-> A\nBack.\n<-\n",
            "# var s = \"é\"\n= A\n# set s += s\n# set n += 1\n# if n > 21\n\tLong ${n}.\n# goto A\n",
        };
        std::vector<EngineJob> jobs;
        jobs.reserve(stories.size());
        for (const std::string &story : stories)
            jobs.push_back({exportOf(story)});
        const auto plays = play(jobs);
        for (std::size_t at = 0; at < stories.size(); ++at) {
            QCOMPARE(plays[at].transcript, transcriptOf(snapshotOf({{"story.nld", stories[at]}})->story));
            QVERIFY(plays[at].transcript.back().startsWith("error"));
        }
    }

    void readsWhatToolsMakeOfAnExportAndRefusesTheRest()
    {
        const QByteArray story = exportOf("Café 😀 \"${0.5}\" \\ /\n");
        const QByteArray tidied = QJsonDocument::fromJson(story).toJson().replace("\n", "\r\n");
        const QByteArray save =
            QJsonDocument(play({{.story = story, .reloads = true}})[0].saves[0].toObject()).toJson();
        const auto with = [](QByteArray json, const char *from, const char *to) { return json.replace(from, to); };
        const std::vector<std::pair<EngineJob, const char *>> cases{
            {{"\xEF\xBB\xBF" + tidied}, "Café 😀 \"0.5\" \\ /"},
            {{with(with(story, "é 😀", R"(\u00e9 \uD83D\ude00)"), "0.5", "5E-1")}, "Café 😀 \"0.5\" \\ /"},
            {{story.left(story.size() / 2)}, "refused: The story is not valid JSON"},
            {{story.chopped(12)}, "refused: The story is not valid JSON"},
            {{"[]"}, "refused: This is no Branchline story"},
            {{with(story, "\"version\":1", "\"version\":2")}, "refused: The story has version 2"},
            {{with(story, "\"variables\"", "\"other\"")}, "refused: The story is damaged: “variables”"},
            {{with(story, "\"line\"", "\"song\"")}, "refused: “story::(start)” has a step “song”"},
            {{with(story, "[0.5]", "[{\"op\":\"^\",\"args\":[1,2]}]")}, "refused: The story has an operator “^”"},
            {{with(story, "0.5", "null")}, "refused: The story is damaged: “value”"},
            {{with(story, "\"text\"", "\"other\"")}, "refused: The story is damaged: “text”"},
            {{story, {.start = "Nowhere"}}, "refused: There is no “Nowhere” to start at"},
            {{story, {.set = {{"gold", 1.0}}}}, "refused: There is no variable “gold”"},
            {{story, {.set = {{"damage", 1e300}}}}, "refused: “damage” takes"},
            {{.story = story, .save = story}, "refused: This is no Branchline save"},
            {{.story = story, .save = save.chopped(9)}, "refused: The save is not valid JSON"},
            {{.story = story, .save = with(save, "\"version\": 1", "\"version\": 2")},
             "refused: The save has version 2"},
            {{.story = story, .save = with(save, "\"dice\": 0", "\"dice\": -1")},
             "refused: The save is damaged: “dice”"},
            {{.story = story, .save = with(save, "\"above\"", "\"other\"")}, "refused: The save is damaged"},
        };
        std::vector<EngineJob> jobs;
        std::ranges::transform(cases, std::back_inserter(jobs), [](const auto &each) { return each.first; });
        const auto plays = play(jobs);
        for (std::size_t at = 0; at < cases.size(); ++at)
            QVERIFY2(plays[at].transcript.value(0).startsWith(cases[at].second),
                     qPrintable(plays[at].transcript.value(0)));
    }

private:
    static std::vector<EnginePlay> play(const std::vector<EngineJob> &jobs)
    {
        QFETCH_GLOBAL(const int, engine);
        return playIn(static_cast<Engine>(engine), jobs);
    }

    /// Straight through, and again through a save at every step. The saves of the two engines must be equal too.
    void compareWith(const std::vector<Witness> &witnesses)
    {
        std::vector<EngineJob> jobs;
        for (const Witness &witness : witnesses) {
            jobs.insert(jobs.end(), 2, witness.job);
            jobs.back().reloads = true;
        }
        const auto plays = play(jobs);
        for (std::size_t at = 0; at < plays.size(); ++at) {
            const Witness &witness = witnesses[at / 2];
            const auto named = [&witness](const QString &text) { return witness.name + ": " + text; };
            for (qsizetype line = 0; line < std::max(plays[at].transcript.size(), witness.transcript.size()); ++line)
                QCOMPARE(named(plays[at].transcript.value(line)), named(witness.transcript.value(line)));
            QCOMPARE(named(shown(plays[at].details)), named(shown(witness.details)));
            QCOMPARE(plays[at].losses, QStringList());
            if (!jobs[at].reloads)
                continue;
            for (qsizetype event = 0; event < std::ssize(witness.states); ++event) {
                const QJsonValue save = plays[at].saves[event];
                QCOMPARE(save["dice"].toInteger(), witness.states[event].first);
                QCOMPARE(named(shown(save["variables"])), named(shown(witness.states[event].second)));
            }
            QCOMPARE(named(shown(plays[at].saves)),
                     named(shown(m_saves.try_emplace(&witness, plays[at].saves).first->second)));
        }
    }

    const std::vector<Witness> m_random = randomWitnesses();
    std::map<const Witness *, QJsonArray> m_saves;
};

QTEST_GUILESS_MAIN(PlayersTest)
#include "players_test.moc"
