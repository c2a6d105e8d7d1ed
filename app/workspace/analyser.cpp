#include "app/workspace/analyser.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

#include <utility>

namespace branchline {
namespace {

/// Freeing a large story takes milliseconds, which the window's thread is spared when it is the last to let go.
SnapshotPtr freedInBackground(SnapshotPtr snapshot)
{
    if (!snapshot)
        return nullptr;
    const auto *owner = new SnapshotPtr(std::move(snapshot));
    return {owner->get(),
            [owner](const Snapshot *) { QThreadPool::globalInstance()->start([owner] { delete owner; }); }};
}

SnapshotPtr runJob(Analyser::Job job, const std::atomic<bool> *cancelled)
{
    for (std::size_t file = 0; file < job.contents.size(); ++file) {
        SourceFile &source = job.project.files[file];
        source.text = job.contents[file].text.thaw();
        if (job.contents[file].guessesDialect)
            source.dialect =
                dialectForContent(*source.text, job.previous ? job.previous->settings.syntax : SyntaxSettings());
    }
    return freedInBackground(analyse(std::move(job.project), {.previous = std::move(job.previous),
                                                              .revision = job.revision,
                                                              .collectMentions = true,
                                                              .cancelled = cancelled}));
}

} // namespace

Analyser::Analyser(std::function<Job()> gather, std::function<void(SnapshotPtr)> deliver)
    : m_gather(std::move(gather)), m_deliver(std::move(deliver))
{
    m_thread.setMaxThreadCount(1);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Analyser::finish);
}

Analyser::~Analyser()
{
    cancel();
}

void Analyser::request()
{
    if (!std::exchange(m_isRequested, true))
        QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::LowEventPriority - 1);
}

bool Analyser::waitForNext(QDeadlineTimer deadline)
{
    start();
    if (!m_thread.waitForDone(static_cast<int>(deadline.remainingTime())))
        return false;
    finish();
    return true;
}

void Analyser::cancel()
{
    m_isCancelled = true;
    m_thread.waitForDone();
    m_isCancelled = m_isRequested = m_isRunning = false;
}

void Analyser::customEvent(QEvent *)
{
    start();
}

void Analyser::start()
{
    if (m_isRunning || !m_isRequested)
        return;
    m_isRequested = false;
    m_isRunning = true;
    m_watcher.setFuture(QtConcurrent::run(&m_thread, runJob, m_gather(), &m_isCancelled));
}

void Analyser::finish()
{
    if (std::exchange(m_isRunning, false))
        m_deliver(m_watcher.result());
    start();
}

} // namespace branchline
