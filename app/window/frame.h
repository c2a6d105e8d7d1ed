#pragma once

#include "app/window/shell.h"

#include <QCoreApplication>

#include <array>

class QBoxLayout;
class QSplitter;
class QTabWidget;

namespace branchline {

/// The main window's empty menus, bars and panes. The window owns them all.
class Frame
{
    Q_DECLARE_TR_FUNCTIONS(Frame)
public:
    enum class Pane { Left, Graph, Right, Bottom };

    explicit Frame(QMainWindow &window);

    [[nodiscard]] QMenu &menu(Shell::Menu menu) const { return *m_menus[static_cast<std::size_t>(menu)]; }
    void addToToolBar(QAction *action, bool isPrimary);
    void setToolBarCentre(QWidget *widget);

    void addToPane(Pane pane, QWidget *widget);
    /// Below what is already in the text's column.
    void addToTextColumn(QWidget *widget, int stretch = 0);
    void addNotice(QWidget *widget);
    void showPaneOf(QWidget *widget);

    /// The panes' sizes, which of them are hidden, and the bottom tab in front.
    [[nodiscard]] QVariantMap state() const;
    void restore(const QVariantMap &state);

private:
    struct PaneParts {
        QWidget *widget = nullptr;
        QAction *toggle = nullptr;
    };
    void addPane(Pane pane, QWidget *widget, const char *name, const QString &text, const QKeySequence &shortcut);
    [[nodiscard]] const PaneParts &partsOf(Pane pane) const { return m_panes[static_cast<std::size_t>(pane)]; }
    void resetSizes();
    void focusNextPane();

    QMainWindow &m_window;
    std::array<QMenu *, 7> m_menus{};
    std::array<PaneParts, 4> m_panes;
    std::array<QSplitter *, 3> m_splitters{};
    QBoxLayout *m_buttons;
    QBoxLayout *m_centre;
    QBoxLayout *m_notices;
    QBoxLayout *m_textColumn;
    QTabWidget *m_bottom;
};

} // namespace branchline
