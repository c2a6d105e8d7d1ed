#include "widgets/panels/shortcut_dialog.h"

#include "widgets/theme/mnemonics.h"
#include "widgets/theme/screen_reader.h"
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace branchline {

ShortcutDialog::ShortcutDialog(std::vector<Binding> bindings, KeyCheck isReserved, QWidget *parent)
    : QDialog(parent),
      m_bindings(std::move(bindings)),
      m_isReserved(std::move(isReserved)),
      m_list(new QTreeWidget),
      m_recorder(new QKeySequenceEdit),
      m_note(new QLabel)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    resize(700, 560);
    auto *filter = new QLineEdit;
    filter->setObjectName("filter");
    filter->setPlaceholderText(tr("Find a command or a key"));
    filter->setAccessibleName(filter->placeholderText());
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderLabels({tr("Command"), tr("Keys")});
    m_list->setRootIsDecorated(false);
    m_list->header()->resizeSection(0, 420);
    for (const Binding &binding : m_bindings)
        m_list->addTopLevelItem(new QTreeWidgetItem(QStringList(binding.command)));
    m_note->setObjectName("note");
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);

    auto *label = new QLabel(tr("&New keys:"));
    label->setBuddy(m_recorder);
    m_recorder->findChild<QLineEdit *>()->setAccessibleName(wordsOfLabel(label->text()));
    auto *clear = new QPushButton(tr("C&lear"));
    auto *reset = new QPushButton(tr("&Reset"));
    auto *buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    auto *row = new QHBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{label, m_recorder, clear, reset})
        row->addWidget(widget);
    auto *column = new QVBoxLayout(this);
    column->addWidget(filter);
    column->addWidget(m_list);
    column->addLayout(row);
    column->addWidget(m_note);
    column->addWidget(buttons);

    connect(filter, &QLineEdit::textChanged, this, [this](const QString &words) {
        QTreeWidgetItem *first = nullptr;
        for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
            QTreeWidgetItem *item = m_list->topLevelItem(index);
            item->setHidden(!QString(item->text(0) + u'\n' + item->text(1)).contains(words, Qt::CaseInsensitive));
            first = first || item->isHidden() ? first : item;
        }
        m_list->setCurrentItem(first);
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this, clear, reset] {
        for (QWidget *control : std::initializer_list<QWidget *>{m_recorder, clear, reset})
            control->setEnabled(current() && !current()->isFixed);
    });
    connect(m_recorder, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence &keys) {
        if (keys.isEmpty())
            return;
        const QKeySequence first(keys[0]);
        m_recorder->clear();
        m_list->setFocus(); // The recorder would take even Tab and Escape for keys.
        if (first[0].key() != Qt::Key_Escape && first != QKeySequence(Qt::Key_Tab))
            bind({first});
    });
    connect(clear, &QPushButton::clicked, this, [this] { bind({}); });
    connect(reset, &QPushButton::clicked, this, [this] { bind(current()->usualKeys); });
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        for (Binding &binding : m_bindings)
            binding.keys = binding.usualKeys;
        showKeys();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    m_list->setCurrentItem(m_list->topLevelItem(0));
    showKeys();
}

Binding *ShortcutDialog::current()
{
    const int row = m_list->currentIndex().row();
    return row < 0 ? nullptr : &m_bindings[row];
}

void ShortcutDialog::bind(const QList<QKeySequence> &keys)
{
    Binding &binding = *current();
    const auto clashes = [&binding](const Binding &other, const QKeySequence &key) {
        return &other != &binding && other.keys.contains(key) &&
               (!other.scope || !binding.scope || other.scope == binding.scope);
    };
    m_note->clear();
    for (const QKeySequence &key : keys) {
        const bool isHeld =
            std::ranges::any_of(m_bindings, [&](const Binding &other) { return other.isFixed && clashes(other, key); });
        if (!binding.usualKeys.contains(key) && (isHeld || (!binding.scope && m_isReserved(key[0]))))
            return showAndAnnounce(
                *m_note, tr("%1 is needed for writing or for the menus.").arg(key.toString(QKeySequence::NativeText)));
        for (Binding &other : m_bindings) {
            if (other.isFixed || !clashes(other, key))
                continue;
            other.keys.removeAll(key);
            showAndAnnounce(*m_note,
                            tr("%1 was taken from “%2”.").arg(key.toString(QKeySequence::NativeText), other.command));
        }
    }
    binding.keys = keys;
    showKeys();
}

void ShortcutDialog::showKeys()
{
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        const Binding &binding = m_bindings[row];
        QFont changed = font();
        changed.setBold(binding.keys != binding.usualKeys);
        m_list->topLevelItem(row)->setText(1, QKeySequence::listToString(binding.keys, QKeySequence::NativeText));
        m_list->topLevelItem(row)->setFont(1, changed);
    }
}

} // namespace branchline
