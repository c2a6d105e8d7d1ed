#pragma once

#include "app/workspace/document.h"
#include "core/text/result.h"

#include <QCoreApplication>

#include <functional>

namespace branchline {

/// An edit that knows what it replaced, and so can be reversed.
struct Replacement {
    Offset at = 0;
    std::string removed;
    std::string inserted;

    [[nodiscard]] TextEdit edit() const { return {{at, at + sizeOf(removed)}, inserted}; }
};

/// What one step did to one file. Doing nothing ties the step to that file all the same.
struct FileChange {
    Document *document = nullptr;
    /// Each refers to the text that the one before it left.
    std::vector<Replacement> replacements;
    /// Its paths, if the step moved it. A new file comes from the empty path, and a deleted one goes there.
    std::string from;
    std::string to;

    [[nodiscard]] bool moves() const { return from != to; }
};

[[nodiscard]] FileChange reversed(FileChange change);

/// The steps done and undone in all files. A step is taken back whole, even from beneath later steps in its other
/// files, which stay. Where one of those has changed the same text, it is refused.
class History
{
    Q_DECLARE_TR_FUNCTIONS(History)
public:
    using Changes = std::vector<FileChange>;
    using Performer = std::function<Result<Done>(const Changes &)>;
    enum class Direction { Undo, Redo };

    void record(Changes changes);
    /// Joins the last step where that was typing which this goes on with.
    void recordTyping(Document &document, Replacement replacement, bool continuesGesture);
    /// Whatever is typed next starts a step.
    void endTyping() { m_isTyping = false; }
    /// For a text that was replaced with no step, so that none fits it any more.
    void forget(const Document &document);

    /// `document` may be null, for the steps that belong to no file any more.
    [[nodiscard]] bool canGo(Direction direction, const Document *document) const;
    /// Has `perform` reverse the last step of `document`. If it fails, the history stays as it was.
    Result<Done> go(Direction direction, const Document *document, const Performer &perform);
    /// What the last going in that direction did. Recording a step counts as Redo.
    [[nodiscard]] const Changes &lastStep(Direction direction) const
    {
        return (direction == Direction::Undo ? m_undone : m_done).back();
    }

private:
    std::vector<Changes> m_done;
    /// The reversals made, in order. Redo is the undo of one of them.
    std::vector<Changes> m_undone;
    bool m_isTyping = false;
    bool m_endsInKey = false;
};

} // namespace branchline
