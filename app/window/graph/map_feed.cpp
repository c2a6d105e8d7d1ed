#include "app/window/graph/map_feed.h"

#include "app/window/shell.h"
#include "widgets/editor/editor.h"

#include <QtConcurrentRun>

#include <utility>

namespace branchline {
namespace {

constexpr int kTypingPause = 1200;
/// Long enough that a dragged card does not spring back for a frame, and short enough not to be felt as a stall.
constexpr int kPatience = 60;
/// How many cards' placements are kept for undo to come back to, and the least number of placements.
constexpr std::size_t kRememberedCards = 20'000;
constexpr std::size_t kLeastRemembered = 2;
constexpr std::size_t kMostRemembered = 40;

StoryMapPtr draw(MapRequest request)
{
    return std::make_shared<const StoryMap>(drawMap(std::move(request)));
}

} // namespace

MapFeed::MapFeed(Shell &shell, QObject *parent) : QObject(parent), m_shell(shell)
{
    Workspace *workspace = &shell.workspace();
    m_thread.setMaxThreadCount(1);
    m_typing.setSingleShot(true);
    m_typing.setInterval(kTypingPause);
    connect(&m_typing, &QTimer::timeout, this, [this] {
        if (m_isHolding)
            request();
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] { finish(true); });
    connect(&shell, &Shell::currentFileChanged, this, &MapFeed::showCurrentFile);
    connect(&shell, &Shell::caretMoved, this, &MapFeed::noticeCaret);
    connect(workspace, &Workspace::projectOpened, this, &MapFeed::reset);
    connect(workspace, &Workspace::snapshotChanged, this, &MapFeed::request);
    connect(workspace, &Workspace::textChanged, this,
            [this](const std::string &, const std::vector<TextEdit> &edits, bool isTyped) {
                m_typedAt = isTyped ? std::optional(edits.front().range.begin) : std::nullopt;
                m_typing.start();
                m_followUp = nullptr;
            });
    reset();
}

void MapFeed::reset()
{
    m_memories.clear();
    m_map.reset();
    m_arrangementText.reset();
    if (const Result<std::string> text = m_shell.workspace().sideFile(kArrangementFile); !text)
        QTimer::singleShot(0, this, [this, error = text.error()] { m_shell.showError(error.message); });
    showCurrentFile();
}

void MapFeed::showCurrentFile()
{
    const Workspace &workspace = m_shell.workspace();
    emit aboutToLeaveFile(workspace.document(m_file) && workspace.snapshot()->project.fileAt(m_file) != kNone);
    m_file = m_shell.currentFile();
    m_showsFiles = false;
    m_typedAt.reset();
    m_followUp = nullptr;
    m_wantsFreshLayout = false;
    m_isObsolete = m_isRunning;
    request();
}

MapFeed::Memory &MapFeed::memory()
{
    Memory &memory = m_memories[m_showsFiles ? std::string() : m_file];
    memory.view.scope = m_showsFiles ? MapView::Scope::Files : MapView::Scope::File;
    memory.view.file = m_file;
    return memory;
}

void MapFeed::changeView(const std::function<void(MapView &)> &change, std::function<void()> then)
{
    MapView view = memory().view;
    change(view);
    if (const bool showsFiles = view.scope == MapView::Scope::Files; showsFiles != m_showsFiles)
        m_showsFiles = showsFiles;
    else
        memory().view = std::move(view);
    m_isObsolete = m_isRunning;
    refreshSoon(std::move(then));
}

void MapFeed::refresh()
{
    // What follows a map may ask for another.
    do {
        catchUp(QDeadlineTimer::Forever);
    } while (!isCurrent());
}

void MapFeed::beginGesture()
{
    if (m_patience)
        return;
    m_patience = QDeadlineTimer(kPatience);
    QTimer::singleShot(0, this, [this] { m_patience.reset(); });
}

void MapFeed::refreshSoon(std::function<void()> then)
{
    // Never empty, so that the next key waits for this map.
    m_followUp = then ? std::move(then) : [] {};
    beginGesture();
    catchUp(*m_patience);
}

void MapFeed::finishGesture()
{
    if (m_followUp)
        refresh();
}

void MapFeed::refreshAnew(std::function<void()> then)
{
    m_wantsFreshLayout = true;
    m_isObsolete = m_isRunning;
    refreshSoon(std::move(then));
}

bool MapFeed::isCurrent()
{
    const Workspace &workspace = m_shell.workspace();
    return workspace.isAnalysed() && m_map && m_map->snapshot == workspace.snapshot() && m_map->view == memory().view &&
           !m_wantsFreshLayout;
}

void MapFeed::catchUp(QDeadlineTimer deadline)
{
    while (!isCurrent()) {
        if (!m_shell.workspace().waitUntilAnalysed(deadline))
            return;
        if (!m_isRunning || m_isObsolete)
            request();
        if (!m_thread.waitForDone(static_cast<int>(deadline.remainingTime())))
            return;
        finish(false);
    }
    followUp();
}

void MapFeed::followUp()
{
    if (m_followUp && isCurrent())
        std::exchange(m_followUp, nullptr)();
}

std::shared_ptr<const FileArrangement> MapFeed::marksIn(const Snapshot &snapshot)
{
    const FileId file = snapshot.project.fileAt(kArrangementFile);
    if (file == kNone)
        return nullptr;
    const SharedText &text = snapshot.project.files[file].text;
    if (!m_arrangementText || (text != m_arrangementText && *text != *m_arrangementText)) {
        Result<Arrangement> read = readArrangement(*text);
        if (!read)
            m_shell.showError(read.error().message);
        m_arrangement = std::make_shared<const Arrangement>(read ? std::move(*read) : Arrangement());
    }
    m_arrangementText = text;
    const auto marks = m_arrangement->find(m_file);
    if (m_showsFiles || marks == m_arrangement->end())
        return nullptr;
    return {m_arrangement, &marks->second};
}

MapRequest MapFeed::gather(SnapshotPtr snapshot)
{
    std::shared_ptr<const FileArrangement> marks = marksIn(*snapshot);
    return {std::move(snapshot), memory().view,    std::move(marks),
            memory().placements, memory().aliases, m_wantsFreshLayout};
}

void MapFeed::request()
{
    m_isRequested = m_isRunning;
    const Workspace &workspace = m_shell.workspace();
    // A file that analysis has not seen yet would show as empty for a moment.
    if (m_isRunning || (!workspace.isAnalysed() && workspace.snapshot()->project.fileAt(m_file) == kNone))
        return;
    m_isRunning = true;
    m_watcher.setFuture(QtConcurrent::run(&m_thread, draw, gather(workspace.snapshot())));
}

void MapFeed::finish(bool mayHold)
{
    if (!std::exchange(m_isRunning, false))
        return;
    if (!std::exchange(m_isObsolete, false)) {
        StoryMapPtr map = m_watcher.result();
        if (map->snapshot->revision == m_shell.workspace().revision())
            m_wantsFreshLayout = false;
        // A half-typed line is an error for a moment. What that does to the map is shown only if the error stays.
        m_isHolding = mayHold && m_map && m_map->view.file == m_file && map->placement != m_map->placement &&
                      m_typing.isActive() && isOnTypedLine() &&
                      map->snapshot->count(Severity::Error) > m_map->snapshot->count(Severity::Error);
        if (!m_isHolding)
            show(std::move(map));
    }
    if (m_isRequested)
        request();
    followUp();
}

void MapFeed::show(StoryMapPtr map)
{
    m_isHolding = false;
    m_map = std::move(map);
    Memory &known = memory();
    known.view = m_map->view;
    known.aliases = m_map->aliases;
    std::erase(known.placements, m_map->placement);
    known.placements.insert(known.placements.begin(), m_map->placement);
    const std::size_t room =
        std::clamp(kRememberedCards / (m_map->cards.size() + 1), kLeastRemembered, kMostRemembered);
    known.placements.resize(std::min(known.placements.size(), room));
    emit mapChanged();
}

bool MapFeed::isOnTypedLine() const
{
    const Editor *editor = m_shell.currentEditor();
    return m_typedAt && editor && editor->positionOf(*m_typedAt).line == editor->positionOf(editor->caret()).line;
}

void MapFeed::noticeCaret()
{
    if (!m_typedAt || isOnTypedLine())
        return;
    m_typedAt.reset();
    if (m_isHolding)
        request();
    // The marks of a node whose header was retyped move to the new name once the writer is done with the line.
    QTimer::singleShot(0, this, [this] {
        if (!m_map || (!m_isHolding && m_map->aliases.empty()) || m_map->marks->cards.empty())
            return;
        refresh();
        if (ProjectEdit edit; arrange([](FileArrangement &) {}, edit) && !edit.files.empty())
            std::ignore = m_shell.workspace().apply(edit);
    });
}

Result<Done> MapFeed::arrange(const std::function<void(FileArrangement &)> &change, ProjectEdit &edit) const
{
    const Result<std::string> text = m_shell.workspace().sideFile(kArrangementFile);
    if (!text)
        return text.error();
    const auto changeFile = [&](Arrangement &all) {
        FileArrangement &file = all[m_file];
        for (const auto &[name, stored] : m_map ? m_map->aliases : Aliases())
            file.renameNode(stored, name);
        change(file);
    };
    return changeArrangement(*text, changeFile, edit);
}

} // namespace branchline
