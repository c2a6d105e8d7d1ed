#pragma once

#include "core/exchange/import/import.h"
#include "core/exchange/import/names.h"
#include "core/languages/draft_text.h"
#include "core/layout/map/arrangement.h"

#include <QPointF>

#include <deque>
#include <map>

/// What every importer fills: drafts of scopes, with all that goes into the side files and the report.
namespace branchline::importing {

/// Deeper blocks than this are left as comments, so that what an import adds still fits the limit of a script.
inline constexpr int kDeepestBlock = 60;

/// Where something stands in the source. It is a Location whose range begins at the number of the line.
[[nodiscard]] constexpr Location originAt(FileId file, Index line)
{
    return {file, {line, line}};
}

/// Where a location begins, as one number that keeps their order.
using Spot = std::uint64_t;
[[nodiscard]] constexpr Spot spotOf(Location location)
{
    return Spot{location.file} << 32 | location.range.begin;
}

[[nodiscard]] const Dialect &targetDialect();

/// Steps as they are added, and the comments that wait for the next one.
struct Block {
    std::vector<DraftStep> steps;
    std::vector<std::string> comments;

    /// Takes any text, of any number of lines.
    void comment(std::string_view text);
    void leaveEmptyLine();
    [[nodiscard]] bool empty() const { return steps.empty() && comments.empty(); }
    [[nodiscard]] DraftArm asArm(DraftGuard guard = {}) &&;
};

using SceneId = Index;

/// A node or passage on its way to being a scope. In its draft a jump forgets every way back, a called scene comes
/// back at its end, and a target is a Scene::address.
struct Scene {
    SceneId id = kNone;
    DraftNode draft;
    Index script = 0;
    std::string address;
    Location origin;
    /// The scene that it is written behind; at first itself.
    SceneId follows = kNone;
    /// In the graph's own units.
    std::optional<QPointF> position;
    CardMarks marks;
    /// The game starts it, if nothing else leads to it.
    bool mayBeEntry = false;
    /// All that it says stands elsewhere too, so it is written only if something names it.
    bool isSpare = false;
    bool isNamed = false;
};

struct PendingNote {
    ImportNote note;
    SceneId scene = kNone;
    Location origin;
};

class Manuscript
{
public:
    struct Script {
        std::string conversation;
        UniqueNames names;
        /// It is moved to the top.
        SceneId start = kNone;
        /// These two stand above the first scope.
        std::string title;
        Block preamble;
    };

    explicit Manuscript(std::span<const ForeignFile> files) : m_files(files) {}

    Index addScript(std::string_view wish);
    /// Links find it by `title`, among the scenes of the same `story`.
    SceneId addScene(Index script, std::string_view title, Location origin, Index story = 0);
    /// One that no link of the source names, to stand behind the current one.
    SceneId addHelperScene(std::string_view wish);
    void fill(SceneId scene, Block block);
    /// Keeps a text that is no story beside the scripts, and gives its path.
    std::string addOtherFile(std::string_view wish, std::string_view extension, std::string_view text);

    /// Says what the next calls are about.
    void enter(SceneId scene, Index story = 0);
    void at(Location origin, std::string_view source);
    [[nodiscard]] SceneId current() const { return m_scene; }
    [[nodiscard]] Location origin() const { return m_origin; }

    /// kNone if there is none. One of the current script wins.
    [[nodiscard]] SceneId find(std::string_view title) const;
    /// Those that begin with `prefix`, but at most one more than `most`.
    [[nodiscard]] std::vector<std::string> titlesFrom(std::string_view prefix, std::size_t most) const;
    /// How the current script names a scene.
    std::string reference(SceneId scene);

    void add(Block &block, decltype(DraftStep::what) what);
    /// A missing target gets an empty scene, and a note.
    void addFlow(Block &block, DraftFlow::Kind kind, std::string_view title);
    void addFlow(Block &block, DraftFlow::Kind kind, SceneId target);
    /// For the game, even if its first word is one of ours.
    void addCommand(Block &block, const Segments &words);

    void note(ImportNote::Kind kind, QString message);
    /// A note that has its place in the script too: a TODO comment with the source, waiting for the next step.
    void todo(QString message);
    /// Moves the waiting TODO comments to `block`.
    void placeTodos(Block &block);

    std::vector<Script> scripts;
    std::deque<Scene> scenes;
    Index startScript = 0;
    /// Whole `character` and `var` statements for the top of the start script.
    std::vector<std::string> declarations;
    /// By the origin of a line or an option. They are views of the source.
    std::unordered_map<Spot, std::string_view> lineIds;
    std::vector<PendingNote> notes;
    FolderContent otherFiles;

private:
    SceneId addNamed(Index script, std::string_view wish, Location origin);

    std::span<const ForeignFile> m_files;
    UniqueNames m_paths;
    /// By story and title, then by script.
    std::map<std::pair<Index, std::string>, std::map<Index, SceneId>> m_titles;
    SceneId m_scene = kNone;
    Index m_story = 0;
    Location m_origin;
    std::string_view m_source;
    /// Where the source of the last TODO began, so that one mistake is quoted once.
    const char *m_quoted = nullptr;
    Block m_todos;
};

/// Writes the project.
Result<ImportedStory> assemble(Manuscript &manuscript, QString format);

} // namespace branchline::importing
