#pragma once

#include "app/workspace/workspace.h"
#include "core/text/lines.h"
#include "widgets/theme/palette.h"

#include <QKeySequence>
#include <QObject>

class QAction;
class QMainWindow;
class QMenu;
class QWidget;

namespace branchline {

class Editor;
class EditorTabs;
class Frame;
class NoticeBar;
class Theme;

/// What the playtest tells the graph. The ids are those of `snapshot`, which is null when nothing plays.
struct PlayTrail {
    SnapshotPtr snapshot;
    /// kNone once the conversation has ended.
    NodeId playing = kNone;
    /// The nodes entered, in order.
    std::vector<NodeId> path;
};

/// How much of the story has been played. `snapshot` is null when there is nothing to show.
struct PlayHeat {
    SnapshotPtr snapshot;
    /// By NodeId, from 0 to 1: the share of runs that enter the node. May be empty.
    std::vector<float> heat;
    /// By NodeId, from 0 to 1: the share of its steps that have run. May be empty.
    std::vector<float> coverage;
};

/// All that a feature knows of the main window. A feature's objects should be its children, or those of a widget
/// that it was given: they then go before the workspace does.
class Shell : public QObject
{
    Q_OBJECT
public:
    enum class Menu { File, Edit, Insert, View, Story, Play, Help };
    enum class Focus { Editor, Keep };
    enum class Side { Left, Right };

    Shell(QMainWindow &window, Workspace &workspace, Theme &theme, Frame &frame, EditorTabs &tabs);

    /// The parent for dialogs.
    [[nodiscard]] QMainWindow &window() const { return m_window; }
    [[nodiscard]] Workspace &workspace() const { return m_workspace; }
    /// The theme's, with the speakers' shared out among this project's cast.
    [[nodiscard]] const Colours &colours() const { return m_colours; }

    /// Empty, null and 0 when no tab is open.
    [[nodiscard]] std::string currentFile() const;
    [[nodiscard]] Editor *currentEditor() const;
    [[nodiscard]] Offset caret() const;
    /// The caret as a snapshot sees it. The file is kNone if the snapshot lacks it.
    [[nodiscard]] Location caretIn(const Snapshot &snapshot) const;
    /// The number of the line where a location is now. Cheap enough for each row that is painted.
    [[nodiscard]] Index lineOf(const Snapshot &snapshot, Location location) const;
    /// One for each tab. An editor is destroyed with its tab.
    [[nodiscard]] std::vector<Editor *> editors() const;
    /// Null if the file has no tab.
    [[nodiscard]] Editor *editorOf(std::string_view path) const;
    [[nodiscard]] std::string fileOf(const Editor *editor) const;

    /// Brings a file's tab to the front, opening it if need be, and leaves its caret alone.
    void showFile(std::string_view path, Focus focus = Focus::Editor);
    /// Also selects the range and scrolls to it. An empty range just moves the caret.
    void reveal(const Place &place, Focus focus = Focus::Editor);
    void reveal(const Snapshot &snapshot, Location location, Focus focus = Focus::Editor);

    [[nodiscard]] QMenu &menu(Menu menu) const;
    /// Appends to a menu. `name` is the object name, by which tests find it.
    QAction *addAction(Menu menu, const char *name, const QString &text, const QKeySequence &shortcut,
                       const std::function<void()> &run);
    /// A button before Export, labelled with the action's iconText(). The primary one is filled with the accent.
    void addToToolBar(QAction *action, bool isPrimary = false);
    void setToolBarCentre(QWidget *widget);

    /// The panes take their widgets over, and each gets an entry in the View menu.
    void setGraphPane(QWidget *widget);
    void setRightPane(QWidget *widget);
    /// Below the story tree.
    void addLeftPane(QWidget *widget);
    /// Below the text, as for a find bar. The widget shows and hides itself.
    void addEditorBar(QWidget *widget);
    /// The tab's label follows the widget's windowTitle().
    void addBottomTab(QWidget *widget);
    /// Unhides the pane that holds `widget`, and brings its tab to the front.
    void showPane(QWidget *widget);

    void addToStatusBar(QWidget *widget, Side side);
    /// For a few seconds, in the status bar.
    void showMessage(const QString &message);
    /// In a bar above the text, until it is dismissed or the text is edited. It never blocks.
    void showError(const QString &message);
    /// Empty once it is gone.
    [[nodiscard]] QString error() const;

    [[nodiscard]] const PlayTrail &playTrail() const { return m_trail; }
    void setPlayTrail(PlayTrail trail);
    [[nodiscard]] const PlayHeat &playHeat() const { return m_heat; }
    void setPlayHeat(PlayHeat heat);

signals:
    /// Another tab is in front, or the one in front has another path.
    void currentFileChanged();
    /// In the current file. Also follows currentFileChanged().
    void caretMoved();
    void editorOpened(branchline::Editor *editor);
    /// reveal() is about to take the caret away from here.
    void aboutToJump(const branchline::Place &from);
    void coloursChanged(const branchline::Colours &colours);
    /// The writer has saved, and nothing is left unsaved.
    void saved();
    void playTrailChanged();
    void playHeatChanged();
    /// Any feature may send this. The playtest starts at that node.
    void playRequested(const branchline::SnapshotPtr &snapshot, branchline::NodeId node);

private:
    QMainWindow &m_window;
    Workspace &m_workspace;
    Colours m_colours;
    Frame &m_frame;
    EditorTabs &m_tabs;
    NoticeBar *m_errors;
    struct CountedLines {
        SharedText text;
        std::optional<LineIndex> lines;
    };
    mutable std::map<std::string, CountedLines> m_counted;
    PlayTrail m_trail;
    PlayHeat m_heat;
};

} // namespace branchline
