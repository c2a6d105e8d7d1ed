#include "core/editing/json_edit.h"
#include "core/storage/recovery.h"
#include "core/storage/safe_write.h"
#include "core/storage/save_text.h"
#include "tests/support/core/files.h"
#include "tests/support/core/full_disk.h"
#include "tests/support/core/stories.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

using namespace branchline;
using namespace branchline::test;
using namespace std::string_literals;

class SavingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    [[nodiscard]] QString path(const QString &name) const { return m_folder->filePath(name); }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void keepsTheBytesOfOtherLines_data()
    {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const char *encoding, const std::string &before,
                            const std::string &after) {
            QTest::newRow(name) << encoding << QByteArray::fromStdString(before) << QByteArray::fromStdString(after);
        };
        row("mixed line ends", "", "a\r\nb\rc\nd", "a\r\nb\rc\nd!");
        row("UTF-8 mark", "", "\xEF\xBB\xBFo\n", "\xEF\xBB\xBFo\n!");
        row("UTF-16LE", "", "\xFF\xFEo\0\r\0\n\0"s, "\xFF\xFEo\0\r\0\n\0!\0"s);
        row("UTF-16BE", "", "\xFE\xFF\0o"s, "\xFE\xFF\0o\0!"s);
        row("UTF-16 with no mark", "UTF-16LE", "o\0"s, "o\0!\0"s);
        row("UTF-32LE", "", "\xFF\xFE\0\0o\0\0\0"s, "\xFF\xFE\0\0o\0\0\0!\0\0\0"s);
        row("windows-1252", "windows-1252", "\x93o\xE9\x94\n", "\x93o\xE9\x94\n!");
        row("two codes for one character", "Shift_JIS", "\x87\x90\n\x81\xE0\n\x87\x90\n",
            "\x87\x90\n\x81\xE0\n\x87\x90\n!");
    }
    void keepsTheBytesOfOtherLines()
    {
        QFETCH(QString, encoding);
        QFETCH(QByteArray, before);
        const DecodedText read = decode(before.toStdString(), encoding.toStdString());
        QVERIFY(!read.problem);
        const Result<std::string, Offset> bytes = encode(read.text + '!', read.encoding, before.toStdString());
        QVERIFY(bytes);
        QTEST(QByteArray::fromStdString(*bytes), "after");
    }

    void findsTheCharacterThatDoesNotFit()
    {
        for (const char *character : {"Ж", "🙂", "ā", "Ａ"}) {
            const Result<std::string, Offset> bytes = encode("é? "s + character + " end", {"windows-1252"});
            QVERIFY2(!bytes, character);
            QCOMPARE(bytes.error(), 4U);
        }
    }

