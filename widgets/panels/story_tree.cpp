#include "widgets/panels/story_tree.h"

#include "core/story/lookup.h"
#include "core/text/unicode.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QTextDocument>

#include <algorithm>

namespace branchline {

/// A file's row has the internal id 0, and its children have its row + 1.
class StoryModel : public QAbstractItemModel
{
public:
    struct File {
        std::string path;
        FileId id = kNone;
        /// Of Story::nodes, or of Story::moves.
        Span children;
        bool holdsMoves = false;
        bool hasErrors = false;
    };

    using QAbstractItemModel::QAbstractItemModel;

    SnapshotPtr snapshot;
    std::vector<File> files;
    std::set<std::string> unsaved;
    Colours colours;
    QPersistentModelIndex caret;
    QFont caretFont;
    int rowHeight = 0;

    [[nodiscard]] static bool isFile(const QModelIndex &index) { return index.internalId() == 0; }
    [[nodiscard]] const File &fileOf(const QModelIndex &index) const
    {
        return files[isFile(index) ? index.row() : index.internalId() - 1];
    }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent) const override
    {
        return row >= 0 && row < rowCount(parent) ? createIndex(row, column, parent.row() + 1) : QModelIndex();
    }
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override
    {
        return isFile(child) ? QModelIndex() : createIndex(static_cast<int>(child.internalId() - 1), 0, quintptr{0});
    }
    [[nodiscard]] int columnCount(const QModelIndex &) const override { return 1; }
    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return static_cast<int>(!parent.isValid() ? files.size() : isFile(parent) ? fileOf(parent).children.count : 0);
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        switch (role) {
        case Qt::DisplayRole:
            return labelOf(index);
        case Qt::ToolTipRole:
            return Qt::convertFromPlainText(QString(labelOf(index) + u'\n' + troubleOf(index)).trimmed());
        case Qt::AccessibleDescriptionRole:
            return troubleOf(index);
        case Qt::DecorationRole:
            return troubleOf(index).isEmpty() ? QVariant() : m_troubleIcon;
        case Qt::FontRole:
            return index == caret && !isFile(index) ? caretFont : QVariant();
        case Qt::ForegroundRole:
            return colourOf(index);
        case Qt::SizeHintRole:
            return QSize(0, rowHeight);
        default:
            return {};
        }
    }

    /// Where a child's name is written.
    [[nodiscard]] Location locationOf(const QModelIndex &index) const
    {
        const File &file = fileOf(index);
        const Index id = file.children.first + index.row();
        if (file.holdsMoves)
            return snapshot->story.moves[id].location;
        const Node &node = snapshot->story.nodes[id];
        return {file.id, node.nameRange.empty() ? Range{node.range.begin, node.range.begin} : node.nameRange};
    }

    /// False if the files are others, so that the model was reset.
    bool setSnapshot(SnapshotPtr next)
    {
        std::vector<File> listed = filesOf(*next);
        if (!std::ranges::equal(files, listed, {}, &File::path, &File::path)) {
            beginResetModel();
            files = std::move(listed);
            snapshot = std::move(next);
            endResetModel();
            return false;
        }
        // Rows go while the old snapshot still has them, and come once the new one does.
        for (std::size_t row = 0; row < files.size(); ++row)
            resize(row, std::min(files[row].children.count, listed[row].children.count));
        snapshot = std::move(next);
        std::vector<Index> counts;
        counts.reserve(files.size());
        for (std::size_t row = 0; row < files.size(); ++row)
            counts.push_back(std::exchange(listed[row].children.count, files[row].children.count));
        files = std::move(listed);
        for (std::size_t row = 0; row < files.size(); ++row)
            resize(row, counts[row]);
        return true;
    }

