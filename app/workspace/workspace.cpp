#include "app/workspace/workspace.h"

#include "app/workspace/analyser.h"
#include "app/workspace/history.h"
#include "core/storage/project_loader.h"
#include "core/text/unicode.h"

#include <QDir>

namespace branchline {

Workspace::Workspace(QObject *parent)
    : QObject(parent), m_history(std::make_unique<History>()), m_snapshot(std::make_shared<Snapshot>())
{
    const auto gather = [this] {
        Analyser::Job job{.previous = m_snapshot->project.files.empty() ? nullptr : m_snapshot, .revision = m_revision};
        job.project.standsAlone = m_standsAlone;
        for (const auto &[path, document] : m_byPath) {
            if (!document->dialect && document->size() == 0 && !document->readProblem)
                continue;
            job.project.files.push_back({path, nullptr, document->dialect, document->readProblem});
            job.contents.push_back({document->frozen(), document->guessesDialect});
        }
        return job;
    };
    m_analyser = std::make_unique<Analyser>(gather, [this](SnapshotPtr next) { takeSnapshot(std::move(next)); });
}

Workspace::~Workspace() = default;

Result<Done> Workspace::open(const QString &path)
{
    const Result<LoadedProject> loaded = loadProject(path);
    if (!loaded)
        return loaded.error();
    reset(loaded->root, loaded->project.standsAlone);
    for (std::size_t file = 0; file < loaded->project.files.size(); ++file)
        adopt({loaded->project.files[file], loaded->encodings[file]});
    m_openedFile = m_standsAlone && !m_byPath.empty() ? loaded->project.files.front().path : loaded->project.startFile;
    analyseSoon();
    emit projectOpened();
    return Done{};
}

void Workspace::openUntitled()
{
    reset({}, true);
    {
        const QSignalBlocker notOpenYet(this);
        m_openedFile = addUntitled();
    }
    emit projectOpened();
}

std::string Workspace::addUntitled()
{
    std::string path = tr("Untitled").toStdString();
    for (int number = 2; find(path); ++number)
        path = tr("Untitled %1").arg(number).toStdString();
    Document &document = create(shareText({}));
    document.dialect = dialectForContent({});
    document.guessesDialect = document.isUntitled = true;
    document.setSaved(nullptr);
    setPath(document, path);
    emit fileAdded(path);
    return path;
}

QString Workspace::location() const
{
    return m_standsAlone && !m_root.isEmpty() ? absolutePath(m_openedFile) : m_root;
}

QString Workspace::absolutePath(std::string_view path) const
{
    return QDir(m_root).filePath(toQString(path));
}

const Document *Workspace::document(std::string_view path) const
{
    return find(path);
}

std::vector<const Document *> Workspace::documents() const
{
    std::vector<const Document *> all;
    all.reserve(m_byPath.size());
    for (const auto &entry : m_byPath)
        all.push_back(entry.second);
    return all;
}

std::string_view Workspace::text(std::string_view path) const
{
    const Document *found = find(path);
    return found ? found->text() : std::string_view();
}

Result<std::string> Workspace::sideFile(std::string_view path)
{
    const Result<Document *> found = loadSideFile(path);
    if (!found)
        return found.error();
    return std::string((*found)->text());
}

bool Workspace::isModified() const
{
    return std::ranges::any_of(m_byPath, [](const auto &entry) { return entry.second->isModified(); });
}

SnapshotPtr Workspace::freshSnapshot()
{
    waitUntilAnalysed(QDeadlineTimer::Forever);
    return m_snapshot;
}

bool Workspace::waitUntilAnalysed(QDeadlineTimer deadline)
{
    while (!isAnalysed()) {
        if (!m_analyser->waitForNext(deadline))
            return false;
    }
    return true;
}

void Workspace::reset(const QString &root, bool standsAlone)
{
    m_analyser->cancel();
    m_root = root;
    m_standsAlone = standsAlone;
    m_openedFile.clear();
    m_current = nullptr;
    m_history = std::make_unique<History>();
    m_byPath.clear();
    m_documents.clear();
    m_snapshot = std::make_shared<Snapshot>();
}

Document *Workspace::find(std::string_view path) const
{
    const auto found = m_byPath.find(path);
    return found == m_byPath.end() ? nullptr : found->second;
}

Document &Workspace::create(const SharedText &text)
{
    return *m_documents.emplace_back(std::make_unique<Document>(text));
}

Document &Workspace::adopt(const LoadedFile &file)
{
    Document &document = create(file.source.text);
    document.dialect = file.source.dialect;
    document.encoding = file.encoding;
    document.readProblem = file.source.readProblem;
    setPath(document, file.source.path);
    return document;
}

Result<Document *> Workspace::loadSideFile(std::string_view path)
{
    Document *document = find(path);
    if (!document && !m_root.isEmpty() && QFileInfo::exists(absolutePath(path))) {
        Result<DecodedText> read = readText(absolutePath(path));
        if (!read)
            return read.error();
        document =
            &adopt({{std::string(path), shareText(std::move(read->text)), nullptr, read->problem}, read->encoding});
    } else if (!document) {
        // No snapshot lists an empty side file, so the last one still holds.
        document = &create(shareText({}));
        document->setSaved(nullptr);
        document->setPath(std::string(path), m_revision + 1);
        m_byPath.emplace(path, document);
    }
    if (document->readProblem)
        return Error{tr("Cannot read %1: %2").arg(toQString(path), document->readProblem->text())};
    return document;
}

void Workspace::setPath(Document &document, const std::string &path)
{
    analyseSoon();
    if (const Dialect *named = dialectForExtension(path);
        named && !document.path().empty() && named != dialectForExtension(document.path())) {
        document.dialect = named;
        document.guessesDialect = false;
    }
    if (!m_openedFile.empty() && m_openedFile == document.path())
        m_openedFile = path;
    m_byPath.erase(document.path());
    document.setPath(path, m_revision);
    if (!path.empty())
        m_byPath[path] = &document;
    else if (m_current == &document)
        m_current = nullptr;
}

void Workspace::analyseSoon()
{
    ++m_revision;
    m_analyser->request();
}

void Workspace::takeSnapshot(SnapshotPtr snapshot)
{
    std::vector<std::string> guessedAnew;
    for (FileId file = 0; file < snapshot->project.files.size(); ++file) {
        Document *document = find(*snapshot, file);
        if (!document)
            continue;
        const SourceFile &source = snapshot->project.files[file];
        document->refreeze(source.text, snapshot->revision);
        if (document->guessesDialect && std::exchange(document->dialect, source.dialect) != source.dialect)
            guessedAnew.push_back(document->path());
    }
    m_snapshot = std::move(snapshot);
    for (const std::string &path : guessedAnew)
        emit fileStateChanged(path);
    emit snapshotChanged(m_snapshot);
}

} // namespace branchline
