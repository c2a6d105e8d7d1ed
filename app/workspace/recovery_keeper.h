#pragma once

#include "app/workspace/workspace.h"
#include "core/storage/recovery.h"

#include <QFuture>
#include <QThreadPool>
#include <QTimer>

namespace branchline {

/// Keeps a copy of all unsaved text in the user's data folder, written off the window's thread.
class RecoveryKeeper : public QObject
{
    Q_OBJECT
public:
    explicit RecoveryKeeper(Workspace &workspace);
    /// Whatever is unsaved and was not given up stays for the next start.
    ~RecoveryKeeper() override;

    /// Where the folders of all windows lie.
    [[nodiscard]] static QString home();

    /// Text that is being typed outside any file. After a crash it comes back as an untitled one.
    void setDraft(const QString &text);

    /// Waits until the copies are those of the current text. False if they could not be written.
    bool flush();
    /// The writer has closed the window, and with that given up what is unsaved.
    void giveUp();

signals:
    /// Once, until a copy has been written again.
    void failed(const QString &message);

private:
    void writeSoon();
    void write();

    Workspace &m_workspace;
    std::unique_ptr<RecoveryFolder> m_folder;
    SharedText m_draft;
    QTimer m_delay;
    bool m_isGivenUp = false;
    QFuture<void> m_writing;
    std::atomic<bool> m_isFailing = false;
    QThreadPool m_thread;
};

} // namespace branchline
