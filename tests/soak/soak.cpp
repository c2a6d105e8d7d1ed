#include "app/workspace/disk_sync.h"
#include "core/storage/encoding.h"
#include "core/text/unicode.h"
#include "tests/support/core/files.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/graph/graph_view.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QLoggingCategory>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

#include <malloc.h>

#include <utility>

using namespace branchline;
using namespace branchline::test;

namespace {

constexpr int kActionsPerRound = 250;

Files exampleFiles()
{
    Files files;
    for (const QFileInfo &file : QDir(sourcePath("resources/examples/ferry")).entryInfoList(QDir::Files))
        files.emplace_back(file.fileName(), readBytes(file.filePath()));
    return files;
}

double mebibytesInUse()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/// Does to the real window whatever the dice say.
class Monkey : public WindowFixture
{
public:
    Monkey(const Files &files, quint32 seed) : WindowFixture(files), m_files(files), m_dice(seed)
    {
        ignoreDialogs();
        QObject::connect(&m_closer, &QTimer::timeout, [] {
            if (QWidget *popup = QApplication::activePopupWidget())
                popup->close();
            else if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->reject();
        });
        m_closer.start(2);
    }

    /// Puts the example back and opens it anew, which also empties the undo history.
    void beginRound()
    {
        QDir(path()).removeRecursively();
        for (const auto &[name, bytes] : m_files)
            writeBytes(path(name), bytes);
        QVERIFY(window().replaceProject(path()));
        analysed();
    }

    void act()
    {
        if (!shell().currentEditor())
            shell().showFile(anyScript());
        const int kind = below(100);
        if (kind < 30)
            typeSomething();
        else if (kind < 40)
            selectSomething();
        else if (kind < 55)
            useTheMouseOnTheGraph();
        else if (kind < 63)
            trigger(below(3) == 0 ? "redo" : "undo");
        else if (kind < 75)
            playOn();
        else if (kind < 80)
            shell().showFile(anyScript());
        else if (kind < 81)
            changeOutside();
        else
            triggerAnything();
        if (below(4) == 0)
            analysed();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // This fails the test if the editor shows another text than the workspace has.
        const QByteArray shown = text();
        QVERIFY(shell().caret() >= shown.size() || !isContinuationByte(shown[shell().caret()]));
    }

    void checkThatUndoGivesEverythingBack()
    {
        for (bool hasUndone = true; std::exchange(hasUndone, false);) {
            for (const auto &[name, bytes] : m_files) {
                while (workspace().canUndo(name.toStdString()) && workspace().undo(name.toStdString()))
                    hasUndone = true;
            }
        }
        for (const auto &[name, bytes] : m_files) {
            if (workspace().document(name.toStdString()))
                QCOMPARE(text(name.toStdString()), bytes);
        }
    }

    void checkThatBothSidesOfAnOutsideChangeSurvive()
    {
        const std::string file = anyScript();
        QVERIFY(workspace().apply({{{file, {{{0, 0}, "// mine\n"}}}}}));
        writeBytes(path(toQString(file)), onDisk(toQString(file)) + "\n// theirs\n");
        QVERIFY(window().disk().save(file).has_value());
        window().disk().settle(file, DiskSync::Keep::Both);
        QVERIFY(!window().disk().save(file).has_value());
        const QByteArray saved = onDisk(toQString(file));
        const TextEdit lost = difference(decode(saved.toStdString()).text, workspace().text(file));
        QVERIFY2(lost.range.empty() && lost.text.empty(), QByteArray::fromStdString(lost.text).toPercentEncoding());
        QVERIFY(saved.contains("// mine") && saved.contains("// theirs"));
    }

private:
    int below(qsizetype limit) { return m_dice.bounded(static_cast<int>(limit)); }

    std::string anyScript()
    {
        const std::string name = m_files[below(std::ssize(m_files))].first.toStdString();
        return dialectForExtension(name) ? name : anyScript();
    }

    void trigger(const QString &name)
    {
        if (auto *action = window().findChild<QAction *>(name); action && action->isEnabled())
            action->trigger();
    }

