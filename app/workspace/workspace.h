#pragma once

#include "app/workspace/document.h"
#include "core/analysis/snapshot.h"
#include "core/text/result.h"

#include <QDeadlineTimer>
#include <QObject>

#include <functional>
#include <map>

namespace branchline {

class Analyser;
class History;
struct FileChange;

/// A range of a file's text as it is now. A Location is one of a snapshot's.
struct Place {
    std::string path;
    Range range;

    bool operator==(const Place &) const = default;
};

/// The open project: every file's text, the one undo history, and the analysis of both.
/// Paths count from root(), with forward slashes. Only the window's thread may call it.
class Workspace : public QObject
{
    Q_OBJECT
public:
    explicit Workspace(QObject *parent = nullptr);
    ~Workspace() override;

    /// Opens a folder, or a file with its project, in place of all that is open. Unsaved text is dropped.
    Result<Done> open(const QString &path);
    /// Likewise, for one empty file that has no name yet.
    void openUntitled();
    /// Adds such a file to the open project, and gives its path.
    std::string addUntitled();

    /// Empty until an untitled story is saved.
    [[nodiscard]] const QString &root() const { return m_root; }
    [[nodiscard]] bool standsAlone() const { return m_standsAlone; }
    /// The file that open() was given, if it was given one.
    [[nodiscard]] const std::string &openedFile() const { return m_openedFile; }
    /// What open() takes to open the same again: the folder, or the lone file. Empty for an untitled story.
    [[nodiscard]] QString location() const;
    [[nodiscard]] QString absolutePath(std::string_view path) const;

    /// Null if there is no such script, and no side file of that path has been read.
    [[nodiscard]] const Document *document(std::string_view path) const;
    /// Scripts and side files, by path.
    [[nodiscard]] std::vector<const Document *> documents() const;
    /// Valid until the next edit. Empty where document() is null.
    [[nodiscard]] std::string_view text(std::string_view path) const;

    /// The text of a file that is no script, read from disk at the first call; empty if there is no such file.
    /// From then on it is in the snapshots. Any ProjectEdit can write it, and emptying it deletes it.
    [[nodiscard]] Result<std::string> sideFile(std::string_view path);

    /// Makes one undoable step, wholly or not at all. Its ranges refer to the current text.
    Result<Done> apply(const ProjectEdit &edit);
    /// Applies what `make` gives for freshSnapshot(). An error is shown through failed(), and gives false.
    bool edit(const std::function<Result<ProjectEdit>(const Snapshot &)> &make);
    /// What an editor does to its text. Runs of typing become one step, and so does all that one gesture does.
    void type(std::string_view path, const TextEdit &edit, bool continuesGesture);

    /// The file in front. A step that changes only side files is undone from there.
    void setCurrentFile(std::string_view path);
    [[nodiscard]] bool canUndo(std::string_view path) const;
    [[nodiscard]] bool canRedo(std::string_view path) const;
    /// Takes back the last step that touched `path`, in all its files. Gives where the caret belongs, if anywhere.
    Result<std::optional<Offset>> undo(std::string_view path);
    Result<std::optional<Offset>> redo(std::string_view path);

    /// The newest finished analysis. Never null, but without files just after projectOpened().
    [[nodiscard]] const SnapshotPtr &snapshot() const { return m_snapshot; }
    /// Grows with every change. A snapshot of this revision describes the current text.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }
    [[nodiscard]] bool isAnalysed() const { return m_snapshot->revision == m_revision; }
    /// Waits until isAnalysed(), so snapshotChanged() may come first. For commands, never for each key press.
    SnapshotPtr freshSnapshot();
    /// Likewise, but false if the deadline comes first.
    bool waitUntilAnalysed(QDeadlineTimer deadline);

    /// Where a location of any earlier snapshot is now. Nothing if its file is gone.
    [[nodiscard]] std::optional<Place> toCurrent(const Snapshot &snapshot, Location location) const;
    /// Where a range of the current text was in a snapshot. The file is kNone if the snapshot lacks it.
    [[nodiscard]] Location toSnapshot(const Snapshot &snapshot, std::string_view path, Range range = {}) const;
    /// The parser's tokens that cover `range` of the current text, at once. None is a MaybeSpeaker.
    [[nodiscard]] std::vector<Token> tokens(std::string_view path, Range range) const;

    [[nodiscard]] bool isModified() const;

signals:
    /// Everything was replaced: forget all paths, ids and snapshots.
    void projectOpened();
    void snapshotChanged(const branchline::SnapshotPtr &snapshot);
    /// Of a script or a side file. Each edit refers to the text that the one before it left.
    /// With `isTyped` it comes from the file's editor, which is still making it: leave that editor alone.
    void textChanged(const std::string &path, const std::vector<branchline::TextEdit> &edits, bool isTyped);
    void fileAdded(const std::string &path);
    void fileRenamed(const std::string &from, const std::string &to);
    void fileRemoved(const std::string &path);
    /// A file was saved, or its encoding, dialect or standing on disk changed.
    void fileStateChanged(const std::string &path);
    void failed(const QString &message);

private:
    // Saving, outside changes and recovery work on the documents themselves.
    friend class DiskSync;

    void reset(const QString &root, bool standsAlone);
    [[nodiscard]] Document *find(std::string_view path) const;
    [[nodiscard]] Document *find(const Snapshot &snapshot, FileId file) const;
    Document &create(const SharedText &text);
    Document &adopt(const LoadedFile &file);
    Result<Document *> loadSideFile(std::string_view path);
    void setPath(Document &document, const std::string &path);
    void analyseSoon();
    void takeSnapshot(SnapshotPtr snapshot);

    Result<Done> planScript(const FileEdit &edit, std::vector<FileChange> &changes);
    Result<Done> planSideFile(const FileEdit &edit, std::vector<FileChange> &changes);
    Result<Done> moveOnDisk(const FileChange &change);
    Result<Done> perform(const std::vector<FileChange> &changes);
    void announce(const std::vector<FileChange> &changes);
    Result<std::optional<Offset>> travel(std::string_view path, bool isUndo);

    QString m_root;
    bool m_standsAlone = true;
    std::string m_openedFile;
    /// Deleted ones stay, for the history.
    std::vector<std::unique_ptr<Document>> m_documents;
    std::map<std::string, Document *, std::less<>> m_byPath;
    Document *m_current = nullptr;
    std::unique_ptr<History> m_history;
    std::unique_ptr<Analyser> m_analyser;
    SnapshotPtr m_snapshot;
    std::uint64_t m_revision = 0;
};

} // namespace branchline
