#include "widgets/writing/rename_dialog.h"

#include "widgets/theme/mnemonics.h"
#include "widgets/theme/screen_reader.h"
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace branchline {

RenameDialog::RenameDialog(const QString &kind, const QString &name, int places, QWidget *parent)
    : QDialog(parent),
      m_name(new QLineEdit(name)),
      m_note(new QLabel(tr("It is written in %Ln place(s).", nullptr, places)))
{
    setWindowTitle(tr("Rename"));
    auto *title = new QLabel(tr("New name for the %1 “%2”:").arg(kind, literalLabel(name)));
    title->setBuddy(m_name);
    m_note->setObjectName("renameNote");
    m_name->setMinimumWidth(fontMetrics().averageCharWidth() * 55);
    m_name->selectAll();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Rename"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &RenameDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &RenameDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    for (QLabel *label : {title, m_note}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    for (QWidget *widget : std::initializer_list<QWidget *>{title, m_name, m_note, buttons})
        column->addWidget(widget);
}

void RenameDialog::accept()
{
    emit nameChosen(m_name->text());
}

void RenameDialog::refuse(const QString &reason)
{
    showAndAnnounce(*m_note, reason);
    m_name->setFocus();
    m_name->selectAll();
}

} // namespace branchline
