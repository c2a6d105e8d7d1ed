#pragma once

#include "app/workspace/text_buffer.h"
#include "core/analysis/snapshot.h"

#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QThreadPool>

#include <functional>

namespace branchline {

/// Runs one analysis at a time on a thread of its own. One that is under way is finished and delivered before the
/// next begins, so steady typing starves nothing.
class Analyser : public QObject
{
public:
    struct Job {
        /// Its files have no texts yet.
        Project project;
        struct Content {
            FrozenText text;
            bool guessesDialect = false;
        };
        /// By FileId.
        std::vector<Content> contents;
        SnapshotPtr previous;
        std::uint64_t revision = 0;
    };

    Analyser(std::function<Job()> gather, std::function<void(SnapshotPtr)> deliver);
    ~Analyser() override;

    /// Starts once the window has painted, so that all edits of one gesture share an analysis.
    void request();
    /// Blocks until the next snapshot has been delivered. False if the deadline came first.
    bool waitForNext(QDeadlineTimer deadline);
    /// Nothing that was requested so far is delivered.
    void cancel();

protected:
    void customEvent(QEvent *event) override;

private:
    void start();
    void finish();

    std::function<Job()> m_gather;
    std::function<void(SnapshotPtr)> m_deliver;
    QFutureWatcher<SnapshotPtr> m_watcher;
    bool m_isRequested = false;
    bool m_isRunning = false;
    std::atomic<bool> m_isCancelled = false;
    QThreadPool m_thread;
};

} // namespace branchline
