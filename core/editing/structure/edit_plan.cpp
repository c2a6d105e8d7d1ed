#include "core/editing/structure/edit_plan.h"

#include "core/languages/draft_text.h"
#include "core/languages/line_edits.h"
#include "core/story/lookup.h"
#include "core/text/lines.h"
#include "core/text/name_table.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace branchline {
namespace {

/// Adds `later`, which is an edit of `result`, to the sorted edits that made `result`.
void compose(std::vector<TextEdit> &edits, std::string_view result, const TextEdit &later)
{
    std::vector<TextEdit> kept;
    Range merged = later.range;
    // Differences of sizes wrap around, and come right when they are added up.
    Offset growth = 0;
    Offset growthBefore = 0;
    Offset growthUpToEnd = 0;
    for (TextEdit &edit : edits) {
        const Range made = Range{0, sizeOf(edit.text)}.shifted(edit.range.begin + growth);
        growth += made.size() - edit.range.size();
        growthBefore = made.end < later.range.begin ? growth : growthBefore;
        growthUpToEnd = made.begin <= later.range.end ? growth : growthUpToEnd;
        if (made.end < later.range.begin || made.begin > later.range.end)
            kept.push_back(std::move(edit));
        else
            merged = {std::min(merged.begin, made.begin), std::max(merged.end, made.end)};
    }
    kept.push_back({{merged.begin - growthBefore, merged.end - growthUpToEnd},
                    std::string(Range{merged.begin, later.range.begin}.in(result))
                        .append(later.text)
                        .append(Range{later.range.end, merged.end}.in(result))});
    edits = std::move(kept);
    std::ranges::stable_sort(edits, {}, &TextEdit::range);
}

/// Sorted, and without those that change nothing.
std::vector<TextEdit> editsOf(Revision revision, std::string_view text)
{
    std::vector<TextEdit> edits = std::move(revision.edits);
    std::ranges::move(removeRanges(text, std::move(revision.cuts)), std::back_inserter(edits));
    std::erase_if(edits, [&](const TextEdit &edit) { return edit.range.in(text) == edit.text; });
    std::ranges::stable_sort(edits, {}, &TextEdit::range);
    // Blank lines that go may hold the place of an insertion.
    for (std::size_t at = 1; at < edits.size(); ++at) {
        const Offset end = edits[at - 1].range.end;
        edits[at].range = {std::max(edits[at].range.begin, end), std::max(edits[at].range.end, end)};
    }
    return edits;
}

} // namespace

Manner mannerOf(const Snapshot &snapshot, FileId file, NodeId near)
{
    const Story &story = snapshot.story;
    Manner manner = notationOf(snapshot, file)
                        .mannerOf(snapshot.scripts[file], snapshot.settings.syntax,
                                  near == kNone ? kNone : story.nodes[near].syntax);

    const auto characters = std::make_shared<NameTable>();
    for (const Character &character : story.characters) {
        if (character.isDeclared())
            characters->add(character.name, 0);
    }
    const auto variables = std::make_shared<NameTable>();
    for (VariableId id = 0; id < story.variables.size(); ++id) {
        if (id < builtin::kCount || story.variables[id].isDeclared || story.variables[id].isWritten)
            variables->add(story.variables[id].name, 0);
    }
    manner.isCharacter = [characters](std::string_view name) { return characters->find(name).has_value(); };
    manner.isVariable = [variables](std::string_view name) { return variables->find(name).has_value(); };
    return manner;
}

Range extentOf(const Snapshot &snapshot, NodeId node)
{
    return extentOf(snapshot.scripts[snapshot.story.fileOf(node)], snapshot.story.nodes[node].syntax);
}

Result<Done> checkFile(const Snapshot &snapshot, FileId file)
{
    if (file >= snapshot.project.files.size() || conversationOf(snapshot.story, file) == kNone)
        return Error{Gestures::tr("Only a dialogue file has nodes.")};
    if (const auto &problem = snapshot.project.files[file].readProblem)
        return Error{problem->text()};
    return Done{};
}

Result<Done> checkAnchor(const Snapshot &snapshot, Anchor anchor)
{
    const Story &story = snapshot.story;
    if (anchor.node >= story.nodes.size() ||
        (anchor.step != kNone && !story.nodes[anchor.node].steps.contains(anchor.step)) ||
        (anchor.arm != kNone && forkOf(story, anchor.node, anchor.arm) == kNone))
        return Error{Gestures::tr("That is no longer in the text.")};
    return checkFile(snapshot, story.fileOf(anchor.node));
}

Result<TextEdit> declareAll(const SharedText &text, const Script &like, std::span<const std::string> declarations,
                            const Manner &manner)
{
    // The first may have to make the place where the others go.
    Script script = parseScript(*like.dialect, text, manner.settings, &like);
    SharedText result = text;
    for (const auto batch : {declarations.first(1), declarations.subspan(1)}) {
        if (batch.empty())
            break;
        script = parseScript(*like.dialect, result, manner.settings, &script);
        std::vector<TextEdit> edits;
        for (const std::string &declaration : batch) {
            auto edit = like.dialect->notation()->declare(script, declaration, manner);
            if (!edit || declarations.size() == 1)
                return edit;
            edits.push_back(*edit);
        }
        result = shareText(applyEdits(*result, editsOf({std::move(edits)}, *result)));
    }
    return difference(*text, *result);
}

