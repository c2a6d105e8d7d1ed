#pragma once

#include "app/workspace/text_buffer.h"
#include "core/storage/project_loader.h"
#include "core/text/shift_log.h"

namespace branchline {

/// One file of the workspace, with enough of its past to relate it to any snapshot.
class Document
{
public:
    /// `text` is taken to be what the disk holds.
    explicit Document(const SharedText &text) : m_buffer(text), m_frozen{text, {}}, m_saved(text) {}

    /// Null for a side file.
    const Dialect *dialect = nullptr;
    /// The dialect follows the content, as neither the name nor the writer has said which it is.
    bool guessesDialect = false;
    Encoding encoding;
    /// The writer picked these, which then win over the project's settings.
    bool hasChosenDialect = false;
    std::string chosenEncoding;

    /// What the file holds now, when that changed while there were edits here. Saving waits until it is settled.
    std::optional<LoadedFile> rival;
    /// Why the text is not what the file holds. It can then be neither edited nor saved.
    std::optional<Diagnostic> readProblem;
    /// It has never been saved, and its path is only a label.
    bool isUntitled = false;
    /// Of a deleted file: what it held, for undo to put back.
    std::optional<QByteArray> trashedBytes;

    /// Empty once it is deleted.
    [[nodiscard]] const std::string &path() const { return m_paths.back().path; }
    [[nodiscard]] const std::string &pathAt(std::uint64_t revision) const;
    void setPath(std::string path, std::uint64_t revision) { m_paths.push_back({revision, std::move(path)}); }

    /// Valid until the next edit.
    [[nodiscard]] std::string_view text() const { return m_buffer.view(); }
    [[nodiscard]] std::size_t size() const { return m_buffer.size(); }
    /// Gives the text that was replaced.
    std::string replace(TextEdit edit, std::uint64_t revision);
    /// That of the last edit.
    [[nodiscard]] std::uint64_t revision() const { return m_revisions.empty() ? 0 : m_revisions.back(); }

    [[nodiscard]] const FrozenText &frozen() const { return m_frozen; }
    /// Lets frozen() start from `text`, which is the text as it was at `revision`.
    void refreeze(SharedText text, std::uint64_t revision);

    [[nodiscard]] Range toCurrent(Range range, std::uint64_t revision) const;
    [[nodiscard]] Range toRevision(Range range, std::uint64_t revision) const;

    /// What the file held when it was last read or written. Null if there was no file.
    [[nodiscard]] const SharedText &saved() const { return m_saved; }
    void setSaved(SharedText text);
    [[nodiscard]] bool isModified() const;

private:
    struct DatedPath {
        std::uint64_t revision = 0;
        std::string path;
    };
    [[nodiscard]] std::size_t editsUntil(std::uint64_t revision) const;

    TextBuffer m_buffer;
    FrozenText m_frozen;
    SharedText m_saved;
    mutable std::optional<bool> m_isModified = false;
    std::vector<DatedPath> m_paths{1};
    ShiftLog m_shifts;
    /// That of each shift.
    std::vector<std::uint64_t> m_revisions;
};

} // namespace branchline
