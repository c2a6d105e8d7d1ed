#include "app/window/graph/map_feed.h"
#include "tests/bench/window/support/timed_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QThread>

using namespace branchline;
using namespace branchline::bench;

namespace {

constexpr int kKeys = 120;

Measurement percentile(std::vector<double> times, double share)
{
    std::ranges::sort(times);
    return {times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))]};
}

/// The real window on a story, with nothing left over from the one before.
class Session : public QObject
{
public:
    explicit Session(const QString &story)
    {
        forgetEarlierWindows();
        m_window = &m_desktop.start({story});
        m_window->resize(1600, 900);
        m_window->installEventFilter(this);
        if (!shell().error().isEmpty())
            fail(shell().error());
        editor().viewport()->installEventFilter(this);
    }

    [[nodiscard]] Shell &shell() const { return m_window->shell(); }
    [[nodiscard]] Editor &editor() const { return *shell().currentEditor(); }

    /// Gives the milliseconds until the frame with that key in it was flushed.
    double pressUntilPainted(char key)
    {
        m_isPainted = false;
        m_sinceKey.start();
        QTest::keyClick(&editor(), key);
        while (!m_isPainted)
            QCoreApplication::processEvents();
        return m_paintTime;
    }

    void waitUntilAnalysed() const
    {
        const MapFeed &graph = *m_window->findChild<MapFeed *>();
        const Workspace &workspace = shell().workspace();
        while (!workspace.isAnalysed() || !graph.map() || graph.map()->snapshot != workspace.snapshot())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

    /// To a line of speech in the last scene.
    void goToTheEnd()
    {
        waitUntilAnalysed();
        const Story &story = shell().workspace().snapshot()->story;
        const auto last =
            std::find_if(story.steps.rbegin(), story.steps.rend(), [](const Step &step) { return step.as<Line>(); });
        shell().reveal(*shell().workspace().snapshot(), {story.fileOf(last->node), {last->range.end, last->range.end}});
        editor().viewport()->installEventFilter(this);
        QTest::qWait(1500); // The first layout and the like are not typing.
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (watched != m_window) {
            m_isPainted |= event->type() == QEvent::Paint;
        } else if (event->type() == QEvent::UpdateRequest && !m_isPainted) {
            watched->event(event);
            m_paintTime = millisecondsOf(m_sinceKey);
            return true;
        }
        return false;
    }

private:
    Desktop m_desktop;
    MainWindow *m_window;
    bool m_isPainted = false;
    QElapsedTimer m_sinceKey;
    double m_paintTime = 0;
};

char keyAt(int press)
{
    constexpr std::string_view words = " and then some";
    return words[static_cast<std::size_t>(press) % words.size()];
}

struct Typing {
    Measurement painted;
    Measurement upToDate;
    Measurement stall;
};

Typing timeTyping(const Recipe &recipe)
{
    Session session(writeStory(recipe));
    session.goToTheEnd();
    std::vector<double> painted;
    std::vector<double> upToDate;
    QElapsedTimer timer;
    for (int press = 0; press < kKeys; ++press) {
        timer.start();
        painted.push_back(session.pressUntilPainted(keyAt(press)));
        session.waitUntilAnalysed();
        upToDate.push_back(millisecondsOf(timer));
        QTest::qWait(40);
    }

    // Faster than the analysis, with new lines, and with recovery copies being written.
    double stall = 0;
    QElapsedTimer sinceKey;
    sinceKey.start();
    for (int press = 0; press < kKeys;) {
        timer.start();
        if (sinceKey.elapsed() >= 15) {
            sinceKey.start();
            QTest::keyClick(&session.editor(), ++press % 40 == 0 ? '\r' : keyAt(press));
        }
        QCoreApplication::processEvents();
        stall = std::max(stall, millisecondsOf(timer));
        QThread::msleep(1);
    }
    return {percentile(painted, 0.5), percentile(upToDate, 0.95), {stall}};
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    isolateApplication();
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--first-key") {
        Session session(arguments.value(2));
        session.pressUntilPainted('x');
        std::_Exit(0);
    }

    const Typing small = timeTyping({.scenes = 10});
    report("key press to painted, 10 scenes, median", small.painted);
    report("key press to up to date, 10 scenes, 95%", small.upToDate);
    for (const auto &[scenes, timesFaster] : {std::pair(1000, 45.0), std::pair(10'000, 150.0)}) {
        const Typing typing = timeTyping({.scenes = scenes});
        const QString size = QStringLiteral(", %1 scenes").arg(scenes);
        report("key press to painted" + size + ", median", typing.painted, {.peer = small.painted, .timesSlower = 2});
        report("key press to up to date" + size + ", 95%", typing.upToDate,
               {.peer = inkExport(scenes), .timesFaster = timesFaster});
        report("longest stall in fast typing" + size, typing.stall, {.milliseconds = 100});
    }
    const Typing spread = timeTyping({.files = 500});
    report("key press to painted, 500 files, median", spread.painted, {.peer = small.painted, .timesSlower = 2});
    report("key press to up to date, 500 files, 95%", spread.upToDate, {.peer = inkExport(10'000), .timesFaster = 150});

    const auto timeStart = [](int scenes) {
        return timeProcess(QCoreApplication::applicationFilePath(), {"--first-key", writeStory({.scenes = scenes})});
    };
    report("start to the first key painted, 10 scenes", timeStart(10));
    report("start to the first key painted, 10000 scenes", timeStart(10'000),
           {.peer = inkExport(10'000), .timesFaster = 15});
}
