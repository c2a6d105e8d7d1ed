#pragma once

#include "core/exchange/import/import.h"

#include <QDialog>
#include <QFutureWatcher>

#include <memory>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace branchline {

/// Asks for a story and a new folder. It is accepted once the one has been imported into the other, and until then
/// says what is wrong.
class ImportDialog : public QDialog
{
    Q_OBJECT
public:
    /// `encodings` has a title and a name for each.
    ImportDialog(const QList<std::pair<QString, QString>> &encodings, QWidget *parent);

    [[nodiscard]] QString folder() const;
    /// Once it is accepted. The files are on disk, and no longer in it.
    [[nodiscard]] ImportedStory takeImported() { return std::move(m_imported); }

    /// Does nothing while the files are being written, so that cancelling never leaves any behind.
    void reject() override;

private:
    void browseForFile();
    void suggestFolder();
    void check();
    void start();
    void finish();
    void setBusy(bool isBusy);

    QWidget *m_form;
    QLineEdit *m_source;
    QLineEdit *m_folder;
    QComboBox *m_encoding;
    QLabel *m_objection;
    QProgressBar *m_progress;
    QPushButton *m_import;
    QString m_suggestion;
    QFutureWatcher<std::shared_ptr<Result<ImportedStory>>> m_work;
    /// Whichever sets it first has its way: the work, about to write, or Cancel.
    std::shared_ptr<std::atomic<bool>> m_isDecided;
    ImportedStory m_imported;
};

} // namespace branchline
