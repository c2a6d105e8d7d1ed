#include "widgets/writing/popups.h"

#include "widgets/theme/mnemonics.h"
#include "widgets/theme/screen_reader.h"
#include "widgets/theme/typed_signs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace branchline {
namespace {

QLabel *plainLabel(const QString &text, bool isMuted)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    showSignsAsTyped(*label);
    if (isMuted)
        label->setProperty("role", "muted");
    return label;
}

} // namespace

Popup::Popup(QWidget *parent) : QFrame(parent)
{
    setCursor(Qt::ArrowCursor);
    hide();
}

void Popup::setColours(const Colours &colours)
{
    m_colours = colours;
    update();
}

void Popup::showAt(const QRect &anchor, QSize size)
{
    constexpr int gap = 3;
    // Scroll bars are drawn over it.
    const auto *area = qobject_cast<QAbstractScrollArea *>(parentWidget());
    const QSize room = (area ? area->viewport() : parentWidget())->size();
    const int below = room.height() - anchor.bottom() - gap;
    const bool goesBelow = size.height() <= below || below >= anchor.top() - gap;
    size = size.boundedTo({room.width() - 2 * gap, goesBelow ? below : anchor.top() - gap});
    setGeometry({{std::max(gap, std::min(anchor.left(), room.width() - size.width() - gap)),
                  goesBelow ? anchor.bottom() + gap : anchor.top() - gap - size.height()},
                 size});
    show();
    raise();
}

void Popup::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_colours.border);
    painter.setBrush(m_colours.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

ListPopup::ListPopup(const QString &accessibleName, QWidget *parent)
    : Popup(parent), m_list(new PickList(accessibleName)), m_help(plainLabel({}, true))
{
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_help->setContentsMargins(13, 3, 13, 0);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(1, 4, 1, 4);
    column->setSpacing(0);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(m_list, 1);
    column->addWidget(m_help);
}

void ListPopup::setColours(const Colours &colours)
{
    Popup::setColours(colours);
    m_list->setColours(colours);
}

void ListPopup::showRows(std::vector<PickRow> rows, const QString &help, const QRect &anchor, int width)
{
    constexpr int mostRows = 10;
    const auto count = static_cast<int>(rows.size());
    const QString before = isVisible() ? m_list->currentIndex().data().toString() : QString();
    m_list->setRows(count, [all = std::move(rows)](int row) { return all[row]; });
    m_list->setCurrentRow(0);
    if (const QString first = m_list->currentIndex().data().toString(); first != before)
        announce(*this, first);
    m_list->scrollToTop();
    m_help->setText(help);
    showAt(anchor, {width, m_list->heightFor(std::min(count, mostRows)) + m_help->sizeHint().height() + 8});
}

AdvicePopup::AdvicePopup(QWidget *parent) : Popup(parent) {}

void AdvicePopup::showNotes(const std::vector<Note> &notes, const QRect &anchor)
{
    dismiss();
    if (m_content) { // One of its links may be running.
        m_content->setParent(nullptr);
        m_content->deleteLater();
    }
    m_content = new QWidget(this);
    auto *column = new QVBoxLayout(m_content);
    column->setContentsMargins(12, 8, 12, 8);
    column->setSpacing(4);
    const int most = std::min(parentWidget()->width() - 50, fontMetrics().averageCharWidth() * 70);
    int width = 0;
    for (const Note &note : notes) {
        announce(*this, (QStringList(note.text) + note.details).join(u'\n'));
        for (const QString &text : QStringList(note.text) + note.details) {
            QLabel *label = plainLabel(text, text != note.text);
            width = std::max(width, std::min(most, label->sizeHint().width()));
            label->setWordWrap(true);
            column->addWidget(label);
        }
        width = std::max(width, addLinks(note.links, *column, most));
    }
    width += 28;
    m_content->resize(width, column->heightForWidth(width));
    m_content->show();
    showAt(anchor, m_content->size());
}

int AdvicePopup::addLinks(const std::vector<Link> &links, QVBoxLayout &column, int width)
{
    const QString look =
        QStringLiteral("QPushButton { color: %1; background: transparent; border: none; padding: 1px 0; }"
                       "QPushButton:hover, QPushButton:focus { text-decoration: underline; }"
                       "QPushButton:focus { color: %2; }")
            .arg(colours().accent.name(), colours().text.name());
    QHBoxLayout *row = nullptr;
    int left = 0;
    int widest = 0;
    for (const Link &link : links) {
        auto *button = new QPushButton(literalLabel(fontMetrics().elidedText(link.title, Qt::ElideMiddle, width)));
        showSignsAsTyped(*button);
        button->setStyleSheet(look);
        button->setCursor(Qt::PointingHandCursor);
        button->setFocusPolicy(Qt::TabFocus);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, run = link.run] {
            dismiss();
            run();
        });
        constexpr int gap = 10;
        const int needed = fontMetrics().horizontalAdvance(button->text()) + 3 * gap;
        if (!row || needed > left) {
            row = new QHBoxLayout;
            row->setSpacing(gap);
            row->addStretch();
            column.addLayout(row);
            left = width;
        } else {
            row->insertWidget(row->count() - 1, plainLabel(QStringLiteral("·"), true));
        }
        row->insertWidget(row->count() - 1, button);
        left -= needed;
        widest = std::max(widest, width - left);
    }
    return widest;
}

void AdvicePopup::focusFirstLink()
{
    if (auto *link = findChild<QPushButton *>())
        link->setFocus();
}

void AdvicePopup::dismiss()
{
    if (isAncestorOf(QApplication::focusWidget()))
        parentWidget()->setFocus();
    hide();
}

bool AdvicePopup::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const QList<QPushButton *> links = findChildren<QPushButton *>();
    const qsizetype current = links.indexOf(qobject_cast<QPushButton *>(watched));
    switch (static_cast<QKeyEvent *>(event)->key()) {
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Tab:
        links[(current + 1) % links.size()]->setFocus();
        break;
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backtab:
        links[(current + links.size() - 1) % links.size()]->setFocus();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        links[current]->click();
        break;
    case Qt::Key_Shift:
    case Qt::Key_Alt:
        break;
    default: // The writer goes on, so the key is the text's.
        dismiss();
        return false;
    }
    return true;
}

} // namespace branchline
