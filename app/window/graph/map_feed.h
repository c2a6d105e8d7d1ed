#pragma once

#include "core/layout/map/story_map.h"

#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace branchline {

class Shell;

/// Keeps a map of the current file up to date with the workspace, off the window's thread.
class MapFeed : public QObject
{
    Q_OBJECT
public:
    explicit MapFeed(Shell &shell, QObject *parent);

    /// Null until the first one is drawn.
    [[nodiscard]] const StoryMapPtr &map() const { return m_map; }
    /// Whether it is that of the present text, file and view.
    [[nodiscard]] bool isCurrent();
    /// Shows the change as refreshSoon() does.
    void changeView(const std::function<void(MapView &)> &change, std::function<void()> then = {});
    void endFocus(std::function<void()> then)
    {
        changeView([](MapView &view) { view.focus = MapView::Focus::None; }, std::move(then));
    }
    /// Waits for the map of the current text.
    void refresh();
    /// What a gesture does from here on counts towards the brief wait below.
    void beginGesture();
    /// Waits for it only briefly, and otherwise shows it when it is ready. `then` follows it, unless the text or the
    /// file in front has changed again by then.
    void refreshSoon(std::function<void()> then = {});
    /// Waits for the map that refreshSoon() did not.
    void finishGesture();
    /// As refreshSoon(), with a layout that owes nothing to the earlier ones.
    void refreshAnew(std::function<void()> then);

    /// Adds to `edit` what `change` does to the current file's pins, groups, colours and notes.
    [[nodiscard]] Result<Done> arrange(const std::function<void(FileArrangement &)> &change, ProjectEdit &edit) const;

signals:
    void mapChanged();
    /// The last moment to act on the map of the file that was in front. `stays` is false if it is gone.
    void aboutToLeaveFile(bool stays);

private:
    /// What is remembered of a file while another is in front.
    struct Memory {
        MapView view;
        std::vector<PlacementPtr> placements;
        Aliases aliases;
    };

    void reset();
    void showCurrentFile();
    void request();
    [[nodiscard]] MapRequest gather(SnapshotPtr snapshot);
    void catchUp(QDeadlineTimer deadline);
    void finish(bool mayHold);
    void followUp();
    void show(StoryMapPtr map);
    [[nodiscard]] std::shared_ptr<const FileArrangement> marksIn(const Snapshot &snapshot);
    [[nodiscard]] Memory &memory();
    [[nodiscard]] bool isOnTypedLine() const;
    void noticeCaret();

    Shell &m_shell;
    std::string m_file;
    bool m_showsFiles = false;
    /// By path. The map of the files has the empty one.
    std::map<std::string, Memory> m_memories;
    StoryMapPtr m_map;

    QFutureWatcher<StoryMapPtr> m_watcher;
    bool m_isRunning = false;
    /// What is running was overtaken.
    bool m_isObsolete = false;
    bool m_isRequested = false;
    bool m_wantsFreshLayout = false;
    std::function<void()> m_followUp;
    /// Set from the beginning of a gesture until events are handled again.
    std::optional<QDeadlineTimer> m_patience;

    /// Where the last change was typed, if it was typed. The timer runs until the writer pauses.
    std::optional<Offset> m_typedAt;
    QTimer m_typing;
    bool m_isHolding = false;

    SharedText m_arrangementText;
    std::shared_ptr<const Arrangement> m_arrangement;
    QThreadPool m_thread;
};

} // namespace branchline
