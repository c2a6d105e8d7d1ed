#include "widgets/translations/translation_table.h"

#include "widgets/theme/row_background.h"
#include "widgets/translations/translation_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace branchline {
namespace {

using Model = TranslationModel;

constexpr QMargins kPadding(5, 3, 5, 3);
constexpr int kMostLines = 8;
constexpr int kWrapping = Qt::TextWordWrap | Qt::TextExpandTabs;

bool isReturn(const QKeyEvent &key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

bool leavesOrSaves(const QKeyEvent &key)
{
    return key.matches(QKeySequence::Save) || key.matches(QKeySequence::Close) || key.matches(QKeySequence::Quit);
}

class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        paintRowBackground(*painter, option, option.palette.highlight(), option.palette.color(QPalette::Link));
        const QString text = index.data().toString();
        const QRect box = option.rect - kPadding;
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->setLayoutDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
        painter->drawText(box, kWrapping,
                          wraps(index) ? text : option.fontMetrics.elidedText(text, Qt::ElideRight, box.width()));
        painter->restore();
    }

    [[nodiscard]] static bool wraps(const QModelIndex &index) { return index.column() >= Model::SourceColumn; }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex &index) const override
    {
        auto *editor = new QPlainTextEdit(parent);
        editor->setAccessibleDescription(index.siblingAtColumn(Model::SourceColumn).data().toString());
        editor->setAccessibleName(TranslationTable::tr("Translation"));
        editor->setTabChangesFocus(true);
        editor->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        editor->document()->setDocumentMargin(3);
        // The margin counts as a change, and setEditorData() leaves an editor alone that has one.
        editor->document()->setModified(false);
        return editor;
    }

    void setEditorData(QWidget *widget, const QModelIndex &index) const override
    {
        auto *editor = static_cast<QPlainTextEdit *>(widget);
        if (editor->document()->isModified())
            return;
        editor->setPlainText(index.data(Qt::EditRole).toString());
        editor->moveCursor(QTextCursor::End);
    }

    void setModelData(QWidget *widget, QAbstractItemModel *model, const QModelIndex &index) const override
    {
        // toPlainText() would turn the no-break spaces that French needs into plain ones.
        QString text = static_cast<QPlainTextEdit *>(widget)->document()->toRawText();
        model->setData(index, text.replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n'));
    }

    /// With room for one more line, as translations tend to be longer.
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex & /*index*/) const override
    {
        QRect box = option.rect.adjusted(0, 0, 0, option.fontMetrics.lineSpacing());
        box.moveBottom(std::min(box.bottom(), editor->parentWidget()->rect().bottom()));
        box.setTop(std::max(box.top(), 0));
        editor->setGeometry(box);
    }

    bool eventFilter(QObject *object, QEvent *event) override
    {
        auto *editor = static_cast<QWidget *>(object);
        // What has been typed is part of what a menu or Ctrl+S then saves.
        if (event->type() == QEvent::FocusOut ||
            (event->type() == QEvent::ShortcutOverride && leavesOrSaves(*static_cast<QKeyEvent *>(event))))
            emit commitData(editor);
        const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
        if (!key || !isReturn(*key) || key->modifiers().testFlag(Qt::ShiftModifier))
            return QStyledItemDelegate::eventFilter(object, event);
        emit commitData(editor);
        emit closeEditor(editor, EditNextItem);
        return true;
    }
};

} // namespace

TranslationTable::TranslationTable(TranslationModel &model, QWidget *parent) : QuietView(parent)
{
    setModel(&model);
    setItemDelegate(new CellDelegate(this));
    setProperty("role", "panel");
    setAccessibleName(tr("Lines and their translations"));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + kPadding.top() + kPadding.bottom());
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void TranslationTable::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void TranslationTable::fitVisibleRows()
{
    if (m_isFitting)
        return;
    const QScopedValueRollback fitting(m_isFitting, true);
    const QFontMetrics metrics = fontMetrics();
    const QRect room(0, 0, 0, kMostLines * metrics.lineSpacing());
    int top = 0;
    for (int row = std::max(rowAt(0), 0); row < model()->rowCount() && top < viewport()->height(); ++row) {
        int height = metrics.height();
        for (int column = Model::SourceColumn; column < Model::ColumnCount; ++column) {
            const QRect box = room.adjusted(0, 0, columnWidth(column) - kPadding.left() - kPadding.right(), 0);
            height = std::max(
                height, metrics.boundingRect(box, kWrapping, model()->index(row, column).data().toString()).height());
        }
        setRowHeight(row, std::min(height, room.height()) + kPadding.top() + kPadding.bottom());
        top += rowHeight(row);
    }
}

void TranslationTable::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    window()->installEventFilter(this);
}

bool TranslationTable::eventFilter(QObject *object, QEvent *event)
{
    if (object != window())
        return QTableView::eventFilter(object, event);
    // Before the window asks about unsaved changes.
    if (event->type() == QEvent::Close && isEditing())
        commitData(indexWidget(currentIndex()));
    return false;
}

void TranslationTable::keyPressEvent(QKeyEvent *event)
{
    const bool opens =
        (isReturn(*event) && !event->modifiers().testFlag(Qt::ControlModifier)) || event->key() == Qt::Key_F2;
    const bool types = !event->text().isEmpty() && event->text().front().isPrint();
    if ((opens || types) && currentIndex().isValid() && !isEditing())
        setCurrentIndex(currentIndex().siblingAtColumn(Model::TranslationColumn));
    if (opens && !isEditing() && edit(currentIndex(), AllEditTriggers, nullptr))
        return;
    QTableView::keyPressEvent(event);
}

void TranslationTable::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(kPadding.left(), 8, -kPadding.right(), 0), kWrapping, m_placeholder);
}

void TranslationTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    const int letter = fontMetrics().averageCharWidth();
    setColumnWidth(Model::StatusColumn, 10 * letter);
    setColumnWidth(Model::SpeakerColumn, std::clamp(viewport()->width() / 7, 9 * letter, 12 * letter));
    const int rest = viewport()->width() - columnWidth(Model::StatusColumn) - columnWidth(Model::SpeakerColumn);
    setColumnWidth(Model::SourceColumn, rest * 3 / 8);
    setColumnWidth(Model::TranslationColumn, rest * 3 / 8);
    setColumnWidth(Model::NoteColumn, rest / 4);
    fitVisibleRows();
}

void TranslationTable::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    fitVisibleRows();
}

void TranslationTable::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    const int step = hint == QAbstractItemDelegate::EditNextItem       ? 1
                     : hint == QAbstractItemDelegate::EditPreviousItem ? -1
                                                                       : 0;
    if (const QModelIndex next = currentIndex().siblingAtRow(currentIndex().row() + step); next.isValid())
        setCurrentIndex(next);
    fitVisibleRows();
    emit editingEnded();
}

} // namespace branchline
