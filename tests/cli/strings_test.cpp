#include "core/exchange/edition.h"
#include "core/exchange/ids/story_lines.h"
#include "core/exchange/sheets/csv.h"
#include "core/exchange/sheets/sheet_files.h"
#include "core/storage/project_loader.h"
#include "core/text/lines.h"
#include "core/text/text_edit.h"
#include "core/text/unicode.h"
#include "tests/support/core/engines.h"
#include "tests/support/core/files.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

SnapshotPtr open(const QString &folder)
{
    return analyse(std::move(loadProject(folder)->project));
}

/// The example, with more lines that spreadsheets like to change, and a number in a comment above every line.
Files numberedExample()
{
    Files files{{"odd.nld", "\\=1+1\n+49 30\n- Yes\n@home\n007\n1/2\nYes.\nAnd then?\nYes.\n"}};
    const SnapshotPtr example = open(sourcePath("resources/examples/ferry"));
    for (const SourceFile &file : example->project.files)
        files[file.path] = *file.text;

    const SnapshotPtr snapshot = snapshotOf(files);
    const StoryLines lines = listLines(*snapshot);
    std::map<std::string, std::vector<TextEdit>> edits;
    for (Index line = 0; line < lines.entries.size(); ++line) {
        const Location place = lines.origins[line].location;
        const Offset start = lineStart(snapshot->textOf(place.file), place.range.begin);
        if (lines.isShown(line))
            edits[std::string(lines.entries[line].file)].push_back(
                {{start, start}, "// " + std::to_string(line) + '\n'});
    }
    for (auto &[path, text] : files)
        text = applyEdits(text, edits[path]);
    return files;
}

Files rewritten(const Files &before)
{
    Files files;
    for (const auto &[path, original] : before) {
        QString text = toQString(original);
        text.replace("Jetty", "Pier")
            .replace("Wren", "Robin")
            .replace("market::", "town/bazaar::")
            .replace("-> The bridge", "-> lore::The bridge");
        text.replace(QRegularExpression(R"((\{|var |set |if )coins)"), "\\1purse");
        text.replace(QRegularExpression(R"((?m)^(?![/#\t ])(?=.{45})(.*? (?:the|a) ))"), "\\1good old ");
        text.remove(QRegularExpression(R"(// \d+\n(The oar stops moving|\[Pedlar\] These are two).*\n)"));
        text.replace("# sound water\n", "# sound water\nSomebody new was here.\n");
        if (path == "ferry.nld") {
            QStringList scopes = text.split("\n= ");
            files["lore.nld"] = "= " + scopes.filter(QRegularExpression("^The bridge")).value(0).toStdString();
            scopes.removeIf([](const QString &scope) { return scope.startsWith("The bridge"); });
            std::reverse(scopes.begin() + 2, scopes.end());
            text = scopes.join("\n= ");
        }
        files[path == "market.dsyn" ? "town/bazaar.dsyn" : path] = text.replace("\n", "\r\n").toStdString();
    }
    return files;
}

Way randomWay(const Story &story, std::uint32_t seed)
{
    Way way{.seed = seed};
    Player player(story, seed);
    player.start();
    for (Event event = player.next(); !event.isLast() && way.choices.size() < 30; event = player.next()) {
        if (const auto *choice = event.as<ChoiceEvent>()) {
            way.choices.push_back(
                1 + static_cast<std::size_t>(nextRandom(seed) * static_cast<double>(choice->options.size())));
            player.choose(way.choices.back() - 1);
        }
    }
    return way;
}

} // namespace

class StringsTest : public QObject
{
    Q_OBJECT
private slots:
    void init() { m_folder.emplace(); }

    void translationsSurviveRewriting_data()
    {
        QTest::addColumn<bool>("usesLibreOffice");
        QTest::newRow("CSV") << false;
        QTest::newRow("LibreOffice") << true;
    }

