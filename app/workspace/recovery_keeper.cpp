#include "app/workspace/recovery_keeper.h"

#include <QStandardPaths>
#include <QtConcurrentRun>

namespace branchline {

RecoveryKeeper::RecoveryKeeper(Workspace &workspace) : m_workspace(workspace), m_folder(RecoveryFolder::create(home()))
{
    m_thread.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, [this] { m_writing.isFinished() ? write() : writeSoon(); });
    connect(&workspace, &Workspace::textChanged, this, &RecoveryKeeper::writeSoon);
    connect(&workspace, &Workspace::fileAdded, this, &RecoveryKeeper::writeSoon);
    connect(&workspace, &Workspace::fileRenamed, this, &RecoveryKeeper::writeSoon);
    connect(&workspace, &Workspace::fileRemoved, this, &RecoveryKeeper::writeSoon);
    // At once, as a copy that outlives a save would look like a conflict.
    connect(&workspace, &Workspace::fileStateChanged, this, [this] { m_delay.start(0); });
    connect(&workspace, &Workspace::projectOpened, this, &RecoveryKeeper::write);
}

RecoveryKeeper::~RecoveryKeeper()
{
    flush();
}

QString RecoveryKeeper::home()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void RecoveryKeeper::setDraft(const QString &text)
{
    m_draft = text.isEmpty() ? nullptr : shareText(text.toStdString());
    writeSoon();
}

bool RecoveryKeeper::flush()
{
    write();
    m_thread.waitForDone();
    return !m_isFailing;
}

void RecoveryKeeper::giveUp()
{
    m_isGivenUp = true;
    flush();
}

void RecoveryKeeper::writeSoon()
{
    // Counted from the first edit that no copy has, so steady typing does not put it off.
    if (!m_delay.isActive())
        m_delay.start(std::chrono::milliseconds(500));
}

void RecoveryKeeper::write()
{
    UnsavedWork work{m_workspace.root()};
    if (m_workspace.standsAlone())
        work.loneFile = m_workspace.location();
    std::vector<FrozenText> texts;
    // The last comes back in front. Untitled files keep their order, as their copies are told apart by it.
    std::vector<const Document *> documents = m_workspace.documents();
    std::ranges::stable_sort(documents, {}, [](const Document *each) {
        return each->isUntitled ? std::numeric_limits<std::uint64_t>::max() : each->revision();
    });
    for (const Document *document : documents) {
        if (m_isGivenUp || !document->isModified())
            continue;
        work.files.push_back({document->isUntitled ? std::string() : document->path(), document->dialect != nullptr,
                              nullptr, document->saved()});
        texts.push_back(document->frozen());
    }
    if (m_draft && !m_isGivenUp)
        work.files.push_back({.text = m_draft});
    m_writing = QtConcurrent::run(&m_thread, [this, work = std::move(work), texts = std::move(texts)]() mutable {
        for (std::size_t file = 0; file < texts.size(); ++file)
            work.files[file].text = texts[file].thaw();
        const Result<Done> written = m_folder->write(work);
        if (!m_isFailing.exchange(!written) && !written)
            emit failed(tr("Unsaved text has no recovery copy, so save often. %1").arg(written.error().message));
    });
}

} // namespace branchline
