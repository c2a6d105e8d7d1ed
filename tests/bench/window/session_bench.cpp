// What a writer does that is no single command: large edits, files, drags, playing while typing, and nothing at all.

#include "app/workspace/recovery_keeper.h"
#include "core/storage/safe_write.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"
#include "tests/bench/window/support/timed_window.h"
#include "widgets/graph/graph_view.h"
#include "widgets/graph/map_geometry.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

#include <ctime>
#include <filesystem>

using namespace branchline;
using namespace branchline::bench;

namespace {

NodeId goToTheMiddle(TimedWindow &window)
{
    const SnapshotPtr snapshot = window.workspace().freshSnapshot();
    const Story &story = snapshot->story;
    const auto line = std::find_if(story.steps.begin() + std::ssize(story.steps) / 8, story.steps.end(),
                                   [](const Step &step) { return step.as<Line>(); });
    window.shell().reveal(*snapshot, {story.fileOf(line->node), {line->range.end, line->range.end}});
    TimedWindow::settle();
    return line->node;
}

void timeWithUndo(TimedWindow &window, const QString &name, const TimedWindow::Work &work)
{
    const std::uint64_t before = window.workspace().revision();
    window.time(name, work);
    if (window.workspace().revision() == before)
        fail(name + " changed nothing. " + window.shell().error());
    window.time(name + ", undone", [&] { window.trigger("undo"); });
}

void timeLargeEdits(TimedWindow &window)
{
    goToTheMiddle(window);
    QString prose;
    while (prose.size() < 1 << 20)
        prose += "\nAnd the ferry came back across the river, as it does at the end of each day.";
    QGuiApplication::clipboard()->setText(prose);
    timeWithUndo(window, "paste 1 MB of lines", [] { TimedWindow::press("Ctrl+V"); });

    // As many mistakes as nodes, since their names are taken.
    const QString own = toQString(window.workspace().text(window.shell().currentFile()).substr(0, 1 << 20));
    QGuiApplication::clipboard()->setText(own.repeated((1 << 20) / own.size()));
    timeWithUndo(window, "paste 1 MB of nodes", [] { TimedWindow::press("Ctrl+V"); });
    window.time("select all and copy", [] {
        TimedWindow::press("Ctrl+A");
        TimedWindow::press("Ctrl+C");
    });
    timeWithUndo(window, "delete all", [] { TimedWindow::press("Del"); });
}

void timeFiles(TimedWindow &window)
{
    goToTheMiddle(window);
    const std::string file = window.shell().currentFile();
    window.time("save", [] {
        TimedWindow::type("x");
        TimedWindow::press("Ctrl+S");
    });
    QTest::qWait(600);
    window.time(
        "recovery copy, after 500 ms", [] { TimedWindow::type("y"); },
        [] {
            return QDirIterator(RecoveryKeeper::home(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories)
                .hasNext();
        });
    window.trigger("save");

    const std::string changed =
        "// Changed outside.\n" + std::string(window.workspace().text(file)) + "\n// Here too.\n";
    const QString fresh = scratchPath("changed");
    if (const Result<Done> written = writeSafely(fresh, changed); !written)
        fail(written.error().message);
    window.time(
        "follow an outside change",
        [&] { std::filesystem::rename(fresh.toStdString(), window.workspace().absolutePath(file).toStdString()); },
        [&] { return window.workspace().document(file)->size() == changed.size() && window.workspace().isAnalysed(); });

    window.time("close the tab", [&] { window.trigger("closeTab"); });
    window.time("open a tab", [&] { window.shell().showFile(file); });
    const std::string other = window.workspace().addUntitled();
    window.shell().showFile(other);
    window.time("switch files", [&] { window.shell().showFile(file); });
    window.shell().showFile(other);
    window.trigger("closeTab");
    window.shell().showFile(file);
}

void timeDrags(TimedWindow &window)
{
    auto &view = window.find<GraphView>();
    const auto drag = [&](const QString &name, bool isFromHandle, QPoint by) {
        const NodeId node = goToTheMiddle(window);
        const CardId card = view.map()->cardOfNode[node];
        const QRectF rect = view.map()->rectOf(card);
        const QPointF grip = rect.topLeft() + (isFromHandle ? handleOf(*view.map(), card).value() : QPointF(70, 16));
        view.select({Spot::Part::Card, card});
        view.lookAt(grip, 1);
        const QPoint from = view.camera().toWindow(grip).toPoint();
        timeWithUndo(window, name, [&] {
            QTest::mousePress(&view, Qt::LeftButton, {}, from);
            QTest::mouseMove(&view, from + by);
            QTest::mouseRelease(&view, Qt::LeftButton, {}, from + by);
        });
    };
    window.trigger("graphFind");
    window.time("find a card, one key", [] { TimedWindow::type("q"); });
    TimedWindow::press("Esc");
    drag("drag a card", false, {40, 30});
    drag("drag a new link", true, {60, 30});

    for (const QString command : {"graphColour_teal", "graphAlignLeft", "graphCut", "graphDuplicate"}) {
        goToTheMiddle(window);
        window.trigger("graphSelectAll");
        // The start cannot be cut.
        view.select({Spot::Part::Card, view.map()->placement->graph.start}, GraphView::Selecting::Toggle);
        view.select({Spot::Part::Card, sizeOf(view.map()->cards) - 1}, GraphView::Selecting::Add);
        timeWithUndo(window, "every card: " + command, [&] { window.trigger(command); });
    }
}

void timePlaying(TimedWindow &window)
{
    goToTheMiddle(window);
    window.trigger("playFromNode");
    window.time("pick an option", [] { TimedWindow::type("1"); });
    for (int choice = 0; choice < 200; ++choice)
        TimedWindow::type("2");
    goToTheMiddle(window);
    timeWithUndo(window, "a key, reloading 200 choices", [] { TimedWindow::type("x"); });
    window.trigger("stopPlay");
    if (isWanted("explore"))
        window.time("explore", [&] { window.trigger("explore"); });
}

void timeExports(TimedWindow &window)
{
    const auto time = [&](const char *action, const QString &suffix) {
        const QString path = scratchPath("exported." + suffix);
        if (!isWanted("export " + suffix))
            return;
        QFile::remove(path);
        window.answer([&](QDialog &dialog) {
            dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
            dialog.accept();
        });
        window.time("export " + suffix, [&] { window.trigger(action); });
        if (!QFile::exists(path))
            note("No " + suffix + " was made: " + window.shell().error());
    };
    for (const char *suffix : {"json", "html"})
        time("exportAs", suffix);
    for (const char *suffix : {"svg", "png", "pdf"})
        time("graphExport", suffix);
}

/// With the caret blinking in the text.
void measureIdling(TimedWindow &window)
{
    goToTheMiddle(window);
    const auto wait = [](int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    wait(2000);
    const std::clock_t before = std::clock();
    wait(3000);
    note(QString("Idle, with %1 nodes: %2% of a core")
             .arg(window.workspace().snapshot()->story.nodes.size())
             .arg(static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 3 * 100, 0, 'f', 2));
}

} // namespace

int main(int argc, char **argv)
{
    return timeOnEveryStory(argc, argv, [](TimedWindow &window) {
        if (isWanted("idle"))
            measureIdling(window);
        timeLargeEdits(window);
        timeFiles(window);
        timeDrags(window);
        timePlaying(window);
        timeExports(window);
    });
}
