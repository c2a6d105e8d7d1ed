#include "core/exchange/import/own_dialects.h"

#include "core/editing/json_edit.h"
#include "core/editing/structure/conversion.h"
#include "core/exchange/ids/settle_ids.h"
#include "core/exchange/import/manuscript.h"
#include "core/exchange/import/report.h"
#include "core/exchange/side_files.h"
#include "core/text/line_break.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace branchline::importing {
namespace {

class Rewriter
{
public:
    Rewriter(const LoadedProject &loaded, SnapshotPtr original) : m_root(loaded.root), m_original(std::move(original))
    {}

    Result<ImportedStory> run()
    {
        auto converted = convertStory(*m_original, targetDialect());
        if (!converted)
            return converted.error();
        for (Conversion::File &file : converted->files)
            addScript(file.origin, file.path, std::move(file.text));
        const std::vector<SourceFile> &files = m_original->project.files;
        for (FileId file = 0; file < files.size(); ++file) {
            if (files[file].dialect == movesDialect())
                addScript(file, std::string(conversationName(files[file].path)) + ".moves", *files[file].text);
        }
        for (const Difference &difference : converted->differences)
            note(ImportNote::Kind::Differs, difference.message, difference.origin);
        keepWhatDidNotPlay();
        writeSettings();

        Project project;
        for (const auto &[path, text] : m_result.files)
            project.files.push_back({path, shareText(text), dialectForExtension(path)});
        const SnapshotPtr written = analyse(std::move(project));
        if (const auto copied = copySideFiles(*written); !copied)
            return copied.error();
        placeNotes(*written);
        m_result.format = m_dialects.join(QStringLiteral(", "));
        addErrors(*written, m_result);
        finishReport(m_result, written->story);
        return std::move(m_result);
    }

private:
    void addScript(FileId origin, const std::string &path, std::string text)
    {
        const SourceFile &file = m_original->project.files[origin];
        const std::string_view name = conversationName(path);
        const std::string free = m_names.takeCaseless(name, "_") + path.substr(name.size());
        const std::string &taken = m_result.files.contains(path) ? free : path;
        m_paths[file.path] = taken;
        m_result.files[taken] = std::move(text);
        if (const QString title = toQString(file.dialect->traits().title); !m_dialects.contains(title))
            m_dialects.append(title);
    }

    void note(ImportNote::Kind kind, const QString &message, Location origin)
    {
        const std::string_view text = m_original->textOf(origin.file);
        const LineIndex &lines = m_lines.try_emplace(origin.file, text).first->second;
        const Index line = lines.lineOf(origin.range.begin);
        m_result.notes.push_back({kind, message, m_original->project.files[origin.file].path, line,
                                  excerptOf(lines.rangeOf(line).in(text))});
        m_origins.push_back(origin);
    }

    /// What a mistake kept out of the story would be lost with the old file.
    void keepWhatDidNotPlay()
    {
        for (const Diagnostic &diagnostic : m_original->diagnostics) {
            const SourceFile &file = m_original->project.files[diagnostic.file];
            const Code code = diagnostic.code();
            const bool isKept = code == Code::UnknownScope || code == Code::MissingEnd || code == Code::DuplicateName;
            if (!file.dialect || file.dialect == &targetDialect() || file.dialect == movesDialect() || isKept ||
                (diagnostic.severity() != Severity::Error && code != Code::StrayText))
                continue;
            note(ImportNote::Kind::Todo, diagnostic.text(), {diagnostic.file, diagnostic.range});
            const Range lines{lineStart(*file.text, diagnostic.range.begin), lineEnd(*file.text, diagnostic.range.end)};
            Block todo;
            todo.comment("TODO: " + diagnostic.text().toStdString() + '\n' + std::string(lines.in(*file.text)));
            std::string &text = m_result.files[m_paths[file.path]];
            const std::string lineBreak(lineBreakOf(text));
            text += lineBreak;
            for (const std::string &comment : todo.comments)
                text.append(comment).append(lineBreak);
        }
    }

    /// Without what told how to read the old files.
    void writeSettings()
    {
        const Project &project = m_original->project;
        const FileId file = project.fileAt(kSettingsFileName);
        std::string json = file == kNone ? emptySettings() : *project.files[file].text;
        for (const char *key : {"include", "overrides", "tokens"}) {
            if (auto changed = withMember(json, {key}, QJsonValue::Undefined))
                json = std::move(*changed);
        }
        m_result.files[std::string(kSettingsFileName)] = std::move(json);
    }

