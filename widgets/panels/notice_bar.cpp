#include "widgets/panels/notice_bar.h"

#include "widgets/theme/screen_reader.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace branchline {

NoticeBar::NoticeBar(QWidget *parent) : QFrame(parent), m_message(new QLabel), m_buttons(new QHBoxLayout)
{
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 8, 6);
    layout->addWidget(m_message, 1);
    layout->addLayout(m_buttons);
    hide();
}

void NoticeBar::showNotice(const QString &message, const std::vector<Choice> &choices)
{
    m_message->setText(message);
    if (isHidden() || message != accessibleName())
        announce(*this, message);
    setAccessibleName(message);
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Choice &choice : choices) {
        auto *button = new QPushButton(choice.label, this);
        button->setFocusPolicy(Qt::TabFocus);
        // Queued, since a choice may open a dialog, during which this very button is replaced.
        connect(button, &QPushButton::clicked, this, choice.run, Qt::QueuedConnection);
        m_buttons->addWidget(button);
        button->show();
    }
    show();
}

QString NoticeBar::message() const
{
    return isHidden() ? QString() : m_message->text();
}

} // namespace branchline
