#include "core/analysis/statistics.h"
#include "core/editing/spelling.h"
#include "core/editing/text_search.h"
#include "core/editing/typing.h"
#include "core/text/unicode.h"
#include "tests/support/core/files.h"
#include "tests/support/core/marked_story.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

QString replaced(const std::string &text, const TextQuery &query)
{
    const MarkedStory story(Files{{"a.nld", text}});
    const auto found = findText(*story.snapshot, query);
    return found ? toQString(story.after(replaceAll(*story.snapshot, *found)).at("a.nld")) : found.error().message;
}

QString figuresOf(const Tally &tally)
{
    return QStringLiteral("%1w %2l %3n %4o %5e")
        .arg(tally.words)
        .arg(tally.lines)
        .arg(tally.nodes)
        .arg(tally.options)
        .arg(tally.endings);
}

/// With the selection between ‹ and ›.
QString inserted(const Files &files, const QString &title)
{
    const MarkedStory story(files);
    const std::vector<Snippet> all = snippetsFor(*story.snapshot, story.file);
    const Insertion made =
        insertSnippet(*story.snapshot, story.file, story.caret, *std::ranges::find(all, title, &Snippet::title));
    const auto [begin, end] = made.selection;
    return toQString(
        applyEdits(applyEdits(story.files.at(story.path), {made.edit}), {{{begin, begin}, "‹"}, {{end, end}, "›"}}));
}

} // namespace

class ProseToolsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    std::shared_ptr<Speller> m_speller;

    QStringList misspelt(const Files &files, const QStringList &own = {})
    {
        const SnapshotPtr snapshot = snapshotOf(files);
        m_speller->setOwnWords(own, snapshot->story);
        QStringList words;
        for (FileId file = 0; file < files.size(); ++file) {
            for (const Range range : misspellingsIn(*snapshot, {file, {0, sizeOf(snapshot->textOf(file))}}, *m_speller))
                words << toQString(snapshot->textOf({file, range}));
        }
        return words;
    }