#ifdef Q_OS_UNIX
    void keepsPermissionsAndLinks()
    {
        writeBytes(path("real"), "old");
        QFile::setPermissions(path("real"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup);
        const QFile::Permissions permissions = QFile::permissions(path("real"));
        QVERIFY(QFile::link("real", path("soft")));
        QVERIFY(saveBytes(path("soft"), "through the link"));
        QVERIFY(QFileInfo(path("soft")).isSymLink());
        QCOMPARE(readBytes(path("real")), "through the link");
        QCOMPARE(QFile::permissions(path("real")), permissions);

        std::filesystem::create_hard_link(path("real").toStdString(), path("hard").toStdString());
        for (const char *text : {"short", "and a longer one than before"}) {
            QVERIFY(saveBytes(path("real"), text));
            QCOMPARE(readBytes(path("hard")), text);
        }
    }

    void aPipeIsWrittenToAndStaysAPipe()
    {
#ifdef Q_OS_UNIX
        QFile pipe(m_folder->filePath("pipe"));
        QCOMPARE(runProgram("mkfifo", {pipe.fileName()}).status, 0);
        QVERIFY(pipe.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        QVERIFY(writeSafely(pipe.fileName(), "story"));
        QVERIFY(!QFileInfo(pipe).isFile());
        QCOMPARE(pipe.read(5), "story");
#else
        QSKIP("There are no named pipes among files here");
#endif
    }

    void aFullDiskLeavesTheOldFile()
    {
        writeBytes(path("one"), "old");
        writeBytes(path("linked"), "old");
        std::filesystem::create_hard_link(path("linked").toStdString(), path("twin").toStdString());
        for (const char *name : {"one", "linked"}) {
            const Result<Done> saved = [&] {
                const FullDisk full(100);
                return saveBytes(path(name), std::string(5000, 'x'));
            }();
            QVERIFY(!saved);
            QVERIFY(saved.error().message.contains(name));
            QCOMPARE(readBytes(path(name)), "old");
        }
        QCOMPARE(QDir(path({})).entryList(QDir::Files | QDir::Hidden).size(), 3);
    }
#endif

    void recoveryCopiesBelongToTheirEditorWhileItRuns()
    {
        auto folder = RecoveryFolder::create(path("recovery"));
        QVERIFY(folder->write(
            {"/stories",
             {},
             {{"town/a.nld", true, shareText("né\r\n"), shareText("old")}, {{}, true, shareText("new")}}}));
        QVERIFY(RecoveryFolder::claimAbandoned(path("recovery")).empty());
        folder.reset();

        const auto claimed = RecoveryFolder::claimAbandoned(path("recovery"));
        QCOMPARE(claimed.size(), 1U);
        QVERIFY(RecoveryFolder::claimAbandoned(path("recovery")).empty());
        const Result<UnsavedWork> work = claimed.front()->read();
        QVERIFY(work);
        QCOMPARE(work->root, "/stories");
        QCOMPARE(work->files.size(), 2U);
        QCOMPARE(work->files[0].path, "town/a.nld");
        QCOMPARE(*work->files[0].text, "né\r\n");
        QCOMPARE(*work->files[0].base, "old");
        QVERIFY(work->files[1].path.empty() && !work->files[1].base);
        claimed.front()->discard();
        QVERIFY(QDir(path("recovery")).isEmpty());
    }

    void reportsRecoveryCopiesThatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("index");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << QByteArray(R"({"version": 2, "files": []})") << "newer";
        QTest::newRow("cut off") << QByteArray(R"({"version": 1, "files")") << "damaged";
        QTest::newRow("copy missing") << QByteArray(R"({"version": 1, "files": [{"text": "2.txt"}]})") << "damaged";
        QTest::newRow("copy elsewhere") << QByteArray(R"({"version": 1, "files": [{"text": "../a/1.txt"}]})")
                                        << "damaged";
    }
    void reportsRecoveryCopiesThatItCannotRead()
    {
        QFETCH(QByteArray, index);
        QFETCH(QString, cause);
        writeBytes(path("a/index.json"), index);
        writeBytes(path("a/1.txt"), "words");
        const Result<UnsavedWork> work = RecoveryFolder(path("a")).read();
        QVERIFY(!work);
        QVERIFY(work.error().message.contains(cause));
    }

    void changesOneMemberOfTheSettings()
    {
        const auto with = [](std::string_view json, const std::vector<std::string> &keys, const QJsonValue &value) {
            const Result<std::string> result = withMember(json, keys, value);
            return result ? QString::fromStdString(*result) : "refused";
        };
        const QJsonValue none = QJsonValue::Undefined;
        QCOMPARE(with("{}", {"a", "b"}, "é\n"), R"({"a": {"b": "é\n"}})");
        QCOMPARE(with(R"({"a": [1, [2], /*]*/ ], "b":1})", {"a"}, QJsonArray{"x", "y"}), R"({"a": ["x", "y"], "b":1})");
        QCOMPARE(with(R"({"a": {"b": true}})", {"a", "c"}, 2), R"({"a": {"b": true, "c": 2}})");
        QCOMPARE(with("{\r\n\t\"a\": 1 // why\r\n}", {"b"}, 2), "{\r\n\t\"a\": 1, // why\r\n\t\"b\": 2\r\n}");
        QCOMPARE(with("{\n  \"a\": 1,\n}", {"b"}, 2), "{\n  \"a\": 1,\n  \"b\": 2\n}");
        QCOMPARE(with("{\n  \"a\": 1,\n  \"b\": {}\n}", {"b"}, none), "{\n  \"a\": 1\n}");
        QCOMPARE(with("{\n  \"a\": 1,\n  \"b\": {}\n}", {"a"}, none), "{\n  \"b\": {}\n}");
        QCOMPARE(with(R"({"a": null})", {"a"}, none), "{}");
        QCOMPARE(with(R"({"a": 1})", {"b"}, none), R"({"a": 1})");
        QCOMPARE(with("{oops", {"a"}, 1), "refused");
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
