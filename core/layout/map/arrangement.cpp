#include "core/layout/map/arrangement.h"

#include "core/text/line_break.h"
#include "core/text/unicode.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <utility>

namespace branchline {
namespace {

constexpr std::string_view kHeader = "branchline-graph ";
constexpr int kVersion = 1;
constexpr int kFarthestPin = 100'000'000;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Arrangement)
};

/// Takes the members of one entry, and notices any that is wrong or unknown.
class EntryReader
{
public:
    explicit EntryReader(std::string_view line)
        : m_entry(QJsonDocument::fromJson(QByteArray::fromRawData(line.data(), std::ssize(line))).object())
    {}

    /// Whether every member was taken.
    [[nodiscard]] bool isWhole() const { return m_taken == m_entry.size(); }

    bool take(const char *name, std::string &text)
    {
        const QJsonValue value = m_entry.value(QLatin1String(name));
        if (!value.isString())
            return false;
        text = value.toString().toStdString();
        ++m_taken;
        return true;
    }

    bool take(const char *name, QPoint &point)
    {
        const auto isCoordinate = [](const QJsonValue &value) {
            return value.isDouble() && std::abs(value.toDouble()) <= kFarthestPin;
        };
        const QJsonArray pair = m_entry.value(QLatin1String(name)).toArray();
        if (pair.size() != 2 || !isCoordinate(pair[0]) || !isCoordinate(pair[1]))
            return false;
        point = QPointF(pair[0].toDouble(), pair[1].toDouble()).toPoint();
        ++m_taken;
        return true;
    }

private:
    QJsonObject m_entry;
    qsizetype m_taken = 0;
};

bool readEntry(std::string_view line, Arrangement &arrangement)
{
    EntryReader entry(line);
    std::string file;
    if (!entry.take("file", file))
        return false;
    if (std::string node; entry.take("node", node)) {
        // A merge may leave two lines for one node. Both count.
        CardMarks &marks = arrangement[file].cards[node];
        if (QPoint pin; entry.take("pin", pin))
            marks.pin = pin;
        entry.take("colour", marks.colour);
        entry.take("group", marks.group);
        return entry.isWhole();
    }
    StickyNote &note = arrangement[file].notes.emplace_back();
    entry.take("colour", note.colour);
    return entry.take("note", note.text) && entry.take("at", note.at) && entry.isWhole();
}

class EntryWriter
{
public:
    explicit EntryWriter(std::string_view file)
    {
        m_json.StartObject();
        put("file", file);
    }

    void put(const char *name, std::string_view text)
    {
        m_json.Key(name);
        m_json.String(text.data(), sizeOf(text));
    }

    void put(const char *name, QPoint point)
    {
        m_json.Key(name);
        m_json.StartArray();
        m_json.Int(std::clamp(point.x(), -kFarthestPin, kFarthestPin));
        m_json.Int(std::clamp(point.y(), -kFarthestPin, kFarthestPin));
        m_json.EndArray();
    }

    void putIfAny(const char *name, std::string_view text)
    {
        if (!text.empty())
            put(name, text);
    }

    std::string line()
    {
        m_json.EndObject();
        return {m_buffer.GetString(), m_buffer.GetSize()};
    }

private:
    rapidjson::StringBuffer m_buffer;
    rapidjson::Writer<rapidjson::StringBuffer> m_json{m_buffer};
};

/// The keys of a node's card and of its parts.
std::vector<std::string> keysOfNode(const FileArrangement &file, std::string_view name)
{
    std::vector<std::string> keys;
    for (auto card = file.cards.lower_bound(name); card != file.cards.end() && card->first.starts_with(name); ++card) {
        if (card->first.size() == name.size() || card->first[name.size()] == '\n')
            keys.push_back(card->first);
    }
    return keys;
}

void changeIfReadable(const Snapshot &snapshot, const std::function<void(Arrangement &)> &change, ProjectEdit &edit)
{
    const FileId file = snapshot.project.fileAt(kArrangementFile);
    if (file != kNone && !snapshot.project.files[file].readProblem)
        std::ignore = changeArrangement(snapshot.textOf(file), change, edit);
}

} // namespace