private:
    static std::vector<File> filesOf(const Snapshot &from)
    {
        std::vector<File> all;
        all.reserve(from.project.files.size());
        for (const SourceFile &source : from.project.files)
            all.push_back({source.path, sizeOf(all), {}, source.dialect && !source.dialect->traits().isDialogue});
        for (const Conversation &conversation : from.story.conversations)
            all[conversation.file].children = conversation.nodes;
        for (MoveId move = 0; move < from.story.moves.size(); ++move) {
            Span &children = all[from.story.moves[move].location.file].children;
            children = {children.empty() ? move : children.first, children.count + 1};
        }
        for (const Diagnostic &problem : from.diagnostics) {
            if (problem.file < all.size() && problem.severity() == Severity::Error)
                all[problem.file].hasErrors = true;
        }
        std::erase_if(all, [&](const File &file) { return !from.project.files[file.id].dialect; });
        return all;
    }

    void resize(std::size_t row, Index count)
    {
        const QModelIndex file = index(static_cast<int>(row), 0, {});
        const int before = rowCount(file);
        const int after = static_cast<int>(count);
        if (after > before) {
            beginInsertRows(file, before, after - 1);
            files[row].children.count = count;
            endInsertRows();
        } else if (after < before) {
            beginRemoveRows(file, after, before - 1);
            files[row].children.count = count;
            endRemoveRows();
        }
    }

    [[nodiscard]] QString labelOf(const QModelIndex &index) const
    {
        const File &file = fileOf(index);
        if (isFile(index))
            return toQString(unsaved.contains(file.path) ? file.path + " •" : file.path);
        const Index id = file.children.first + index.row();
        if (!file.holdsMoves)
            return toQString(snapshot->story.nodes[id].name);
        const Move &move = snapshot->story.moves[id];
        return toQString(move.name.empty() ? move.source : move.name);
    }

    [[nodiscard]] QString troubleOf(const QModelIndex &index) const
    {
        const File &file = fileOf(index);
        if (isFile(index))
            return file.hasErrors ? StoryTree::tr("It has errors.") : QString();
        const bool isLost = !file.holdsMoves && !snapshot->story.nodes[file.children.first + index.row()].isReachable;
        return isLost ? StoryTree::tr("Nothing leads here.") : QString();
    }

    [[nodiscard]] QColor colourOf(const QModelIndex &index) const
    {
        const File &file = fileOf(index);
        if (isFile(index))
            return file.hasErrors ? colours.danger : colours.text;
        if (index == caret)
            return colours.accent;
        return troubleOf(index).isEmpty() ? colours.mutedText : colours.caution;
    }

    QIcon m_troubleIcon = themedIcon("exclamation-circle");
};

StoryTree::StoryTree(QWidget *parent) : QuietView(parent), m_model(new StoryModel(this))
{
    m_model->rowHeight = fontMetrics().height() + 8;
    m_model->caretFont.setWeight(QFont::DemiBold);
    setModel(m_model);
    setIconSize({12, 12});
    setProperty("role", "panel");
    setAccessibleName(tr("Files and nodes"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    setTextElideMode(Qt::ElideMiddle);

    const auto choose = [this](const QModelIndex &index) {
        const SnapshotPtr snapshot = m_model->snapshot;
        if (StoryModel::isFile(index))
            emit fileChosen(fileAt(index));
        else
            emit nodeChosen(*snapshot, m_model->locationOf(index));
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
}

void StoryTree::setSnapshot(SnapshotPtr snapshot)
{
    std::set<std::string> expandedFiles;
    for (int row = 0; row < m_model->rowCount({}); ++row) {
        if (isExpanded(model()->index(row, 0)))
            expandedFiles.insert(m_model->files[row].path);
    }
    if (snapshot->project.files.empty())
        m_caretFile.clear();
    if (!m_model->setSnapshot(std::move(snapshot))) {
        for (int row = 0; row < m_model->rowCount({}); ++row)
            setExpanded(model()->index(row, 0), expandedFiles.contains(m_model->files[row].path));
    }
    viewport()->update();
}

void StoryTree::setColours(const Colours &colours)
{
    m_model->colours = colours;
    viewport()->update();
}

void StoryTree::setUnsaved(std::set<std::string> paths)
{
    if (m_model->unsaved == paths)
        return;
    m_model->unsaved = std::move(paths);
    viewport()->update();
}

void StoryTree::setCaret(Location caret)
{
    const auto file = std::ranges::find(m_model->files, caret.file, &StoryModel::File::id);
    if (file == m_model->files.end())
        return;
    const QModelIndex fileRow = model()->index(static_cast<int>(file - m_model->files.begin()), 0);
    if (std::exchange(m_caretFile, file->path) != file->path)
        expand(fileRow);
    const NodeId node = file->holdsMoves ? kNone : nodeAt(m_model->snapshot->story, caret.file, caret.range.begin);
    const QModelIndex row = file->children.contains(node)
                                ? model()->index(static_cast<int>(node - file->children.first), 0, fileRow)
                                : fileRow;
    if (std::exchange(m_model->caret, row) == row)
        return;
    if (!hasFocus()) {
        clearSelection();
        selectionModel()->setCurrentIndex(isExpanded(fileRow) ? row : fileRow, QItemSelectionModel::NoUpdate);
    }
    viewport()->update();
}

std::string StoryTree::fileAt(const QModelIndex &index) const
{
    return index.isValid() ? m_model->fileOf(index).path : std::string();
}

} // namespace branchline
