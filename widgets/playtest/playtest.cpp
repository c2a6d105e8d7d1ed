#include "widgets/playtest/playtest.h"

#include "core/text/messages.h"
#include "core/text/unicode.h"

namespace branchline {

Playtest::Playtest(const SnapshotPtr &snapshot, LineFinder lineOf, QObject *parent)
    : QObject(parent), m_session(std::make_unique<Session>(snapshot)), m_lineOf(std::move(lineOf))
{}

QString Playtest::placeText(const Snapshot &snapshot, Location location) const
{
    return QStringLiteral("%1:%2").arg(toQString(snapshot.project.files[location.file].path),
                                       QString::number(m_lineOf(snapshot, location)));
}

void Playtest::announceMove()
{
    emit changed();
    emit moved();
}

void Playtest::reset(const SnapshotPtr &snapshot)
{
    m_session = std::make_unique<Session>(snapshot);
    m_translated.reset();
    m_startingState.clear();
    m_breakpoints = {};
    m_watches.clear();
    emit changed();
}

void Playtest::setSnapshot(const SnapshotPtr &snapshot)
{
    m_translated.reset();
    m_session->reload(snapshot);
    emit changed();
}

void Playtest::setTranslation(std::shared_ptr<const Story> translated)
{
    m_translated = std::move(translated);
    m_session->reload(snapshot(), m_translated);
    emit changed();
}

void Playtest::start(NodeId node, StepId step, Session::Pace pace)
{
    if (node == kNone) {
        emit failed(Diagnostic{&msg::kNowhereToStart}.text());
        return;
    }
    m_session = std::make_unique<Session>(snapshot(), m_startingState);
    if (m_translated)
        m_session->reload(snapshot(), m_translated);
    m_session->begin(node, step);
    go(pace);
}

void Playtest::adopt(std::unique_ptr<Session> session)
{
    if (session->snapshot() != snapshot() || m_translated)
        session->reload(snapshot(), m_translated);
    m_session = std::move(session);
    m_pace = Session::Pace::Choice;
    announceMove();
}

void Playtest::stop()
{
    m_session = std::make_unique<Session>(snapshot(), m_startingState);
    emit changed();
}

void Playtest::go(Session::Pace pace)
{
    m_pace = pace;
    emit aboutToRun();
    m_session->run(pace, m_breakpoints);
    announceMove();
}

void Playtest::back()
{
    if (!m_session->back(m_pace))
        m_session->back(Session::Pace::Line);
    announceMove();
}

void Playtest::playOn(const std::function<void(Session &)> &change)
{
    change(*m_session);
    go(m_pace);
}

void Playtest::backTo(std::size_t entry)
{
    m_session->backTo(entry);
    announceMove();
}

void Playtest::adjust(const Act::What &what)
{
    const bool wasChoosing = m_session->status() == Session::Status::Choosing;
    m_session->adjust(what);
    if (!isPlaying())
        m_startingState = m_session->acts();
    // The change has hidden every option, so the choice is passed over.
    if (wasChoosing && m_session->status() == Session::Status::Paused)
        go(m_pace);
    else
        emit changed();
}

std::optional<Value> Playtest::readValue(const QString &typed)
{
    const Result<Value> value = typedValue(typed.toStdString());
    if (value)
        return *value;
    emit failed(value.error().message);
    return std::nullopt;
}

void Playtest::setVariable(std::string_view name, const QString &typed)
{
    if (const std::optional<Value> value = readValue(typed))
        adjust(Act::Set{std::string(name), *value});
}

void Playtest::setStartingState(Acts acts)
{
    m_startingState = std::move(acts);
    stop();
}

void Playtest::toggleBreakOnChange(std::string_view variable)
{
    if (const auto [place, isNew] = m_breakpoints.variables.emplace(variable); !isNew)
        m_breakpoints.variables.erase(place);
    emit changed();
}

void Playtest::setWatch(qsizetype which, const QString &expression)
{
    if (which < m_watches.size())
        m_watches[which] = expression.trimmed();
    else
        m_watches.append(expression.trimmed());
    m_watches.removeAll(QString());
    emit changed();
}

void Playtest::toggleWholeFighters()
{
    m_showsWholeFighters = !m_showsWholeFighters;
    emit changed();
}

} // namespace branchline
