#include "tests/support/core/files.h"
#include "tests/support/core/stories.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

/// A project in a folder of its own, in which commands run.
class Folder
{
public:
    explicit Folder(const Files &files) { writeFiles(m_folder.path(), files); }
    explicit Folder(const std::string &story) : Folder(Files{{"a.nld", story}}) {}

    [[nodiscard]] QString path(const QString &relative) const { return m_folder.filePath(relative); }
    [[nodiscard]] Run run(const QStringList &arguments) const { return runCli(arguments, m_folder.path()); }
    [[nodiscard]] QJsonObject json(const QStringList &arguments) const
    {
        return QJsonDocument::fromJson(run(arguments + QStringList{"--format", "json"}).out).object();
    }

    /// To the line that has this text.
    [[nodiscard]] QJsonObject route(const QByteArray &text, const QString &file = "a.nld") const
    {
        const QByteArray source = readBytes(path(file));
        const qsizetype line = source.first(source.indexOf(text)).count('\n') + 1;
        return json({"route", ".", "--budget", "5000", "--to", file + u':' + QString::number(line)});
    }
    [[nodiscard]] QJsonObject explore() const { return json({"explore", ".", "--budget", "5000"}); }

    /// The events that `play` gives for a WAY.
    [[nodiscard]] QByteArray replay(const QJsonObject &way) const
    {
        const auto literal = [](const QJsonValue &value) {
            return QString(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1));
        };
        QStringList arguments{"play", ".", "--format", "json"};
        for (const QString key : {"choices", "rolls"}) {
            if (!way[key].toArray().isEmpty())
                arguments << "--" + key + u'=' + way[key].toVariant().toStringList().join(u',');
        }
        if (way.contains("start"))
            arguments << "--start" << way["start"].toString();
        for (const auto start : way["then"].toArray())
            arguments << "--then" << start.toString();
        for (const QString &name : way["set"].toObject().keys())
            arguments << "--set" << name + u'=' + literal(way["set"][name]);
        for (const QString &query : way["answers"].toObject().keys()) {
            for (const auto answer : way["answers"][query].toArray())
                arguments << "--answer" << query + u'=' + literal(answer);
        }
        return run(arguments).out;
    }

private:
    QTemporaryDir m_folder;
};

/// Such as "DeadEnd:3 7".
QString placesOf(const QJsonValue &list)
{
    QStringList places;
    for (const auto item : list.toArray()) {
        const QString code = item.toObject().value("code").toString();
        places.append((code.isEmpty() ? code : code + u':') + QString::number(item.toObject().value("line").toInt()));
    }
    return places.join(u' ');
}

std::string repeated(int count, const QString &pattern)
{
    QString text;
    for (int number = 0; number < count; ++number)
        text += pattern.arg(number);
    return text.toStdString();
}

const char *const kShop =
    "# var gold = 3\n= Shop\nWelcome.\n* Work # once #\n\t# set gold += 2\n\t-> Shop\n* Buy # if gold >= 5 #\n\tSold.\n* Leave\n";
const char *const kBuying =
    "branchline playthrough 1\nstart: a::\nline: Welcome.\npick: Work\nline: Welcome.\npick: Buy\nline: Sold.\nend\nfinal: gold | 5\n";

} // namespace

