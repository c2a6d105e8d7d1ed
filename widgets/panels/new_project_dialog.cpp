#include "widgets/panels/new_project_dialog.h"

#include "core/languages/dialect.h"
#include "core/storage/save_text.h"
#include "core/text/unicode.h"
#include "widgets/panels/file_name_dialog.h"
#include "widgets/theme/theme.h"

#include "widgets/theme/screen_reader.h"
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace branchline {

NewProjectDialog::NewProjectDialog(QWidget *parent)
    : QDialog(parent), m_name(new QLineEdit(tr("My story"))), m_place(new QLineEdit), m_dialect(new QComboBox)
{
    setWindowTitle(tr("New Project"));
    resize(640, 520);
    m_name->setObjectName("name");
    m_name->selectAll();
    m_place->setObjectName("place");
    m_place->setAccessibleName(tr("Folder"));
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    m_place->setText(QDir::toNativeSeparators(documents.exists() ? documents.path() : QDir::homePath()));
    auto *browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, {}, m_place->text()); !chosen.isEmpty())
            m_place->setText(QDir::toNativeSeparators(chosen));
    });
    for (const Dialect *dialect : allDialects()) {
        if (dialect->traits().isDialogue)
            m_dialect->addItem(toQString(dialect->traits().title), toQString(dialect->traits().id));
    }
    m_dialect->setCurrentIndex(m_dialect->findData(toQString(dialectForContent({})->traits().id)));

    auto *preview = new QPlainTextEdit;
    preview->setReadOnly(true);
    preview->setFont(textFont());
    preview->setTabStopDistance(preview->fontMetrics().horizontalAdvance("    "));
    preview->setAccessibleName(tr("The text that the project starts with"));
    auto *objectionLabel = new QLabel;
    objectionLabel->setTextFormat(Qt::PlainText);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *create = buttons->addButton(tr("C&reate"), QDialogButtonBox::AcceptRole);
    create->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *place = new QHBoxLayout;
    place->addWidget(m_place);
    place->addWidget(browse);
    auto *form = new QFormLayout(this);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("Folder:"), place);
    form->addRow(tr("Script &language:"), m_dialect);
    form->addRow(preview);
    form->addRow(objectionLabel);
    form->addRow(buttons);

    const auto update = [=, this] {
        showAndAnnounce(*objectionLabel, objection());
        create->setEnabled(objectionLabel->text().isEmpty());
        const Result<std::string> text = readRaw(QDir(templateFolder()).entryInfoList({"story.*"}).value(0).filePath());
        preview->setPlainText(text ? toQString(*text) : text.error().message);
    };
    connect(m_name, &QLineEdit::textChanged, this, update);
    connect(m_place, &QLineEdit::textChanged, this, update);
    connect(m_dialect, &QComboBox::currentIndexChanged, this, update);
    update();
}

QString NewProjectDialog::folder() const
{
    return QDir(QDir::fromNativeSeparators(m_place->text())).filePath(m_name->text().trimmed());
}

QString NewProjectDialog::templateFolder() const
{
    return ":/templates/" + m_dialect->currentData().toString();
}

QString NewProjectDialog::objection() const
{
    if (QString toName = objectionToFileName(m_name->text().trimmed()); !toName.isEmpty())
        return toName;
    if (QDir::isRelativePath(m_place->text()) || !QFileInfo(m_place->text()).isDir())
        return tr("There is no such folder.");
    if (QFileInfo(folder()).isFile() || !QDir(folder()).isEmpty())
        return tr("That folder already has something of this name.");
    return {};
}

} // namespace branchline
