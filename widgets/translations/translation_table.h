#pragma once

#include "widgets/theme/screen_reader.h"
#include <QTableView>

namespace branchline {

class TranslationModel;

/// Source and translation side by side, with rows as high as their text. Typing anywhere in a row edits its
/// translation, and Return takes it and goes on to the next.
class TranslationTable : public QuietView<QTableView>
{
    Q_OBJECT
public:
    explicit TranslationTable(TranslationModel &model, QWidget *parent = nullptr);

    [[nodiscard]] bool isEditing() const { return state() == EditingState; }
    /// What it says while it has no rows.
    void setPlaceholder(const QString &text);
    [[nodiscard]] const QString &placeholder() const { return m_placeholder; }
    void fitVisibleRows();

signals:
    void editingEnded();

protected:
    bool eventFilter(QObject *object, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    QString m_placeholder;
    bool m_isFitting = false;
};

} // namespace branchline
