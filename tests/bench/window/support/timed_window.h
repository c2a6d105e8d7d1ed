#pragma once

#include "app/window/desktop.h"
#include "app/window/main_window.h"
#include "app/window/shell.h"
#include "tests/bench/support/story_table.h"
#include "widgets/editor/editor.h"

#include <QDialog>
#include <QElapsedTimer>
#include <QTimer>

namespace branchline::bench {

/// The real window, with no settings or recovery copies from before, and a stopwatch on its thread.
class TimedWindow
{
public:
    using Work = std::function<void()>;

    /// Times the opening too.
    explicit TimedWindow(const QString &story);

    [[nodiscard]] MainWindow &window() const { return *m_window; }
    [[nodiscard]] Shell &shell() const { return m_window->shell(); }
    [[nodiscard]] Workspace &workspace() const { return shell().workspace(); }
    [[nodiscard]] Editor &editor() const { return *shell().currentEditor(); }
    template <typename T>
    [[nodiscard]] T &find(const QString &name = {}) const
    {
        T *found = m_window->findChild<T *>(name);
        if (!found)
            fail("The window has nothing named " + name);
        return *found;
    }

    /// The action of that object name.
    void trigger(const QString &name) const;
    /// As in "Ctrl+S", to whatever has the focus.
    static void press(const char *keys);
    static void type(const QString &text);
    /// Runs `respond` in the next modal dialog. One that nothing waits for is cancelled.
    void answer(std::function<void(QDialog &)> respond) { m_answer = std::move(respond); }

    /// Handles events until no thread has any work left. Gives the moment of that, in the time of `since`.
    static double settle(const QElapsedTimer &since = {});
    /// Without `isDone`, the work is done once no thread has any left.
    void time(const QString &name, const Work &start, const std::function<bool()> &isDone = {});
    [[nodiscard]] const std::vector<Timing> &timings() const { return m_timings; }

private:
    void beat();

    std::optional<Desktop> m_desktop;
    MainWindow *m_window = nullptr;
    std::function<void(QDialog &)> m_answer;
    /// It may stay open while it works.
    QPointer<QDialog> m_answered;
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
    double m_stall = 0;
    std::uint64_t m_revision = 0;
    std::vector<Timing> m_timings;
};

/// Sets the application up so that it keeps away from the user's own settings.
void isolateApplication();
/// Removes the settings and the recovery copies that they have left.
void forgetEarlierWindows();

/// The whole of a benchmark's main(): tabulates what `scenario` times.
int timeOnEveryStory(int argc, char **argv, const std::function<void(TimedWindow &)> &scenario);

} // namespace branchline::bench
