#include "widgets/import/import_report.h"

#include "core/text/unicode.h"

#include <QBoxLayout>
#include <QHash>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace branchline {
namespace {

/// The notes of one kind, by their message, in the order in which each first comes.
std::vector<std::vector<const ImportNote *>> notesOfKind(const ImportedStory &imported, ImportNote::Kind kind)
{
    std::vector<std::vector<const ImportNote *>> groups;
    QHash<QString, Index> byMessage;
    for (const ImportNote &note : imported.notes) {
        if (note.kind != kind)
            continue;
        if (!byMessage.contains(note.message))
            byMessage.insert(note.message, append(groups, {}));
        groups[byMessage[note.message]].push_back(&note);
    }
    return groups;
}

/// It works its texts out when they are shown, as there may be a row for every line of a story.
class NoteRow : public QTreeWidgetItem
{
public:
    /// It stands for that many `places` that say the same; or with 0, for one of them in the list below it.
    NoteRow(QTreeWidgetItem *parent, const ImportNote &shown, std::size_t places)
        : QTreeWidgetItem(parent, UserType), note(shown), m_places(static_cast<int>(places))
    {}

    [[nodiscard]] QVariant data(int column, int role) const override
    {
        if (role == Qt::ToolTipRole)
            return QStringLiteral("<p>%1</p><p><code>%2</code></p>")
                .arg(note.message.toHtmlEscaped(), toQString(note.excerpt).toHtmlEscaped());
        if (role != Qt::DisplayRole)
            return {};
        if (column == 0)
            return m_places == 0 ? toQString(note.script) : note.message;
        if (column == 2)
            return toQString(note.excerpt);
        return m_places > 1 ? ImportReport::tr("%n place(s)", nullptr, m_places)
                            : QStringLiteral("%1:%2").arg(toQString(note.file), QString::number(note.line));
    }

    const ImportNote &note;

private:
    int m_places;
};

void addKind(QTreeWidget &tree, const ImportedStory &imported, ImportNote::Kind kind)
{
    const auto groups = notesOfKind(imported, kind);
    if (groups.empty())
        return;
    auto *heading = new QTreeWidgetItem({titleOf(kind)});
    QFont bold = tree.font();
    bold.setBold(true);
    heading->setFont(0, bold);
    // All rows are as high as the first.
    heading->setSizeHint(0, {0, tree.fontMetrics().height() + 8});
    for (const auto &notes : groups) {
        auto *row = new NoteRow(heading, *notes[0], notes.size());
        for (const ImportNote *note : std::span(notes).first(notes.size() > 1 ? notes.size() : 0))
            new NoteRow(row, *note, 0);
    }
    tree.addTopLevelItem(heading);
    heading->setExpanded(true);
}

} // namespace

ImportReport::ImportReport(ImportedStory imported, QWidget *parent) : QWidget(parent), m_imported(std::move(imported))
{
    using Kind = ImportNote::Kind;
    setWindowTitle(m_imported.notes.empty() ? tr("Import") : tr("Import %L1").arg(m_imported.notes.size()));
    auto *summary =
        new QLabel(summaryOf(m_imported) + u' ' + tr("This report is kept in %1.").arg(toQString(kImportReportFile)));
    summary->setObjectName("importSummary");
    summary->setTextFormat(Qt::PlainText);
    summary->setWordWrap(true);
    auto *close = new QToolButton;
    close->setText(tr("Close"));
    connect(close, &QToolButton::clicked, this, &ImportReport::dismissed);

    auto *tree = new QTreeWidget;
    tree->setObjectName("importNotes");
    tree->setAccessibleName(tr("Import report"));
    tree->setProperty("role", "panel");
    tree->setUniformRowHeights(true);
    tree->setHeaderLabels({tr("What happened"), tr("Source"), tr("Written there")});
    tree->header()->hide();
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->setColumnWidth(1, fontMetrics().averageCharWidth() * 22);
    tree->setColumnWidth(2, fontMetrics().averageCharWidth() * 34);
    for (const Kind kind : {Kind::Error, Kind::Todo, Kind::Differs, Kind::ForGame, Kind::Renamed})
        addKind(*tree, m_imported, kind);
    const auto choose = [this](const QTreeWidgetItem *row) {
        const ImportNote *note = row->type() == NoteRow::UserType ? &static_cast<const NoteRow *>(row)->note : nullptr;
        if (note && !note->script.empty())
            emit chosen(note->script, note->scriptLine);
    };
    connect(tree, &QTreeWidget::itemClicked, this, choose);
    connect(tree, &QTreeWidget::itemActivated, this, choose);

    auto *top = new QHBoxLayout;
    top->setContentsMargins(14, 0, 8, 0);
    top->addWidget(summary, 1);
    top->addWidget(close);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(tree, 1);
}

} // namespace branchline
