#include "core/editing/completion.h"
#include "core/editing/go_to.h"
#include "core/editing/hover.h"
#include "core/editing/quick_fixes.h"
#include "core/editing/rename.h"
#include "core/text/unicode.h"
#include "tests/support/core/files.h"
#include "tests/support/core/marked_story.h"

#include <QDir>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

QString joined(const Files &files)
{
    QStringList texts;
    for (const auto &[path, text] : files)
        texts << toQString(text);
    return texts.join(u'|');
}

Symbol symbolOf(const MarkedStory &story)
{
    return Symbol::of(mentionAt(*story.snapshot, story.file, story.caret).value());
}

/// The texts in the order of their paths, or the refusal.
QString renamed(const Files &files, std::string_view name)
{
    const MarkedStory story(files);
    const Result<ProjectEdit> edit = renameSymbol(*story.snapshot, symbolOf(story), name);
    return edit ? joined(story.after(*edit)) : "refused: " + edit.error().message;
}

QStringList offered(const Files &files, Prompt prompt = Prompt::Typing)
{
    const MarkedStory story(files);
    QStringList labels;
    for (const Completion &each : complete(*story.snapshot, story.file, story.caret, prompt))
        labels << toQString(each.label);
    return labels;
}

QString completed(const Files &files)
{
    const MarkedStory story(files);
    const std::vector<Completion> found = complete(*story.snapshot, story.file, story.caret, Prompt::Typing);
    return found.empty() ? "nothing" : toQString(applyEdits(story.files.at(story.path), {found.front().edit}));
}

/// The texts after the fix of that title, or the titles that there are.
QString fixed(const Files &files, const QString &title)
{
    const MarkedStory story(files);
    QStringList titles;
    for (const Advice &advice : adviceAt(*story.snapshot, story.file, story.caret, Reach::Line)) {
        for (const QuickFix &fix : advice.fixes) {
            if (fix.title == title)
                return joined(story.after(fix.edit));
            titles << fix.title;
        }
    }
    return "only: " + titles.join(", ");
}

QStringList problemsOf(const char *path, const QString &text)
{
    return diagnosticsOf(*snapshotOf({{path, text.toStdString()}}));
}

} // namespace

class NamesTest : public QObject
{
    Q_OBJECT
private slots:
    void renameLeavesProseAlone()
    {
        QCOMPARE(renamed({{"a.nld", "-> Do‸ck\n= Dock\nThe Dock is empty.\n// Dock\n"}}, " Pier "),
                 "-> Pier\n= Pier\nThe Dock is empty.\n// Dock\n");
    }

    void renamesANodeInEveryDialectAndTheSettings()
    {
        QCOMPARE(
            renamed({{"a.nld", "= Top\n# if visits(\"Dock\") > 0\n\t# goto dock\n= ‸Dock\nHi\n"},
                     {"b.bdlg", "[START]\nHi\n\na::Dock, a::\n"},
                     {"branchline.json", R"({"entries": ["a::Dock", "Dock"]})"},
                     {"c.dsyn", "<START>\n[CHOICES]\nDock {a::Dock}\nStay {Dock}\n<Dock>\n[] Hi\n"}},
                    "Pier"),
            "= Top\n# if visits(\"Pier\") > 0\n\t# goto Pier\n= Pier\nHi\n|[START]\nHi\n\na::Pier, a::\n|"
            "{\"entries\": [\"a::Pier\", \"Pier\"]}|<START>\n[CHOICES]\nDock {a::Pier}\nStay {Dock}\n<Dock>\n[] Hi\n");
    }

    void renameEscapesWhatStandsInQuotes()
    {
        const Files quoted{{"a.nld", "${visits(\"a::The \\\"Rat\\\"\")}\n= ‸The \"Rat\"\nHi\n"},
                           {"branchline.json", "{\"entries\": [\"a::The \\\"Rat\\\"\"]}"}};
        QCOMPARE(renamed(quoted, "A \"Cat\""),
                 "${visits(\"a::A \\\"Cat\\\"\")}\n= A \"Cat\"\nHi\n|{\"entries\": [\"a::A \\\"Cat\\\"\"]}");
    }

