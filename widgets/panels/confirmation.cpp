#include "widgets/panels/confirmation.h"

#include <QMessageBox>
#include <QPushButton>

namespace branchline {

bool confirm(QWidget &parent, const Confirmation &asked)
{
    QMessageBox box(QMessageBox::Question, asked.title, asked.question, QMessageBox::Cancel, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(asked.detail);
    const QPushButton *yes =
        box.addButton(asked.yes, asked.destroys ? QMessageBox::DestructiveRole : QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == yes;
}

} // namespace branchline