    void translationsSurviveRewriting()
    {
        QFETCH(bool, usesLibreOffice);
        if (usesLibreOffice && QStandardPaths::findExecutable("soffice").isEmpty())
            QSKIP("LibreOffice Calc (libreoffice-calc-nogui) is not installed");
        const Files example = numberedExample();
        writeFiles(path("story"), example);
        QCOMPARE(
            cli({"strings", "export", "story", "--locale", "de", "-o", usesLibreOffice ? "de.xlsx" : "de.csv"}).status,
            0);
        if (usesLibreOffice)
            convert({"--convert-to", "csv:Text - txt - csv (StarCalc):59,34,76", "de.xlsx"});

        // A translation is its source and its line's number.
        Sheet sheet = *readSheet(path("de.csv"), "de");
        const SnapshotPtr first = open(path("story"));
        const StoryLines firstLines = listLines(*first);
        std::map<std::string, std::string> expected;
        auto row = sheet.rows.begin();
        for (Index line = 0; line < firstLines.entries.size(); ++line) {
            if (!firstLines.isShown(line))
                continue;
            QVERIFY(row != sheet.rows.end());
            QCOMPARE(toQString(row->source), toQString(firstLines.entries[line].text));
            row->translation = expected[noteOf(*first, firstLines, line)] = row->source + " ~" + std::to_string(line);
            ++row;
        }
        writeBytes(path("de.csv"), QByteArray::fromStdString(formatCsv(tableOf(sheet))));
        if (usesLibreOffice)
            convert({"--infilter=CSV:44,34,76", "--convert-to", "xlsx", "de.csv"});

        QVERIFY(QFile::remove(path("story/market.dsyn")));
        writeFiles(path("story"), rewritten(example));
        const Run imported =
            cli({"strings", "import", "story", "--locale", "de", usesLibreOffice ? "de.xlsx" : "de.csv"});
        QVERIFY2(imported.status == 0 && imported.err.count("no longer in the story") == 2, qPrintable(imported.err));
        QVERIFY(imported.out.count("(stale)") > 15);

        QCOMPARE(cli({"strings", "export", "story", "--locale", "de", "-o", "now.csv"}).status, 0);
        const Sheet now = *readSheet(path("now.csv"), "de");
        const SnapshotPtr second = open(path("story"));
        const StoryLines lines = listLines(*second);
        auto nowRow = now.rows.begin();
        for (Index line = 0; line < lines.entries.size(); ++line) {
            if (lines.isShown(line))
                QCOMPARE(toQString((nowRow++)->translation),
                         toQString(expected[noteOf(*second, lines, line)]).replace("${coins", "${purse"));
        }

        const Edition edition = *editionOf(second, path("story"), "de");
        const QByteArray json = cli({"export", "story", "--locale", "de"}).out;
        std::vector<EngineJob> jobs{{json, {.start = "odd::"}}};
        for (std::uint32_t seed = 1; seed <= 12; ++seed)
            jobs.push_back({json, randomWay(*edition.story, seed)});
        for (const Engine engine : {Engine::JavaScript, Engine::CSharp}) {
            if (engine == Engine::CSharp && !kHasPlayerTools)
                continue;
            const std::vector<EnginePlay> plays = playIn(engine, jobs);
            for (std::size_t job = 0; job < jobs.size(); ++job) {
                QCOMPARE(plays.at(job).transcript, transcriptOf(*edition.story, jobs[job].way));
                QCOMPARE(plays[job].transcript.filter(QRegularExpression("^(?![!.~]|Somebody new)(?!.* ~\\d)")),
                         QStringList());
            }
        }
        QVERIFY(cli({"play", "story", "--locale", "DE", "--start", "odd::", "--choices", ""}).out.startsWith("=1+1 ~"));
    }

    void onlySheetsCreateTheIdsAndOnlyExportsKeepThem()
    {
        writeFiles(path("."), {{"a.nld", "Hello.\n* Ask about the bridge # once #\n* Go\n"}});
        const QByteArray hashed = cli({"export", "."}).out;
        QCOMPARE(everything().size(), 1U);
        cli({"strings", "export", ".", "--locale", "de", "-o", "de.csv"});
        QCOMPARE(cli({"export", "."}).out, hashed);

        writeFiles(path("."), {{"a.nld", "Hello there.\n* Who are you? # once #\n* Go\n"}});
        const Files before = everything();
        QCOMPARE(cli({"check", "."}).status, 0);
        QCOMPARE(cli({"play", ".", "--locale", "de", "--choices", "1"}).status, 0);
        QCOMPARE(everything(), before);

        const Run exported = cli({"export", "."});
        const auto firstId = [](const QByteArray &json) {
            return QJsonDocument::fromJson(json)["conversations"][0]["nodes"][0]["steps"][0]["id"].toString();
        };
        QCOMPARE(firstId(exported.out), firstId(hashed));
        QVERIFY(exported.err.contains("The once “Ask about the bridge” has lost its id"));
        QVERIFY(readBytes(path("branchline.lines")).contains("Hello there."));
        QCOMPARE(cli({"export", "."}).err, "");
    }

    void filesThatStandAloneShareAFolder()
    {
        writeFiles(path("."), {{"a.nld", "We sail at dawn, all of us.\n"}, {"b.nld", "We sail at dawn, all of us.\n"}});
        for (const char *name : {"a.nld", "b.nld"}) {
            cli({"strings", "export", name, "--locale", "de", "-o", "de.csv"});
            writeBytes(path("de.csv"),
                       readBytes(path("de.csv")).replace(",,missing", QByteArray(",") + name + ",missing"));
            cli({"strings", "import", name, "--locale", "de", "de.csv"});
        }
        QCOMPARE(cli({"play", "a.nld", "--locale", "de"}).out, "a.nld\n(The end)\n");
        QCOMPARE(cli({"play", "b.nld", "--locale", "de"}).out, "b.nld\n(The end)\n");
    }