    void renamesSpeakersVariablesAndMoves()
    {
        QCOMPARE(
            renamed({{"a.nld", "# character B‸ob\nBob (sadly): Bob is me.\n# speaker bob\nHi\n"},
                     {"b.dsyn", "<START>\n[Bob] Hi, Bob.\n"}},
                    "Old Tom"),
            "# character Old Tom\nOld Tom (sadly): Bob is me.\n# speaker Old Tom\nHi\n|<START>\n[Old Tom] Hi, Bob.\n");
        QCOMPARE(renamed({{"a.nld", "# var go‸ld = 1\n# gold += 1\n* gold ${gold} # gold > 1 #\n\t# give gold\n"},
                          {"m.moves", "Pay: RECOIL gold\n"}},
                         "coins"),
                 "# var coins = 1\n# coins += 1\n* gold ${coins} # coins > 1 #\n\t# give gold\n|Pay: RECOIL coins\n");
        QCOMPARE(
            renamed({{"a.bdlg", "[START]\n{effect Em‸ber by YOU} Ember!\n\nEND\n"}, {"m.moves", "Ember: BRN 10%\n"}},
                    "Hot Coal"),
            "[START]\n{effect Hot Coal by YOU} Ember!\n\nEND\n|Hot Coal: BRN 10%\n");
    }

