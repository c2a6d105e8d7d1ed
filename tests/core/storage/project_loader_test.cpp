#include "core/storage/file_names.h"
#include "core/storage/folder_listing.h"
#include "core/storage/glob.h"
#include "core/storage/new_folder.h"
#include "core/storage/project_loader.h"
#include "core/text/limits.h"
#include "core/text/unicode.h"
#include "tests/support/core/stories.h"

#include <QTemporaryDir>
#include <QTest>

using namespace branchline;
using namespace branchline::test;
using namespace std::string_literals;

namespace {

/// "path=dialect" for each script.
QStringList scriptsOf(const Result<LoadedProject> &loaded)
{
    QStringList scripts = loaded ? QStringList() : QStringList{loaded.error().message};
    for (const SourceFile &file : loaded ? loaded->project.files : std::vector<SourceFile>()) {
        if (file.dialect)
            scripts.append(toQString(file.path) + '=' + toQString(file.dialect->traits().id));
    }
    return scripts;
}

} // namespace

class ProjectLoaderTest : public QObject
{
    Q_OBJECT
private slots:
    void init() { m_folder.emplace(); }

    void findsEveryScriptBelowAFolder()
    {
        write({{"Акт 1/宿 屋.NLD", ""},
               {"b.Dsyn", ""},
               {"notes.txt", ""},
               {".git/x.nld", ""},
               {".x.nld", ""},
               {"other/branchline.json", ""},
               {"other/c.nld", ""}});
        QCOMPARE(scriptsOf(load("")), (QStringList{"b.Dsyn=dialoguesyntax", "Акт 1/宿 屋.NLD=nldialogue"}));
    }

    void aFileBringsItsProjectOrStandsAlone()
    {
        write({{"a.nld", "A."}, {"deep/b.nld", "B."}, {"deep/c.txt", "[START]\nC.\n\nEND"}});
        QCOMPARE(scriptsOf(load("deep/b.nld")), QStringList{"b.nld=nldialogue"});
        write({{"branchline.json", "{\"start\": \"a\"}"}});
        QCOMPARE(scriptsOf(load("deep/c.txt")),
                 (QStringList{"a.nld=nldialogue", "deep/b.nld=nldialogue", "deep/c.txt=sections"}));
        QCOMPARE(transcriptOf(analyse(load("deep/../deep/b.nld")->project)->story), (QStringList{"B.", "."}));
        QCOMPARE(transcriptOf(analyse(load("branchline.json")->project)->story), (QStringList{"A.", "."}));
    }

    void includesAndOverrides()
    {
        write(
            {{"branchline.json",
              "\xEF\xBB\xBF"
              "{\"include\": [\"*\"], \"overrides\": {\"old/*.txt\": {\"dialect\": \"sections\", \"encoding\": \"windows-1252\"}}}"},
             {"new/a.TXT", "<START>"},
             {"old/b.txt", "caf\xE9"},
             {"old/c.txt", "\xEF\xBB\xBF"
                           "café"},
             {"branchline.lines", ""}});
        const auto loaded = load("");
        QCOMPARE(scriptsOf(loaded),
                 (QStringList{"new/a.TXT=dialoguesyntax", "old/b.txt=sections", "old/c.txt=sections"}));
        QCOMPARE(*loaded->project.files[2].text, "café");
        QCOMPARE(*loaded->project.files[3].text, "café");
    }

    void globs()
    {
        QVERIFY(Glob("a/**/*.txt").matches("a/x.txt") && Glob("a/**/*.txt").matches("a/b/c/x.txt"));
        QVERIFY(!Glob("a/*.txt").matches("a/b/x.txt") && !Glob("*.txt").matches("a_txt"));
        QVERIFY(Glob("old\\(1)?.txt").matches("old/(1)é.txt") && Glob("./old/").matches("old/a/b"));
    }

    void linksAreFollowedOnce()
    {
#ifdef Q_OS_WIN
        QSKIP("Making links needs a privilege");
#endif
        write({{"game/real/a.nld", ""}, {"common/b.nld", ""}});
        for (const auto &[target, name] : {std::pair{".", "game/self"},
                                           {"..", "game/up"},
                                           {"real", "game/alias"},
                                           {"real/a.nld", "game/copy.nld"},
                                           {"../common", "game/shared"},
                                           {"knot", "game/knot"}})
            QVERIFY(QFile::link(target, m_folder->filePath(name)));
        QCOMPARE(scriptsOf(load("game")), (QStringList{"real/a.nld=nldialogue", "shared/b.nld=nldialogue"}));

        QVERIFY(QFile::link("gone.nld", m_folder->filePath("game/broken.nld")));
        QVERIFY(load("game").error().message.contains("broken.nld"));
    }

