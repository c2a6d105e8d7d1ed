// From the workspace to the disk.

#include "app/workspace/disk_sync.h"

#include "app/workspace/history.h"
#include "app/workspace/line_diff.h"
#include "core/storage/file_names.h"
#include "core/storage/overrides.h"
#include "core/storage/save_text.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QStringConverter>

namespace branchline {
namespace {

LoadedFile asFile(const Document &document, const Encoding &encoding)
{
    return {{document.path(), document.frozen().thaw()}, encoding};
}

/// UTF-8, with its mark where the settings would have a script of that path read as something else.
Encoding utf8At(const std::string &path, const Settings &settings)
{
    const std::string named = overrideFor(settings, path).encoding;
    return {.hasByteOrderMark =
                !named.empty() && QStringConverter::encodingForName(named.c_str()) != QStringConverter::Utf8};
}

/// Such a file could not be opened again.
Error holdsNul(const Document &document, Offset at)
{
    return {DiskSync::tr("Line %1 of %2 holds a NUL character, which a script cannot. Delete it.")
                .arg(QString::number(LineIndex(document.text()).lineOf(at)), toQString(document.path()))};
}

} // namespace

std::optional<SaveProblem> DiskSync::save(const std::string &path, bool asUtf8)
{
    using Kind = SaveProblem::Kind;
    Document &document = *m_workspace.find(path);
    const QString absolute = m_workspace.absolutePath(path);
    const auto cannotWrite = [](const Error &error) { return SaveProblem{Kind::CannotWrite, error.message}; };
    m_isSurveyStale = true;

    std::string oldBytes;
    if (QFileInfo::exists(absolute)) {
        const Result<LoadedFile> found = readKnownFile(m_workspace.root(), describe(document), settings());
        if (!found)
            return cannotWrite(found.error());
        takeIn(document, *found);
        if (document.rival)
            return SaveProblem{Kind::ChangedOutside, tr("%1 was changed by another program.").arg(toQString(path))};
        if (!document.isModified() && !asUtf8)
            return std::nullopt;
        // UTF-8 has one way to write each character, so nothing is taken from the old bytes.
        Result<std::string> raw = document.encoding.name == Encoding().name ? std::string() : readRaw(absolute);
        if (!raw)
            return cannotWrite(raw.error());
        oldBytes = std::move(*raw);
    } else if (document.dialect && document.encoding == Encoding() && document.chosenEncoding.empty()) {
        document.encoding = utf8At(path, settings());
    }

    if (document.readProblem)
        return cannotWrite({tr("%1 cannot be saved until its encoding is chosen.").arg(toQString(path))});

    // With its mark, so that no setting can have it read as what it was.
    const Encoding encoding = asUtf8 ? Encoding{"UTF-8", true} : document.encoding;
    const std::string_view text = document.text();
    if (const auto nul = static_cast<Offset>(text.find('\0')); nul < text.size())
        return SaveProblem{Kind::CannotWrite, holdsNul(document, nul).message, {nul, nul + 1}};
    const Result<std::string, Offset> bytes = encode(text, encoding, oldBytes);
    if (!bytes) {
        const Range character{bytes.error(), bytes.error() + codePointAt(text, bytes.error()).size};
        return SaveProblem{Kind::Unencodable,
                           tr("%1 is stored as %2, which has no “%3” (line %4).")
                               .arg(toQString(path), toQString(encoding.name), toQString(character.in(text)),
                                    QString::number(LineIndex(text).lineOf(character.begin))),
                           character};
    }

    if (!document.dialect && text.empty() && path != kSettingsFileName) {
        if (QFile file(absolute); file.exists() && !file.remove())
            return cannotWrite(
                {tr("Cannot remove %1: %2").arg(QDir::toNativeSeparators(absolute), file.errorString())});
        markSaved(document, {{path, nullptr}});
        return std::nullopt;
    }
    if (const Result<Done> written = saveBytes(absolute, *bytes); !written)
        return cannotWrite(written.error());
    m_workspace.m_history->endTyping();
    markSaved(document, asFile(document, encoding));
    return std::nullopt;
}

Result<Done> DiskSync::saveAs(const std::string &path, const QString &target)
{
    Workspace &workspace = m_workspace;
    Document &document = *workspace.find(path);
    const QFileInfo info(target);
    const QString folder = info.dir().canonicalPath();
    const QString root = workspace.root().isEmpty() ? QString() : QDir(workspace.root()).canonicalPath();
    const bool movesRoot = workspace.standsAlone() && folder != root;
    const QString base = workspace.standsAlone() ? folder : root;
    const QString relative = spelledAsListed(base, QDir(base).relativeFilePath(QDir(folder).filePath(info.fileName())));
    const std::string newPath = relative.toStdString();
    Document *replaced = workspace.find(newPath);
    if (document.readProblem)
        return Error{tr("%1 cannot be saved until its encoding is chosen.").arg(toQString(path))};
    if (replaced && replaced != &document && replaced->isModified())
        return Error{tr("%1 has unsaved changes of its own. Choose another name.").arg(relative)};

    if (const auto nul = static_cast<Offset>(document.text().find('\0')); nul < document.size())
        return holdsNul(document, nul);

    // The new file would have nothing to say which encoding it is in, unless it has a mark.
    const Encoding encoding =
        document.encoding.hasByteOrderMark || !document.dialect ? document.encoding : utf8At(newPath, settings());
    const Result<std::string, Offset> bytes = encode(document.text(), encoding);
    if (!bytes)
        return Error{tr("The text of %1 is damaged.").arg(toQString(path))};
    if (const Result<Done> written = saveBytes(info.dir().filePath(relative.section(u'/', -1)), *bytes); !written)
        return written;

    m_pause.start();
    m_isSurveyStale = true;
    if (!workspace.standsAlone() && replaced != &document &&
        (relative.startsWith("../") || QDir::isAbsolutePath(relative) || !dialectForExtension(newPath)))
        return Done{};
    if (replaced && replaced != &document)
        remove(*replaced);
    if (workspace.standsAlone()) {
        // It is the lone file from now on. What else is unsaved goes with it, to be saved beside it.
        workspace.m_root = movesRoot ? folder : workspace.root();
        workspace.m_openedFile = path;
        for (const Document *other : workspace.documents()) {
            if (other != &document && !other->isModified() && (movesRoot || other->dialect))
                remove(*workspace.find(other->path()));
            else if (other != &document && movesRoot)
                workspace.find(other->path())->setSaved(nullptr);
        }
    }
    document.isUntitled = false;
    document.chosenEncoding.clear();
    rename(document, newPath);
    markSaved(document, asFile(document, encoding));
    return Done{};
}

void DiskSync::revert(const std::string &path)
{
    Document &document = *m_workspace.find(path);
    if (document.rival)
        settle(path, Keep::Theirs);
    else if (document.saved())
        replaceText(document, *SharedText(document.saved()));
    else
        remove(document);
}

void DiskSync::settle(const std::string &path, Keep keep)
{
    Document &document = *m_workspace.find(path);
    if (!document.rival)
        return;
    const LoadedFile theirs = *document.rival;
    const std::string mine(document.text());
    const std::string_view base = document.saved() ? *document.saved() : std::string_view();
    const std::string kept = keep == Keep::Both ? mergeLines(base, mine, *theirs.source.text) : mine;
    if (theirs.source.readProblem && keep == Keep::Theirs) {
        replaceText(document, base);
        takeIn(document, theirs);
        return;
    }
    if (!theirs.source.readProblem)
        replaceText(document, *theirs.source.text);
    if (keep != Keep::Theirs)
        replaceText(document, kept);
    markSaved(document, theirs);
}

Result<Done> DiskSync::reopenIn(const std::string &path, const std::string &encoding)
{
    Document &document = *m_workspace.find(path);
    if (document.isModified())
        return Error{tr("Save or undo your changes to %1 first.").arg(toQString(path))};
    const Result<LoadedFile> found = readKnownFile(m_workspace.root(), {path, true, encoding}, {});
    if (!found)
        return found.error();
    if (found->source.readProblem)
        return Error{found->source.readProblem->text()};
    m_isSurveyStale = true;
    document.chosenEncoding = encoding;
    takeIn(document, *found);
    return Done{};
}

void DiskSync::chooseDialect(const std::string &path, const Dialect &dialect)
{
    Document &document = *m_workspace.find(path);
    document.dialect = &dialect;
    document.hasChosenDialect = true;
    document.guessesDialect = false;
    m_workspace.analyseSoon();
    emit m_workspace.fileStateChanged(path);
}

std::string DiskSync::restore(const std::string &path, bool isScript, const SharedText &base, std::string_view text)
{
    Workspace &workspace = m_workspace;
    if (!isScript && !path.empty())
        std::ignore = workspace.loadSideFile(path); // One that cannot be read is dealt with like a file that is gone.
    Document *document = workspace.find(path);
    if (!document || document->readProblem) {
        // An empty untitled file is only there because nothing else was.
        const Document *first = workspace.document(workspace.openedFile());
        const bool isSpare = first && first->isUntitled && first->size() == 0;
        document = workspace.find(isSpare ? first->path() : workspace.addUntitled());
        if (!path.empty() && !workspace.find(path) && !workspace.root().isEmpty() && !workspace.standsAlone()) {
            document->isUntitled = false;
            rename(*document, path);
        }
        replaceText(*document, text);
        return document->path();
    }
    const LoadedFile onDisk{{path, document->saved()}, document->encoding};
    m_isSurveyStale = true;
    replaceText(*document, text);
    if (onDisk.source.text) {
        document->setSaved(base);
        // Text that only went back to its base is no less the writer's.
        if (!document->isModified())
            document->setSaved(onDisk.source.text);
        takeIn(*document, onDisk);
    }
    return path;
}

void DiskSync::markSaved(Document &document, const LoadedFile &found)
{
    document.setSaved(found.source.text);
    document.encoding = found.encoding;
    document.rival.reset();
    emit m_workspace.fileStateChanged(document.path());
}

/// By the lines that differ, which leaves the caret and the marks of all others where they are.
void DiskSync::replaceText(Document &document, std::string_view text)
{
    const std::string_view before = document.text();
    const std::vector<TextEdit> runs = lineDifferences(before, text);
    History::Changes changes{{&document}};
    for (std::size_t i = runs.size(); i-- > 0;) {
        const std::string_view lines = runs[i].range.in(before);
        TextEdit edit = difference(lines, runs[i].text);
        changes.front().replacements.push_back(
            {runs[i].range.begin + edit.range.begin, std::string(edit.range.in(lines)), std::move(edit.text)});
    }
    if (runs.empty() || !m_workspace.perform(changes))
        return;
    m_workspace.m_history->record(changes);
    m_workspace.announce(changes);
}

void DiskSync::remove(Document &document)
{
    const std::string path = document.path();
    m_workspace.m_history->forget(document);
    m_workspace.setPath(document, {});
    emit m_workspace.fileRemoved(path);
}

void DiskSync::rename(Document &document, const std::string &path)
{
    const std::string from = document.path();
    m_workspace.setPath(document, path);
    if (from != path)
        emit m_workspace.fileRenamed(from, path);
}

} // namespace branchline
