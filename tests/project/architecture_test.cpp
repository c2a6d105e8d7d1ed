#include "tests/support/core/files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace branchline::test;

namespace {

struct Include {
    QString from;
    QString header;
};

std::vector<Include> allIncludes()
{
    static const QRegularExpression directive("^#\\s*include\\s*[<\"]([^>\"]+)", QRegularExpression::MultilineOption);
    std::vector<Include> includes;
    for (const char *folder : {"core", "widgets", "app"}) {
        for (QDirIterator files(sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            for (const QRegularExpressionMatch &match : directive.globalMatch(QString::fromUtf8(readBytes(path))))
                includes.push_back({QDir(sourcePath(".")).relativeFilePath(path), match.captured(1)});
        }
    }
    return includes;
}

} // namespace

/// The rules of docs/architecture.md. Which Qt modules a target may use is held by what it links.
class ArchitectureTest : public QObject
{
    Q_OBJECT
private slots:
    void nothingIncludesWhatItMayNotKnow_data()
    {
        // Both are patterns. `\1` in the second is what the first captured.
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("mayNotInclude");
        const QString dialects = "(?:dialoguesyntax|sections|nldialogue|moves)";
        QTest::newRow("core knows no window") << "core/" << "(widgets|app)/";
        QTest::newRow("widgets know no application") << "widgets/" << "app/";
        QTest::newRow("the command line has no window") << "app/cli/" << "(widgets|app/(?!cli/))";
        QTest::newRow("what games link needs no tools")
            << "core/(?:text|story|languages|analysis|play|storage)/" << "core/(editing|layout|exchange)/";
        QTest::newRow("text is the base") << "core/text/" << "core/(?!text/)";
        QTest::newRow("the story knows no syntax") << "core/story/" << "core/(?!text/|story/)";
        QTest::newRow("languages know no project") << "core/languages/" << "core/(?!text/|story/|languages/)";
        QTest::newRow("analysis knows no disk or player") << "core/analysis/" << "core/(storage|play)/";
        QTest::newRow("a view knows no other") << "widgets/(\\w+)/" << "widgets/(?!\\1/|theme/)";
        QTest::newRow("a dialect knows no other")
            << "core/languages/(" + dialects + ")/" << "core/languages/(?!\\1/)" + dialects + '/';
        QTest::newRow("only the registry knows the dialects")
            << "(?!core/languages/(?:dialect.cpp|" + dialects + "/))" << "core/languages/" + dialects + '/';
        QTest::newRow("only the editor knows QScintilla") << "(?!widgets/editor/)" << "Qsci/";
        QTest::newRow("in the core, only storage touches the disk")
            << "core/(?!storage/)" << "(QFile|QSaveFile|QDirIterator|fstream|filesystem)$";
        QTest::newRow("parsers use no regular expressions")
            << "core/(?:languages|analysis)/" << "(QRegularExpression|regex)$";
    }

    void nothingIncludesWhatItMayNotKnow()
    {
        QFETCH(const QString, files);
        QFETCH(const QString, mayNotInclude);
        static const std::vector<Include> includes = allIncludes();
        const QRegularExpression covered('^' + files);
        const QRegularExpression forbidden('^' + files + "\\S* " + mayNotInclude);
        QStringList broken;
        int checked = 0;
        for (const auto &[from, header] : includes) {
            checked += covered.match(from).hasMatch() ? 1 : 0;
            if (forbidden.match(from + ' ' + header).hasMatch())
                broken.append(from + " includes " + header);
        }
        QVERIFY(checked > 0);
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void theManualsContentsListEveryPage()
    {
        const QString contents = QString::fromUtf8(readBytes(sourcePath("docs/README.md")));
        for (const QString &page : QDir(sourcePath("docs")).entryList({"*.md"}))
            QVERIFY2(page == "README.md" || contents.contains("](" + page + ')'), qPrintable(page));
    }

    void everyLinkInTheManualLeadsSomewhere()
    {
        static const QRegularExpression link("\\]\\((?!https?:)([^)#]+)");
        static const QRegularExpression code("```[\\s\\S]*?```|`[^`]*`");
        for (const char *folder : {".", "docs"}) {
            for (const QFileInfo &page : QDir(sourcePath(folder)).entryInfoList({"*.md"})) {
                for (const QRegularExpressionMatch &match :
                     link.globalMatch(QString::fromUtf8(readBytes(page.filePath())).remove(code)))
                    QVERIFY2(page.dir().exists(match.captured(1)),
                             qPrintable(page.fileName() + ": " + match.captured(1)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ArchitectureTest)
#include "architecture_test.moc"