private slots:
    void initTestCase()
    {
        writeBytes(m_folder.filePath("en_XX.aff"), "SET ISO8859-1\nTRY abcdefghijklmnopqrstuvwxyz\n");
        writeBytes(m_folder.filePath("en_XX.dic"), "7\nhello\nriver\nthe\ndon't\ncaf\xE9\netc.\nwet\n");
        const auto loaded = Speller::load(m_folder.filePath("en_XX.dic"));
        QVERIFY(loaded);
        m_speller = *loaded;
        QVERIFY(Speller::load(m_folder.filePath("none.dic")).error().message.contains("none.dic"));
    }

    void findsByCaseWordAndPattern()
    {
        QCOMPARE(replaced("É😀 été Été étés", {.text = "été", .replacement = "x"}), "É😀 x x xs");
        QCOMPARE(replaced("été Été étés", {.text = "été", .matchesCase = true, .replacement = "x"}), "x Été xs");
        QCOMPARE(replaced("été Été étés", {.text = "été", .matchesWords = true, .replacement = "x"}), "x x étés");
        QCOMPARE(replaced("私は川が好き", {.text = "川", .matchesWords = true, .replacement = "海"}), "私は海が好き");
        QCOMPARE(replaced("a.b axb", {.text = "a.b", .replacement = "$1\\n"}), "$1\\n axb");
        QCOMPARE(replaced("Bob: hi\r\nAl: ho\r\n",
                          {.text = "^(\\w+): (.*)$", .isRegex = true, .replacement = "$2\\n\\1 $$5 ${x}"}),
                 "hi\r\nBob $5 ${x}\r\nho\r\nAl $5 ${x}\r\n");
        QCOMPARE(replaced("a\r\nb", {.text = "$", .isRegex = true, .replacement = "!"}), "a!\r\nb!");
        QVERIFY(replaced("a", {.text = "a)(b", .matchesWords = true, .isRegex = true})
                    .contains("not a regular expression"));
        QVERIFY(replaced(std::string(60, 'a') + "!", {.text = "(a|aa)+$", .isRegex = true}).contains("too many ways"));
    }

    void replacesManyMatches()
    {
        QCOMPARE(replaced(QString("a b a\r\n").repeated(11'000).toStdString(), {.text = "a", .replacement = "cc"}),
                 QString("cc b cc\r\n").repeated(11'000));
    }

    void searchesOneFileOrAllScripts()
    {
        const MarkedStory story(
            {{"a.nld", "‸start start\n"}, {"b.nld", "start\n"}, {"branchline.json", "{\"start\": \"a\"}"}});
        QCOMPARE(countOf(*findText(*story.snapshot, {.text = "start"})), 3U);
        QCOMPARE(countOf(*findText(*story.snapshot, {.text = "start"}, {.file = story.file})), 2U);
        QCOMPARE(countOf(*findText(*story.snapshot, {.text = "start"}, {.most = 1})), 1U);
        const Excerpt excerpt = excerptOf("one\n\ttwo three four\nfive", {9, 14});
        QCOMPARE(excerpt.before + u'|' + excerpt.match + u'|' + excerpt.after, "two |three| four");
    }

    void countsWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("words");
        QTest::newRow("punctuation") << "Well - don't, it's half-past 3 …" << 5;
        QTest::newRow("dashes") << "Wait—what…now" << 3;
        QTest::newRow("values") << "I have ${1} coins, the ${2}nd." << 6;
        QTest::newRow("Chinese") << "你好，世界。" << 4;
        QTest::newRow("Japanese") << "「コーヒーを2杯、OK？」" << 8;
        QTest::newRow("Korean") << "안녕하세요 여러분" << 2;
        QTest::newRow("Hebrew and emoji") << "שָׁלוֹם עולם 😀" << 2;
    }

    void countsWords()
    {
        QFETCH(QString, text);
        QTEST(static_cast<int>(statisticsOf(*snapshotOf({{"a.nld", text.toStdString()}})).total.words), "words");
    }

    void countsByFileAndSpeaker()
    {
        const SnapshotPtr snapshot = snapshotOf(
            {{"a.nld",
              "# character Al\n= A\n// not this\nAl: One two.\n* Three\n\t# do not count\n\t-> B\n* Four five\n\t-> B\n= B\nSix.\n"},
             {"b.bdlg", "[START]\nAl: One\n\nx, y\n\n[x]\nTwo three\n\nFour\n\ny\n\n[y]\nFive\n\nAl: Six\n\nEND\n"},
             {"c.dsyn", "<START>\n[Bo] One\ntwo\n[SOUND] {door}\n"}});
        const Statistics statistics = statisticsOf(*snapshot);
        QCOMPARE(figuresOf(statistics.files[0]), "6w 2l 2n 2o 1e");
        QCOMPARE(figuresOf(statistics.files[1]), "6w 3l 3n 2o 1e");
        QCOMPARE(figuresOf(statistics.total), "14w 6l 6n 4o 3e");
        QCOMPARE(figuresOf(statistics.speakers[0]), "4w 3l 3n 4o 1e");
        QCOMPARE(figuresOf(statistics.speakers[1]), "2w 1l 1n 0o 1e");
        QCOMPARE(figuresOf(statistics.narration), "2w 2l 2n 1o 1e");
        QCOMPARE(statistics.optionWords, 6U);
    }

    void printsStatistics()
    {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"a.dsyn", "<START>\n[Bo] One two\n[CHOICES]\nThree {END}\n"}});
        const Run text = runCli({"stats", "a.dsyn"}, folder.path());
        QCOMPARE(text.status, 0);
        QVERIFY2(text.out.simplified().contains("3 1 1 1 1 a.dsyn") && text.out.simplified().contains("2 1 1 1 1 Bo"),
                 text.out);
        const QJsonDocument json =
            QJsonDocument::fromJson(runCli({"stats", ".", "--format", "json"}, folder.path()).out);
        QCOMPARE(json["words"].toInt(), 3);
        QCOMPARE(json["speakers"][0]["name"].toString(), "Bo");
        QCOMPARE(json["files"][0]["options"].toInt(), 1);
        QCOMPARE(runCli({"stats", "none.nld"}, folder.path()).status, 2);
        writeFiles(folder.path(), {{"b.nld", "-> Nowhere\n"}});
        QCOMPARE(runCli({"stats", "b.nld"}, folder.path()).status, 1);
    }

    void checksOnlySpeechAndOptions()
    {
        QCOMPARE(
            misspelt(
                {{"a.nld",
                  "# character Zorb\n# var xq = 1\n= Qwx\n// qqq\nZorb (zzly): Helo ${xq}th rivver\n* Teh # xq #\n\t# shk\n\t-> Qwx\n"},
                 {"b.bdlg", "[START]\n{do qq} Wett\n\nxx, xx\n\n[xx]\n{once} Optn\n\nhello\n\nEND\n"},
                 {"c.dsyn", "<START>\n[Yarp] the\nrivr\n[SND] {qq}\n[CHOICES]\nGoo {START}\n"}}),
            QStringList({"Helo", "rivver", "Teh", "Wett", "Optn", "rivr", "Goo"}));
    }

    void knowsNamesOwnWordsAndWhatIsNoWord()
    {
        QCOMPARE(
            misspelt(
                {{"a.nld",
                  "# character Old Zorb = Zorbie\nZorb’s ZORB Zorbie glimmerwick Don’t café cafe\u0301, etc. 'the' "
                  "wet-river <b>wet</b> R2D2 https://x.example 你好 שלום Qq\n"}},
                {"Glimmerwick"}),
            QStringList({"Qq"}));
        QCOMPARE(m_speller->suggestions("rivr").first(), "river");
        QCOMPARE(m_speller->suggestions("caf").first(), "café");
        QCOMPARE(m_speller->suggestions("Glimerwick").first(), "Glimmerwick");
    }

    void goesRoundTheMisspellings()
    {
        const MarkedStory story({{"a.nld", "aaa the ‸bbb\n"}, {"b.nld", "the ccc\n"}});
        QStringList words;
        for (Location at{story.file, {0, story.caret}}; words.size() < 4;) {
            at = *nextMisspelling(*story.snapshot, at.file, at.range.end, *m_speller);
            words << toQString(story.snapshot->textOf(at));
        }
        QCOMPARE(words, QStringList({"bbb", "ccc", "aaa", "bbb"}));
    }

    void keepsTheWordList()
    {
        const auto after = [](const std::string &text, const Result<ProjectEdit> &edit) {
            return applyEdits(text, edit->files.at(0).edits);
        };
        std::string text = after("", addWord("", "zorb"));
        text = after(text, addWord(text, "Alph"));
        text = after(text, chooseLanguage(text, "de_DE"));
        text = after(text, chooseLanguage(text, "en_GB"));
        QCOMPARE(toQString(text), "# version 1\n# language en_GB\nAlph\nzorb\n");
        QCOMPARE(readWordList(text)->language, "en_GB");
        const std::string typed = "\xEF\xBB\xBF# mine\r\n\r\n b \r\nc";
        QCOMPARE(readWordList(typed)->words, QStringList({"b", "c"}));
        QCOMPARE(after(typed, addWord(typed, "d")), typed + "\r\nd\r\n");
        for (const char *line : {"#language en_GB", "# Language:\ten_GB", "#  LANGUAGE\u00A0en_GB # ours"})
            QCOMPARE(readWordList(line)->language, "en_GB");
        const std::string merged = "# version control keeps this\n# language de_DE\n# language fr_FR\n";
        QCOMPARE(readWordList(after(merged, chooseLanguage(merged, "en_GB")))->language, "en_GB");
        QVERIFY(!readWordList("#Version  2\n"));
        QVERIFY(addWord("# version 2\n", "a").error().message.contains("newer"));
        QVERIFY(chooseLanguage("a\n<<<<<<< HEAD\n", "fr").error().message.contains("line 2"));
    }

    void indentsBelowWhatOpensABlock()
    {
        const MarkedStory story({{"a.nld", "‸* a\n\tb\n"}, {"b.nld", "* a\n  b\n"}, {"c.dsyn", "<START>\n"}});
        const auto below = [&](const char *line, FileId file = 0) {
            return toQString(indentationBelow(*story.snapshot, file, 0, line));
        };
        for (const char *line : {"* Pay", "# if gold > 1", "# else", "# once", "# vary cycle", "# gold > 1"})
            QCOMPARE(below(line), "\t");
        for (const char *line : {"Hello", "# set a = 1", "# gold = 1", "# shake camera", "-> A", "= A", "// * a", ""})
            QCOMPARE(below(line), "");
        QCOMPARE(below("\t* Pay"), "\t\t");
        QCOMPARE(below("  * Pay", 1), "    ");
        QCOMPARE(below("  * Pay", 2), "  ");
    }

    void togglesComments()
    {
        const auto toggled = [](std::string_view text, Range range) {
            return toQString(applyEdits(text, toggleComment(text, range)));
        };
        QCOMPARE(toggled("a\r\n\r\n\tb\r\nc", {0, 9}), "// a\r\n\r\n\t// b\r\nc");
        QCOMPARE(toggled("// a\n\t//b\nc", {2, 7}), "a\n\tb\nc");
        QCOMPARE(toggled("// a\nb", {0, 6}), "// // a\n// b");
        QCOMPARE(toggled("//@ mood=sad", {3, 3}), "// //@ mood=sad");
        QCOMPARE(toggled("", {}), "// ");
    }

    void foldsNodesAndBlocks()
    {
        const auto folds = [](const char *path, const std::string &text) {
            QStringList found;
            for (const Range fold : foldsIn(*snapshotOf({{path, text}}), {0, {0, sizeOf(text)}}))
                found << toQString(fold.in(text));
            return found;
        };
        QCOMPARE(folds("a.nld", "= A\n* a\n\tx\n* b\n\n// next\n= B\n"),
                 QStringList({"= A\n* a\n\tx\n* b", "* a\n\tx"}));
        QCOMPARE(folds("a.dsyn", "<A>\n[CHOICES]\na {A}\n"),
                 QStringList({"<A>\n[CHOICES]\na {A}", "[CHOICES]\na {A}"}));
        QCOMPARE(folds("a.bdlg", "[START]\nHi\n\nEND\n\n"), QStringList({"[START]\nHi\n\nEND"}));
    }

    void insertsConstructsWhereTheyBelong()
    {
        QCOMPARE(inserted({{"a.nld", "* a‸\r\n\tx\r\ny\r\n"}}, "Option"),
                 "* a\r\n\tx\r\n* ‹Say this›\r\n\tSome words.\r\ny\r\n");
        QCOMPARE(inserted({{"a.nld", "* a‸\n"}}, "Only Once"), "* a\n\t# once\n\t\t‹Some words.›\n");
        QCOMPARE(inserted({{"a.nld", "* ‸a \n"}}, "Guard on an Option"), "* a # if ‹gold > 4› # \n");
        QCOMPARE(inserted({{"a.nld", "x\n‸"}}, "Return"), "x\n<-‹›");
        QVERIFY(inserted({{"a.nld", "= New scope\nx‸\n\n= B\n"}}, "Scope")
                    .contains("x\n\n= ‹New scope 2›\nSome words.\n\n= B"));
        QCOMPARE(inserted({{"a.bdlg", "[START]\nH‸i\n\nEND\n"}}, "Guard"), "[START]\n{if ‹gold > 4›} Hi\n\nEND\n");
        QCOMPARE(inserted({{"a.moves", "‸"}}, "Move"), "‹Name›: BRN 10%");
    }

    void everyEffectOfTheInsertMenuParses()
    {
        const MarkedStory story(Files{{"a.moves", "Hit: BRN 5%‸\n"}});
        for (const Snippet &snippet : snippetsFor(*story.snapshot, story.file)) {
            const TextEdit edit = insertSnippet(*story.snapshot, story.file, story.caret, snippet).edit;
            QCOMPARE(diagnosticsOf(*snapshotOf(story.after({{{story.path, {edit}}}}))), QStringList());
        }
    }
};

QTEST_GUILESS_MAIN(ProseToolsTest)
#include "prose_tools_test.moc"
