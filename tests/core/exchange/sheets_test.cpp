#include "core/exchange/sheets/csv.h"
#include "core/exchange/sheets/recording.h"
#include "core/exchange/sheets/sheet_files.h"
#include "core/exchange/sheets/sheet_import.h"
#include "core/exchange/sheets/xliff.h"
#include "core/exchange/translations/po_reader.h"
#include "core/exchange/translations/po_writer.h"
#include "core/exchange/translations/translated_story.h"
#include "core/text/unicode.h"
#include "tests/support/core/files.h"
#include "tests/support/core/stories.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

/// One script and one locale, in memory. Its lines have the ids a, b, c… in the order in which they are written.
class Desk
{
public:
    explicit Desk(const std::string &script) { rewrite(script); }

    void rewrite(const std::string &script)
    {
        snapshot = snapshotOf({{"story.nld", script}});
        const auto nextId = [this](const LineEntry &, Location) { return std::string(1, m_nextId++); };
        settled = settleIds(*snapshot, *parseLinesFile(m_lines), {.deletions = Deletions::Final, .chosenId = nextId});
        m_lines = settled.newText.value_or(m_lines);
    }

    /// Through the PO file, as between two commands. Gives the problems.
    QString take(const Sheet &sheet)
    {
        report = importSheet(sheet, settled, catalogue);
        catalogue = *parsePo(po(), "de.po");
        QStringList problems;
        for (const SheetReport::Problem &problem : report.problems)
            problems << problem.describe();
        return problems.join(u'\n');
    }

    QString take(const std::string &csv) { return take(*parseCsv(csv, "de.csv")); }
    [[nodiscard]] std::string po() const { return formatPo(*snapshot, settled.lines, catalogue, "de"); }

    [[nodiscard]] Standing standing(Index line) const
    {
        return standingOf(settled.lines.entries[line].text, catalogue.find(settled.lines.entries[line].id));
    }

    [[nodiscard]] QString statuses() const
    {
        QStringList all;
        for (Index line = 0; line < settled.lines.entries.size(); ++line)
            all << toQString(nameOf(standing(line).status));
        return all.join(u' ');
    }

    [[nodiscard]] QString played() const
    {
        const auto textOf = [&](Index line) { return standing(line).isPlayed() ? standing(line).text : std::string(); };
        return transcriptOf(translatedStory(snapshot->story, settled.lines, textOf)).join(u'|');
    }

    SnapshotPtr snapshot;
    SettledLines settled;
    Catalogue catalogue;
    SheetReport report;

private:
    std::string m_lines;
    char m_nextId = 'a';
};

QStringList rowsOf(const Result<Sheet> &sheet)
{
    if (!sheet)
        return {sheet.error().message};
    QStringList rows;
    for (const SheetRow &row : sheet->rows)
        rows << toQString(row.id + '=' + cleanedText(row.translation));
    return rows;
}

QStringList rowsOf(const RecordingScript &script)
{
    QStringList rows;
    for (const RecordingScript::Row &row : script.rows)
        rows << toQString(row.id + '|' + row.cue + '|' + row.line + '|' + row.note + '|') + row.describeChange();
    return rows;
}

} // namespace