class SearchingTest : public QObject
{
    Q_OBJECT
private slots:
    void aRouteReplays_data()
    {
        QTest::addColumn<QByteArray>("story");
        QTest::addColumn<int>("choices");
        const auto row = [](const char *name, const std::string &story, int choices) {
            QTest::newRow(name) << QByteArray::fromStdString(story) << choices;
        };
        row("state", "# var n = 0\n= Hub\n* Wait\n\t# set n += 1\n\t-> Hub\n* Go # if n = 40 #\n\tGoal\n", 41);
        row("an extern",
            "# extern level = 1\n* Early # if level > 6 #\n* On\n# if level * 2 > 13 and level < 8\n\tGoal\n", 1);
        row("an extern between two whole numbers", "# extern x = 0\n# if x > 1 and x < 2\n\tGoal\n", 0);
        row("an extern that is spent", "# extern gold = 0\n# set gold -= 5\n# if gold >= 20\n\tGoal\n", 0);
        row("two externs compared", "# extern a = 0\n# extern b = 0\n# if a > b\n\tGoal\n", 0);
        row("a string that no statement sets", "# var job = \"none\"\n# if job = \"5\"\n\tGoal\n", 0);
        row("an undeclared variable", "# if weather = \"rain\" and not dry\n\tGoal\n", 0);
        row("a query that changes its mind", "# if ask(\"night\")\n\t# if not ask(\"night\")\n\t\tGoal\n", 0);
        row("a query for a number", "# set age = ask(\"age\")\n# if age = 42\n\tGoal\n", 0);
        row("chance", "${random(1, 6)}\n# effect CONF 10%; BRN 1%\n# if YOU.BRN and random(1, 100) = 77\n\tGoal\n", 0);
        row("a wide roll", "# if random(1, 1000000000) = 123456\n\tGoal\n", 0);
        row("the damage that the game deals", "# effect RECOIL 25%\n# if ME.HP < 50\n\tGoal\n", 0);
        row("many queries in one choice",
            repeated(60, "* O%1 # if ask(\"q%1\") #\n") + "* Last # if not ask(\"q0\") #\n\tGoal\n", 1);
        row("many flags that only colour lines",
            repeated(40, "* Yes\n\t# set f%1 = true\n* No\nNext.\n") + repeated(40, "# if f%1\n\tAh.\n") +
                "# if f3 and not f20 and f39\n\tGoal\n",
            40);
    }

    void aRouteReplays()
    {
        QFETCH(const QByteArray, story);
        QFETCH(const int, choices);
        const Folder folder(story.toStdString());
        const QJsonObject route = folder.route("Goal");
        QVERIFY(route["found"].toBool());
        QCOMPARE(route["choices"].toArray().size(), choices);
        QVERIFY(folder.replay(route).contains("\"text\":\"Goal\""));
    }

    void aProofNamesTheGuardsInTheWay_data()
    {
        QTest::addColumn<QByteArray>("story");
        QTest::addColumn<QString>("guards");
        QTest::newRow("too poor") << QByteArray(
                                         "# var gold = 3\n* Pay # if gold >= 5 #\n\t# set gold -= 5\n\tGoal\n* Go\n")
                                  << "2";
        QTest::newRow("ever poorer") << QByteArray("# var gold = 3\n# set gold -= 1\n# if gold > 5\n\tGoal\n") << "3";
        QTest::newRow("always elsewhere") << QByteArray("# set a = 1\n# if a = 1\n\tYes.\n# else\n\tGoal\n") << "2";
        QTest::newRow("a certain effect") << QByteArray("# effect BRN 100%\n# if not YOU.BRN\n\tGoal\n") << "2";
        QTest::newRow("beside a counter")
            << QByteArray(
                   "= A\n# set f = false\n* More\n\t# set n += 1\n\t-> A\n* Rich # if n > 9 #\n\t# if f\n\t\tGoal\n")
            << "7";
        QTest::newRow("a guard that no value of the game's meets")
            << QByteArray("# extern x = 0\nHi.\n# if x > 5 and x < 3\n\tGoal\n") << "3";
        QTest::newRow("nothing leads there") << QByteArray("Hello.\n= Old\nGoal\n") << "";
    }

    void aProofNamesTheGuardsInTheWay()
    {
        QFETCH(const QByteArray, story);
        QFETCH(const QString, guards);
        const QJsonObject route = Folder(story.toStdString()).route("Goal");
        QCOMPARE(route["found"], false);
        QCOMPARE(route["complete"], true);
        QCOMPARE(placesOf(route["guards"]), guards);
    }

