// Turns edits into steps, and performs them.

#include "app/workspace/history.h"
#include "app/workspace/workspace.h"
#include "core/storage/file_moves.h"
#include "core/text/limits.h"
#include "core/text/unicode.h"

#include <QDir>

namespace branchline {
namespace {

using Kind = FileEdit::Kind;

/// One entry a file, since all ranges of a step refer to the text before it. Those that had to be joined are in
/// `joined`, and the others are not copied.
std::vector<const FileEdit *> mergedByPath(const ProjectEdit &edit, std::map<std::string_view, FileEdit> &joined)
{
    std::vector<const FileEdit *> merged;
    std::map<std::string_view, std::size_t> places;
    for (const FileEdit &file : edit.files) {
        const auto [place, isNew] = places.emplace(file.path, merged.size());
        if (isNew) {
            merged.push_back(&file);
            continue;
        }
        FileEdit &first = joined.try_emplace(file.path, *merged[place->second]).first->second;
        merged[place->second] = &first;
        first.edits.insert(first.edits.end(), file.edits.begin(), file.edits.end());
        if (file.kind != Kind::Change) {
            first.kind = file.kind;
            first.newPath = file.newPath;
        }
    }
    return merged;
}

/// Last first, so that each leaves the ranges of the rest alone.
Result<std::vector<Replacement>> replacementsFor(const FileEdit &file, std::string_view text)
{
    std::vector<const TextEdit *> edits;
    edits.reserve(file.edits.size());
    for (const TextEdit &edit : file.edits)
        edits.push_back(&edit);
    std::ranges::stable_sort(edits, {}, &TextEdit::range);
    std::vector<Replacement> replacements;
    replacements.reserve(edits.size());
    std::size_t limit = text.size();
    std::size_t size = text.size();
    for (std::size_t i = edits.size(); i-- > 0;) {
        const TextEdit &edit = *edits[i];
        if (edit.range.begin > edit.range.end || edit.range.end > limit)
            return Error{Workspace::tr("The change does not fit the text of %1.").arg(toQString(file.path))};
        limit = edit.range.begin;
        size += edit.text.size() - edit.range.size();
        if (edit.range.in(text) != edit.text)
            replacements.push_back({edit.range.begin, std::string(edit.range.in(text)), edit.text});
    }
    if (size > limits::kFileBytes)
        return Error{Workspace::tr("%1 would grow past 256 MB.").arg(toQString(file.path))};
    return replacements;
}

Error alreadyExists(std::string_view path)
{
    return {Workspace::tr("There already is a file named %1.").arg(toQString(path))};
}

bool staysInside(std::string_view path)
{
    const QString name = toQString(path);
    return !name.isEmpty() && QDir::isRelativePath(name) && QDir::cleanPath(name) == name && !name.startsWith("../");
}

} // namespace

Result<Done> Workspace::planScript(const FileEdit &edit, std::vector<FileChange> &changes)
{
    FileChange change{find(edit.path)};
    if (edit.kind == Kind::Create) {
        if (change.document)
            return alreadyExists(edit.path);
        change.document = &create(shareText({}));
        change.document->dialect = dialectForExtension(edit.path);
        change.to = edit.path;
    } else if (!change.document) {
        return Error{tr("There is no file named %1.").arg(toQString(edit.path))};
    } else if (edit.kind != Kind::Change) {
        change.from = edit.path;
        change.to = edit.kind == Kind::Rename ? edit.newPath : std::string();
    }
    if (change.document->readProblem && !edit.edits.empty())
        return Error{tr("%1 cannot be changed until its encoding is chosen.").arg(toQString(edit.path))};
    Result<std::vector<Replacement>> replacements = replacementsFor(edit, change.document->text());
    if (!replacements)
        return replacements.error();
    change.replacements = std::move(*replacements);
    changes.push_back(std::move(change));
    return Done{};
}

/// A side file only ever changes its text: there is no such file while that is empty.
Result<Done> Workspace::planSideFile(const FileEdit &edit, std::vector<FileChange> &changes)
{
    const Result<Document *> document = loadSideFile(edit.path);
    if (!document)
        return document.error();
    const std::string_view before = (*document)->text();
    if (edit.kind == Kind::Create && !before.empty())
        return alreadyExists(edit.path);
    Result<std::vector<Replacement>> replacements = replacementsFor(edit, before);
    if (!replacements)
        return replacements.error();
    if (edit.kind == Kind::Change || edit.kind == Kind::Create) {
        changes.push_back({*document, std::move(*replacements)});
        return Done{};
    }
    changes.push_back({*document, {{0, std::string(before), {}}}});
    if (edit.kind == Kind::Delete)
        return Done{};
    return planSideFile({edit.newPath, {{{}, applyEdits(before, edit.edits)}}, Kind::Create}, changes);
}

Result<Done> Workspace::apply(const ProjectEdit &edit)
{
    std::vector<FileChange> changes;
    std::map<std::string_view, FileEdit> joined;
    for (const FileEdit *merged : mergedByPath(edit, joined)) {
        const FileEdit &file = *merged;
        const std::string &destination = file.kind == Kind::Rename ? file.newPath : file.path;
        if (!staysInside(destination))
            return Error{tr("“%1” is not a path inside the project.").arg(toQString(destination))};
        const Document *known = find(file.path);
        const bool isScript = known ? known->dialect != nullptr : dialectForExtension(file.path) != nullptr;
        if (const Result<Done> planned = isScript ? planScript(file, changes) : planSideFile(file, changes); !planned)
            return planned;
    }
    std::erase_if(changes, [](const FileChange &change) { return change.replacements.empty() && !change.moves(); });
    if (changes.empty())
        return Done{};
    if (m_current && std::ranges::none_of(changes, [](const FileChange &each) { return each.document->dialect; }))
        changes.push_back({m_current});

    if (const Result<Done> performed = perform(changes); !performed)
        return performed;
    m_history->record(std::move(changes));
    announce(m_history->lastStep(History::Direction::Redo));
    return Done{};
}

bool Workspace::edit(const std::function<Result<ProjectEdit>(const Snapshot &)> &make)
{
    const SnapshotPtr fresh = freshSnapshot();
    const Result<ProjectEdit> made = make(*fresh);
    const Result<Done> applied = made ? apply(*made) : made.error();
    if (!applied)
        emit failed(applied.error().message);
    return static_cast<bool>(applied);
}

void Workspace::type(std::string_view path, const TextEdit &edit, bool continuesGesture)
{
    Document &document = *find(path);
    analyseSoon();
    m_history->recordTyping(document, {edit.range.begin, document.replace(edit, m_revision), edit.text},
                            continuesGesture);
    emit textChanged(document.path(), {edit}, true);
}

void Workspace::setCurrentFile(std::string_view path)
{
    m_current = find(path);
}

bool Workspace::canUndo(std::string_view path) const
{
    return m_history->canGo(History::Direction::Undo, find(path));
}

bool Workspace::canRedo(std::string_view path) const
{
    return m_history->canGo(History::Direction::Redo, find(path));
}

Result<std::optional<Offset>> Workspace::undo(std::string_view path)
{
    return travel(path, true);
}

Result<std::optional<Offset>> Workspace::redo(std::string_view path)
{
    return travel(path, false);
}

Result<std::optional<Offset>> Workspace::travel(std::string_view path, bool isUndo)
{
    const Document *document = find(path);
    const auto direction = isUndo ? History::Direction::Undo : History::Direction::Redo;
    std::optional<Offset> caret;
    if (!m_history->canGo(direction, document))
        return caret;
    const Result<Done> gone =
        m_history->go(direction, document, [this](const auto &changes) { return perform(changes); });
    if (!gone)
        return gone.error();

    const std::vector<FileChange> &performed = m_history->lastStep(direction);
    const auto here = std::ranges::find(performed, document, &FileChange::document);
    if (here != performed.end() && !here->replacements.empty())
        caret = here->replacements.back().at + sizeOf(here->replacements.back().inserted);
    announce(performed);
    return caret;
}

/// Files come, go and move on disk at once, as they do in the tree. Their text waits for the next save.
Result<Done> Workspace::moveOnDisk(const FileChange &change)
{
    Document &document = *change.document;
    if (!change.moves())
        return Done{};
    if (document.path() != change.from)
        return Error{tr("%1 has got another name since.").arg(toQString(change.from))};
    if (find(change.to))
        return alreadyExists(change.to);
    if (document.isUntitled || !document.saved())
        return Done{};
    if (m_root.isEmpty())
        return Error{tr("Save the story first, so that it has a folder.")};
    if (change.from.empty())
        return createFile(absolutePath(change.to), document.trashedBytes.value_or(QByteArray()));
    if (!change.to.empty())
        return moveFile(absolutePath(change.from), absolutePath(change.to));
    const Result<QByteArray> trashed = trashFile(absolutePath(change.from));
    if (!trashed)
        return trashed.error();
    document.trashedBytes = *trashed;
    return Done{};
}

Result<Done> Workspace::perform(const std::vector<FileChange> &changes)
{
    for (std::size_t i = 0; i < changes.size(); ++i) {
        Result<Done> moved = moveOnDisk(changes[i]);
        if (moved) {
            if (changes[i].moves())
                setPath(*changes[i].document, changes[i].to);
            continue;
        }
        while (i-- > 0) {
            if (changes[i].moves() && moveOnDisk(reversed(changes[i])))
                setPath(*changes[i].document, changes[i].from);
        }
        return moved;
    }
    analyseSoon();
    for (const FileChange &change : changes) {
        for (const Replacement &replacement : change.replacements)
            change.document->replace(replacement.edit(), m_revision);
    }
    return Done{};
}

/// Only once the step is whole and in the history, so that listeners find everything in order.
void Workspace::announce(const std::vector<FileChange> &changes)
{
    // All is taken from `changes` first, as a listener may alter the history that holds them.
    std::vector<FileChange> moves;
    std::vector<std::pair<const Document *, std::vector<TextEdit>>> texts;
    for (const FileChange &change : changes) {
        if (change.moves())
            moves.push_back({change.document, {}, change.from, change.to});
        if (change.replacements.empty() || (change.moves() && change.from.empty()))
            continue;
        std::vector<TextEdit> &edits = texts.emplace_back(change.document, change.replacements.size()).second;
        std::ranges::transform(change.replacements, edits.begin(), &Replacement::edit);
    }

    for (const FileChange &move : moves) {
        if (move.to.empty())
            emit fileRemoved(move.from);
        else if (!move.from.empty())
            emit fileRenamed(move.from, move.to);
    }
    for (const auto &[document, edits] : texts) {
        if (!document->path().empty())
            emit textChanged(document->path(), edits, false);
    }
    for (const FileChange &move : moves) {
        if (move.from.empty())
            emit fileAdded(move.to);
    }
}

} // namespace branchline
