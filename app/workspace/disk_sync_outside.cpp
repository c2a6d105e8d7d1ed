// From the disk to the workspace.

#include "app/workspace/disk_sync.h"
#include "app/workspace/history.h"
#include "app/workspace/line_diff.h"
#include "core/editing/spelling.h"
#include "core/layout/map/arrangement.h"
#include "core/text/unicode.h"

#include <QApplication>
#include <QtConcurrentRun>

namespace branchline {
namespace {

/// Long enough for another program to finish deleting a file and writing it anew.
constexpr std::chrono::milliseconds kPause{120};

bool holdsTheSame(const SharedText &saved, const LoadedFile &found)
{
    return saved && *saved == *found.source.text;
}

/// Whether two writers' changes to a file go together unseen.
bool mergesSafely(const Document &ours, const SourceFile &theirs)
{
    if (ours.dialect || theirs.readProblem || theirs.path.ends_with(".json"))
        return false;
    // These hold an entry a line. In a catalogue, two versions of a line would break the message that it is part of.
    if (theirs.path == kArrangementFile || theirs.path == kWordListFile)
        return true;
    return !changesClash(ours.saved() ? *ours.saved() : std::string_view(), ours.text(), *theirs.text);
}

} // namespace

DiskSync::DiskSync(Workspace &workspace) : m_workspace(workspace)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(kPause);
    connect(&m_pause, &QTimer::timeout, this, &DiskSync::refresh);
    // Not restarted, so that a file that is written all the time starves nothing.
    const auto noticeChange = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    const auto refreshSoon = [this, noticeChange] {
        m_isSurveyStale = true;
        noticeChange();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this, noticeChange](const QString &path) {
        m_watcher.removePath(path); // It may be another file by now. The survey adds it again.
        noticeChange();
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, noticeChange);
    connect(&workspace, &Workspace::fileAdded, this, refreshSoon);
    connect(&workspace, &Workspace::fileRenamed, this, refreshSoon);
    connect(&workspace, &Workspace::fileRemoved, this, refreshSoon);
    connect(&workspace, &Workspace::projectOpened, this, [this, refreshSoon] {
        m_stamps.clear();
        watch({});
        refreshSoon();
    });
    connect(&workspace, &Workspace::textChanged, this, [refreshSoon](const std::string &path) {
        if (path == kSettingsFileName)
            refreshSoon();
    });
    connect(&m_survey, &QFutureWatcherBase::finished, this, [this] {
        m_isSurveying = false;
        if (m_isSurveyStale)
            refresh();
        else if (QApplication::activePopupWidget()) // It may be the menu of a tab that is about to go.
            m_pause.start();
        else
            follow(m_survey.result());
    });
}

void DiskSync::refresh()
{
    if (m_isSurveying) {
        m_pause.start();
        return;
    }
    if (m_workspace.root().isEmpty())
        return;
    if (!m_workspace.standsAlone())
        std::ignore = m_workspace.loadSideFile(kSettingsFileName); // So that one is found when it appears.
    // Under other settings, the same bytes may be another text.
    if (const std::string_view json = m_workspace.text(kSettingsFileName);
        std::exchange(m_surveyedSettings, json) != json)
        m_stamps.clear();
    SurveyRequest request{m_workspace.root(), m_workspace.standsAlone(), settings()};
    for (const Document *document : m_workspace.documents()) {
        if (!document->isUntitled)
            request.files.push_back(describe(*document));
    }
    m_isSurveying = true;
    m_isSurveyStale = false;
    m_survey.setFuture(QtConcurrent::run(surveyDisk, std::move(request)));
}

KnownFile DiskSync::describe(const Document &document) const
{
    const auto stamp = m_stamps.find(document.path());
    return {document.path(), document.dialect != nullptr, document.chosenEncoding,
            stamp == m_stamps.end() ? FileStamp() : stamp->second};
}

Settings DiskSync::settings() const
{
    const std::string_view json = m_workspace.standsAlone() ? std::string_view() : m_workspace.text(kSettingsFileName);
    return json.empty() ? Settings() : parseSettings(json);
}

