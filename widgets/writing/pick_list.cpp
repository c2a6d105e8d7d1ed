#include "widgets/writing/pick_list.h"

#include "widgets/theme/row_background.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace branchline {
namespace {

constexpr int kPadding = 14;
/// Of the dot or the box before a row's text.
constexpr int kBadgeWidth = 18;

} // namespace

class PickList::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    Colours colours = darkColours();
    RowSource source;

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_count; }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::CheckStateRole)
            return {};
        const PickRow row = source(index.row());
        if (role == Qt::CheckStateRole)
            return row.isTicked ? QVariant(*row.isTicked ? Qt::Checked : Qt::Unchecked) : QVariant();
        return QString(row.text + row.match + row.after + u' ' + row.detail);
    }

    void setRows(int count, RowSource next)
    {
        if (count < m_count) {
            beginRemoveRows({}, count, m_count - 1);
            m_count = count;
            endRemoveRows();
        }
        source = std::move(next);
        if (count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        }
    }

private:
    int m_count = 0;
};

class PickList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(Model *model) : QStyledItemDelegate(model), m_model(*model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const PickRow row = m_model.source(index.row());
        const Colours &colours = m_model.colours;
        painter->save();
        paintRowBackground(*painter, option, colours.selection, colours.accent);
        QRect room = option.rect.adjusted(kPadding, 0, -kPadding, 0);
        if (!row.speaker.empty() || row.isTicked) {
            paintBadge(*painter, QPointF(room.left() + 5, QRectF(room).center().y()), row);
            room.setLeft(room.left() + kBadgeWidth);
        }

        constexpr int flags = Qt::AlignVCenter | int{Qt::TextSingleLine};
        const QFontMetrics &metrics = option.fontMetrics;
        // The detail has half of the row, and whatever else a short text leaves.
        const int wanted =
            metrics.horizontalAdvance(row.text + row.match + row.replacement.value_or(QString()) + row.after);
        const QString detail =
            metrics.elidedText(row.detail, Qt::ElideMiddle, std::max(room.width() / 2, room.width() - wanted - 8));
        painter->setPen(colours.mutedText);
        painter->drawText(room, flags | Qt::AlignRight, detail);
        room.setRight(room.right() - metrics.horizontalAdvance(detail) - 6);
        const auto write = [&](const QString &text, const QColor &light, bool isStruck) {
            const QString shown = metrics.elidedText(text, Qt::ElideRight, room.width());
            const QRect box(room.left(), room.top() + 3, metrics.horizontalAdvance(shown), room.height() - 6);
            if (light.isValid())
                painter->fillRect(box, blend(colours.panel, light, 0.3));
            painter->setPen(colours.text);
            painter->drawText(room, flags, shown);
            if (isStruck)
                painter->drawLine(box.left(), box.center().y() + 1, box.right(), box.center().y() + 1);
            room.setLeft(box.left() + box.width());
        };
        const bool replaces = row.replacement && row.isTicked.value_or(true);
        write(row.text, {}, false);
        write(row.match, replaces ? colours.danger : colours.caution, replaces);
        write(replaces ? *row.replacement : QString(), colours.good, false);
        write(row.after, {}, false);
        painter->restore();
    }

private:
    void paintBadge(QPainter &painter, QPointF centre, const PickRow &row) const
    {
        const Colours &colours = m_model.colours;
        painter.setRenderHint(QPainter::Antialiasing);
        if (row.isTicked) {
            painter.setPen(QPen(*row.isTicked ? colours.accent : colours.mutedText, 1.3));
            painter.drawRoundedRect(QRectF(-5.5, -5.5, 11, 11).translated(centre), 2, 2);
            if (*row.isTicked)
                painter.drawPolyline(QPolygonF({{-3, 0}, {-1, 2.5}, {3, -2.5}}).translated(centre));
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours.speaker(row.speaker));
            painter.drawEllipse(centre, 4.5, 4.5);
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
    }

    const Model &m_model;
};

PickList::PickList(const QString &accessibleName, QWidget *parent) : QuietView(parent), m_model(new Model(this))
{
    setModel(m_model);
    setItemDelegate(new Delegate(m_model));
    setProperty("role", "panel");
    setAccessibleName(accessibleName);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
}

void PickList::setRows(int count, RowSource source)
{
    m_model->setRows(count, std::move(source));
    viewport()->update();
}

int PickList::count() const
{
    return m_model->rowCount({});
}

PickRow PickList::contentOf(int row) const
{
    return m_model->source(row);
}

void PickList::setColours(const Colours &colours)
{
    m_model->colours = colours;
    viewport()->update();
}

bool PickList::followKey(int key)
{
    const int page = std::max(1, viewport()->height() / heightFor(1));
    if (count() > 0 && (key == Qt::Key_Up || key == Qt::Key_Down))
        setCurrentRow((currentRow() + (key == Qt::Key_Down ? 1 : count() - 1)) % count());
    else if (count() > 0 && (key == Qt::Key_PageUp || key == Qt::Key_PageDown))
        setCurrentRow(std::clamp(currentRow() + (key == Qt::Key_PageDown ? page : -page), 0, count() - 1));
    else
        return false;
    announce(*this, currentIndex().data().toString());
    return true;
}

int PickList::heightFor(int rows) const
{
    return rows * verticalHeader()->defaultSectionSize();
}

void PickList::keyPressEvent(QKeyEvent *event)
{
    if (currentRow() >= 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit chosen(currentRow());
    else if (currentRow() >= 0 && event->key() == Qt::Key_Space)
        emit tickToggled(currentRow());
    else
        QTableView::keyPressEvent(event);
}

void PickList::mouseReleaseEvent(QMouseEvent *event)
{
    QTableView::mouseReleaseEvent(event);
    const int row = indexAt(event->position().toPoint()).row();
    if (row < 0 || event->button() != Qt::LeftButton)
        return;
    if (contentOf(row).isTicked && event->position().x() < kPadding + kBadgeWidth)
        emit tickToggled(row);
    else
        emit chosen(row);
}

} // namespace branchline
