#include "widgets/writing/search_fields.h"

#include "widgets/theme/theme.h"

#include "widgets/theme/screen_reader.h"
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextDocument>
#include <QToolButton>

namespace branchline {

SearchFields::SearchFields(const QString &name, Qt::Orientation orientation, QWidget *parent)
    : QWidget(parent),
      m_name(name),
      m_text(new QLineEdit),
      m_replacement(new QLineEdit),
      m_status(new QLabel),
      m_findRow(new QHBoxLayout),
      m_replaceRow(new QHBoxLayout(new QWidget))
{
    setObjectName(name);
    setFocusProxy(m_text);
    const bool isStacked = orientation == Qt::Vertical;
    auto *whole = new QVBoxLayout(this);
    whole->setContentsMargins(8, 4, 8, 4);
    whole->setSpacing(3);
    auto *parts = new QBoxLayout(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    whole->addLayout(parts);
    parts->addLayout(m_findRow, 3);
    parts->addWidget(m_replaceRow->parentWidget(), 2);
    m_replaceRow->setContentsMargins({});
    m_replaceRow->parentWidget()->hide();

    m_replacing = addButton(Part::Find, "Replacing", tr("Replace too"), "arrow-left-right");
    m_replacing->setCheckable(true);
    connect(m_replacing, &QToolButton::toggled, m_replaceRow->parentWidget(), &QWidget::setVisible);
    connect(m_replacing, &QToolButton::toggled, this, &SearchFields::changed);
    const auto addField = [this](QHBoxLayout *row, QLineEdit *field, const char *part, const QString &title) {
        field->setObjectName(m_name + part);
        field->setAccessibleName(title);
        field->setPlaceholderText(title);
        row->setSpacing(2);
        row->addWidget(field, 1);
        connect(field, &QLineEdit::textChanged, this, &SearchFields::changed);
    };
    addField(m_findRow, m_text, "Text", tr("Find"));
    addField(m_replaceRow, m_replacement, "Replacement", tr("Replace with"));
    m_case = addToggle("Case", "Aa", tr("Match case"), "Alt+C");
    m_words = addToggle("Words", "“ab”", tr("Whole words"), "Alt+W");
    m_regex = addToggle("Regex", ".*", tr("Regular expression"), "Alt+R");
    setTabOrder(m_text, m_replacement);

    m_status->setObjectName(name + "Status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setProperty("role", "muted");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setIndent(6);
    (isStacked ? whole : parts)->addWidget(m_status, 2);
}

TextQuery SearchFields::query() const
{
    return {m_text->text(), m_case->isChecked(), m_words->isChecked(), m_regex->isChecked(), m_replacement->text()};
}

void SearchFields::setQuery(const TextQuery &query)
{
    m_text->setText(query.text);
    m_case->setChecked(query.matchesCase);
    m_words->setChecked(query.matchesWords);
    m_regex->setChecked(query.isRegex);
    m_replacement->setText(query.replacement);
}

void SearchFields::begin(const QString &text)
{
    if (!text.isEmpty())
        m_text->setText(m_regex->isChecked() ? QRegularExpression::escape(text) : text);
    m_text->setFocus();
    m_text->selectAll();
}

bool SearchFields::isReplacing() const
{
    return m_replacing->isChecked();
}

void SearchFields::setReplacing(bool isReplacing)
{
    m_replacing->setChecked(isReplacing);
}

void SearchFields::setStatus(const QString &status)
{
    showAndAnnounce(*m_status, status);
    m_status->setToolTip(status.isEmpty() ? status : Qt::convertFromPlainText(status, Qt::WhiteSpaceNormal));
}

QToolButton *SearchFields::addButton(Part part, const QString &name, const QString &text, const QString &icon)
{
    auto *button = new QToolButton;
    button->setObjectName(m_name + name);
    button->setText(text);
    button->setAccessibleName(text);
    if (!icon.isEmpty()) {
        button->setIcon(themedIcon(icon));
        button->setToolTip(text);
    }
    button->setStyleSheet("QToolButton { padding: 3px 4px; } QToolButton:checked { border-color: palette(link); }");
    (part == Part::Find ? m_findRow : m_replaceRow)->addWidget(button);
    return button;
}

QToolButton *SearchFields::addToggle(const QString &name, const QString &label, const QString &text, const QString &key)
{
    QToolButton *button = addButton(Part::Find, name, text);
    button->setText(label);
    button->setCheckable(true);
    connect(button, &QToolButton::toggled, this, &SearchFields::changed);
    QAction *action = QWidget::addAction(text, button, &QToolButton::toggle);
    connect(action, &QAction::changed, button, [=] {
        button->setToolTip(QStringLiteral("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
    });
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setShortcut(QKeySequence(key));
    return button;
}

void SearchFields::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit escaped();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit entered(m_replacement->hasFocus() ? Part::Replace : Part::Find,
                     event->modifiers() & Qt::ShiftModifier ? -1 : 1);
    else
        QWidget::keyPressEvent(event);
}

} // namespace branchline
