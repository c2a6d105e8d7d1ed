#include "widgets/panels/problem_list.h"

#include "core/text/unicode.h"
#include "widgets/theme/row_background.h"
#include "widgets/theme/typed_signs.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace branchline {

class ProblemModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    SnapshotPtr snapshot;
    ProblemList::LineFinder lineOf;
    Colours colours;

    [[nodiscard]] const Diagnostic &at(const QModelIndex &index) const { return *m_rows[index.row()]; }

    [[nodiscard]] QString placeOf(const Diagnostic &problem) const
    {
        if (problem.file >= snapshot->project.files.size())
            return {};
        return QStringLiteral("%1:%2").arg(toQString(snapshot->project.files[problem.file].path),
                                           QString::number(lineOf(*snapshot, {problem.file, problem.range})));
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const Diagnostic &problem = at(index);
        if (role == Qt::DisplayRole)
            return QString(problem.text() + u' ' + placeOf(problem));
        if (role == Qt::AccessibleTextRole) {
            const std::array forms{ProblemList::tr("Error: %1"), ProblemList::tr("Warning: %1"),
                                   ProblemList::tr("Hint: %1")};
            return forms[static_cast<std::size_t>(problem.severity())].arg(data(index, Qt::DisplayRole).toString());
        }
        if (role == Qt::ToolTipRole)
            return Qt::convertFromPlainText(
                QStringLiteral("%1 [%2]").arg(problem.text(), toQString(infoOf(problem.code()).name)),
                Qt::WhiteSpaceNormal);
        return {};
    }

    /// Rows come and go at the end, which leaves the view's place and selection alone.
    void setSnapshot(SnapshotPtr next)
    {
        std::vector<const Diagnostic *> rows;
        rows.reserve(next->diagnostics.size());
        for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Hint}) {
            for (const Diagnostic &problem : next->diagnostics) {
                if (problem.severity() == severity)
                    rows.push_back(&problem);
            }
        }
        const int before = rowCount({});
        const int after = static_cast<int>(rows.size());
        if (after > before)
            beginInsertRows({}, before, after - 1);
        else if (after < before)
            beginRemoveRows({}, after, before - 1);
        m_rows = std::move(rows);
        snapshot = std::move(next);
        if (after > before)
            endInsertRows();
        else if (after < before)
            endRemoveRows();
    }

private:
    std::vector<const Diagnostic *> m_rows;
};

namespace {

void drawSeverity(QPainter &painter, QPointF centre, Severity severity, const Colours &colours)
{
    painter.setPen(Qt::NoPen);
    if (severity == Severity::Warning) {
        painter.setBrush(colours.caution);
        painter.drawPolygon(QPolygonF({{0, -5}, {6, 5}, {-6, 5}}).translated(centre));
        return;
    }
    painter.setBrush(severity == Severity::Error ? QBrush(colours.danger) : QBrush());
    painter.setPen(severity == Severity::Error ? colours.danger : colours.mutedText);
    painter.drawEllipse(centre, 4.5, 4.5);
}

class ProblemDelegate : public QStyledItemDelegate
{
public:
    explicit ProblemDelegate(ProblemModel *model) : QStyledItemDelegate(model), m_model(*model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Diagnostic &problem = m_model.at(index);
        const Colours &colours = m_model.colours;
        painter->save();
        paintRowBackground(*painter, option, colours);
        painter->setRenderHint(QPainter::Antialiasing);
        drawSeverity(*painter, QPointF(option.rect.left() + 20, QRectF(option.rect).center().y()), problem.severity(),
                     colours);

        const QFontMetrics &metrics = option.fontMetrics;
        const QString place = m_model.placeOf(problem);
        constexpr int gap = 12;
        const QRect line = option.rect.adjusted(34, 0, -gap, 0);
        const QString message =
            metrics.elidedText(problem.text(), Qt::ElideRight, line.width() - gap - metrics.horizontalAdvance(place));
        constexpr int flags = Qt::AlignVCenter | int{Qt::TextSingleLine};
        painter->setPen(colours.text);
        painter->drawText(line, flags, message);
        painter->setPen(colours.mutedText);
        painter->drawText(line.adjusted(metrics.horizontalAdvance(message) + gap, 0, gap, 0), flags, place);
        painter->restore();
    }

private:
    const ProblemModel &m_model;
};

} // namespace

ProblemList::ProblemList(LineFinder lineOf, QWidget *parent) : QuietView(parent), m_model(new ProblemModel(this))
{
    m_model->lineOf = std::move(lineOf);
    setModel(m_model);
    setItemDelegate(new ProblemDelegate(m_model));
    setProperty("role", "panel");
    setAccessibleName(tr("Problems"));
    setWindowTitle(tr("Problems"));
    showSignsAsTyped(*this);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);

    const auto choose = [this](const QModelIndex &index) {
        const SnapshotPtr snapshot = m_model->snapshot;
        emit chosen(*snapshot, {m_model->at(index).file, m_model->at(index).range});
    };
    connect(this, &QTableView::clicked, this, choose);
    connect(this, &QTableView::activated, this, choose);
}

void ProblemList::setSnapshot(SnapshotPtr snapshot)
{
    const int before = m_model->rowCount({});
    m_model->setSnapshot(std::move(snapshot));
    const int count = m_model->rowCount({});
    setWindowTitle(count == 0 ? tr("Problems") : tr("Problems %L1").arg(count));
    if (before + count > 0)
        viewport()->update();
}

void ProblemList::setColours(const Colours &colours)
{
    m_model->colours = colours;
    viewport()->update();
}

void ProblemList::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(hasFocus() ? m_model->colours.accent : m_model->colours.mutedText);
    if (hasFocus())
        painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
    painter.drawText(QRect(14, 0, width(), verticalHeader()->defaultSectionSize()), Qt::AlignVCenter,
                     tr("No problems."));
}

} // namespace branchline
