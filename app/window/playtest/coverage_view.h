#pragma once

#include "app/window/playtest/parts.h"
#include "core/play/playthroughs/coverage.h"

namespace branchline {

/// What the saved playthroughs have played: in a tab of the playtest pane and, while its toggle is on or that tab is
/// in front, in the margin and on the graph.
class CoverageView : public QObject
{
public:
    explicit CoverageView(const PlaytestContext &context);

    void setToggle(QAction &toggle);
    void show(const SnapshotPtr &snapshot, Coverage coverage);
    [[nodiscard]] bool isWanted() const;
    [[nodiscard]] RowList &list() const { return *m_list; }

protected:
    bool eventFilter(QObject *list, QEvent *event) override;

private:
    void listNodes();
    void markText();
    void markGraph();

    Shell &m_shell;
    Playtest &m_playtest;
    RowList *m_list;
    QAction *m_toggle = nullptr;
    SnapshotPtr m_snapshot;
    Coverage m_coverage;
};

} // namespace branchline