const Manner &EditPlan::manner(FileId file, NodeId near)
{
    std::optional<Manner> &manner = m_files[file].manner;
    if (!manner) {
        manner = mannerOf(m_snapshot, file, near);
        manner->isCharacter = [this, isOld = std::move(manner->isCharacter)](std::string_view name) {
            return isOld(name) || m_newCharacters.contains(folded(name));
        };
    }
    return *manner;
}

NodeNames &EditPlan::names(FileId file)
{
    std::optional<NodeNames> &names = m_files[file].names;
    return names ? *names : names.emplace(m_snapshot, file);
}

void EditPlan::revise(NodeId node, const std::function<Result<Done>(Reviser &)> &change)
{
    const FileId file = m_snapshot.story.fileOf(node);
    if (!require(checkFile(m_snapshot, file)))
        return;
    std::unique_ptr<Reviser> &reviser = m_revisers[node];
    if (!reviser)
        reviser = notationOf(m_snapshot, file)
                      .revise(m_snapshot.scripts[file], m_snapshot.story.nodes[node].syntax, manner(file, node));
    if (require(reviser->check()))
        require(change(*reviser));
}

std::vector<Difference> EditPlan::addNodes(FileId file, std::vector<DraftNode> nodes, NodeId after)
{
    auto written =
        notationOf(m_snapshot, file).writeNodes(std::move(nodes), manner(file, after), [&](std::string_view wish) {
            return names(file).take(wish);
        });
    if (!require(written))
        return {};
    addText(file, written->text, after);
    return std::move(written->differences);
}

void EditPlan::addText(FileId file, std::string_view nodes, NodeId after)
{
    const Index index = after == kNone ? kNone : m_snapshot.story.nodes[after].syntax;
    put(file, appendNodes(m_snapshot.scripts[file], index, nodes, manner(file, after)));
}

void EditPlan::declare(FileId file, std::string declaration)
{
    if (constexpr std::string_view word = "character "; declaration.starts_with(word))
        m_newCharacters.insert(folded(declaration.substr(word.size(), declaration.find('=') - word.size())));
    m_files[file].declarations.push_back(std::move(declaration));
}

void EditPlan::declareSpeaker(FileId file, std::string_view speaker)
{
    if (speaker.empty() || !notationOf(m_snapshot, file).traits().needsCharacters ||
        isDeclaredSpeaker(speaker, manner(file)))
        return;
    if (narrowed(withoutDirection(speaker)).find('=') != std::string::npos)
        return fail(Gestures::tr("A character's name cannot hold “=”."));
    declare(file, "character " + std::string(withoutDirection(speaker)));
}

std::string EditPlan::takeText(NodeId node, std::vector<TextEdit> more)
{
    Revision revision{std::move(more)};
    if (const auto reviser = m_revisers.extract(node))
        reviser.mapped()->addTo(revision);

    const std::string_view text = m_snapshot.textOf(m_snapshot.story.fileOf(node));
    Range lines = extentOf(m_snapshot, node);
    lines = {beginsLine(text, lines.begin) ? lineStart(text, lines.begin) : lines.begin,
             endsLine(text, lines.end) ? lineEnd(text, lines.end) : lines.end};
    for (TextEdit &edit : revision.edits)
        edit.range = edit.range.shifted(0 - lines.begin);
    for (Range &cut : revision.cuts)
        cut = cut.shifted(0 - lines.begin);
    std::erase_if(revision.cuts, [&](Range cut) { return cut.end > lines.size(); });
    std::erase_if(revision.edits, [&](const TextEdit &edit) { return edit.range.end > lines.size(); });
    return applyEdits(lines.in(text), editsOf(std::move(revision), lines.in(text)));
}

Result<ProjectEdit> EditPlan::finish()
{
    if (m_error)
        return *m_error;
    // What is added to the end of a node comes before the nodes that are added behind it.
    std::map<FileId, Revision> revisions = std::move(m_firsts);
    for (const auto &[node, reviser] : m_revisers)
        reviser->addTo(revisions[m_snapshot.story.fileOf(node)]);

    ProjectEdit result;
    for (auto &[id, file] : m_files) {
        Revision &revision = revisions[id];
        std::ranges::move(file.revision.edits, std::back_inserter(revision.edits));
        std::ranges::copy(file.revision.cuts, std::back_inserter(revision.cuts));
        std::vector<TextEdit> edits = editsOf(std::move(revision), m_snapshot.textOf(id));
        if (!file.declarations.empty()) {
            const SharedText changed = shareText(applyEdits(m_snapshot.textOf(id), edits));
            const auto declared = declareAll(changed, m_snapshot.scripts[id], file.declarations, manner(id));
            if (!declared)
                return declared.error();
            compose(edits, *changed, *declared);
        }
        if (!edits.empty())
            result.files.push_back({m_snapshot.project.files[id].path, std::move(edits)});
    }
    return result;
}

} // namespace branchline
