#pragma once

#include "core/analysis/snapshot.h"
#include "widgets/theme/palette.h"

#include <QTreeView>

#include "widgets/theme/screen_reader.h"
#include <set>

namespace branchline {

class StoryModel;

/// The project's scripts, with their nodes or moves below them. Rows are read from the snapshot as they are painted.
class StoryTree : public QuietView<QTreeView>
{
    Q_OBJECT
public:
    explicit StoryTree(QWidget *parent = nullptr);

    void setSnapshot(SnapshotPtr snapshot);
    void setColours(const Colours &colours);
    void setUnsaved(std::set<std::string> paths);
    /// Marks the file and the node of this location in the snapshot, and brings them into view.
    void setCaret(Location caret);

    /// The file of a row; empty for none.
    [[nodiscard]] std::string fileAt(const QModelIndex &index) const;

signals:
    void fileChosen(const std::string &path);
    void nodeChosen(const branchline::Snapshot &snapshot, branchline::Location name);

private:
    StoryModel *m_model;
    std::string m_caretFile;
};

} // namespace branchline
