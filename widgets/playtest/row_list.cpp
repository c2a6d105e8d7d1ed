#include "widgets/playtest/row_list.h"

#include "widgets/playtest/row_painter.h"
#include "widgets/theme/mnemonics.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QTextDocument>

namespace branchline {

ListRow restRow(std::size_t count)
{
    return {.look = ListRow::Look::Note,
            .text = RowList::tr("and %Ln more", nullptr, static_cast<int>(count)),
            .tone = ListRow::Tone::Muted};
}

QString ListRow::spokenText() const
{
    const bool isWord =
        look == Look::Speech || std::ranges::any_of(lead, [](QChar each) { return each.isLetterOrNumber(); });
    const QString label = look == Look::HiddenOption ? RowList::tr("Hidden option") : isWord ? lead : spokenLead;
    return (label.isEmpty() ? text : label + ": " + text) + (aside.isEmpty() ? aside : ", " + aside);
}

class RowModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const ListRows &rows() const { return m_rows; }

    void setRows(ListRows rows)
    {
        const int before = rowCount({});
        const int after = static_cast<int>(rows.size());
        if (after < before)
            beginRemoveRows({}, after, before - 1);
        else if (after > before)
            beginInsertRows({}, before, after - 1);
        m_rows = std::move(rows);
        if (after < before)
            endRemoveRows();
        else if (after > before)
            endInsertRows();
        if (after > 0)
            emit dataChanged(index(0), index(after - 1));
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const ListRow &row = m_rows[index.row()];
        if (role == Qt::DisplayRole) {
            QStringList parts{row.lead, row.text, row.aside};
            parts.removeAll(QString());
            return parts.join(" · ");
        }
        if (role == Qt::AccessibleTextRole)
            return row.spokenText();
        if (role == Qt::ToolTipRole && !row.tip.isEmpty())
            return Qt::convertFromPlainText(row.tip, Qt::WhiteSpaceNormal);
        return role == Qt::EditRole ? row.editText : QVariant();
    }

    bool setData(const QModelIndex &index, const QVariant &value, int /*role*/) override
    {
        if (const ListRow row = m_rows[index.row()]; value.toString() != row.editText)
            row.edit(value.toString());
        return true;
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                        index.isValid() && m_rows[index.row()].edit);
    }

private:
    ListRows m_rows;
};

RowList::RowList(const char *name, const QString &accessibleName, QWidget *parent)
    : QuietView(parent), m_model(new RowModel(this)), m_painter(new RowPainter(*this))
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setProperty("role", "panel");
    setModel(m_model);
    setItemDelegate(m_painter);
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The bar always has its room, or rows would wrap anew each time it came and went.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->hide();
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*least*/, int most) { verticalScrollBar()->setVisible(most > 0); });
    setEditTriggers(EditKeyPressed);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
}

void RowList::setRows(ListRows rows)
{
    if (state() == EditingState) {
        m_waiting = std::move(rows);
        return;
    }
    m_model->setRows(std::move(rows));
    scheduleDelayedItemsLayout();
}

const ListRows &RowList::rows() const
{
    return m_model->rows();
}

void RowList::setColours(const Colours &colours)
{
    m_painter->setColours(colours);
    viewport()->update();
}

void RowList::trigger(int row)
{
    if (row < 0 || row >= m_model->rowCount({}))
        return;
    // A copy, as running it may replace the rows.
    const ListRow chosen = rows()[row];
    if (chosen.edit) {
        setCurrentIndex(m_model->index(row));
        edit(currentIndex());
    } else if (chosen.activate) {
        chosen.activate();
    }
}

void RowList::mouseReleaseEvent(QMouseEvent *event)
{
    QListView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->position().toPoint());
    if (!std::exchange(m_isSecondClick, false) && event->button() == Qt::LeftButton && index == currentIndex())
        trigger(index.row());
}

void RowList::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    // It would pick whichever option the first click brought under the pointer.
    m_isSecondClick = true;
}

void RowList::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (isEnter && state() != EditingState)
        trigger(currentIndex().row());
    else
        QListView::keyPressEvent(event);
}

void RowList::contextMenuEvent(QContextMenuEvent *event)
{
    const bool isByKey = event->reason() == QContextMenuEvent::Keyboard;
    const QModelIndex index = isByKey ? currentIndex() : indexAt(event->pos());
    if (!index.isValid() || rows()[index.row()].commands.empty())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ListRow::Command &command : rows()[index.row()].commands)
        menu->addAction(literalLabel(command.label), this, command.run);
    // Its commands are about the rows as they are now.
    connect(m_model, &RowModel::dataChanged, menu, &QMenu::close);
    menu->popup(isByKey ? viewport()->mapToGlobal(visualRect(index).center()) : event->globalPos());
}

void RowList::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint /*hint*/)
{
    QListView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (m_waiting)
        setRows(*std::exchange(m_waiting, std::nullopt));
}

} // namespace branchline