    void claimsNoProofThatItDoesNotHave_data()
    {
        QTest::addColumn<QByteArray>("story");
        QTest::newRow("a far counter") << QByteArray(
            "= A\n* More\n\t# set n += 1\n\t-> A\n* Go # if n = 2000000000000000 #\n\tGoal\n");
        QTest::newRow("a share of a far counter") << QByteArray(
            "= A\n* More\n\t# set n += 1\n\t# set m = n / 1000000\n\t-> A\n* Go # if m > 9000000 #\n\tGoal\n");
        QTest::newRow("far visits") << QByteArray(
            "= A\n* More\n\t-> A\n* Go # if visits(\"A\") > 90000000 #\n\tGoal\n");
        QTest::newRow("a hard sum") << QByteArray("# extern x = 0\n# if x * x = 1522756 and x > 1\n\tGoal\n");
        QTest::newRow("a rare roll") << QByteArray("# if random(1, 1000000000) * 3 = 370368\n\tGoal\n");
        QTest::newRow("the game steps in")
            << QByteArray("# extern open = false\n# if not open\n\t# unlock door\n\t# if open\n\t\tGoal\n");
    }

    void claimsNoProofThatItDoesNotHave()
    {
        QFETCH(const QByteArray, story);
        const Folder folder(story.toStdString());
        QCOMPARE(folder.route("Goal")["found"], false);
        QCOMPARE(folder.route("Goal")["complete"], false);
        const QJsonObject found = folder.explore();
        QVERIFY(found["complete"] == false ||
                (found["unreached"].toArray().isEmpty() && placesOf(found["ifGameChanges"]) == "5"));
    }

    void tellsALaterConversationFromNone()
    {
        const Folder folder({{"a.nld", "# once\n\tFirst.\n# else\n\tAgain.\n# if met\n\tOf B.\n# if false\n\tNever.\n"},
                             {"b.nld", "Hi.\n# set met = true\n"}});
        const QJsonObject found = folder.explore();
        QCOMPARE(found["complete"], true);
        QCOMPARE(placesOf(found["later"]), "4 6");
        QCOMPARE(placesOf(found["unreached"]), "8");
        const QJsonObject route = folder.route("Of B.");
        QCOMPARE(route["found"], false);
        QVERIFY(folder.replay(route["later"].toObject()).contains("Of B."));
        QCOMPARE(folder.run({"explore", "."}).status, 0);
        QCOMPARE(folder.run({"explore", ".", "--deny-unreached"}).status, 1);
    }

    void beginsAtEveryEntry()
    {
        const Folder folder({{"a.nld", "Hi.\n= Side\nAside.\n"},
                             {"b.bdlg", "[START]\nHello.\n\nask\n\n[ask]\nWhy?\n\nBecause.\n\nEND\n"},
                             {"branchline.json", R"({"entries": ["a::Side"]})"}});
        QCOMPARE(folder.route("Aside.")["start"], "a::Side");
        QCOMPARE(folder.route("Why?", "b.bdlg").value("choices"), QJsonValue(QJsonArray()));
        QVERIFY(folder.replay(folder.route("Because.", "b.bdlg")).contains("Because."));
        QCOMPARE(placesOf(folder.explore()["unreached"]), "");
    }

