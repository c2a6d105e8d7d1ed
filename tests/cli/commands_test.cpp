#include "tests/support/core/files.h"
#include "tests/support/core/stories.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace branchline::test;

namespace {

/// With single quotes, which are easier to write in a test.
QString jsonOf(const Run &run)
{
    return QString::fromUtf8(run.out).replace(u'"', u'\'');
}

} // namespace

class CommandsTest : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase()
    {
        writeFiles(
            m_folder.path(),
            {
                {"good.nld",
                 "# var gold = 2\n# character Ida\n//@ a=b\nIda: ${gold} {left}\n* Pay\n\t# effect BRN 50%\n\t# ring ${gold} \"a b\"\n* Go # has boots #\n"},
                {"warned.nld", "Hi.\n= Lost\n"},
                {"bad/é 1.nld", "Hi.\n你好 ${visits(\"Nope\")}\n"},
                {"empty/notes.txt", "Hi."},
                {"ids.nld", "Hi.\nHi.\n* Hi.\n"},
            });
    }

    void checkNamesThePlace()
    {
        const Run run = cli({"check", "bad"});
        QCOMPARE(run.status, 1);
        QCOMPARE(
            run.out,
            "bad/é 1.nld:2:14: error: There is no scope named “Nope”. Add it, or correct the name. [UnknownScope]\n");
        QCOMPARE(jsonOf(cli({"check", "bad", "--format", "json"})),
                 "{'diagnostics':[{'code':'UnknownScope','severity':'error','file':'bad/é 1.nld','line':2,'column':14,"
                 "'message':'There is no scope named “Nope”. Add it, or correct the name.'}]}\n");
    }

    void warningsFailOnlyWhenDenied()
    {
        QCOMPARE(cli({"check", "warned.nld"}).status, 0);
        QCOMPARE(cli({"check", "warned.nld", "--deny-warnings"}).status, 1);
        QCOMPARE(cli({"check", "good.nld", "--deny-warnings"}).status, 0);
    }

    void theDialectCanBeOverridden()
    {
        QVERIFY(cli({"check", "warned.nld", "--dialect", "sections"}).out.contains("[MissingStart]"));
    }

    void wrongCallsSayWhy_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("reason");
        for (const auto &[call, reason] :
             std::map<const char *, const char *>{{"", "Usage"},
                                                  {"chek good.nld", "chek"},
                                                  {"check", "PATH"},
                                                  {"check gone.nld", "gone.nld"},
                                                  {"check empty", "has no"},
                                                  {"check good.nld --dialect ink", "ink"},
                                                  {"check good.nld --encoding runes", "runes"},
                                                  {"play good.nld --choices 3", "option 3"},
                                                  {"play good.nld --choices 1,x", "1,x"},
                                                  {"play good.nld --choices 0", "--choices"},
                                                  {"play good.nld --start Nope", "Nope"},
                                                  {"play good.nld --set gold", "NAME=VALUE"},
                                                  {"play good.nld --seed -1", "--seed"},
                                                  {"play good.nld --choices 1 --rolls 7", "Roll 1 is 7"},
                                                  {"export good.nld -o nowhere/a.json", "nowhere"},
                                                  {"export good.nld -o ./good.nld", "part of the story"}})
            QTest::addRow("[%s]", call) << call << reason;
    }

    void wrongCallsSayWhy()
    {
        QFETCH(const QString, call);
        QFETCH(const QString, reason);
        const Run run = cli(QProcess::splitCommand(call));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(reason), qPrintable(run.err));
    }

    void speaksTheSystemsLanguageAndKeepsNumbersAsTheyAre()
    {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"a.nld", "# var gold = 12345.5\n# set gold += 1000.25\nI have ${gold}.\n"}});
        const auto in = [&](const QString &locale, const QString &call) {
            const QStringList command{"LC_ALL=" + locale + ".UTF-8", "LANGUAGE=" + locale, "LOCPATH=" + folder.path(),
                                      qEnvironmentVariable("BRANCHLINE_BIN_DIR") + "/branchline-cli"};
            return runProgram("env", command + call.split(u' '), folder.path());
        };
        QCOMPARE(runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", folder.filePath("de_DE.UTF-8")}).status, 0);
        QCOMPARE(in("de_DE", "strings export a.nld --locale fr -o a.xlsx").status, 0);
        QCOMPARE(runProgram("python3", {"-m", "zipfile", "-e", "a.xlsx", "book"}, folder.path()).status, 0);
        QVERIFY(QString(readBytes(folder.filePath("book/xl/worksheets/sheet1.xml")))
                    .contains(QRegularExpression("width=.[0-9]+\\.[0-9]")));

        const QString help = in("de_DE", "play --help").out;
        QVERIFY(help.contains("Aufruf: ") && help.contains("Optionen:") && help.contains("Diese Hilfe"));
        QVERIFY(in("de_DE", "--help").out.contains("Befehle:"));
        QVERIFY(in("de_DE", "check").err.contains("PATH fehlt."));
        QVERIFY(in("de_DE", "strings").err.contains("Ein Befehl fehlt."));
        QVERIFY(in("de_DE", "check a.nld b").err.contains("„b“ wurde hier nicht erwartet."));
        QVERIFY(in("de_DE", "play a.nld --seed").err.contains("--seed erwartet genau einen Wert."));
        for (const char *locale : {"de_DE", "fr_FR", "ar_EG"}) {
            QVERIFY(in(locale, "play a.nld").out.contains("I have 13345.75."));
            for (const char *call :
                 {"export a.nld", "export a.nld --to html", "graph a.nld", "stats a.nld --format json"})
                QCOMPARE(in(locale, call).out, in("en_US", call).out);
        }
    }

    void helpAndVersion()
    {
        QVERIFY(cli({"--version"}).out.startsWith("branchline-cli 0."));
        QVERIFY(cli({"play", "--help"}).out.contains("--rolls"));
        QVERIFY(cli({"strings", "--help"}).out.startsWith("Exchange sheets"));
    }

    void playGivesEvents()
    {
        const Run run = cli({"play", "--set", "gold=5", "good.nld", "--choices", "1", "--rolls", "1", "--answer",
                             "has boots=false", "--format", "json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(
            jsonOf(run),
            "{'events':[{'type':'line','speaker':'Ida','text':'5 {left}','tags':[{'key':'a','value':'b'}]},"
            "{'type':'choice','options':['Pay'],'picked':1},{'type':'effect','changes':{'YOU.BRN':true}},"
            "{'type':'command','text':'ring 5 \\'a b\\''},{'type':'end'}],"
            "'variables':{'YOU.BRN':true,'YOU.PSN':false,'YOU.FRZ':false,'YOU.PAR':false,'YOU.SLP':false,'gold':5}}\n");
    }

    void playAsksUntilItGetsANumber()
    {
        const Run run = runCli({"play", "good.nld"}, m_folder.path(), "9\nwhat\n2\n");
        QCOMPARE(run.out, "Ida: 2 {left}\n  1. Pay\n  2. Go\n(The end)\n");
        QCOMPARE(run.err.count("from 1 to 2"), 2);
        QCOMPARE(cli({"play", "good.nld"}).status, 0);
    }

    void exportHasItsShape()
    {
        const QString json =
            jsonOf(cli({"export", "good.nld"})).replace(QRegularExpression("'id':'[a-z0-9]{10}'"), "ID");
        QCOMPARE(
            json.mid(json.indexOf("'conversations'")),
            "'conversations':[{'name':'good','start':'(start)','nodes':[{'name':'(start)','steps':["
            "{'type':'line',ID,'speaker':'Ida','text':'{0} {{left}}','values':[{'var':'gold'}],'tags':[{'key':'a','value':'b'}]},"
            "{'type':'choice','options':[{ID,'text':'Pay','steps':["
            "{'type':'effect','source':'BRN 50%','actions':[{'kind':'status','target':'YOU','status':'BRN','chance':0.5}]},"
            "{'type':'command','text':'ring {0} \\'a b\\'','values':[{'var':'gold'}],'args':['ring',{'var':'gold'},'a b']}]},"
            "{ID,'text':'Go','if':{'query':'has boots','args':['has','boots']},'steps':[]}]}]}]}]}\n");
    }

    void idsNeverChange()
    {
        // Games keep them in saved state, and translations are filed under them.
        QStringList ids;
        for (const auto &match :
             QRegularExpression("\"id\":\"(\\w+)").globalMatch(QString::fromUtf8(cli({"export", "ids.nld"}).out)))
            ids.append(match.captured(1));
        QCOMPARE(ids.join(' '), "wl77xj7my0 xxo2dj2wwm xlv9bojsox");
    }

    void exportWithErrorsLeavesTheOldFile()
    {
        QCOMPARE(cli({"export", "good.nld", "-o", "out.json"}).status, 0);
        QCOMPARE(cli({"export", "bad", "-o", "out.json"}).status, 1);
        QCOMPARE(readBytes(m_folder.filePath("out.json")), cli({"export", m_folder.filePath("good.nld")}).out);
    }

    void effectListsOdds()
    {
        QCOMPARE(cli({"effect", "RECOIL 50%; BRN 12.5%", "--set", "damage=9"}).out,
                 "  87.5%  ME.HP 100 → 96\n  12.5%  ME.HP 100 → 96, YOU.BRN false → true\n");
        for (const auto &[text, code] :
             {std::pair{"RECOIL 1 / 0", "DivisionByZero"}, {" ", "EffectSyntax"}, {"BRN 3", "PercentExpected"}}) {
            const Run run = cli({"effect", text, "--format", "json"});
            QCOMPARE(run.status, 1);
            QCOMPARE(QJsonDocument::fromJson(run.out)["diagnostics"][0]["code"].toString(), code);
        }
    }

    void theReferencePageIsCurrent() { QCOMPARE(cli({"codes"}).out, readBytes(sourcePath("docs/diagnostics.md"))); }

    void theExampleIsCleanAndCanBeWon()
    {
        const QString example = sourcePath("resources/examples/ferry");
        QCOMPARE(cli({"check", example}).out, "");
        QVERIFY(
            cli({"play", example, "--choices", "3,1,3,2,1,2,1,1"}).out.endsWith("0 coins to your name.\n(The end)\n"));
    }

    void passesTheSharedCases()
    {
        const QString runner = sourcePath("../shared/cases/run");
        if (!QFileInfo::exists(runner))
            QSKIP("There is no ../shared/cases beside this checkout");
        QCOMPARE(runProgram("python3", {runner, programPath("branchline-cli")}).status, 0);
    }

private:
    Run cli(const QStringList &arguments) { return runCli(arguments, m_folder.path()); }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
