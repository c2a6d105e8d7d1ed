#pragma once

#include "core/play/session/session.h"

#include <QObject>

namespace branchline {

/// The playtest that the window shows: a Session, and the designer's settings that outlast it.
class Playtest : public QObject
{
    Q_OBJECT
public:
    using LineFinder = std::function<Index(const Snapshot &, Location)>;

    Playtest(const SnapshotPtr &snapshot, LineFinder lineOf, QObject *parent = nullptr);

    [[nodiscard]] const Session &session() const { return *m_session; }
    [[nodiscard]] const SnapshotPtr &snapshot() const { return m_session->snapshot(); }
    [[nodiscard]] bool isPlaying() const { return m_session->status() != Session::Status::NotBegun; }
    /// "ferry.nld:12".
    [[nodiscard]] QString placeText(const Snapshot &snapshot, Location location) const;
    [[nodiscard]] Index lineOf(Location location) const { return m_lineOf(*snapshot(), location); }

    /// Forgets everything about the last project.
    void reset(const SnapshotPtr &snapshot);
    void setSnapshot(const SnapshotPtr &snapshot);
    /// The texts to show until the next snapshot; null for the source.
    void setTranslation(std::shared_ptr<const Story> translated);
    [[nodiscard]] bool isTranslated() const { return m_translated != nullptr; }

    /// Afresh, in the starting state.
    void start(NodeId node, StepId step = kNone, Session::Pace pace = Session::Pace::Choice);
    /// Shows a session that was played elsewhere, perhaps on an older snapshot.
    void adopt(std::unique_ptr<Session> session);
    void stop();
    /// The pace stays for what follows a pick, and for going back.
    void go(Session::Pace pace);
    void back();
    /// Changes the session, and plays on from there.
    void playOn(const std::function<void(Session &)> &change);
    void backTo(std::size_t entry);
    /// Before play has begun, this changes the starting state.
    void adjust(const Act::What &what);
    /// Nothing, and failed(), if what someone typed is no value.
    [[nodiscard]] std::optional<Value> readValue(const QString &typed);
    /// Gives a variable the value that someone typed.
    void setVariable(std::string_view name, const QString &typed);

    /// The variables, answers and seed that every new playtest begins with.
    [[nodiscard]] const Acts &startingState() const { return m_startingState; }
    void setStartingState(Acts acts);

    [[nodiscard]] const Session::Breakpoints &breakpoints() const { return m_breakpoints; }
    void toggleBreakOnChange(std::string_view variable);
    /// Only in answer to aboutToRun(), since steps are numbered anew with each edit.
    void setBreakSteps(std::set<StepId> steps) { m_breakpoints.steps = std::move(steps); }

    [[nodiscard]] const QStringList &watches() const { return m_watches; }
    /// Past the last, it adds one. An empty text removes it.
    void setWatch(qsizetype which, const QString &expression);

    /// Whether statuses and stages are listed even while they are not in effect.
    [[nodiscard]] bool showsWholeFighters() const { return m_showsWholeFighters; }
    void toggleWholeFighters();

signals:
    void changed();
    /// Follows changed() when the designer has moved play, as an edit of the text does not.
    void moved();
    void aboutToRun();
    void sourceWanted(const branchline::SnapshotPtr &snapshot, branchline::Location location);
    void failed(const QString &message);

private:
    void announceMove();

    std::unique_ptr<Session> m_session;
    std::shared_ptr<const Story> m_translated;
    LineFinder m_lineOf;
    Session::Pace m_pace = Session::Pace::Choice;
    Acts m_startingState;
    Session::Breakpoints m_breakpoints;
    QStringList m_watches;
    bool m_showsWholeFighters = false;
};

} // namespace branchline
