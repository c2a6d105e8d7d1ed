#include "widgets/writing/statistics_views.h"

#include "core/text/unicode.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace branchline {
namespace {

void addRow(QTreeWidget &table, const QString &name, const Tally &tally)
{
    auto *row = new QTreeWidgetItem(QStringList(name));
    int column = 0;
    for (const std::size_t figure : {tally.words, tally.lines, tally.nodes, tally.options, tally.endings}) {
        row->setData(++column, Qt::DisplayRole, static_cast<qulonglong>(figure));
        row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    table.addTopLevelItem(row);
}

} // namespace

Census Census::of(const Snapshot &snapshot)
{
    const Story &story = snapshot.story;
    const Statistics statistics = statisticsOf(snapshot);
    Census census{.total = statistics.total, .narration = statistics.narration, .optionWords = statistics.optionWords};
    for (ConversationId id = 0; id < story.conversations.size(); ++id)
        census.files.push_back({snapshot.project.files[story.conversations[id].file].path, statistics.files[id]});
    for (const CharacterId id : castOf(story, statistics))
        census.cast.push_back({std::string(story.characters[id].name), statistics.speakers[id]});
    return census;
}

CastList::CastList(QWidget *parent) : QWidget(parent), m_list(new PickList(tr("Cast")))
{
    QLabel *heading = headingLabel(tr("Cast"));
    heading->setContentsMargins(14, 10, 0, 4);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 8);
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(m_list);
    connect(m_list, &PickList::chosen, this, [this](int row) {
        m_list->clearSelection();
        emit chosen(m_cast[row].name);
    });
    hide();
}

void CastList::setCast(const std::vector<Census::Entry> &cast)
{
    constexpr int mostRows = 8;
    if (cast == m_cast)
        return;
    const auto count = static_cast<int>(cast.size());
    m_list->setRows(count, [cast](int row) {
        return PickRow{.text = toQString(cast[row].name),
                       .detail = tr("%Ln word(s)", nullptr, static_cast<int>(cast[row].tally.words)),
                       .speaker = cast[row].name};
    });
    m_cast = cast;
    m_list->setFixedHeight(m_list->heightFor(std::min(count, mostRows)));
    setVisible(count > 0);
}

StatisticsDialog::StatisticsDialog(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Statistics"));
    resize(760, 560);
    auto *column = new QVBoxLayout(this);
    m_files = addTable("fileStatistics", tr("File"));
    m_speakers = addTable("speakerStatistics", tr("Speaker"));
    auto *note =
        new QLabel(tr("A speaker's nodes are those they speak in, their options those that answer them, and their "
                      "endings those in which they have the last line. Each Chinese character or kana is a word."));
    note->setWordWrap(true);
    note->setProperty("role", "muted");
    column->addWidget(note);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addWidget(buttons);
}

void StatisticsDialog::setCensus(const Census &census)
{
    for (QTreeWidget *table : {m_files, m_speakers}) {
        table->clear();
        for (const Census::Entry &entry : table == m_files ? census.files : census.cast)
            addRow(*table, toQString(entry.name), entry.tally);
    }
    addRow(*m_files, tr("(total)"), census.total);
    addRow(*m_speakers, tr("(no speaker)"), census.narration);
    addRow(*m_speakers, tr("(the player's options)"), {.words = census.optionWords});
}

QTreeWidget *StatisticsDialog::addTable(const QString &name, const QString &title)
{
    auto *table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setHeaderLabels({title, tr("Words"), tr("Lines"), tr("Nodes"), tr("Options"), tr("Endings")});
    table->setRootIsDecorated(false);
    table->setStyleSheet("QHeaderView::section, QTreeView::item { padding-right: 14px; }"); // For the sorting arrow.
    table->setUniformRowHeights(true);
    table->setSortingEnabled(true);
    table->sortByColumn(1, Qt::DescendingOrder);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < table->columnCount(); ++column) {
        table->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        table->header()->ensurePolished();
        table->setColumnWidth(column, std::max(fontMetrics().horizontalAdvance("00,000,000") + 16,
                                               table->header()->sectionSizeHint(column)));
    }
    layout()->addWidget(table);
    return table;
}

} // namespace branchline
