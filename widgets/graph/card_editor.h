#pragma once

#include "core/text/result.h"

#include <QFrame>

#include <functional>

class QLabel;

namespace branchline {

class GraphView;

/// A few fields laid over a card. Return or leaving them commits, and Escape gives up. It deletes itself.
class CardEditor : public QFrame
{
    Q_OBJECT
public:
    struct Field {
        /// Its object name.
        const char *name;
        QString label;
        QString text;
        /// It wraps, and Shift+Return breaks a line.
        bool isLong = false;
        QStringList suggestions;
    };
    /// Takes the fields' texts. After an error the editor stays open and shows it, so that nothing typed is lost.
    using Commit = std::function<Result<Done>(const QStringList &)>;

    /// `over` is on the map. The field with the index `focus` gets the keys.
    CardEditor(GraphView &view, const QRectF &over, const std::vector<Field> &fields, int focus, Commit commit);

    void commit();
    void abandon();
    /// What was typed and why it was refused; empty unless the last commit() failed.
    [[nodiscard]] QString refusal() const { return m_refusal; }

signals:
    /// Return has committed it, so the writer is still at the keys.
    void entered();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *addField(const Field &field);
    [[nodiscard]] QStringList texts() const;
    void noteDraft();
    void enter();
    void follow();

    GraphView &m_view;
    QRectF m_over;
    Commit m_commit;
    std::vector<std::function<QString()>> m_texts;
    QLabel *m_problem;
    QString m_refusal;
    bool m_isBusy = false;
};

} // namespace branchline
