#include "core/editing/rename.h"

#include "core/editing/json_edit.h"
#include "core/editing/story_comparison.h"
#include "core/languages/notation.h"
#include "core/layout/map/arrangement.h"
#include "core/storage/encoding.h"
#include "core/storage/overrides.h"
#include "core/story/lookup.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <QCoreApplication>

#include <algorithm>

namespace branchline {
namespace {

using Kind = Mention::Kind;

struct Rename {
    Q_DECLARE_TR_FUNCTIONS(Rename)
};

/// In branchline.json, or in `visits("…")`.
bool isQuoted(const Snapshot &snapshot, Location location)
{
    const Script &script = snapshot.scripts[location.file];
    if (!script.dialect)
        return true;
    const Script::PlacedNode &node = script.nodes[script.nodeAt(location.range.begin)];
    return std::ranges::any_of(node.parsed->strings, [&](const ParsedNode::String &string) {
        return string.range.contains(location.range.begin - node.offset);
    });
}

TextEdit respelt(const Snapshot &snapshot, const Mention &mention, std::string_view name)
{
    TextEdit edit{mention.location.range, std::string(name)};
    if (mention.kind > Kind::Node || !isQuoted(snapshot, mention.location))
        return edit;
    edit.text = toQString(name).replace(u'\\', "\\\\").replace(u'"', "\\\"").toStdString();
    // The mentions in a string with escapes each cover all of it.
    const Target parts = splitTarget(snapshot.textOf(mention.location.file), edit.range);
    const bool hasOwnColons = nameOf(snapshot.story, Symbol::of(mention)).find("::") != std::string_view::npos;
    if (parts.conversation && !hasOwnColons)
        edit.range = mention.kind == Kind::Node ? parts.node : *parts.conversation;
    return edit;
}

ProjectEdit respellAll(const Snapshot &snapshot, Symbol symbol, std::string_view name)
{
    ProjectEdit edit;
    for (const Mention &mention : referencesTo(snapshot, symbol)) {
        if (mention.kind != symbol.kind)
            continue;
        const std::string &path = snapshot.project.files[mention.location.file].path;
        if (edit.files.empty() || edit.files.back().path != path)
            edit.files.push_back({path});
        edit.files.back().edits.push_back(respelt(snapshot, mention, name));
    }
    return edit;
}

FileEdit &entryFor(ProjectEdit &edit, std::string_view path)
{
    const auto found = std::ranges::find(edit.files, path, &FileEdit::path);
    return found != edit.files.end() ? *found : edit.files.emplace_back(FileEdit{std::string(path)});
}

SnapshotPtr tryOut(const Snapshot &snapshot, const ProjectEdit &edit)
{
    Project project = snapshot.project;
    for (const FileEdit &change : edit.files) {
        SourceFile &file = project.files[snapshot.project.fileAt(change.path)];
        if (!change.edits.empty())
            file.text = shareText(applyEdits(*file.text, change.edits));
        if (change.kind == FileEdit::Kind::Rename)
            file.path = change.newPath;
    }
    return analyse(std::move(project), {.previous = SnapshotPtr(SnapshotPtr(), &snapshot)});
}

Result<Done> checkPlaysTheSame(const Snapshot &before, const Snapshot &after, Symbol symbol, std::string_view name)
{
    const std::optional<Location> change = firstChange(before, after, symbol, name);
    if (!change)
        return Done{};
    const std::string_view text = before.textOf(change->file);
    const Range line{lineStart(text, change->range.begin), lineEnd(text, change->range.begin)};
    constexpr qsizetype longestQuote = 80;
    return Error{
        Rename::tr("With the name “%1”, %2 would no longer mean what it does: “%3”. Choose another name.")
            .arg(toQString(name), placeOf(before, *change), toQString(trimmed(line.in(text))).left(longestQuote))};
}

/// The others of its kind that it could be mistaken for.
Span rivalsOf(const Story &story, Symbol symbol)
{
    switch (symbol.kind) {
    case Kind::Conversation:
        return spanSince(0, story.conversations);
    case Kind::Node:
        return story.conversations[story.nodes[symbol.id].conversation].nodes;
    case Kind::Variable:
        return spanSince(0, story.variables);
    case Kind::Character:
        return spanSince(0, story.characters);
    case Kind::Move:
        break;
    }
    return spanSince(0, story.moves);
}

Result<Done> checkIsFree(const Snapshot &snapshot, Symbol symbol, std::string_view name)
{
    const std::string wanted = folded(name);
    for (const Index id : rivalsOf(snapshot.story, symbol)) {
        const std::string_view taken = nameOf(snapshot.story, {symbol.kind, id});
        if (id != symbol.id && folded(taken) == wanted)
            return Error{
                Rename::tr("There already is a %1 named “%2”.").arg(kindOf(snapshot, symbol), toQString(taken))};
    }
    return Done{};
}

Result<Done> checkForm(const Snapshot &snapshot, Symbol symbol, std::string_view name)
{
    if (name.empty() || std::ranges::any_of(name, isLineEnd))
        return Error{Rename::tr("A name is one line of text, and cannot be empty.")};
    if (symbol.kind == Kind::Variable) {
        if (symbol.id < builtin::kCount) {
            return Error{Rename::tr("“%1” is built into every story, so it keeps its name.")
                             .arg(toQString(nameOf(snapshot.story, symbol)))};
        }
        const QList<uint> characters = toQString(name).toUcs4();
        if (!std::ranges::all_of(characters, isNameCharacter) || QChar::isDigit(characters.front()))
            return Error{Rename::tr("A variable's name begins with a letter, and has only letters, digits, _ and .")};
    }
    if (symbol.kind != Kind::Node)
        return Done{};
    if (snapshot.story.nodes[symbol.id].nameRange.empty())
        return Error{Rename::tr("These lines have no name to change. Put a header above them first.")};
    const Notation *notation = snapshot.scripts[snapshot.story.fileOf(symbol.id)].dialect->notation();
    return notation ? notation->checkName(name, snapshot.settings.syntax) : Done{};
}

/// Where play starts when the settings do not say: at the first conversation by name that has a step.
FileId defaultStart(const Story &story)
{
    const auto first = std::ranges::find_if(story.conversations, [&](const Conversation &conversation) {
        return std::ranges::any_of(conversation.nodes.in(story.nodes),
                                   [](const Node &node) { return !node.steps.empty(); });
    });
    return first == story.conversations.end() ? kNone : first->file;
}

/// On top of what `edit` does to the project file already.
Result<Done> addSetting(const Snapshot &snapshot, const std::vector<std::string> &keys, std::string_view value,
                        ProjectEdit &edit)
{
    const FileId file = snapshot.project.fileAt(kSettingsFileName);
    const std::string_view old = file == kNone ? "" : snapshot.textOf(file);
    FileEdit &settings = entryFor(edit, kSettingsFileName);
    const std::string followed = applyEdits(old, settings.edits);
    const Result<std::string> json =
        withMember(trimmed(followed).empty() ? emptySettings() : followed, keys, toQString(value));
    if (!json)
        return json.error();
    settings.edits = {difference(old, *json)};
    return Done{};
}

Result<Done> keepStart(const Snapshot &before, const Snapshot &after, ProjectEdit &edit)
{
    const FileId start = defaultStart(before.story);
    if (before.settings.start || start == defaultStart(after.story))
        return Done{};
    return addSetting(before, {"start"}, conversationName(after.project.files[start].path), edit);
}

/// Other overrides may match the new name than the old.
Result<Done> keepReading(const Snapshot &snapshot, const SourceFile &file, std::string_view to, ProjectEdit &edit)
{
    if (snapshot.project.standsAlone || !file.dialect)
        return Done{};
    const Settings::Override before = overrideFor(snapshot.settings, file.path);
    const Settings::Override after = overrideFor(snapshot.settings, to);
    const auto keep = [&](const char *key, std::string_view value) {
        return addSetting(snapshot, {"overrides", patternFor(to), key}, value, edit);
    };

    const auto encodingOf = [](const Settings::Override &named) {
        return named.encoding.empty() ? Encoding().name : named.encoding;
    };
    if (encodingOf(before) != encodingOf(after)) {
        if (Result<Done> kept = keep("encoding", encodingOf(before)); !kept)
            return kept;
    }

    const Dialect *byOldName = dialectForExtension(file.path);
    const Dialect *byNewName = dialectForExtension(to);
    const Dialect *wanted = byNewName && byNewName != byOldName ? byNewName : file.dialect;
    const Dialect *read = after.dialect ? after.dialect : byNewName;
    const bool staysGuessed = !read && !before.dialect && !byOldName;
    return read == wanted || staysGuessed ? Done{} : keep("dialect", wanted->traits().id);
}

} // namespace

Result<ProjectEdit> renameSymbol(const Snapshot &snapshot, Symbol symbol, std::string_view newName)
{
    const std::string name = symbol.kind == Kind::Variable ? narrowed(trimmed(newName)) : std::string(trimmed(newName));
    if (name == nameOf(snapshot.story, symbol))
        return ProjectEdit{};
    for (const auto check : {checkForm, checkIsFree}) {
        if (const Result<Done> allowed = check(snapshot, symbol, name); !allowed)
            return allowed.error();
    }
    ProjectEdit edit = respellAll(snapshot, symbol, name);
    if (const Result<Done> same = checkPlaysTheSame(snapshot, *tryOut(snapshot, edit), symbol, name); !same)
        return same.error();
    if (symbol.kind == Kind::Node)
        followNodeRename(snapshot, symbol.id, name, edit);
    return edit;
}

Result<ProjectEdit> renameFile(const Snapshot &snapshot, std::string_view from, std::string_view to)
{
    const FileId file = snapshot.project.fileAt(from);
    if (file == kNone)
        return Error{Rename::tr("There is no file named %1.").arg(toQString(from))};
    if (from == to)
        return ProjectEdit{};
    if (snapshot.project.fileAt(to) != kNone)
        return Error{Rename::tr("There already is a file named %1.").arg(toQString(to))};

    const Symbol symbol{Kind::Conversation, conversationOf(snapshot.story, file)};
    const std::string_view name = conversationName(to);
    ProjectEdit edit = respellAll(snapshot, symbol, name);
    FileEdit &move = entryFor(edit, from);
    move.kind = FileEdit::Kind::Rename;
    move.newPath = to;
    if (symbol.id != kNone) {
        if (const Result<Done> free = checkIsFree(snapshot, symbol, name); !free)
            return free.error();
        const SnapshotPtr after = tryOut(snapshot, edit);
        if (const Result<Done> same = checkPlaysTheSame(snapshot, *after, symbol, name); !same)
            return same.error();
        if (const Result<Done> kept = keepStart(snapshot, *after, edit); !kept)
            return kept.error();
    }
    if (const Result<Done> kept = keepReading(snapshot, snapshot.project.files[file], to, edit); !kept)
        return kept.error();
    followFileRename(snapshot, from, to, edit);
    return edit;
}

} // namespace branchline
