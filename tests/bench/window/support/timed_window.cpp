#include "tests/bench/window/support/timed_window.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

#include <utility>

namespace branchline::bench {
namespace {

/// Linux's word on whether a thread other than this one runs, or waits for a core or the disk.
bool isAnotherThreadBusy()
{
    const QString own = QString::number(QCoreApplication::applicationPid());
    return std::ranges::any_of(
        QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot), [&](const QString &thread) {
            QFile status("/proc/self/task/" + thread + "/stat");
            return thread != own && status.open(QIODevice::ReadOnly) && !status.readAll().contains(") S ");
        });
}

} // namespace

TimedWindow::TimedWindow(const QString &story)
{
    forgetEarlierWindows();
    m_window = &m_desktop.emplace().start({});
    m_window->resize(1600, 900);
    if (!QTest::qWaitForWindowActive(m_window))
        fail("The window does not become active");
    // It beats whenever the window's thread is free, inside a dialog too.
    m_pulse.callOnTimeout([this] { beat(); });
    m_pulse.setInterval(1);
    time("open", [&] {
        if (!m_window->open(story))
            fail(shell().error());
    });
}

void TimedWindow::beat()
{
    m_stall = std::max(m_stall, millisecondsOf(m_sincePulse));
    m_sincePulse.start();
    if (QWidget *popup = QApplication::activePopupWidget(); popup && popup->inherits("QMenu"))
        popup->close();
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog || dialog == m_answered)
        return;
    m_answered = dialog;
    m_answer ? std::exchange(m_answer, nullptr)(*dialog) : dialog->reject();
}

void TimedWindow::trigger(const QString &name) const
{
    auto &action = find<QAction>(name);
    if (!action.isEnabled())
        fail(name + " is not enabled");
    action.trigger();
}

void TimedWindow::press(const char *keys)
{
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(QApplication::focusWidget(), key.key(), key.keyboardModifiers());
}

void TimedWindow::type(const QString &text)
{
    for (const QChar character : text)
        QTest::keyClick(QApplication::focusWidget(), character == u'\n' ? '\r' : character.toLatin1());
}

double TimedWindow::settle(const QElapsedTimer &since)
{
    constexpr double longestIdleTurn = 0.5;
    double busyUntil = millisecondsOf(since);
    for (int idleTurns = 0; idleTurns < 15;) {
        const bool wasBusy = isAnotherThreadBusy();
        QElapsedTimer turn;
        turn.start();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        idleTurns = wasBusy || millisecondsOf(turn) > longestIdleTurn ? 0 : idleTurns + 1;
        busyUntil = idleTurns == 0 ? millisecondsOf(since) : busyUntil;
        QTest::qSleep(1);
    }
    return busyUntil;
}

void TimedWindow::time(const QString &name, const Work &start, const std::function<bool()> &isDone)
{
    settle();
    // The word count follows an edit after a pause, and should not fall into the time of the next thing.
    if (std::exchange(m_revision, workspace().revision()) != workspace().revision() &&
        workspace().snapshot()->story.nodes.size() > 5000) {
        QTest::qWait(320);
        settle();
    }
    m_stall = 0;
    m_pulse.start();
    m_sincePulse.start();
    QElapsedTimer timer;
    timer.start();
    start();
    while (isDone && !isDone()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (timer.hasExpired(30'000))
            fail(name + " never finished");
    }
    const double untilDone = millisecondsOf(timer);
    const double untilIdle = settle(timer);
    m_pulse.stop();
    m_answer = nullptr;
    if (isWanted(name))
        m_timings.push_back({name, isDone ? untilDone : untilIdle, m_stall});
}

void forgetEarlierWindows()
{
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
}

void isolateApplication()
{
    QCoreApplication::setOrganizationName("branchline");
    QCoreApplication::setApplicationName("branchline");
    if (qEnvironmentVariableIsEmpty("BRANCHLINE_BENCH_DIR"))
        fail("Run this through tests/bench/run, which keeps it away from your own settings and recovery copies");
}

int timeOnEveryStory(int argc, char **argv, const std::function<void(TimedWindow &)> &scenario)
{
    const QApplication application(argc, argv);
    isolateApplication();
    note("Milliseconds until done / longest stall. Targets: no stall over 100 up to 10000 scenes, and 12x for 10x.");
    tabulate([&](const QString &folder) {
        TimedWindow window(folder);
        scenario(window);
        return window.timings();
    });
    return 0;
}

} // namespace branchline::bench