    void findsProblems_data()
    {
        QTest::addColumn<QByteArray>("story");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QByteArray>("lastEvent");
        QTest::addColumn<bool>("isComplete");
        const auto row = [](const char *name, const char *story, const char *problems, const char *last,
                            bool isComplete) {
            QTest::newRow(name) << QByteArray(story) << QString(problems) << QByteArray(last) << isComplete;
        };
        row("a dead end", "= A\nWell?\n* Ask # once #\n\t-> A\n", "DeadEnd:3", "\"end\"}]", true);
        row("no dead end if more is said", "= A\n* Ask # once #\n\t-> A\nBye.\n", "", "", true);
        row("a soft lock",
            "# var key = true\n= A\n* Drop # once #\n\t# set key = false\n\t-> A\n* Wait\n\t-> A\n* Out # if key #\n",
            "SoftLock:3", "[\"Wait\"]}]", true);
        row("a soft lock with a counter",
            "* In\n\t-> Cell\n* Out\n= Cell\n* Count\n\t# set n += 1\n* Sigh # if n > 3 #\n-> Cell\n", "SoftLock:5",
            "[\"Count\"]}]", false);
        row("no soft lock while the game can open the door",
            "# extern open = false\n= A\n* Wait\n\t-> A\n* Out # if open #\n", "", "", true);
        row("division in a line", "# var n = 1\n* Spend\n\t# set n -= 1\n* Keep\nEach ${10 / n}.\n", "DivisionByZero:5",
            "\"DivisionByZero\"}]", true);
        row("no proof where the game has the divisor", "# extern a = 1\n${10 / a}\n", "", "", false);
        row("a string in a sum that nothing reads", "* A\n\t# set a = \"x\"\n* B\n# set b = a - 1\n", "TypeMismatch:4",
            "\"TypeMismatch\"}]", true);
        row("a number that doubles", "# var n = 1\n= A\n* Double\n\t# set n = n * 2\n\t-> A\n* Out\n",
            "LimitExceeded:4", "\"LimitExceeded\"}]", true);
        row("a counter that nothing reads", "= A\n${n}\n* More\n\t# set n += 1\n\t-> A\n* Out\n", "", "", true);
        row("calls that the game can end", "= A\n# if ask(\"deeper\")\n\t-> A\nUp.\n<-\n", "", "", false);
        row("calls without end", "= A\n# if true\n\t-> A\nUp.\n<-\n", "LimitExceeded:3", "\"LimitExceeded\"}]", false);
        row("a soft lock behind a query", "= A\n* Knock # if not ask(\"asleep\") #\n-> A\n", "SoftLock:2",
            "[\"Knock\"]}]", true);
        row("an endless loop", "* In\n\t-> A\n* Out\n= A\n-> A\n", "EndlessLoop:5", "\"EndlessLoop\"}]", true);
    }

    void findsProblems()
    {
        QFETCH(const QByteArray, story);
        QFETCH(const QString, problems);
        QFETCH(const QByteArray, lastEvent);
        QFETCH(const bool, isComplete);
        const Folder folder(story.toStdString());
        const QJsonObject found = folder.explore();
        QCOMPARE(placesOf(found["problems"]), problems);
        QCOMPARE(found["complete"].toBool(), isComplete);
        QCOMPARE(folder.run({"explore", ".", "--budget", "5000"}).status, problems.isEmpty() ? 0 : 1);
        if (!problems.isEmpty())
            QVERIFY(folder.replay(found["problems"][0].toObject()).contains(lastEvent));
    }

    void dropsFlagsThatNothingReads()
    {
        const Folder folder(repeated(40, "* Yes\n\t# set f%1 = true\n* No\nNext.\n") +
                            "# if f3 and f20 and f39\n\tAll three.\n");
        QCOMPARE(folder.json({"explore", ".", "--budget", "300"})["complete"], true);
        QCOMPARE(folder.json({"explore", ".", "--budget", "30"})["complete"], false);
    }

    void goesOnAtRandomPastTheBudget()
    {
        const Folder folder(
            "= A\n* Left\n\t# set a += 1\n\t-> A\n* Right\n\t# set b += 1\n\t-> A\n* Go # if a > 300 and b >= 0 #\n\tGoal\n* Out\n");
        const QJsonObject route = folder.route("Goal");
        QCOMPARE(route["complete"], false);
        QVERIFY(folder.replay(route).contains("\"text\":\"Goal\""));
        QCOMPARE(placesOf(folder.explore()["unreached"]), "");
    }

