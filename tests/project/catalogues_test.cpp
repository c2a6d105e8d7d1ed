#include "tests/support/core/files.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include <map>

using namespace branchline::test;

namespace {

struct Message {
    QString source;
    bool isPlural = false;
    bool isFinished = true;
    QStringList forms;
};

/// By context, source and comment.
using Catalogue = std::map<QString, Message>;

Catalogue readCatalogue(const QByteArray &bytes)
{
    Catalogue catalogue;
    QString context;
    QString comment;
    Message message;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        const bool isStart = xml.readNext() == QXmlStreamReader::StartElement;
        if (xml.isEndElement() && xml.name() == u"message")
            catalogue[context + ": " + message.source + ' ' + std::exchange(comment, {})] = message;
        if (!isStart)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            message = {.isPlural = xml.attributes().value("numerus") == u"yes"};
        } else if (xml.name() == u"source") {
            message.source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            message.isFinished = !xml.attributes().hasAttribute("type");
            if (!message.isPlural)
                message.forms << xml.readElementText();
        } else if (xml.name() == u"numerusform") {
            message.forms << xml.readElementText();
        }
    }
    if (xml.hasError())
        qFatal("A catalogue is not XML: %s", qPrintable(xml.errorString()));
    return catalogue;
}

QSet<QString> placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder("%L?([0-9]+|n)");
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found << match.captured(1);
    return found;
}

/// English needs only its plurals.
QStringList faultsOf(const Catalogue &catalogue, const Catalogue &wanted, bool isEnglish)
{
    QStringList faults;
    for (const auto &[key, original] : wanted) {
        if (isEnglish && !original.isPlural)
            continue;
        const auto found = catalogue.find(key);
        if (found == catalogue.end() || !found->second.isFinished || found->second.forms.contains(QString())) {
            faults << "Untranslated: " + key;
            continue;
        }
        // The form for one may spell its number out.
        const QStringList &forms = found->second.forms;
        for (qsizetype form = 0; form < forms.size(); ++form) {
            QSet<QString> placeholders = placeholdersOf(forms[form]);
            if (form + 1 < forms.size() && placeholdersOf(original.source).contains("n"))
                placeholders << "n";
            if (placeholders != placeholdersOf(original.source))
                faults << "Other placeholders: " + key;
        }
    }
    return faults;
}

} // namespace

class CataloguesTest : public QObject
{
    Q_OBJECT
private slots:
    void theCheckFindsFaults()
    {
        const auto with = [](const QByteArray &translation) {
            return readCatalogue("<TS><context><name>A</name><message><source>%1 of %2</source>" + translation +
                                 "</message></context></TS>");
        };
        const Catalogue wanted = with("<translation/>");
        QVERIFY(faultsOf(with("<translation>%2: %L1</translation>"), wanted, false).isEmpty());
        for (const Catalogue &faulty : {Catalogue(), wanted, with("<translation>%1</translation>"),
                                        with("<translation type='unfinished'>%1 %2</translation>")})
            QCOMPARE(faultsOf(faulty, wanted, false).size(), 1);
    }

    void everyCatalogueHasEveryString()
    {
        const QTemporaryDir scratch;
        QProcess lupdate;
        lupdate.setWorkingDirectory(sourcePath({}));
        lupdate.start(qEnvironmentVariable("BRANCHLINE_LUPDATE"),
                      {"-silent", "-I", ".", "core", "widgets", "app", "-ts", scratch.filePath("all.ts")});
        QVERIFY(lupdate.waitForFinished(120'000));
        // It warns of strings that it cannot place, which no catalogue could then translate.
        const QByteArray warnings = lupdate.readAllStandardError();
        QVERIFY2(!warnings.contains("without context") && !warnings.contains("lacks Q_OBJECT"), warnings.constData());
        const Catalogue wanted = readCatalogue(readBytes(scratch.filePath("all.ts")));
        QVERIFY(wanted.size() > 100);

        QStringList faults;
        for (const QFileInfo &file : QDir(sourcePath("translations")).entryInfoList({"*.ts"})) {
            for (const QString &fault :
                 faultsOf(readCatalogue(readBytes(file.filePath())), wanted, file.baseName().endsWith("_en")))
                faults << file.fileName() + ": " + fault;
        }
        QVERIFY2(faults.isEmpty(), qPrintable("Build the target 'lupdate', and translate:\n" + faults.join(u'\n')));
    }
};

QTEST_GUILESS_MAIN(CataloguesTest)
#include "catalogues_test.moc"
