#include "app/workspace/line_diff.h"
#include "app/workspace/workspace.h"
#include "tests/support/core/files.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace branchline;
using namespace branchline::test;

namespace {

class Opened
{
public:
    explicit Opened(std::initializer_list<std::pair<QString, QByteArray>> files)
    {
        for (const auto &[name, bytes] : files)
            writeBytes(m_folder.filePath(name), bytes);
        if (!workspace.open(m_folder.path()))
            qFatal("Cannot open the project");
    }

    void type(const std::string &path, Offset at, std::string_view keys)
    {
        for (const char key : keys) {
            workspace.type(path, {{at, at}, {key}}, false);
            ++at;
        }
    }
    [[nodiscard]] QByteArray text(std::string_view path) const
    {
        return QByteArray::fromStdString(std::string(workspace.text(path)));
    }

    Workspace workspace;

private:
    QTemporaryDir m_folder;
};

std::string randomText(QRandomGenerator &random, int most)
{
    static const std::array pieces{"a", "b", "é", "\n", "\n", "\r\n", "\r", "line\n"};
    std::string text;
    for (int count = random.bounded(most); count > 0; --count)
        text += pieces[random.bounded(int{pieces.size()})];
    return text;
}

} // namespace

class WorkspaceTest : public QObject
{
    Q_OBJECT
private slots:
    void passingBatchesOfEditsMovesARangeAsEachEditWould()
    {
        QRandomGenerator random(1);
        for (const int drift : {-40, 0, 40}) {
            ShiftLog log;
            std::vector<Shift> shifts;
            for (int edit = 0, at = 50'000; edit < 1100; ++edit, at += drift) {
                const Offset begin = at + random.bounded(60);
                shifts.push_back({{begin, begin + random.bounded(9U)}, random.bounded(9U)});
                log.add(shifts.back());
            }
            for (int trial = 0; trial < 5000; ++trial) {
                const Offset begin = trial % 2 == 0 ? random.bounded(100'000U) : shifts[random.bounded(1100)].range.end;
                const Range range{begin, begin + random.bounded(3U) * random.bounded(90U)};
                const std::size_t count = random.bounded(3U) * random.bounded(256, 258);
                Range present = range;
                Range past = range;
                for (std::size_t at = count; at < shifts.size(); ++at) {
                    present = shifts[at].map(present);
                    past = shifts[shifts.size() - 1 - (at - count)].inverse().map(past);
                }
                QCOMPARE(log.toPresent(range, count), present);
                QCOMPARE(log.toPast(range, count), past);
            }
        }
    }

    void typingBecomesAStepALine()
    {
        Opened project({{"a.nld", ""}});
        project.type("a.nld", 0, "One\nTwo");
        project.workspace.type("a.nld", {{6, 7}, {}}, false);
        project.workspace.type("a.nld", {{5, 6}, {}}, false);
        for (const char *expected : {"One\nTwo", "One", ""}) {
            QVERIFY(project.workspace.undo("a.nld"));
            QCOMPARE(project.text("a.nld"), expected);
        }
        QVERIFY(!project.workspace.canUndo("a.nld") && !project.workspace.isModified());
        QCOMPARE(*project.workspace.redo("a.nld"), 3U);
        project.type("a.nld", 0, "x");
        QVERIFY(!project.workspace.canRedo("a.nld"));
    }

    void undoesAStepFromBeneathLaterTyping()
    {
        Opened project({{"a.nld", "= Dock\n"}, {"b.nld", "Hi\n-> a::Dock\n"}});
        QVERIFY(project.workspace.apply({{{"a.nld", {{{2, 6}, "Harbour"}}}, {"b.nld", {{{9, 13}, "Harbour"}}}}}));
        project.type("b.nld", 17, "End");
        project.type("b.nld", 2, " there");
        QVERIFY(project.workspace.undo("a.nld"));
        QCOMPARE(project.text("a.nld"), "= Dock\n");
        QCOMPARE(project.text("b.nld"), "Hi there\n-> a::Dock\nEnd");
        QVERIFY(project.workspace.undo("b.nld") && project.workspace.undo("b.nld"));
        QCOMPARE(project.text("b.nld"), "Hi\n-> a::Dock\n");
        QVERIFY(project.workspace.redo("a.nld"));
        QCOMPARE(project.text("b.nld"), "Hi\n-> a::Harbour\n");
    }

    void refusesToUndoWhatWasChangedAgain()
    {
        Opened project({{"a.nld", "one"}, {"b.nld", "one"}});
        QVERIFY(project.workspace.apply({{{"a.nld", {{{0, 3}, "two"}}}, {"b.nld", {{{0, 3}, "two"}}}}}));
        project.type("b.nld", 1, "!");
        const auto undone = project.workspace.undo("a.nld");
        QVERIFY(!undone && undone.error().message.contains("b.nld"));
        QCOMPARE(project.text("a.nld") + project.text("b.nld"), "twot!wo");
        QVERIFY(project.workspace.undo("b.nld") && project.workspace.undo("a.nld"));
        QVERIFY(!project.workspace.isModified());
    }

    void anyHistoryLeadsBackToTheStart()
    {
        const std::array<std::string, 3> paths{"a.nld", "b.nld", "c.nld"};
        for (quint32 seed = 0; seed < 150; ++seed) {
            QRandomGenerator random(seed);
            Opened project({{"a.nld", "aaaaaaaa"}, {"b.nld", "bbbbbbbb"}, {"c.nld", "cccccccc"}});
            Workspace &workspace = project.workspace;
            std::map<std::string, std::string> mirrors;
            for (const std::string &path : paths)
                mirrors[path] = workspace.text(path);
            connect(&workspace, &Workspace::textChanged,
                    [&](const std::string &path, const std::vector<TextEdit> &edits) {
                        for (const TextEdit &edit : edits)
                            mirrors[path].replace(edit.range.begin, edit.range.size(), edit.text);
                    });
            const auto anyEdit = [&](const std::string &path) {
                const Offset size = sizeOf(workspace.text(path));
                const Offset at = random.bounded(size + 1);
                return TextEdit{{at, std::min(size, at + random.bounded(3U))},
                                std::string(random.bounded(3), char('d' + random.bounded(20)))};
            };
            for (int turn = 0; turn < 60; ++turn) {
                const int first = random.bounded(3);
                const std::string &path = paths[first];
                const std::string &other = paths[(first + 1) % 3];
                switch (random.bounded(5)) {
                case 0:
                    workspace.type(path, anyEdit(path), false);
                    break;
                case 1:
                    QVERIFY(workspace.apply({{{path, {anyEdit(path)}}, {other, {anyEdit(other)}}}}));
                    break;
                case 2:
                    std::ignore = workspace.redo(path); // Either may be refused.
                    break;
                default:
                    std::ignore = workspace.undo(path);
                }
            }
            const SnapshotPtr snapshot = workspace.freshSnapshot();
            for (const std::string &path : paths) {
                QCOMPARE(mirrors[path], workspace.text(path));
                QCOMPARE(snapshot->textOf(snapshot->project.fileAt(path)), workspace.text(path));
            }
            for (int turn = 0; turn < 200; ++turn)
                std::ignore = workspace.undo(paths[turn % 3]);
            QVERIFY2(!workspace.isModified(), qPrintable(QString::number(seed)));
        }
    }

    void aStepIsMadeWhollyOrNotAtAll()
    {
        Opened project({{"a.nld", "one"}, {"b.nld", "two"}, {"sub/x.txt", ""}});
        Workspace &workspace = project.workspace;
        const FileEdit good{"a.nld", {{{0, 3}, "1"}}, FileEdit::Kind::Rename, "c.nld"};
        for (const FileEdit &bad :
             {FileEdit{"b.nld", {{{2, 9}, "x"}}}, FileEdit{"b.nld", {{{0, 2}, "x"}, {{1, 3}, "y"}}},
              FileEdit{"none.nld", {{{}, "x"}}}, FileEdit{"../out.nld", {}, FileEdit::Kind::Create},
              FileEdit{"b.nld", {}, FileEdit::Kind::Rename, "sub/x.txt"}}) {
            QVERIFY(!workspace.apply({{good, bad}}));
            QCOMPARE(project.text("a.nld"), "one");
            QCOMPARE(readBytes(workspace.absolutePath("a.nld")), "one");
            QVERIFY(!workspace.canUndo("a.nld") && !QFile::exists(workspace.absolutePath("c.nld")));
        }
    }

    void sideFilesAreReadWrittenAndUndoneFromTheCurrentFile()
    {
        Opened project({{"a.nld", "Hi\n"}, {"runs/one.json", "1"}});
        Workspace &workspace = project.workspace;
        workspace.setCurrentFile("a.nld");
        QCOMPARE(*workspace.sideFile("words"), "");
        QVERIFY(!workspace.apply({{{"runs/one.json", {{{}, "x"}}, FileEdit::Kind::Create}}}));
        QVERIFY(workspace.apply(
            {{{"words", {{{}, "ferry\n"}}}, {"runs/one.json", {}, FileEdit::Kind::Rename, "runs/two.json"}}}));
        QVERIFY(workspace.text("runs/one.json").empty() && !workspace.text("runs/two.json").empty());
        const SnapshotPtr snapshot = workspace.freshSnapshot();
        QCOMPARE(snapshot->textOf(snapshot->project.fileAt("words")), "ferry\n");
        QVERIFY(workspace.undo("a.nld"));
        QVERIFY(!workspace.text("runs/one.json").empty() && workspace.text("runs/two.json").empty());
        QVERIFY(!workspace.isModified());
    }

    void mapsAnOldSnapshotThroughEditsAndRenames()
    {
        Opened project({{"a.nld", "= Dock\nHi\n"}});
        Workspace &workspace = project.workspace;
        const SnapshotPtr old = workspace.freshSnapshot();
        project.type("a.nld", 0, "// x\n");
        QVERIFY(workspace.apply({{{"a.nld", {{{11, 11}, "!"}}, FileEdit::Kind::Rename, "b.nld"}}}));
        workspace.freshSnapshot();
        QCOMPARE(workspace.toCurrent(*old, {0, {2, 6}}), (Place{"b.nld", {7, 11}}));
        const Location back = workspace.toSnapshot(*old, "b.nld", {7, 11});
        QCOMPARE(old->textOf(back), "Dock");
        workspace.openUntitled();
        QVERIFY(!workspace.toCurrent(*old, {0, {2, 6}}));
    }

    void anEditIsMadeForTheNewestText()
    {
        Opened project({{"a.nld", "= Dock\n"}});
        project.type("a.nld", 0, "// x\n");
        QVERIFY(project.workspace.edit([](const Snapshot &snapshot) -> Result<ProjectEdit> {
            return ProjectEdit{{{"a.nld", {{snapshot.story.nodes.back().nameRange, "Pier"}}}}};
        }));
        QCOMPARE(project.text("a.nld"), "// x\n= Pier\n");
        const QSignalSpy failures(&project.workspace, &Workspace::failed);
        QVERIFY(!project.workspace.edit([](const Snapshot &) -> Result<ProjectEdit> { return Error{"No."}; }));
        QCOMPARE(failures.value(0), QVariantList{"No."});
    }

    void analysisCatchesUpUnasked()
    {
        Opened project({{"a.nld", ""}});
        for (Offset at = 0; at < 30; ++at) {
            project.type("a.nld", at, "x");
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY(project.workspace.isAnalysed());
        QCOMPARE(project.workspace.snapshot()->textOf(0), std::string(30, 'x'));
    }

    void lineDifferencesGiveTheOtherText()
    {
        QRandomGenerator random(1);
        for (int turn = 0; turn < 5000; ++turn) {
            const std::string shared = randomText(random, 6);
            const std::string before = std::string(shared).append(randomText(random, 8)).append(shared);
            const std::string after = std::string(shared).append(randomText(random, 8)).append(shared);
            QCOMPARE(applyEdits(before, lineDifferences(before, after)), after);
        }
        QCOMPARE(lineDifferences("a\nb\nc\nd\n", "A\nb\nc\n"), (std::vector<TextEdit>{{{0, 2}, "A\n"}, {{6, 8}, ""}}));
    }

    void aRewrittenFileIsOneDifference()
    {
        std::string before;
        std::string after;
        for (int line = 0; line < 5000; ++line) {
            before += std::to_string(line) + "\n\n";
            after += std::to_string(line) + "!\n\n";
        }
        const std::vector<TextEdit> edits = lineDifferences(before, after);
        QCOMPARE(edits.size(), 1U);
        QCOMPARE(applyEdits(before, edits), after);
    }

    void onlyDifferentChangesToOnePlaceClash()
    {
        const char *base = "a\nb\nc\nd\n";
        QVERIFY(!changesClash(base, "A\nb\nc\nd\n", "a\nb\nC\nd\n"));
        QVERIFY(!changesClash(base, "A\nb\nc\nd\n", "A\nb\nc\nD\n"));
        QVERIFY(changesClash(base, "A\nb\nc\nmine\n", "A\nb\nc\ntheirs\n"));
        QVERIFY(changesClash(base, "a\nd\n", "a\nb\nC\nd\n"));
        QVERIFY(changesClash(base, "a\nB\nc\nd\n", "a\nb\nmore\nc\nd\n"));
        QVERIFY(changesClash("", "mine\n", "theirs\n"));
    }

    void mergingKeepsBothSides()
    {
        QCOMPARE(mergeLines("a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n"), "A\nb\nC\n");
        QCOMPARE(mergeLines("a\nb\n", "a\nmine\n", "a\ntheirs\n"), "a\nmine\ntheirs\n");
        QCOMPARE(mergeLines("a\n", "a\nsame\n", "a\nsame\n"), "a\nsame\n");
        QCOMPARE(mergeLines("a\n", "a\nmine", "a\ntheirs"), "a\nmine\ntheirs");
        QCOMPARE(mergeLines("a\nb\nc\n", "a\nc\n", "a\nB\nc\n"), "a\nB\nc\n");
    }
};

QTEST_GUILESS_MAIN(WorkspaceTest)
#include "workspace_test.moc"
