#pragma once

#include <QAbstractItemView>

class QLabel;

/// What a screen reader needs beyond the names of controls. None of it costs anything while no reader runs.
namespace branchline {

/// Has `text` spoken, and leaves the focus where it is.
void announce(const QWidget &source, const QString &text);
/// For a label that answers what is being typed elsewhere.
void showAndAnnounce(QLabel &label, const QString &text);
/// Qt names only a list when it gets the focus. This goes on to its current row.
void announceFocusedPart();

/// Qt moves a screen reader to a view whenever its current row changes, even while the keyboard is elsewhere.
template <typename View>
class QuietView : public View
{
public:
    using View::View;

protected:
    /// For a move that an announcement tells of.
    void setCurrentQuietly(const QModelIndex &index)
    {
        m_isQuiet = true;
        this->setCurrentIndex(index);
        m_isQuiet = false;
    }

    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override
    {
        if (this->hasFocus() && !m_isQuiet)
            View::currentChanged(current, previous);
        else
            QAbstractItemView::currentChanged(current, previous); // NOLINT(bugprone-parent-virtual-call)
    }

private:
    bool m_isQuiet = false;
};

} // namespace branchline