void FileArrangement::renameNode(std::string_view from, std::string_view to)
{
    if (from == to)
        return;
    removeNode(to);
    for (const std::string &key : keysOfNode(*this, from))
        cards[std::string(to).append(key, from.size())] = std::move(cards.extract(key).mapped());
}

void FileArrangement::removeNode(std::string_view name)
{
    for (const std::string &key : keysOfNode(*this, name))
        cards.erase(key);
}

Result<Arrangement> readArrangement(std::string_view text)
{
    Arrangement arrangement;
    const LineIndex lines(text);
    bool hasHeader = false;
    for (Index number = 1; number <= lines.lineCount(); ++number) {
        const std::string_view line = trimmed(lines.rangeOf(number).in(text));
        if (line.empty())
            continue;
        const int version = line.starts_with(kHeader) ? toQString(line.substr(kHeader.size())).toInt() : 0;
        if (version > kVersion) {
            return Error{Words::tr("%1 was written by a newer Branchline. Update to use its pins, groups and notes.")
                             .arg(toQString(kArrangementFile))};
        }
        hasHeader = hasHeader || version == kVersion;
        if (version == kVersion || (hasHeader && readEntry(line, arrangement)))
            continue;
        const QString cause = line.starts_with("<<<<<<<") ? Words::tr("it holds a merge conflict")
                              : hasHeader                 ? Words::tr("this is not an entry for a node or a note")
                                                          : Words::tr("it should begin with “branchline-graph 1”");
        return Error{Words::tr("%1, line %2: %3. Mend or delete the file to use pins, groups and notes.")
                         .arg(toQString(kArrangementFile), QString::number(number), cause)};
    }
    return arrangement;
}

std::string writeArrangement(const Arrangement &arrangement, std::string_view lineBreak)
{
    std::vector<std::string> lines;
    for (const auto &[path, file] : arrangement) {
        for (const auto &[key, marks] : file.cards) {
            if (marks == CardMarks())
                continue;
            EntryWriter entry(path);
            entry.put("node", key);
            if (marks.pin)
                entry.put("pin", *marks.pin);
            entry.putIfAny("colour", marks.colour);
            entry.putIfAny("group", marks.group);
            lines.push_back(entry.line());
        }
        for (const StickyNote &note : file.notes) {
            EntryWriter entry(path);
            entry.put("note", note.text);
            entry.put("at", note.at);
            entry.putIfAny("colour", note.colour);
            lines.push_back(entry.line());
        }
    }
    if (lines.empty())
        return {};
    std::ranges::sort(lines);
    std::string text = std::string(kHeader).append(std::to_string(kVersion)).append(lineBreak);
    for (const std::string &line : lines)
        text.append(line).append(lineBreak);
    return text;
}

Result<Done> changeArrangement(std::string_view text, const std::function<void(Arrangement &)> &change,
                               ProjectEdit &edit)
{
    const Result<Arrangement> before = readArrangement(text);
    if (!before)
        return before.error();
    Arrangement after = *before;
    change(after);
    const std::string_view lineBreak = lineBreakOf(text);
    // Compared as written, so that a change of nothing leaves a file that somebody has tidied otherwise alone.
    if (const std::string written = writeArrangement(after, lineBreak); written != writeArrangement(*before, lineBreak))
        edit.files.push_back({std::string(kArrangementFile), {difference(text, written)}});
    return Done{};
}

void followNodeRename(const Snapshot &snapshot, NodeId node, std::string_view newName, ProjectEdit &edit)
{
    const std::string &path = snapshot.project.files[snapshot.story.fileOf(node)].path;
    const auto rename = [&](Arrangement &all) { all[path].renameNode(snapshot.story.nodes[node].name, newName); };
    changeIfReadable(snapshot, rename, edit);
}

void followFileRename(const Snapshot &snapshot, std::string_view from, std::string_view to, ProjectEdit &edit)
{
    const auto rename = [&](Arrangement &all) {
        FileArrangement moved = std::exchange(all[std::string(from)], {});
        all[std::string(to)] = std::move(moved);
    };
    changeIfReadable(snapshot, rename, edit);
}

} // namespace branchline