    void typeSomething()
    {
        static const QStringList words{"a",    " ",       "\n",    "\n\n",  "\t",     "\b",      "\b\b\b\b",
                                       "* Go", "-> ",     "= N",   "# if ", "${",     "}",       "[GOTO] {",
                                       "<B>",  "[Wren] ", "[x]",   "END",   ", ",     "// ",     "é",
                                       "שלום", "🦊",      "Jetty", "coins", "Wren: ", "BRN 10%", "::"};
        // Whatever has the focus gets the keys, which in the graph are commands.
        if (below(3) > 0 || !QApplication::focusWidget())
            editor().setFocus();
        for (const char32_t character : words[below(words.size())].toUcs4()) {
            if (QApplication::focusWidget())
                type(QString::fromUcs4(&character, 1));
        }
    }

    void selectSomething()
    {
        const std::string_view text = workspace().text(shell().currentFile());
        const auto snapped = [&](std::size_t at) {
            while (at < text.size() && isContinuationByte(text[at]))
                ++at;
            return static_cast<Offset>(std::min(at, text.size()));
        };
        const Offset begin = snapped(below(std::ssize(text) + 1));
        editor().select({begin, snapped(begin + (below(3) == 0 ? below(80) : 0))});
    }

    void useTheMouseOnTheGraph()
    {
        auto &graph = find<GraphView>();
        if (!graph.isVisible() || graph.size().isEmpty())
            return;
        const auto anywhere = [&] { return QPoint(1 + below(graph.width()), 1 + below(graph.height())); };
        const QPoint from = anywhere();
        if (below(5) == 0)
            return QTest::mouseDClick(&graph, Qt::LeftButton, {}, from);
        const QPoint to = below(2) == 0 ? from : anywhere();
        QTest::mousePress(&graph, Qt::LeftButton, {}, from);
        QTest::mouseMove(&graph, to);
        QTest::mouseRelease(&graph, Qt::LeftButton, {}, to);
    }

    void changeOutside()
    {
        const QString file = toQString(anyScript());
        writeBytes(path(file), onDisk(file) + "\nSomebody else wrote this.\n");
    }

    void playOn()
    {
        press(below(6) == 0 ? "F5" : below(2) == 0 ? "F10" : "F11");
        if (QApplication::focusWidget())
            type(QString::number(1 + below(3)));
    }

    void triggerAnything()
    {
        // These would end the window, or change which files there are and how they are read.
        static const QRegularExpression spared(
            "^(quit|openExample|language-|dialect-|new|deleteFile|manual|dictionaryFolder|$)");
        QStringList names;
        for (const QAction *action : window().findChildren<QAction *>()) {
            if (action->isEnabled() && !spared.match(action->objectName()).hasMatch())
                names.append(action->objectName());
        }
        trigger(names[below(names.size())]);
        for (QDialog *dialog : window().findChildren<QDialog *>())
            dialog->close();
    }

    Files m_files;
    QRandomGenerator m_dice;
    QTimer m_closer;
};

} // namespace

/// Takes BRANCHLINE_SOAK_ACTIONS and BRANCHLINE_SOAK_SEED from the environment. `./dev soak` runs it.
class Soak : public QObject
{
    Q_OBJECT
private slots:
    void losesNoTextAndKeepsNoMemory()
    {
        const int rounds = qEnvironmentVariableIntValue("BRANCHLINE_SOAK_ACTIONS") / kActionsPerRound;
        QVERIFY(rounds >= 4);
        // Without a display Qt warns of every dialog, and Qt Test falls silent after 2000 warnings.
        QLoggingCategory::setFilterRules("default.warning=false");
        Monkey monkey(exampleFiles(), qEnvironmentVariableIntValue("BRANCHLINE_SOAK_SEED"));
        double settled = 0;
        for (int round = 1; round <= rounds && !QTest::currentTestFailed(); ++round) {
            for (int action = 0; action < kActionsPerRound && !QTest::currentTestFailed(); ++action)
                monkey.act();
            round % 2 == 0 ? monkey.checkThatUndoGivesEverythingBack()
                           : monkey.checkThatBothSidesOfAnOutsideChangeSurvive();
            monkey.beginRound();
            // Caches of glyphs and the like fill during the first half.
            if (round == rounds / 2)
                settled = mebibytesInUse();
            if (round % std::max(1, rounds / 20) == 0)
                qInfo("%d actions, %.1f MiB in use", round * kActionsPerRound, mebibytesInUse());
        }
        constexpr double slack = 8;
        QVERIFY(QTest::currentTestFailed() || mebibytesInUse() <= settled + slack);
    }
};

QTEST_MAIN(Soak)
#include "soak.moc"
