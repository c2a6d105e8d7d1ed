#include "widgets/import/import_dialog.h"

#include "widgets/theme/screen_reader.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QtConcurrentRun>

#include <functional>
#include <utility>

namespace branchline {
namespace {

/// A file manager copies a path with quotes around it.
QString pathIn(const QLineEdit &field)
{
    QString path = field.text().trimmed();
    if (path.size() > 1 && path.startsWith(u'"') && path.endsWith(u'"'))
        path = path.mid(1, path.size() - 2);
    return QDir::cleanPath(QDir::fromNativeSeparators(path));
}

void showPath(QLineEdit &field, const QString &path)
{
    if (!path.isEmpty())
        field.setText(QDir::toNativeSeparators(path));
}

QLabel *paragraph(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

void addButton(QBoxLayout &row, const QString &text, const std::function<void()> &run)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, run);
    row.addWidget(button);
}

QBoxLayout &addRow(QFormLayout &form, const QString &title, QLineEdit *field)
{
    auto *label = new QLabel(title);
    label->setBuddy(field);
    auto *row = new QHBoxLayout;
    row->addWidget(field, 1);
    form.addRow(label, row);
    return *row;
}

} // namespace

ImportDialog::ImportDialog(const QList<std::pair<QString, QString>> &encodings, QWidget *parent)
    : QDialog(parent),
      m_form(new QWidget),
      m_source(new QLineEdit),
      m_folder(new QLineEdit),
      m_encoding(new QComboBox),
      m_objection(paragraph({})),
      m_progress(new QProgressBar)
{
    setWindowTitle(tr("Import a Story"));
    resize(680, 240);
    m_source->setObjectName("source");
    m_source->setPlaceholderText(tr("A .yarn, .twee or .html file, or a folder of them"));
    m_folder->setObjectName("folder");
    m_encoding->setObjectName("encoding");
    m_objection->setObjectName("objection");
    for (const auto &[title, name] : encodings)
        m_encoding->addItem(title, name);
    m_progress->setRange(0, 0);
    m_progress->setAccessibleName(tr("Importing"));

    auto *form = new QFormLayout(m_form);
    form->setContentsMargins({});
    QBoxLayout &sourceRow = addRow(*form, tr("&Story:"), m_source);
    addButton(sourceRow, tr("&File…"), [this] { browseForFile(); });
    addButton(sourceRow, tr("F&older…"),
              [this] { showPath(*m_source, QFileDialog::getExistingDirectory(this, {}, pathIn(*m_source))); });
    addButton(addRow(*form, tr("&New project:"), m_folder), tr("&Browse…"), [this] {
        // A folder that has files is where the new one goes.
        const QString chosen = QFileDialog::getExistingDirectory(this, {}, QFileInfo(folder()).path());
        const QString name = folder().isEmpty() ? tr("Imported story") : QFileInfo(folder()).fileName();
        showPath(*m_folder, chosen.isEmpty() || checkNewFolder(chosen) ? chosen : QDir(chosen).filePath(name));
    });
    form->addRow(tr("&Encoding:"), m_encoding);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setDefault(true);
    auto *column = new QVBoxLayout(this);
    column->addWidget(
        paragraph(tr("A story from Yarn Spinner, Twine or another of Branchline's languages is rewritten as a "
                     "new NLDialogue project. Your own files stay as they are.")));
    column->addSpacing(8);
    column->addWidget(m_form);
    column->addWidget(m_objection);
    column->addStretch();
    column->addWidget(m_progress);
    column->addWidget(buttons);

    connect(m_source, &QLineEdit::textChanged, this, &ImportDialog::suggestFolder);
    connect(m_folder, &QLineEdit::textChanged, this, &ImportDialog::check);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    connect(&m_work, &QFutureWatcherBase::finished, this, &ImportDialog::finish);
    setBusy(false);
    m_source->setFocus();
}

QString ImportDialog::folder() const
{
    return pathIn(*m_folder);
}

void ImportDialog::browseForFile()
{
    const QStringList filters{tr("Stories") +
                                  " (*.yarn *.yarnproject *.twee *.tw *.tw2 *.html *.htm *.txt *.dsyn *.bdlg)",
                              tr("All files") + " (*)"};
    showPath(*m_source, QFileDialog::getOpenFileName(this, {}, pathIn(*m_source), filters.join(";;")));
}

/// Beside the source, unless the writer has named another.
void ImportDialog::suggestFolder()
{
    const QFileInfo source(pathIn(*m_source));
    if (source.exists() && (folder().isEmpty() || folder() == m_suggestion)) {
        const QString name = tr("%1 (imported)").arg(source.isDir() ? source.fileName() : source.completeBaseName());
        const QString first = QDir::cleanPath(source.absoluteDir().filePath(name));
        m_suggestion = first;
        for (int number = 2; QFileInfo::exists(m_suggestion); ++number)
            m_suggestion = first + u' ' + QString::number(number);
        showPath(*m_folder, m_suggestion);
    }
    check();
}

void ImportDialog::check()
{
    const QString source = pathIn(*m_source);
    QString objection;
    if (!source.isEmpty() && !QFileInfo::exists(source))
        objection = tr("There is no such file or folder.");
    else if (!source.isEmpty() && QDir::isRelativePath(folder()))
        objection = tr("Give the whole path of the new project's folder.");
    else if (const auto isNew = source.isEmpty() ? Done{} : checkNewFolder(folder()); !isNew)
        objection = isNew.error().message;
    showAndAnnounce(*m_objection, objection);
    m_import->setEnabled(objection.isEmpty() && !source.isEmpty());
}

void ImportDialog::setBusy(bool isBusy)
{
    check();
    m_form->setEnabled(!isBusy);
    m_progress->setVisible(isBusy);
    m_import->setEnabled(m_import->isEnabled() && !isBusy);
}

void ImportDialog::start()
{
    setBusy(true);
    const LoadOptions options{nullptr, m_encoding->currentData().toString().toStdString()};
    m_isDecided = std::make_shared<std::atomic<bool>>(false);
    m_work.setFuture(QtConcurrent::run([source = pathIn(*m_source), target = folder(), options,
                                        isDecided = m_isDecided] {
        auto imported = std::make_shared<Result<ImportedStory>>(importStory(source, options));
        if (*imported && !isDecided->exchange(true)) {
            if (const Result<Done> written = writeNewFolder(target, std::exchange((*imported)->files, {})); !written)
                *imported = written.error();
        }
        return imported;
    }));
}

void ImportDialog::reject()
{
    if (!m_isDecided || !m_isDecided->exchange(true))
        QDialog::reject();
}

void ImportDialog::finish()
{
    m_isDecided.reset();
    if (!isVisible())
        return;
    Result<ImportedStory> &imported = *m_work.result();
    if (imported) {
        m_imported = std::move(*imported);
        return accept();
    }
    setBusy(false);
    showAndAnnounce(*m_objection, imported.error().message);
    m_source->setFocus();
}

} // namespace branchline
