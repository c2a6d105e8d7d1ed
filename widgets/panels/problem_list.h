#pragma once

#include "core/analysis/snapshot.h"
#include "widgets/theme/palette.h"

#include <QTableView>

#include "widgets/theme/screen_reader.h"
#include <functional>

namespace branchline {

class ProblemModel;

/// A snapshot's diagnostics, errors first. Only the rows in view are ever worded.
class ProblemList : public QuietView<QTableView>
{
    Q_OBJECT
public:
    /// Gives the number of the line where a location is now.
    using LineFinder = std::function<Index(const Snapshot &, Location)>;

    explicit ProblemList(LineFinder lineOf, QWidget *parent = nullptr);

    void setSnapshot(SnapshotPtr snapshot);
    void setColours(const Colours &colours);

signals:
    void chosen(const branchline::Snapshot &snapshot, branchline::Location location);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ProblemModel *m_model;
};

} // namespace branchline
