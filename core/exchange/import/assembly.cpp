#include "core/analysis/flow.h"
#include "core/exchange/ids/settle_ids.h"
#include "core/exchange/import/flow_settling.h"
#include "core/exchange/import/pins.h"
#include "core/exchange/import/report.h"
#include "core/exchange/import/script_writer.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <future>
#include <map>
#include <utility>

namespace branchline::importing {
namespace {

/// Has a manuscript's scripts written, and then writes what needs the story that they make.
class Assembler
{
public:
    explicit Assembler(Manuscript &manuscript) : m_manuscript(manuscript) {}

    Result<ImportedStory> run(QString format)
    {
        m_result.format = std::move(format);
        m_result.files = std::move(m_manuscript.otherFiles);
        settleFlow(m_manuscript);
        auto scripts = writeScripts(m_manuscript);
        if (!scripts)
            return scripts.error();
        Project project;
        for (WrittenScript &script : *scripts) {
            if (script.text.empty())
                continue;
            project.files.push_back({script.path, shareText(script.text), &targetDialect()});
            m_result.files[script.path] = std::move(script.text);
        }
        m_written = analyse(std::move(project));
        traceOrigins();
        writeSettings();
        std::future<std::string> ids = std::async(std::launch::async, [this] { return linesFile(); });
        writePins(*scripts);
        if (std::string text = ids.get(); !text.empty())
            m_result.files[std::string(kLinesFileName)] = std::move(text);
        placeNotes();
        addErrors(*m_written, m_result);
        finishReport(m_result, m_written->story);
        return std::move(m_result);
    }

private:
    /// A scene's steps are the story's, one for one, so each place in the source has its place in a script.
    void traceOrigins()
    {
        const Story &story = m_written->story;
        m_hasNotes.resize(m_manuscript.scenes.size());
        for (const PendingNote &pending : m_manuscript.notes) {
            if (pending.scene != kNone)
                m_hasNotes[m_manuscript.scenes[pending.scene].follows] = true;
        }
        m_ids.reserve(m_manuscript.lineIds.size());
        std::unordered_map<std::string, NodeId> nodes;
        for (NodeId node = 0; node < story.nodes.size(); ++node)
            nodes.emplace(std::string(story.conversations[story.nodes[node].conversation].name)
                              .append("::")
                              .append(story.nodes[node].name),
                          node);
        for (const Scene &scene : m_manuscript.scenes) {
            const auto node = nodes.find(scene.address);
            m_nodes.push_back(node == nodes.end() ? kNone : node->second);
            if (node == nodes.end())
                continue;
            const Span steps = story.nodes[node->second].steps;
            StepId next = steps.first;
            forEachStep(scene.draft.steps, [&](const DraftStep &step) {
                if (!isDeclaration(step) && steps.contains(next))
                    trace(scene, step, next++);
            });
        }
    }

    void trace(const Scene &scene, const DraftStep &draft, StepId id)
    {
        const Story &story = m_written->story;
        const Location place = story.locationOf(id);
        const auto add = [&](Location origin, Range range, bool hasWords) {
            const Spot source = spotOf(origin);
            if (m_hasNotes[scene.follows])
                m_places.try_emplace({scene.follows, source}, Location{place.file, range});
            if (const auto given = m_manuscript.lineIds.find(source); hasWords && given != m_manuscript.lineIds.end())
                m_ids.try_emplace(spotOf({place.file, range}), given->second);
        };
        const auto *drafted = draft.as<DraftFork>();
        const auto *fork = story.steps[id].as<Fork>();
        if (!drafted || !fork || fork->kind != Fork::Kind::Choice || drafted->arms.size() != fork->arms.count)
            return add(draft.origin, place.range, draft.as<DraftLine>() && story.steps[id].as<Line>());
        for (Index arm = 0; arm < fork->arms.count; ++arm)
            add(drafted->arms[arm].origin, story.arms[fork->arms.first + arm].range, true);
    }