    void aNameInAnotherCaseIsTheSameFile()
    {
        write({{"branchline.json", "{}"}, {"town/inn.nld", ""}});
        if (!QFile::exists(m_folder->filePath("TOWN")))
            QSKIP("Case counts on this disk");
        for (const char *name : {"Town/INN.nld", "Branchline.JSON"})
            QCOMPARE(scriptsOf(load(name)), QStringList{"town/inn.nld=nldialogue"});
    }

    void aNameFromAMacMeansWhatItShows()
    {
        write({{"Cafe\u0301.nld", "= Door\nHi\n"}, {"a.nld", "-> Caf\u00E9::Door\n"}});
        const SnapshotPtr snapshot = analyse(load("")->project);
        QCOMPARE(diagnosticsOf(*snapshot), QStringList());
        QCOMPARE(snapshot->story.conversations.front().name, "Caf\u00E9");
    }

    void whatFileManagersLeaveBehindDoesNotCount()
    {
        write({{"new/.DS_Store", ""}, {"new/Thumbs.db", ""}, {"used/.git", ""}, {"._a.po", ""}, {"a.po", ""}});
        QVERIFY(checkNewFolder(m_folder->filePath("new")));
        QVERIFY(!checkNewFolder(m_folder->filePath("used")));
        QCOMPARE(filesEndingIn(m_folder->path(), ".po"), QStringList{"a.po"});
    }

    void knowsTheDevicesOfWindows()
    {
        for (const char *name : {"con", "NUL.nld", "Aux .tar.gz", "com9", "LPT²"})
            QVERIFY2(isDeviceName(name) && !isDeviceName(unlikeDevices(name)), name);
        for (const char *name : {"", "conan", "con man", "com10", "a.con", "com"})
            QCOMPARE(unlikeDevices(name), name);
        QCOMPARE(unlikeDevices("Con.de.pdf"), "Con_.de.pdf");
    }

    void aMissingFileIsNamed() { QVERIFY(load("nothing.nld").error().message.contains("nothing.nld")); }

    void aFileThatIsTooLargeIsNotRead()
    {
        write({{"a.nld", ""}});
        QVERIFY(QFile::resize(m_folder->filePath("a.nld"), limits::kFileBytes + 1));
        QCOMPARE(diagnosticsOf(*analyse(load("a.nld")->project)), QStringList{"LimitExceeded:1:1"});
    }

    void badBytesAreTheOneProblem()
    {
        for (const auto &[bytes, problem] :
             std::map<std::string, QString>{{"-> Nowhere\n\xEF\xBF\xBD\nna\xEFve\n", "BadEncoding:3:3"},
                                            {"ok\ncaf\xC3", "BadEncoding:2:4"},
                                            {"H\0i\0"s, "BadEncoding:1:2"},
                                            {"\xFF\xFEH\0\n\0i"s, "BadEncoding:2:1"},
                                            {"\xFF\xFEH\0\n\0\0\xD8i\0"s, "BadEncoding:2:1"},
                                            {"\x89PNG\r\n\x1A\n\0\0"s, "BadEncoding:3:1"}}) {
            write({{"a.nld", bytes}});
            QCOMPARE(diagnosticsOf(*analyse(load("a.nld")->project)), QStringList{problem});
        }
    }

    void tellsTheDialectByContent()
    {
        for (const auto &[text, id] :
             std::map<std::string, std::string>{{"* An option\n<Start> [A] b", "dialoguesyntax"},
                                                {"Title\n<Intro>\n[start]", "sections"},
                                                {"// note\n[Ada] Hi\n-> B", "nldialogue"},
                                                {"Title\n[Choices]\n* x", "dialoguesyntax"},
                                                {"// note\n\n[intro]\nHi", "sections"},
                                                {"[Ada] Hi", "dialoguesyntax"},
                                                {"Hello", "nldialogue"},
                                                {"", "nldialogue"}})
            QCOMPARE(dialectForContent(text)->traits().id, id);
    }

private:
    void write(const Files &files) { writeFiles(m_folder->path(), files); }
    Result<LoadedProject> load(const QString &path) { return loadProject(m_folder->path() + '/' + path); }

    std::optional<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(ProjectLoaderTest)
#include "project_loader_test.moc"