    void renameRefuses_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *title, const char *script, const char *name, const char *reason) {
            QTest::newRow(title) << script << name << reason;
        };
        row("taken", "= ‸A\n-> Dock\n= Dock\nHi\n", "dock", "already is a scope named “Dock”");
        row("empty", "= ‸A\nHi\n", "  ", "cannot be empty");
        row("two lines", "= ‸A\nHi\n", "a\nb", "one line");
        row("no label in sections", "= A\n-> Bar\n= ‸Bar\nHi\n", "Bar, again", "b.bdlg:4");
        row("captures a command", "= A\n# goto town\n-> Bar\n= ‸Bar\nHi\n", "town", "a.nld:2");
        row("captures prose", "# character ‸Bob\nBob: Hi\nNote: wet paint\n", "Note", "“Note: wet paint”");
        row("colon in a speaker", "# character ‸Bob\nBob: Hi\n", "Dr: Bob", "would no longer mean");
        row("captures a query", "# var ‸gold = 1\n* Go # has_key #\n", "has_key", "a.nld:2");
        row("space in a variable", "# var ‸gold = 1\n", "my gold", "only letters");
        row("operator", "# var ‸gold = 1\n${gold}\n", "not", "would no longer mean");
        row("built in", "${ME.‸HP}\n", "life", "built into");
        row("taken by a built-in", "# var ‸gold = 1\n", "Damage", "already is a variable");
    }

    void renameRefuses()
    {
        QFETCH(QString, script);
        QFETCH(QString, name);
        QFETCH(QString, reason);
        const QString result =
            renamed({{"a.nld", script.toStdString()}, {"b.bdlg", "[START]\nHi\n\na::Bar\n"}}, name.toStdString());
        QVERIFY2(result.startsWith("refused") && result.contains(reason), qPrintable(result));
    }

    void renameKeepsStartsEndsAndSpeech()
    {
        QVERIFY(renamed({{"a.dsyn", "<A>\n[] Hi\n<‸START>\n[GOTO] {A}\n"}}, "B").startsWith("refused"));
        QVERIFY(renamed({{"a.dsyn", "<START>\n[CHOICES]\nGo {A}\nStop {END}\n<‸A>\n[] Hi\n"}}, "END")
                    .startsWith("refused"));
        QVERIFY(renamed({{"a.dsyn", "<START>\n[‸Bob] {Hello}\n"}}, "BOB").startsWith("refused"));
        QVERIFY(renamed({{"a.bdlg", "[‸START]\nHi\n\nEND\n"}}, "top").startsWith("refused"));
        QCOMPARE(renamed({{"a.nld", "-> Pier\n= ‸Dock\nHi\n"}}, "Pier"), "-> Pier\n= Pier\nHi\n");
    }

    void renamesEverythingInTheExampleAndBack()
    {
        Files files;
        const QDir folder(sourcePath("resources/examples/ferry"));
        for (const QString &name : folder.entryList({"*.nld", "*.bdlg", "*.dsyn", "*.moves", "*.json"}))
            files[name.toStdString()] = readBytes(folder.filePath(name)).toStdString();
        const MarkedStory story(files);
        int count = 0;
        for (const Mention &mention : story.snapshot->mentions) {
            const std::string name(story.snapshot->textOf(mention.location));
            if (mention.role != Mention::Role::Declaration || name == "START")
                continue;
            const Result<ProjectEdit> there = renameSymbol(*story.snapshot, Symbol::of(mention), "Zéro_1");
            QVERIFY2(there, name.c_str());
            const MarkedStory changed(story.after(*there));
            QCOMPARE(diagnosticsOf(*changed.snapshot).size(), diagnosticsOf(*story.snapshot).size());
            QCOMPARE(joined(changed.after(*renameSymbol(*changed.snapshot, Symbol::of(mention), name))), joined(files));
            ++count;
        }
        QVERIFY(count > 20);
    }

    void linksFollowAFile()
    {
        const MarkedStory story({{"a.nld", "-> inn::Bar\n"},
                                 {"branchline.json", R"({"start": "inn", "entries": ["inn::Bar"]})"},
                                 {"inn.nld", "The inn.\n-> inn::\n= Bar\nHi\n"}});
        const Files after = story.after(*renameFile(*story.snapshot, "inn.nld", "town/pub.nld"));
        QCOMPARE(joined(after), "-> town/pub::Bar\n|{\"start\": \"town/pub\", \"entries\": [\"town/pub::Bar\"]}|"
                                "The inn.\n-> town/pub::\n= Bar\nHi\n");
        QVERIFY(after.contains("town/pub.nld"));
        QVERIFY(!renameFile(*story.snapshot, "inn.nld", "A.bdlg"));
    }

    void playStartsWhereItDidAfterAFileIsRenamed()
    {
        const MarkedStory story({{"a.nld", "First\n"}, {"b.nld", "Second\n"}});
        for (const auto &[from, to] : {std::pair("a.nld", "z.nld"), std::pair("b.nld", "0.nld")})
            QCOMPARE(transcriptOf(snapshotOf(story.after(*renameFile(*story.snapshot, from, to)))->story),
                     QStringList({"First", "."}));
        QVERIFY(!story.after(*renameFile(*story.snapshot, "b.nld", "c.nld")).contains("branchline.json"));
    }

    void findsDefinitionsAndReferences()
    {
        const auto places = [](const Files &files) {
            const MarkedStory story(files);
            QStringList found{placeOf(*story.snapshot, *definitionOf(*story.snapshot, symbolOf(story)))};
            for (const Mention &mention : referencesTo(*story.snapshot, symbolOf(story)))
                found << placeOf(*story.snapshot, mention.location);
            return found.join(u' ');
        };
        QCOMPARE(places({{"a.nld", "${gold‸}\n# set gold += 1\ngold\n"}}), "a.nld:2 a.nld:1 a.nld:2");
        QCOMPARE(places({{"a.nld", "-> b::\n-> b::X\n"}, {"b.dsyn", "\n<ST‸ART>\n<X>\n"}}),
                 "b.dsyn:2 a.nld:1 b.dsyn:2");
        QCOMPARE(places({{"a.nld", "-> ‸b::\n"}, {"b.dsyn", "\n<START>\n"}}), "b.dsyn:2 a.nld:1");
        QCOMPARE(places({{"a.dsyn", "<START>\n[Bob] Hi\n[B‸ob] Ho\n"}}), "a.dsyn:2 a.dsyn:2 a.dsyn:3");
    }

    void hoverTellsWhatANameIs()
    {
        const auto hover = [](const Files &files) {
            const MarkedStory story(files);
            const std::optional<Hover> found = hoverAt(*story.snapshot, story.file, story.caret);
            return found ? found->title + u'|' + found->lines.first() : QString();
        };
        QCOMPARE(hover({{"a.nld", "-> Do‸ck\n= Dock\n// x\nIt is wet.\n"}}), "Dock · scope · a.nld:2|It is wet.");
        QCOMPARE(hover({{"a.nld", "# var gold = 10\n${go‸ld}\n"}}), "gold · variable · a.nld:1|Starts as 10.");
        QCOMPARE(hover({{"a.dsyn", "<START>\n[B‸ob] One two three.\n"}}),
                 "Bob · speaker · a.dsyn:2|1 line(s) · 3 word(s)");
        QCOMPARE(hover({{"a.nld", "# effect ‸Ember\n"}, {"m.moves", "Ember: BRN 10%\n"}}),
                 "Ember · move · m.moves:1|BRN 10%");
        QCOMPARE(hover({{"a.nld", "Just wo‸rds\n"}}), "");
    }

    void completes_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *path, const QString &typed, const char *line) {
            const QString frame = QString(path).endsWith("nld")    ? "= Top\n%1\n= The dock\nHi\n"
                                  : QString(path).endsWith("dsyn") ? "<START>\n%1\n<DOCK>\n[] Hi\n"
                                  : QString(path).endsWith("bdlg") ? "[START]\n%1\n\n[dock]\nA\n\nB\n\nEND\n"
                                                                   : "%1\n";
            QTest::newRow(qPrintable(path + (": " + typed)))
                << path << frame.arg(typed) << (line ? frame.arg(line) : "nothing");
        };
        row("a.nld", "-> The d‸", "-> The dock");
        row("a.nld", "-> do‸", "-> The dock");
        row("a.nld", "# goto Th‸e", "# goto The dock");
        row("a.nld", "-> lib::B‸", "-> lib::Bar");
        row("a.nld", "# if visits(\"Th‸", "# if visits(\"The dock\")");
        row("a.nld", "# if visits(\"Th‸\") > 1", "# if visits(\"The dock\") > 1");
        row("a.nld", "Ma‸", "Mara: ");
        row("a.nld", "Ma‸: Hi", "Mara: Hi");
        row("a.nld", "# speaker M‸", "# speaker Mara");
        row("a.nld", "I have ${gol‸", "I have ${gold");
        row("a.nld", "* Pay # if gol‸", "* Pay # if gold");
        row("a.nld", "* Pay # onc‸", "* Pay # once");
        row("a.nld", "* Pay # se‸", nullptr);
        row("a.nld", "# if gol‸", "# if gold");
        row("a.nld", "# se‸", "# set");
        row("a.nld", "# gol‸", "# gold");
        row("a.nld", "# vary s‸", "# vary sequence");
        row("a.nld", "# effect Em‸", "# effect Ember");
        row("a.nld", "# effect BRN 5%; FL‸", "# effect BRN 5%; FLINCH");
        row("a.nld", "I want gol‸", nullptr);
        row("a.nld", "* Ma‸", nullptr);
        row("a.nld", "// Ma‸", nullptr);
        row("a.dsyn", "[GOTO] {D‸", "[GOTO] {DOCK}");
        row("a.dsyn", "[GOTO] {D‸}", "[GOTO] {DOCK}");
        row("a.dsyn", "[CHOICES]\nLeave {E‸", "[CHOICES]\nLeave {END}");
        row("a.dsyn", "[CHOICES]\nGo {DOCK} {onc‸", "[CHOICES]\nGo {DOCK} {once");
        row("a.dsyn", "[Ma‸", "[Mara]");
        row("a.dsyn", "[CHO‸", "[CHOICES]");
        row("a.dsyn", "[SET] {gol‸", "[SET] {gold");
        row("a.dsyn", "[EFFECT] {Em‸}", "[EFFECT] {Ember}");
        row("a.dsyn", "[Mara] I am on the do‸", nullptr);
        row("a.bdlg", "Hi\n\nEND, do‸", "Hi\n\nEND, dock");
        row("a.bdlg", "Hi\n\nRE‸", "Hi\n\nRETURN");
        row("a.bdlg", "{se‸\n\nEND", "{set\n\nEND");
        row("a.bdlg", "{if gol‸} Hi\n\nEND", "{if gold} Hi\n\nEND");
        row("a.bdlg", "Ma‸\n\nEND", "Mara: \n\nEND");
        row("a.bdlg", "Hi\n\nEND\n\n[next]\nDo‸", nullptr);
        row("a.moves", "Hit: REC‸", "Hit: RECOIL");
        row("a.moves", "Hit: RECOIL ME.ma‸", "Hit: RECOIL ME.maxHP");
    }

    void completes()
    {
        QFETCH(QString, path);
        QFETCH(QString, before);
        QTEST(completed({{path.toStdString(), before.toStdString()},
                         {"lib.nld", "# character Mara\n# var gold = 1\n= Bar\nHi\n"},
                         {"m.moves", "Ember: BRN 10%\n"}}),
              "after");
    }

    void completionListsThisFileFirstAndUsesTheProjectsTokens()
    {
        QCOMPARE(offered({{"a.nld", "= Bar\nHi\n"}, {"b.nld", "= Top\n-> ‸\n= End\n"}}, Prompt::Asked),
                 QStringList({"Top", "End", "a::", "a::Bar"}));
        QCOMPARE(completed({{"a.dsyn", "<START>\n[GOTO] (D‸\n<DOCK>\n"},
                            {"branchline.json", "{\"tokens\": {\"parameter\": [\"(\", \")\"]}}"}}),
                 "<START>\n[GOTO] (DOCK)\n<DOCK>\n");
    }

    void takesTheSuggestedName()
    {
        QCOMPARE(fixed({{"a.nld", "-> Shallo‸w\n= Shallows\nHi\n"}}, "Change to Shallows"),
                 "-> Shallows\n= Shallows\nHi\n");
        QCOMPARE(fixed({{"a.nld", "# var gold = 1\n‸I have {gold}.\n"}}, "Change to ${gold}"),
                 "# var gold = 1\nI have ${gold}.\n");
        QCOMPARE(fixed({{"a.nld", "-> Ba‸r\n"}, {"inn.nld", "Hi\n= Bar\n"}}, "Change to inn::Bar"),
                 "-> inn::Bar\n|Hi\n= Bar\n");
        QCOMPARE(fixed({{"a.nld", "-> in‸n.nld\n"}, {"inn.nld", "Hi\n"}}, "Change to inn::"), "-> inn::\n|Hi\n");
        QCOMPARE(fixed({{"a.nld", "=== ‸Hall ===\nHi\n"}}, "Change to = Hall"), "= Hall\nHi\n");
        QCOMPARE(fixed({{"a.nld", "VAR ‸x = 1\n"}}, "Change to # var x = 1"), "# var x = 1\n");
        QCOMPARE(fixed({{"a.nld", "# var x = 1\nIt is $‸x.\n"}}, "Change to ${x}"), "# var x = 1\nIt is ${x}.\n");
        QCOMPARE(fixed({{"a.nld", "* a\r\n\t* Go ->‸B\r\n= B\r\n"}}, "Move it to the next line"),
                 "* a\r\n\t* Go\r\n\t\t-> B\r\n= B\r\n");
        QCOMPARE(fixed({{"a.nld", "Go. -> ‸B\n= B\n"}}, "Move it to the next line"), "Go.\n-> B\n= B\n");
        for (const char *link : {"[[G‸o|B]]", "[[G‸o -> B]]", "[[B<-G‸o]]"})
            QCOMPARE(fixed({{"a.nld", link}}, "Make it an option"), "* Go\n\t-> B");
        QCOMPARE(fixed({{"a.nld", "Hi\n<- ba‸ck\n"}}, "Remove it"), "Hi\n<- \n");
        QCOMPARE(fixed({{"a.nld", "Hi\n"}, {"branchline.json", "{\"sta‸rd\": \"a\"}"}}, "Change to start"),
                 "Hi\n|{\"start\": \"a\"}");
    }

    void createsTheMissingNode()
    {
        for (const auto &[path, text] : Files{{"a.nld", "= A\n-> Ca‸ve\n"},
                                              {"b.nld", "= A\n# goto Ca‸ve\n"},
                                              {"a.dsyn", "<START>\n[GOTO] {CA‸VE}\n"},
                                              {"a.bdlg", "[START]\nHi\n\nca‸ve, END\n"}}) {
            const QString after = fixed({{path, text}}, "Create it");
            QVERIFY2(after.count("cave", Qt::CaseInsensitive) >= 2, qPrintable(after));
            QCOMPARE(problemsOf(path.c_str(), after), QStringList());
        }
        QVERIFY(fixed({{"a.nld", "-> b::CA‸VE\n"}, {"b.dsyn", "<START>\n[] Hi\n"}}, "Create it")
                    .contains("[] Hi\n\n<CAVE>"));
        QCOMPARE(fixed({{"a.nld", "# goto nowh‸ere::Cave\n"}}, "Create it"), "only: ");
    }

    void declares()
    {
        QCOMPARE(fixed({{"a.nld", "${go‸ld + 1}\n"}}, "Declare the variable"), "# var gold = 0\n\n${gold + 1}\n");
        QVERIFY(fixed({{"a.dsyn", "<START>\n[END] {if not m‸et}\n"}}, "Declare it as the game's")
                    .contains("[EXTERN] {met = false}"));
        QVERIFY(fixed({{"a.bdlg", "[START]\n{if na‸me = \"Al\"} Hi\n\nEND\n"}}, "Declare the variable")
                    .contains("{var name = \"\"}"));
        for (const auto &[path, text] : Files{{"a.nld", "Bob (sadly): H‸i\n"},
                                              {"b.nld", "# character Alice\nB‸ob (sadly): Hi\n"},
                                              {"a.bdlg", "[START]\nB‸ob (sadly): Hi\n\nEND\n"}}) {
            const QString after = fixed({{path, text}}, "Declare the character");
            QCOMPARE(transcriptOf(snapshotOf({{path, after.toStdString()}})->story),
                     QStringList({"[Bob] Hi @direction=sadly", "."}));
        }
        QCOMPARE(problemsOf("a.dsyn", fixed({{"a.dsyn", "<START>\n[B‸OB] {Hello.}\n"}}, "Declare the character")),
                 QStringList());
    }

    void turnsSpacesIntoTabs()
    {
        QCOMPARE(
            fixed({{"a.nld", "= A\r\n* a\r\n  // c\r\n‸  * b\r\n    -> B\r\n\r\n* c\r\n= B\r\n# once\r\n    x\r\ny"}},
                  "Turn spaces into tabs"),
            "= A\r\n* a\r\n\t// c\r\n\t* b\r\n\t\t-> B\r\n\r\n* c\r\n= B\r\n# once\r\n\tx\r\ny");
        QCOMPARE(fixed({{"a.nld", "* a\n\t* b\n\t  ‸x\n"}}, "Turn spaces into tabs"), "* a\n\t* b\n\t\tx\n");
    }

    void mendsLostReturnsAndEnds()
    {
        QCOMPARE(fixed({{"a.nld", "-> A\nBack\n= A\n-> ‸B\n= B\n<-\n"}}, "Make it a jump"),
                 "-> A\nBack\n= A\n# goto B\n= B\n<-\n");
        QCOMPARE(fixed({{"a.dsyn", "<START>\n[CALL] {A}\n[] Back\n<A>\n[CALL] {‸B} {once}\n<B>\n[RETURN]\n"}},
                       "Make it a jump"),
                 "<START>\n[CALL] {A}\n[] Back\n<A>\n[GOTO] {B} {once}\n<B>\n[RETURN]\n");
        QCOMPARE(fixed({{"a.nld", "* Bye\n\t-> EN‸D\n"}}, "End the conversation here"), "* Bye\n\t# end\n");
    }

    void goesToAnything()
    {
        const MarkedStory story(
            {{"a.nld", "‸# var gold = 1\n= The old dock\nIt’s a long way to the sea.\n= Dock\nA dock.\n"},
             {"inn.dsyn", "<START>\n[Hesper] Hi\n"}});
        const auto found = [&](const char *query) {
            QStringList titles;
            for (const GoToTarget &each : goToTargets(*story.snapshot, query, story.file))
                titles << each.title + u'@' + placeOf(*story.snapshot, each.location);
            return titles;
        };
        QCOMPARE(found("dock"), QStringList({"Dock@a.nld:4", "The old dock@a.nld:2", "A dock.@a.nld:5"}));
        QCOMPARE(found("thodk"), QStringList({"The old dock@a.nld:2"}));
        QCOMPARE(found("it's SEA"), QStringList({"It’s a long way to the sea.@a.nld:3"}));
        QCOMPARE(found("hesp").first(), "Hesper@inn.dsyn:2");
        QCOMPARE(found("inn::").first(), "START@inn.dsyn:1");
        QCOMPARE(found(":4").first(), "Line 4@a.nld:4");
        QCOMPARE(found("inn:2").first(), "Line 2@inn.dsyn:2");
        QCOMPARE(found("(*"), QStringList());
    }
};

QTEST_GUILESS_MAIN(NamesTest)
#include "names_test.moc"