    void aLanguageMayBeGivenByItsName()
    {
        writeFiles(path("."), {{"a.nld", "Hello.\n"}, {"locales/French.po", ""}});
        for (const char *name : {"German", "deutsch", "Español", "日本語", "french", "en-pirate"})
            QCOMPARE(cli({"strings", "export", ".", "--locale", name, "-o", "x.csv"}).status, 0);
        QCOMPARE(QDir(path("locales")).entryList(QDir::Files, QDir::Name),
                 QStringList({"French.po", "de.po", "en-pirate.po", "es.po", "ja.po"}));
    }

    void aValueWithNoWordsNeedsNoTranslation()
    {
        writeFiles(path("."), {{"a.nld", "# var hero = 1\n# character Hero = ${hero}\n"
                                         "# character Cat = ${hero ? \"Tom\" : \"A cat\"}\nHero: ${hero}!\n"}});
        cli({"strings", "export", ".", "--locale", "de", "-o", "x.csv"});
        const QByteArray sheet = readBytes(path("x.csv"));
        QVERIFY2(sheet.contains("${hero},,translated") && sheet.count(",missing") == 2, sheet);
    }

    void aFolderThatIsMissingIsNotTakenForThatOfTheLocales()
    {
        writeFiles(path("."), {{"a.nld", "Hello.\n"}});
        const Run run = cli({"strings", "export", ".", "--locale", "de", "-o", "nowhere/de.po"});
        QVERIFY2(run.status == 2 && run.err.contains("Cannot write"), qPrintable(run.err));
        QCOMPARE(cli({"strings", "export", ".", "--locale", "de", "-o", "locales/de.po"}).status, 0);
        QVERIFY(readBytes(path("locales/de.po")).contains("Hello."));
    }

    void thePseudoLocaleReachesTheWordsInAValue()
    {
        writeFiles(path("."), {{"a.nld", "# var pet = \"cat\"\n${pet = \"cat\" ? \"Tom\" : \"Rex\"}\n"}});
        QVERIFY(cli({"play", ".", "--locale", "pseudo"}).out.startsWith("«Ţöɱ"));
    }

    void whatIsRefusedChangesNothing()
    {
        writeFiles(path("."), {{"a.nld", "Hello.\n"},
                               {"bad.csv", "id,translation\nx,\"Hallo"},
                               {"good.csv", "id,translation\n"},
                               {"locales/fr.po", "msgid"}});
        const auto refuses = [&](const QStringList &arguments, const char *reason) {
            const Files before = everything();
            const Run run = cli(arguments);
            QVERIFY2(run.status == 2 && run.err.contains(reason), qPrintable(run.err));
            QCOMPARE(everything(), before);
        };
        refuses({"strings", "import", ".", "--locale", "de", "bad.csv"}, "bad.csv, row 2");
        refuses({"strings", "import", ".", "--locale", "fr", "good.csv"}, "locales/fr.po:1:");
        refuses({"strings", "import", ".", "--locale", "../de", "good.csv"}, "is no locale");
        refuses({"strings", "export", ".", "--locale", "pseudo", "-o", "x.csv"}, "is no locale");
        refuses({"strings", "export", ".", "--locale", "de", "-o", "locales/fr.po"}, "part of the story");
        refuses({"strings", "export", ".", "--locale", "de", "-o", "x.doc"}, "Use .xlsx");
        refuses({"strings", "export", ".", "--actors", "-o", "x.pdf"}, "The editor also writes PDF");
        refuses({"play", ".", "--locale", "es"}, "It has: fr, pseudo.");
        writeFiles(path("."), {{"branchline.lines", "# branchline.lines 2\n"}});
        refuses({"strings", "import", ".", "--locale", "de", "good.csv"}, "newer Branchline");
        refuses({"export", "."}, "newer Branchline");
    }

    void aDraftIsNotTheLastScript()
    {
        writeFiles(path("."), {{"a.dsyn", "<START>\n[Al] Hello.\n"}});
        const auto change = [&](const QStringList &more) {
            cli(QStringList{"strings", "export", ".", "--actor", "Al", "-o", "al.csv"} + more);
            return readBytes(path("al.csv")).trimmed().split(',').back();
        };
        QCOMPARE(change({"--draft"}), "new");
        QCOMPARE(change({}), "new");
        QCOMPARE(change({}), "");
    }

private:
    [[nodiscard]] QString path(const QString &relative) const { return m_folder->filePath(relative); }
    Run cli(const QStringList &arguments) { return runCli(arguments, m_folder->path()); }

    [[nodiscard]] Files everything() const
    {
        Files files;
        for (QDirIterator walk(m_folder->path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
            const QString file = walk.next();
            files[file.toStdString()] = readBytes(file).toStdString();
        }
        return files;
    }

    void convert(const QStringList &arguments)
    {
        QProcess office;
        office.setWorkingDirectory(m_folder->path());
        office.start("soffice", QStringList{"--headless", "-env:UserInstallation=" +
                                                              QUrl::fromLocalFile(path("profile")).toString()} +
                                    arguments);
        QVERIFY(office.waitForFinished(180'000));
        QCOMPARE(office.exitCode(), 0);
    }

    std::optional<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(StringsTest)
#include "strings_test.moc"