void DiskSync::follow(const Survey &survey)
{
    std::vector<Document *> lost;
    for (const std::string &path : survey.missing) {
        m_stamps.erase(path);
        if (Document *document = m_workspace.find(path); document->saved())
            lost.push_back(document);
    }
    for (const Survey::Found &found : survey.added) {
        const std::string &path = found.file.source.path;
        const auto renamed = std::ranges::find_if(lost, [&](const Document *document) {
            return document->dialect && holdsTheSame(document->saved(), found.file);
        });
        if (m_workspace.find(path) || (renamed == lost.end() && m_workspace.standsAlone()))
            continue;
        m_stamps[path] = found.stamp;
        if (renamed == lost.end()) {
            m_workspace.adopt(found.file);
            emit m_workspace.fileAdded(path);
        } else {
            rename(**renamed, path);
            lost.erase(renamed);
        }
    }
    for (Document *document : lost)
        lose(*document);
    for (const Survey::Found &found : survey.changed) {
        m_stamps[found.file.source.path] = found.stamp;
        takeIn(*m_workspace.find(found.file.source.path), found.file);
    }
    for (const std::string &path : survey.excluded) {
        if (Document *document = m_workspace.find(path); !document->isModified() && path != m_workspace.openedFile())
            remove(*document);
    }
    watch(survey.watched);
    emit refreshed();
}

void DiskSync::takeIn(Document &document, const LoadedFile &found)
{
    const SourceFile &source = found.source;
    const bool wasUnreadable = document.readProblem.has_value();
    const bool isNews = !holdsTheSame(document.saved(), found);
    const bool differs = isNews && document.text() != *source.text;

    if (differs && document.isModified()) {
        const bool isKnown = document.rival && *document.rival->source.text == *source.text;
        document.rival = found;
        if (!isKnown && mergesSafely(document, source))
            settle(source.path, Keep::Both);
        else if (!isKnown)
            emit m_workspace.fileStateChanged(source.path);
        return;
    }

    bool isAltered = isNews || document.rival || document.encoding != found.encoding;
    if (!document.isModified() && document.readProblem != source.readProblem) {
        document.readProblem = source.readProblem;
        isAltered = true;
    }
    if (source.dialect && !document.hasChosenDialect) {
        document.guessesDialect = !dialectForExtension(source.path) && isToldByContent(source.path, settings());
        if (!document.guessesDialect || !document.isModified())
            isAltered |= std::exchange(document.dialect, source.dialect) != source.dialect;
    }
    if (!isAltered)
        return;
    m_workspace.analyseSoon();
    if (differs)
        replaceText(document, *source.text);
    // Undo must not bring replacement characters back as if they were text.
    if (wasUnreadable || document.readProblem)
        m_workspace.m_history->forget(document);
    markSaved(document, found);
    if (differs && document.dialect)
        emit reloaded(source.path);
}

/// Its file is gone. Edits stay, and so does the one file of a window, as text that is not saved.
void DiskSync::lose(Document &document)
{
    if (!document.isModified() && document.dialect && (!m_workspace.standsAlone() || document.readProblem)) {
        remove(document);
        return;
    }
    if (!document.isModified() && !document.dialect) {
        document.readProblem.reset();
        replaceText(document, {});
    }
    markSaved(document, {{document.path(), nullptr}, document.encoding});
}

void DiskSync::watch(const QStringList &paths)
{
    const QStringList current = m_watcher.files() + m_watcher.directories();
    const QSet<QString> had(current.begin(), current.end());
    const QSet<QString> wanted(paths.begin(), paths.end());
    if (const QStringList stale = (had - wanted).values(); !stale.isEmpty())
        m_watcher.removePaths(stale);
    // What happened between the survey and this moment was seen by neither, so one more look follows.
    if (const QStringList fresh = (wanted - had).values();
        !fresh.isEmpty() && m_watcher.addPaths(fresh).size() < fresh.size())
        m_pause.start();
}

} // namespace branchline