class SheetsTest : public QObject
{
    Q_OBJECT
private slots:
    void everyFormatGivesTextBackUnchanged_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"de.csv", "de.TSV", "de.xlsx", "de.po", "de.xlf"})
            QTest::newRow(name) << QString(name);
    }

    void everyFormatGivesTextBackUnchanged()
    {
        QFETCH(QString, name);
        const std::vector<std::string> texts{"=1+1",       "+49",         "-Ja",      "@du",
                                             "'=x",        "''-",         "'tis",     "007",
                                             "1/2",        "TRUE",        "a,b;c\td", "\"Ja\", sagte er",
                                             "eins\nzwei", "</b> & <!--", "_x0041_",  "back\\n\\",
                                             "مرحبا 😀",   "$${1} {0}",   "　字下げ"};
        std::string script;
        for (std::size_t line = 0; line < texts.size(); ++line)
            script += "// A note\\\n\\=Line " + std::to_string(line) + '\n';
        Desk from(script);
        for (Index line = 0; line < texts.size(); ++line)
            from.catalogue.translate(from.settled.lines.entries[line],
                                     line == 0 ? "Older" : from.settled.lines.entries[line].text, texts[line]);

        const QString path = m_folder.filePath(name);
        writeBytes(path, QByteArray::fromStdString(*formatSheet(*sheetFormatOf(path), *from.snapshot,
                                                                from.settled.lines, from.catalogue, "de")));
        const auto sheet = readSheet(path, "de-AT");
        QVERIFY2(sheet, qPrintable(rowsOf(sheet).join(u' ')));
        Desk to(script);
        QCOMPARE(to.take(*sheet), "");
        for (Index line = 0; line < texts.size(); ++line)
            QCOMPARE(toQString(to.standing(line).text), toQString(texts[line]));
        QCOMPARE(to.statuses(), from.statuses());
        QCOMPARE(from.take(*sheet), "");
        QVERIFY(from.report.changes.empty());

        writeBytes(path,
                   readBytes(path).left(name.endsWith("po") || name.endsWith("xlf") ? readBytes(path).size() - 2 : 20));
        QVERIFY(!readSheet(path, "de"));
    }

    void readsCsvAsSpreadsheetsSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString tabs = "id\ttranslation\r\na\tJa, gut\r\nb\tÖl \"x\"\r\n";
        QTest::newRow("semicolons") << QByteArray("\xEF\xBB\xBFsep=;\nid;translation\na;Ja, gut\nb;\"Öl \"\"x\"\"\"");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(tabs));
        QTest::newRow("a title and empty rows")
            << QByteArray("\"Ferry, German\";;\r;;\r Translation ;mine;ID\r\rJa, gut;1;a\r;;\rÖl \"x\";;b\r");
        QTest::newRow("pasted together") << QByteArray(
            "id,Translation (de),Translation notes\na,\"Ja, gut \",x\ntranslation,id\nÖl \"x\",b\n");
    }

    void readsCsvAsSpreadsheetsSaveIt()
    {
        QFETCH(QByteArray, bytes);
        writeBytes(m_folder.filePath("in.csv"), bytes);
        QCOMPARE(rowsOf(readSheet(m_folder.filePath("in.csv"), "de")), QStringList({"a=Ja, gut", "b=Öl \"x\""}));
    }

    void namesWhatIsWrongWithAFile()
    {
        const auto problem = [&](const char *name, const QByteArray &bytes, const std::string &encoding = {}) {
            writeBytes(m_folder.filePath(name), bytes);
            return rowsOf(readSheet(m_folder.filePath(name), "de", encoding)).value(0).remove(m_folder.path() + u'/');
        };
        QVERIFY(problem("x.csv", "id,text\na,Ja").contains("no row that names"));
        QVERIFY(problem("x.csv", "id,translation,Translation\n").contains("two columns “translation”"));
        QVERIFY(
            problem("x.csv", "id,translation\r\n\r\na,\"Ja\r\nb,Nein").startsWith("x.csv, row 3: A cell that begins"));
        QVERIFY(problem("x.csv", "id,translation\na,\xD6l").startsWith("x.csv:2: This line is not UTF-8 text"));
        QCOMPARE(problem("x.csv", "id,translation\na,\xD6l", "windows-1252"), "a=Öl");
        QVERIFY(problem("x.xlsx", "id,translation").contains("cannot be read as an Excel workbook"));
        QVERIFY(problem("x.xlf", "<html/>").contains("not valid XLIFF"));
        QVERIFY(problem("x.po", "").contains("no messages"));
        QVERIFY(problem("x.ods", "").contains("Use .xlsx"));
        QVERIFY(problem("x.po", QByteArray("nonsense \"\n").repeated(50)).startsWith("x.po:1: This is not a valid PO"));
        QVERIFY(problem("x.po", "msgid \"a\"\n<<<<<<< HEAD\nmsgstr \"b\"\n=======\n").contains("conflict"));
        QVERIFY(problem("x.po", "msgid \"\"\nmsgstr \"Language: fr_FR\\n\"\n").contains("is for fr_FR"));
        QVERIFY(problem("x.po", "msgid \"\"\nmsgstr \"X-Branchline-Version: 2\\n\"\n").contains("newer Branchline"));
        QCOMPARE(
            problem(
                "x.po",
                "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=ISO-8859-1\\n\"\n\nmsgctxt \"a\"\nmsgid \"Oil\"\nmsgstr \"\xD6l\"\n"),
            "a=Öl");
    }

    void readsXliffFromTools()
    {
        QCOMPARE(
            rowsOf(parseXliff(
                "<xliff version='2.0' trgLang='de'><file><unit id='a'><segment state='final'><source>A.</source><target>Ja <ph equiv='${x}'/>.</target></segment>"
                "<ignorable><source> </source><target> </target></ignorable><segment><source>B.</source><target><mrk>Gut.</mrk></target></segment></unit></file></xliff>",
                "x")),
            QStringList{"a=Ja ${x}. Gut."});
        QCOMPARE(
            rowsOf(parseXliff("<xliff><file><body><trans-unit id='a'><source>A</source><target state='new'>A</target>"
                              "<alt-trans><target>Guess</target></alt-trans></trans-unit></body></file></xliff>",
                              "x")),
            QStringList{"a="});
    }

    void valuesMayBeReorderedAndTheirWordsTranslated()
    {
        Desk desk(
            "# var n = 2\n# var who = \"Al\"\n${ (n) + 1} for ${who}, $${sic}.\n${who = \"Al\" ? \"coin\" : \"coins\"}\n");
        QCOMPARE(toQString(desk.settled.lines.entries[0].text), "${ (n) + 1} for ${who}, $${sic}.");
        QCOMPARE(desk.take("id;translation\na;${who} {0} ${(n)+1} $${so}\nb;Eine ${who == „Al“ ? “Münze” : \"Münzen\"}")
                     .left(13),
                 "row 3, id b: ");
        QCOMPARE(desk.take("id;translation\nb;Eine ${who = \"Al\" ? “Münze” : \"Münzen\"}"), "");
        QCOMPARE(desk.played(), "Al {0} 3 ${so}|Eine Münze|.");
    }

    void reportsLostAndInventedValues()
    {
        Desk desk("# var n = 2\nI have ${n}.\nOne.\nStill ${n}.\nAnd ${n}.\n");
        desk.take("id,translation\nc,Noch ${n}.");
        QCOMPARE(
            desk.take("id,translation\na,Ich habe.\nb,Eins ${m}.\nc,Noch.\nd,Und ${n"),
            "row 2, id a: The translation has lost ${n}. Players see the source until that is mended.\n"
            "row 3, id b: The translation has ${m}, which the source has not. Players see the source until that is mended.\n"
            "row 4, id c: The translation has lost ${n}. The earlier translation stays.\n"
            "row 5, id d: The translation has lost ${n}. The translation has ${n, which the source has not. Players see the source until that is mended.");
        QCOMPARE(desk.statuses(), "broken broken translated broken");
        QCOMPARE(desk.played(), "I have 2.|One.|Noch 2.|And 2.|.");
    }

    void aTranslationFollowsARenamedVariable()
    {
        Desk desk("# var n = 1\nYou have ${n} ${n = 1 ? \"coin\" : \"coins\"}.\n");
        desk.take("id;translation\na;Nur ${n = 1 ? \"Münze\" : \"Münzen\"}: ${n}");
        desk.rewrite("# var purse = 1\nYou have ${purse} ${purse = 1 ? \"coin\" : \"coins\"}.\n");
        QCOMPARE(desk.played(), "Nur Münze: 1|.");
        QCOMPARE(desk.statuses(), "stale");
    }

    void aStaleTranslationStaysStaleUntilSomebodyLooksAtIt()
    {
        const std::string header = "id,source,translation,status\n";
        Desk desk("The road is long and dark.\n");
        desk.rewrite("The road is long and cold.\n");
        desk.take(header + "a,The road is long and dark.,Dunkel.,missing");
        QCOMPARE(desk.statuses() + u' ' + desk.played(), "stale Dunkel.|.");
        QVERIFY(toQString(desk.po()).contains(
            "#, fuzzy\n#| msgid \"The road is long and dark.\"\nmsgctxt \"a\"\nmsgid \"The road is long and cold.\""));

        const std::string untouched = header + "a,The road is long and cold.,Dunkel.,stale";
        desk.take(untouched);
        QCOMPARE(desk.statuses(), "stale");
        Desk confirmed = desk;
        confirmed.take(header + "a,The road is long\xC2\xA0"
                                "and  cold.,Dunkel.,OK");
        QCOMPARE(confirmed.statuses(), "translated");

        desk.take(header + "a,The road is long and cold.,Kalt.,stale");
        QCOMPARE(desk.report.changes.at(0).describe(), "a: changed “Dunkel.” to “Kalt.”");
        desk.take(untouched);
        QVERIFY(desk.take(header + "a,The road is long and dark.,Finster.,missing").contains("older source"));
        QCOMPARE(desk.statuses() + u' ' + desk.played(), "translated Kalt.|.");
    }

    void saysWhichRowsItCouldNotPlace()
    {
        Desk desk("One.\nTwo.\nSix.\nTen.\nNine.\nFour.\nGone.\n");
        desk.take("id,translation\na,Eins.");
        desk.rewrite("One.\nTwo.\nSix.\nTen.\nNine.\nFour.\n");
        const QStringList problems =
            desk.take("id,source,translation\na,One.,\nzz,,Was?\n,,Wer?\nb,,Zwei.\nb,,Zwo.\nc,Ten.,Zehn.\nd,,#NAME?\n"
                      "e,,Neun, ja\nF,,Vier.\ng,Gone.,Weg.")
                .split(u'\n');
        const QStringList expected{
            "row 3, id zz: The story has no",          "row 4: “Wer?” has no id",
            "row 6, id b: The sheet has two",          "row 7, id c: The source is that of another",
            "row 8, id d: The spreadsheet has turned", "row 9, id e: The row has more cells",
            "row 11, id g: The line is no longer"};
        QCOMPARE(problems.size(), expected.size());
        for (qsizetype at = 0; at < expected.size(); ++at)
            QCOMPARE(problems[at].left(expected[at].size()), expected[at]);
        QCOMPARE(desk.report.summary(), "Added: 1. Changed: 0. Unchanged: 0. Empty: 1. Problems: 7.");
        QCOMPARE(desk.played(), "Eins.|Two.|Six.|Ten.|Nine.|Vier.|.");
        QVERIFY(desk.po().ends_with("#~ msgctxt \"g\"\n#~ msgid \"Gone.\"\n#~ msgstr \"Weg.\"\n"));
    }

    void keepsWhatTranslatorsAddToTheirFile()
    {
        Desk desk("One.\n");
        desk.catalogue = *parsePo(
            "# Ours\nmsgid \"\"\nmsgstr \"Last-Translator: Uli\\nContent-Type: text/plain; charset=UTF-8\\n\"\n\n# Or Ein?\n#, fuzzy\nmsgctxt \"a\"\n"
            "msgid \"One.\"\nmsgstr \"Eins.\"\n\nmsgid \"No id\"\nmsgstr \"Keine\"\n",
            "de.po");
        desk.take("id,translation\n");
        QCOMPARE(desk.statuses(), "stale");
        for (const char *part : {"# Ours\n", "Last-Translator: Uli", "# Or Ein?\n", "#~ msgstr \"Keine\""})
            QVERIFY2(toQString(desk.po()).contains(part), part);
    }

    void oneTranslationChangesOneMessage_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<bool>("keepsTheRest");
        QTest::newRow("as written") << "" << "" << true;
        QTest::newRow("CRLF") << "\n" << "\r\n" << true;
        QTest::newRow("wrapped") << "msgstr \"Z" << "msgstr \"\"\n\"Z" << true;
        QTest::newRow("no empty lines") << "\n\n" << "\n" << false;
    }

    void oneTranslationChangesOneMessage()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(bool, keepsTheRest);
        Desk desk("One.\nTwo.\nSix.\n");
        desk.take("id,translation\na,Eins.\nb,Zwei.");
        const auto respelt = [&](const std::string &po) {
            return toQString(po)
                .replace("#. node: (start)\n#: story.nld\nmsgctxt \"b",
                         "# Mine\n#. node: (start)\n#: story.nld\nmsgctxt \"b")
                .replace(from, to);
        };
        std::string file = respelt(desk.po()).toStdString();
        desk.rewrite("One.\nTwo.\nA new line.\nSix.\n");
        for (const auto &[line, text] : {std::pair(1, "Zwo."), std::pair(2, "Neu."), std::pair(3, "Sechs.")}) {
            file = applyEdits(file, {*translateInPo(file, "de", *desk.snapshot, desk.settled.lines, line, text)});
            desk.catalogue.translate(desk.settled.lines.entries[line], desk.settled.lines.entries[line].text, text);
        }
        if (!keepsTheRest || from.startsWith(u"msgstr"))
            from = to = QString();
        QCOMPARE(toQString(file), respelt(desk.po()));
        QVERIFY(toQString(file).contains("# Mine"));
    }

    void aTranslationFindsItsPlaceInAnyFile()
    {
        const Desk desk("One.\n");
        const std::string header = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=";
        const auto translated = [&](const std::string &messages, const char *charset = "UTF-8") -> QString {
            const std::string file = messages.empty() ? "" : header + charset + "\\n\"\n\n" + messages;
            const auto edit = translateInPo(file, "de", *desk.snapshot, desk.settled.lines, 0, "Eins.");
            const std::string after = edit ? applyEdits(file, {*edit}) : "";
            if (edit && charsetOfPo(after) != "UTF-8")
                return "The header names another encoding";
            const auto read = edit ? parsePo(after, "de.po") : edit.error();
            return !read ? read.error().message
                         : toQString(read->find("a")->text) + QString::number(read->all().size());
        };
        QCOMPARE(translated(""), "Eins.1");
        QCOMPARE(translated("\n", "ISO-8859-1"), "Eins.1");
        QCOMPARE(translated("msgctxt \"z\"\nmsgid \"Ten.\"\nmsgstr \"Zehn.\""), "Eins.2");
        QCOMPARE(translated("msgctxt \"z\"\nmsgid \"a\"\nmsgstr \"ein\"\n"), "Eins.2");
        QCOMPARE(translated("#~ msgctxt \"a\"\n#~ msgid \"One.\"\n#~ msgstr \"Ein.\"\n"), "Eins.1");
        QVERIFY(translated("msgctxt \"a\"\nmsgid oops\n").startsWith("locales/de.po:5:"));
    }

    void aLongCatalogueIsReadLikeAShortOne()
    {
        constexpr int count = 5000;
        const auto message = [](int number) {
            return QString("# Note %1\n\n#, fuzzy\nmsgctxt \"%1\"\nmsgid \"\"\n\"Line %1\"\n\nmsgstr \"Größe %1\"\n")
                .arg(number)
                .toStdString();
        };
        std::string file;
        for (int number = 0; number < count; ++number)
            file += message(number);
        PoReader reader;
        const Catalogue first = *reader.read(file, "de.po");
        QCOMPARE(std::ssize(first.all()), count);
        QVERIFY(std::ranges::all_of(first.all(), [](const TranslationPtr &entry) {
            return entry->isDoubted && entry->comments == "Note " + entry->id && entry->text == "Größe " + entry->id;
        }));

        const Catalogue second = *reader.read(file.insert(file.find("Größe 7\""), "Neue "), "de.po");
        QCOMPARE(second.find("7")->text, "Neue Größe 7");
        QCOMPARE(first.find("7")->text, "Größe 7");
        QCOMPARE(second.find("4999"), first.find("4999"));
        QVERIFY(reader.read(file + "oops\n", "de.po").error().message.startsWith("de.po:40001: "));
        QVERIFY(reader.read(file + message(0), "de.po").error().message.endsWith("the message “0” twice."));
    }

    void thePseudoLocaleIsLongerAndKeepsValuesAndMarkup()
    {
        QCOMPARE(toQString(pseudoTranslation("Pay <b>him</b> ${n + 1} now")), "«Þáý <b>ĥíɱ</b> ${n + 1} ñöŵ ····· »");
    }

    void scriptsSayWhatChanged()
    {
        Desk desk(
            "# character Al\n# character Bo\nBo: Who goes there?\n* Answer\n\t// Lying.\n\tAl (softly): A friend of the king.\n-> Gate\n= Gate\nAl: Open up.\nAl: Please.\n");
        const Recording first = *recordingOf(*desk.snapshot, desk.settled.lines, {.actors = {"al"}}, "");
        QCOMPARE(rowsOf(first.scripts.at(0)),
                 QStringList({"c|> Answer|A friend of the king.|(softly)\nLying.|new",
                              "d|Al: A friend of the king.|Open up.||new", "e|Al: Open up.|Please.||new"}));

        desk.rewrite(
            "# character Alf\n# character Bo\nBo: Who goes there?\nAlf: A friend of the old king.\nAlf: Open up.\nBo: Why?\nAlf: I am cold.\n");
        const Recording second = *recordingOf(*desk.snapshot, desk.settled.lines, {}, first.voiceText);
        QCOMPARE(rowsOf(second.scripts.at(0)),
                 QStringList({"c|Bo: Who goes there?|A friend of the old king.||changed, was: A friend of the king.",
                              "d|Alf: A friend of the old king.|Open up.||", "g|Bo: Why?|I am cold.||new",
                              "e||Please.||cut"}));
        desk.take("id,translation\na,Wer da?");
        const Recording german =
            *recordingOf(*desk.snapshot, desk.settled.lines, {"de", &desk.catalogue, {"Bo"}}, second.voiceText);
        QCOMPARE(rowsOf(german.scripts.at(0)),
                 QStringList({"a||Wer da?||new", "f|Alf: Open up.|Why?|Not translated yet.|new"}));
        QVERIFY(recordingOf(*desk.snapshot, desk.settled.lines, {.actors = {"Cy"}}, "")
                    .error()
                    .message.endsWith("Alf, Bo."));
        QVERIFY(!recordingOf(*desk.snapshot, desk.settled.lines, {}, "# branchline.voice 2\n"));
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(SheetsTest)
#include "sheets_test.moc"
