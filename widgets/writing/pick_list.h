#pragma once

#include "widgets/theme/palette.h"

#include <QTableView>

#include "widgets/theme/screen_reader.h"
#include <functional>
#include <optional>

namespace branchline {

/// One line of a PickList. All of it is plain text.
struct PickRow {
    QString text;
    /// Lit, behind `text`. With a replacement, it is struck out and that is shown too.
    QString match;
    std::optional<QString> replacement;
    QString after;
    /// Muted, at the right.
    QString detail;
    /// The speaker whose colour a dot before the text has.
    std::string speaker;
    std::optional<bool> isTicked;
};

/// A list that asks for its rows only as it shows them, so that its length costs nothing.
class PickList : public QuietView<QTableView>
{
    Q_OBJECT
public:
    using RowSource = std::function<PickRow(int)>;

    explicit PickList(const QString &accessibleName, QWidget *parent = nullptr);

    /// The view's place and current row stay, as far as they can.
    void setRows(int count, RowSource source);
    [[nodiscard]] int count() const;
    [[nodiscard]] PickRow contentOf(int row) const;
    void setColours(const Colours &colours);

    /// -1 where there is none.
    [[nodiscard]] int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row) { setCurrentIndex(model()->index(row, 0)); }
    /// Takes Up, Down, Page Up and Page Down for a field that keeps the focus. Gives false for any other key.
    bool followKey(int key);
    [[nodiscard]] int heightFor(int rows) const;

signals:
    void chosen(int row);
    /// By a click on its box, or by Space.
    void tickToggled(int row);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    class Model;
    class Delegate;
    Model *m_model;
};

} // namespace branchline