    /// Those that the game must start by itself, since nothing else does. One that others lead to comes last.
    [[nodiscard]] QJsonArray findEntries() const
    {
        const Story &story = m_written->story;
        const NodeLinks links(story);
        std::vector<bool> isReached(story.nodes.size());
        for (NodeId node = 0; node < story.nodes.size(); ++node)
            isReached[node] = story.nodes[node].isReachable;
        QJsonArray entries;
        for (const bool takesAny : {false, true}) {
            for (const Scene &scene : m_manuscript.scenes) {
                const NodeId entry = m_nodes[scene.id];
                if (!scene.mayBeEntry || entry == kNone || isReached[entry] || !(takesAny || links.to(entry).empty()))
                    continue;
                entries.append(toQString(scene.address));
                isReached[entry] = true;
                for (std::vector<NodeId> waiting{entry}; !waiting.empty();) {
                    const NodeId node = waiting.back();
                    waiting.pop_back();
                    for (const StepId jump : links.from(node)) {
                        const NodeId target = intendedTarget(*story.steps[jump].as<Jump>());
                        if (!isReached[target])
                            waiting.push_back(target);
                        isReached[target] = true;
                    }
                }
            }
        }
        return entries;
    }

    void writeSettings()
    {
        QJsonObject settings{{"version", kSettingsVersion},
                             {"start", toQString(m_manuscript.scripts[m_manuscript.startScript].conversation)}};
        if (const QJsonArray entries = findEntries(); !entries.isEmpty())
            settings.insert(u"entries", entries);
        m_result.files[std::string(kSettingsFileName)] = QJsonDocument(settings).toJson().toStdString();
    }

    /// Empty unless the source has ids of its own.
    [[nodiscard]] std::string linesFile() const
    {
        if (m_ids.empty())
            return {};
        const auto chosen = [&](const LineEntry &entry, Location place) {
            const auto found = m_ids.find(spotOf(place));
            return std::string(found == m_ids.end() || entry.kind == LineEntry::Kind::Block ? "" : found->second);
        };
        return settleIds(*m_written, {}, {.chosenId = chosen}).newText.value_or("");
    }

    void writePins(std::span<const WrittenScript> scripts)
    {
        Arrangement arrangement;
        for (const WrittenScript &script : scripts)
            arrangement[script.path] = arrangeScenes(script.scenes, m_written, script.path);
        if (std::string text = writeArrangement(arrangement); !text.empty())
            m_result.files[std::string(kArrangementFile)] = std::move(text);
    }

    /// A note goes with the first step that came from its line or a later one, or else with its scope.
    void placeNotes()
    {
        std::map<FileId, LineIndex> lines;
        for (PendingNote &pending : m_manuscript.notes) {
            if (const NodeId node = pending.scene == kNone ? kNone : m_nodes[pending.scene]; node != kNone) {
                const Scene &scene = m_manuscript.scenes[pending.scene];
                Location place{m_written->story.fileOf(node), m_written->story.nodes[node].nameRange};
                const auto step = m_places.lower_bound({scene.follows, spotOf(pending.origin)});
                const bool isOfHeader =
                    pending.origin.range == scene.origin.range && pending.note.kind != ImportNote::Kind::Todo;
                if (step != m_places.end() && step->first.first == scene.follows && !isOfHeader)
                    place = step->second;
                pending.note.script = m_written->project.files[place.file].path;
                pending.note.scriptLine = lines.try_emplace(place.file, m_written->textOf(place.file))
                                              .first->second.lineOf(place.range.begin);
            }
            m_result.notes.push_back(std::move(pending.note));
        }
    }

    Manuscript &m_manuscript;
    SnapshotPtr m_written;
    /// By SceneId.
    std::vector<NodeId> m_nodes;
    /// By SceneId: whether it, or one that is written behind it, has a note to be placed.
    std::vector<bool> m_hasNotes;
    /// By such a scene and a line of the source.
    std::map<std::pair<SceneId, Spot>, Location> m_places;
    /// By the start of a line or an option in a script.
    std::unordered_map<Spot, std::string_view> m_ids;
    ImportedStory m_result;
};

} // namespace

Result<ImportedStory> assemble(Manuscript &manuscript, QString format)
{
    return Assembler(manuscript).run(std::move(format));
}

} // namespace branchline::importing
