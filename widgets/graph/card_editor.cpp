#include "widgets/graph/card_editor.h"

#include "widgets/graph/graph_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace branchline {

CardEditor::CardEditor(GraphView &view, const QRectF &over, const std::vector<Field> &fields, int focus, Commit commit)
    : QFrame(&view), m_view(view), m_over(over), m_commit(std::move(commit)), m_problem(new QLabel)
{
    setObjectName("cardEditor");
    setStyleSheet("#cardEditor { background: palette(window); border: 1px solid palette(link); border-radius: 8px; }"
                  "QPlainTextEdit { border: 1px solid palette(mid); border-radius: 5px; }");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(5, 5, 5, 5);
    column->setSpacing(4);
    for (const Field &field : fields)
        column->addWidget(addField(field));
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->hide();
    column->addWidget(m_problem);

    follow();
    show();
    column->itemAt(focus)->widget()->setFocus();
    connect(&view, &GraphView::cameraChanged, this, &CardEditor::follow);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *left, const QWidget *entered) {
        // Going to another window, or into a menu, is no decision.
        if (isAncestorOf(left) && entered && entered->window() == window() && !isAncestorOf(entered))
            this->commit();
    });
}

QWidget *CardEditor::addField(const Field &field)
{
    QWidget *widget = nullptr;
    if (field.isLong) {
        auto *edit = new QPlainTextEdit(field.text);
        edit->setPlaceholderText(field.label);
        edit->setTabChangesFocus(true);
        edit->setFixedHeight(edit->fontMetrics().lineSpacing() * 3 + 14);
        edit->selectAll();
        connect(edit, &QPlainTextEdit::textChanged, this, &CardEditor::noteDraft);
        // toPlainText() would turn no-break spaces into plain ones.
        m_texts.emplace_back([edit] {
            return edit->document()
                ->toRawText()
                .replace(QChar::ParagraphSeparator, '\n')
                .replace(QChar::LineSeparator, '\n');
        });
        widget = edit;
    } else {
        auto *edit = new QLineEdit(field.text);
        edit->setPlaceholderText(field.label);
        edit->selectAll();
        if (!field.suggestions.isEmpty()) {
            edit->setCompleter(new QCompleter(field.suggestions, edit));
            edit->completer()->setCaseSensitivity(Qt::CaseInsensitive);
            edit->completer()->setFilterMode(Qt::MatchContains);
        }
        connect(edit, &QLineEdit::textEdited, this, &CardEditor::noteDraft);
        connect(edit, &QLineEdit::returnPressed, this, &CardEditor::enter);
        m_texts.emplace_back([edit] { return edit->text(); });
        widget = edit;
    }
    widget->setObjectName(field.name);
    widget->setAccessibleName(field.label);
    widget->installEventFilter(this);
    return widget;
}

void CardEditor::follow()
{
    const QRect over = m_view.camera().toWindow(m_over).toRect();
    const int width = std::min(std::max(over.width() + 12, 260), m_view.width());
    const int height = layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(width) : sizeHint().height();
    setGeometry(std::clamp(over.center().x() - width / 2, 0, m_view.width() - width),
                std::clamp(over.top() - 5, 0, std::max(m_view.height() - height, 0)), width, height);
}

bool CardEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const bool commits = (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) &&
                         !key.modifiers().testFlag(Qt::ShiftModifier) && qobject_cast<QPlainTextEdit *>(watched);
    if (!commits && key.key() != Qt::Key_Escape)
        return false;
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    else if (commits)
        enter();
    else
        abandon();
    return true;
}

void CardEditor::keyPressEvent(QKeyEvent *event)
{
    // What a field lets pass is not meant for the graph.
    event->accept();
}

QStringList CardEditor::texts() const
{
    QStringList texts;
    for (const auto &text : m_texts)
        texts << text();
    return texts;
}

void CardEditor::noteDraft()
{
    if (!m_isBusy)
        emit m_view.drafted(texts().join(u'\n').trimmed());
}

void CardEditor::enter()
{
    if (m_isBusy)
        return;
    commit();
    if (isHidden())
        emit entered();
}

void CardEditor::commit()
{
    if (std::exchange(m_isBusy, true))
        return;
    QStringList typed = texts();
    const Result<Done> done = m_commit(typed);
    m_refusal.clear();
    if (done) {
        abandon();
        return;
    }
    m_isBusy = false;
    typed.removeAll(QString());
    m_refusal = tr("“%1” was not put into the text. %2").arg(typed.join(" · "), done.error().message);
    m_problem->setText(done.error().message);
    m_problem->show();
    follow();
}

void CardEditor::abandon()
{
    m_isBusy = true;
    emit m_view.drafted({});
    if (isAncestorOf(QApplication::focusWidget()))
        m_view.setFocus();
    hide();
    setObjectName(QString());
    deleteLater();
}

} // namespace branchline