    void refusesAWrongCall()
    {
        const Folder folder(kShop);
        for (const auto &[to, cause] : {std::pair{"a.nld", "FILE:LINE"},
                                        {"a.nld:0", "FILE:LINE"},
                                        {"b.nld:1", "no such file"},
                                        {"a.nld:10", "ends at line 9"}}) {
            const Run run = folder.run({"route", ".", "--to", to});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
        QCOMPARE(folder.run({"explore", ".", "--budget", "many"}).status, 2);
        QVERIFY(folder.run({"route", "a.nld", "--to", folder.path("a.nld:8")})
                    .out.contains("branchline-cli play a.nld --choices 1,1\n"));
    }

    void replaysPlaythroughsAndAcceptsADifference()
    {
        const Folder folder({{"a.nld", kShop}, {"playthroughs/Buying.playthrough", kBuying}});
        QCOMPARE(folder.run({"test", "."}).out,
                 "Buying: Plays as saved.\nThe playthroughs cover 4 of 5 lines and options.\n");

        writeBytes(folder.path("a.nld"), QByteArray(kShop).replace("* Work", "* Browse\n* Work"));
        QCOMPARE(folder.run({"test", "."}).status, 0);

        writeBytes(folder.path("a.nld"), QByteArray(kShop).replace("Sold.", "Yours.").replace("+= 2", "+= 3"));
        const Run run = folder.run({"test", "."});
        QCOMPARE(run.status, 1);
        QVERIFY2(
            run.out.contains(
                "    pick: Buy\n  - line: Sold.\n  + line: Yours.\n    end\n  - final: gold | 5\n  + final: gold | 6\n"),
            run.out);
        QCOMPARE(folder.run({"test", ".", "--accept"}).status, 0);
        QCOMPARE(folder.json({"test", "."}).value("playthroughs")[0]["result"], "same");

        writeBytes(folder.path("a.nld"), QByteArray(kShop).replace(">= 5", ">= 9"));
        QCOMPARE(folder.run({"test", ".", "--accept"}).status, 1);
        QVERIFY(folder.run({"test", "."}).out.contains("“Buy” is now hidden: gold is 5, needs ≥ 9."));
    }

    void coversASectionsOptionOnceHoweverManyListsNameIt()
    {
        const Folder folder(
            {{"a.bdlg",
              "[START]\nHello.\n\nask, bye\n\n[ask]\nWhy?\n\nBecause.\n\nbye\n\n[bye]\nBye.\n\nGo well.\n\nEND\n"},
             {"playthroughs/Brief.playthrough",
              "branchline playthrough 1\nstart: a::\nline: Hello.\npick: Bye.\nline: Go well.\nend\n"}});
        QCOMPARE(folder.run({"test", "."}).out,
                 "Brief: Plays as saved.\nThe playthroughs cover 3 of 5 lines and options.\n");
    }

    void readsAPlaythroughAsWindowsSavesIt()
    {
        const QByteArray saved = "\xEF\xBB\xBF" + QByteArray(kBuying).replace("\n", " \r\n\r\n");
        QCOMPARE(Folder({{"a.nld", kShop}, {"playthroughs/Buying.playthrough", saved.toStdString()}})
                     .run({"test", "."})
                     .status,
                 0);
    }

    void neverOverwritesANewerOrDamagedPlaythrough()
    {
        for (const auto &[from, to, cause] : {std::tuple{"playthrough 1", "playthrough 2", "Line 1: This is version 2"},
                                              {"pick: Buy", "<<<<<<< HEAD", "Line 6: "}}) {
            const QByteArray text = QByteArray(kBuying).replace(from, to);
            const Folder folder({{"a.nld", kShop}, {"playthroughs/Buying.playthrough", text.toStdString()}});
            const Run run = folder.run({"test", ".", "--accept"});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.out.contains(cause), run.out);
            QCOMPARE(readBytes(folder.path("playthroughs/Buying.playthrough")), text);
        }
    }
};

QTEST_GUILESS_MAIN(SearchingTest)
#include "searching_test.moc"