    Result<Done> copySideFiles(const Snapshot &written)
    {
        Settings wanted;
        wanted.include = {"locales/*.po", "playthroughs/**"};
        auto paths = m_original->project.standsAlone ? QStringList() : listScripts(m_root.path(), wanted);
        if (!paths)
            return paths.error();
        for (const QString &found : *paths + m_root.entryList({QStringLiteral("branchline.*")}, QDir::Files)) {
            const std::string path = found.toStdString();
            if (m_original->project.standsAlone || m_original->project.fileAt(path) != kNone)
                continue;
            auto text = readSideFile(m_root.path(), path);
            if (!text)
                return text.error();
            if (!text->empty())
                m_result.files.try_emplace(path, std::move(*text));
        }
        const auto moved = movePins();
        return moved ? moveIds(written) : moved;
    }

    Result<Done> movePins()
    {
        const auto file = m_result.files.find(std::string(kArrangementFile));
        if (file == m_result.files.end())
            return Done{};
        auto old = readArrangement(file->second);
        if (!old)
            return old.error();
        Arrangement moved;
        for (auto &[path, marks] : *old)
            moved[m_paths.contains(path) ? m_paths[path] : path] = std::move(marks);
        file->second = writeArrangement(moved);
        return Done{};
    }

    /// Each line keeps the id that it had, whether that was written down or not.
    Result<Done> moveIds(const Snapshot &written)
    {
        std::string &text = m_result.files[std::string(kLinesFileName)];
        auto stored = text.empty() ? LinesFile{} : parseLinesFile(text);
        if (stored)
            stored = parseLinesFile(settleIds(*m_original, *stored).newText.value_or(text));
        if (!stored)
            return stored.error();
        for (LineEntry &entry : stored->entries) {
            if (const auto path = m_paths.find(entry.file); path != m_paths.end())
                entry.file = path->second;
        }
        std::ranges::sort(stored->entries, comesBefore);
        stored->isTidy = false;
        text = settleIds(written, *stored).newText.value_or("");
        return Done{};
    }

    /// Each goes with the scope that its node has become.
    void placeNotes(const Snapshot &written)
    {
        std::map<std::pair<std::string_view, std::string_view>, NodeId> scopes;
        for (NodeId node = 0; node < written.story.nodes.size(); ++node)
            scopes[{written.project.files[written.story.fileOf(node)].path, written.story.nodes[node].name}] = node;
        std::map<std::pair<FileId, Offset>, std::string_view> nodeEnds;
        for (NodeId node = 0; node < m_original->story.nodes.size(); ++node)
            nodeEnds[{m_original->story.fileOf(node), m_original->story.nodes[node].range.end}] =
                m_original->story.nodes[node].name;

        std::map<FileId, LineIndex> lines;
        for (std::size_t at = 0; at < m_origins.size(); ++at) {
            ImportNote &placed = m_result.notes[at];
            placed.script = m_paths[placed.file];
            placed.scriptLine = 1;
            const auto node = nodeEnds.upper_bound({m_origins[at].file, m_origins[at].range.begin});
            const auto scope = node == nodeEnds.end() ? scopes.end() : scopes.find({placed.script, node->second});
            if (scope != scopes.end()) {
                const FileId file = written.story.fileOf(scope->second);
                placed.scriptLine = lines.try_emplace(file, written.textOf(file))
                                        .first->second.lineOf(written.story.nodes[scope->second].nameRange.begin);
            }
        }
    }

    QDir m_root;
    SnapshotPtr m_original;
    ImportedStory m_result;
    QStringList m_dialects;
    UniqueNames m_names;
    /// The new path of each script, by its old one.
    ByName<std::string> m_paths;
    std::map<FileId, LineIndex> m_lines;
    /// By note.
    std::vector<Location> m_origins;
};

} // namespace

Result<ImportedStory> importOwnDialects(const QString &path, const LoadOptions &options)
{
    auto loaded = loadProject(path, options);
    if (!loaded)
        return loaded.error();
    for (const SourceFile &file : loaded->project.files) {
        if (file.readProblem)
            return unreadable(file.path, *file.text, *file.readProblem);
    }
    return Rewriter(*loaded, analyse(loaded->project)).run();
}

} // namespace branchline::importing
