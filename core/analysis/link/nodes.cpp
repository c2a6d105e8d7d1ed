#include "core/analysis/link/nodes.h"

#include "core/story/lookup.h"
#include "core/text/messages.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>

namespace branchline::link {

Nodes::Nodes(Context &context) : m_context(context), m_story(context.story)
{
    std::map<std::string, FileId> byCaselessName;
    for (const FileId file : context.scriptFiles) {
        const SourceFile &source = context.snapshot.project.files[file];
        if (!source.dialect->traits().isDialogue)
            continue;
        declareConversation(file);
        const std::string_view name = m_story.conversations.back().name;
        const auto [twin, isNew] = byCaselessName.try_emplace(toQString(name).toCaseFolded().toStdString(), file);
        if (!isNew) {
            context.report(msg::kDuplicateConversation, Location{file},
                           {std::string(name), context.snapshot.project.files[twin->second].path});
        }
    }
}

void Nodes::declareConversation(FileId file)
{
    const Script &script = m_context.snapshot.scripts[file];
    const ConversationId id = sizeOf(m_story.conversations);
    // A Mac may store an accent apart from its letter, and the file keeps that name wherever it is copied.
    const std::string_view name =
        m_context.keep(toQString(conversationName(m_context.snapshot.project.files[file].path))
                           .normalized(QString::NormalizationForm_C)
                           .toStdString());
    m_story.conversations.push_back({name, file, {sizeOf(m_story.nodes), 0}});
    m_context.conversationOfFile[file] = id;
    m_conversations.add(name, id);
    m_nodes.emplace_back().reserve(script.nodes.size());

    std::vector<Diagnostic> problems;
    const Index start = script.dialect->findStart(script, problems);
    m_context.enter(file);
    for (Diagnostic &problem : problems)
        m_context.report(std::move(problem));

    for (Index index = 0; index < script.nodes.size(); ++index) {
        if (index == start)
            m_story.conversations[id].start = sizeOf(m_story.nodes);
        if (index == start || !script.nodes[index].parsed->header.empty())
            declareNode(id, index);
    }
    Span &nodes = m_story.conversations[id].nodes;
    nodes = spanSince(nodes.first, m_story.nodes);
}

void Nodes::declareNode(ConversationId conversation, Index syntaxNode)
{
    m_context.enter(m_story.conversations[conversation].file, syntaxNode);
    const ParsedNode &parsed = m_context.node();
    const std::string_view name = parsed.header.empty() ? "(start)" : m_context.text(parsed.name);
    const NodeId id = append(m_story.nodes, {.name = name,
                                             .conversation = conversation,
                                             .range = m_context.inFile({0, parsed.size}),
                                             .nameRange = m_context.inFile(parsed.name),
                                             .syntax = syntaxNode});
    if (!parsed.name.empty())
        m_context.mention(Mention::Kind::Node, Mention::Role::Declaration, id, parsed.name);
    if (!parsed.isMisnamed && m_nodes[conversation].add(name, id))
        return;
    m_excused.push_back(id);
    if (!parsed.isMisnamed)
        m_context.report(msg::kDuplicateNode, parsed.name, {std::string(name), m_context.nodeWord(m_context.file())});
}

bool Nodes::hasHere(std::string_view name) const
{
    return m_nodes[m_context.conversation()].exact(name) != kNone;
}

Index Nodes::resolve(NameTable &table, std::string_view name, Range range, bool isInStatement)
{
    Index id = table.exact(name);
    if (id == kNone && isInStatement)
        id = table.exact(narrowed(name));
    if (const auto inexact = id == kNone ? table.find(name) : std::nullopt) {
        m_context.checkSpelling(name, inexact->name, range);
        id = inexact->id;
    }
    return id;
}

Nodes::Found Nodes::find(std::string_view target, Range range, bool isInStatement)
{
    ConversationId conversation = m_context.conversation();
    // A node may have `::` in its own name.
    if (const NodeId local = conversation == kNone ? kNone : m_nodes[conversation].exact(target); local != kNone) {
        m_context.mention(Mention::Kind::Node, Mention::Role::Use, local, range);
        return {local};
    }

    // Escapes make a quoted target differ from its source.
    const auto rangeOf = [&](Range part) { return target.size() == range.size() ? part.shifted(range.begin) : range; };
    const Target parts = splitTarget(target, {0, sizeOf(target)});
    if (parts.conversation) {
        const std::string_view name = parts.conversation->in(target);
        conversation = resolve(m_conversations, name, rangeOf(*parts.conversation), isInStatement);
        if (conversation == kNone)
            return {.problem = unknownConversation(name, rangeOf(*parts.conversation))};
        m_context.mention(Mention::Kind::Conversation, Mention::Role::Use, conversation, rangeOf(*parts.conversation));
        // A conversation without a start has its own error.
        if (parts.node.empty())
            return {m_story.conversations[conversation].start};
    }
    if (conversation == kNone)
        return {.problem = unknownConversation(target, range)};
    Found found = findIn(conversation, parts.node.in(target), rangeOf(parts.node), isInStatement);
    if (!parts.conversation && found.problem && found.problem->message == &msg::kUnknownNode) {
        if (const auto elsewhere = findElsewhere(target))
            return {kNone, elsewhere->id,
                    suggesting(msg::kUnknownNode, msg::kUnknownNodeNear, range, found.problem->arguments, elsewhere)};
    }
    return found;
}

std::optional<NameTable::Entry> Nodes::findElsewhere(std::string_view name)
{
    const auto in = [&](ConversationId conversation, std::string_view node) {
        return m_context.keep(std::string(m_story.conversations[conversation].name).append("::").append(node));
    };
    if (const auto file = m_conversations.find(conversationName(name)); file && file->id != m_context.conversation())
        return NameTable::Entry{in(file->id, {}), m_story.conversations[file->id].start};
    if (m_allNodes.empty()) {
        m_allNodes.reserve(m_story.nodes.size());
        for (NodeId node = 0; node < m_story.nodes.size(); ++node)
            m_allNodes.add(m_story.nodes[node].name, node);
    }
    const NodeId node = m_allNodes.exact(name);
    return node == kNone ? std::nullopt
                         : std::optional(NameTable::Entry{in(m_story.nodes[node].conversation, name), node});
}

Nodes::Found Nodes::findIn(ConversationId conversation, std::string_view name, Range range, bool isInStatement)
{
    if (const NodeId node = resolve(m_nodes[conversation], name, range, isInStatement); node != kNone) {
        m_context.mention(Mention::Kind::Node, Mention::Role::Use, node, range);
        return {node};
    }
    const bool meansEnd = isWord(name, "end") || isWord(name, "done");
    // The name may be right, and followed by a comment or a guard that cannot stand there.
    auto near = m_nodes[conversation].find(name.substr(0, std::min(name.find("//"), name.find(" #"))));
    if (!near && !meansEnd)
        near = m_nodes[conversation].nearest(name);
    const std::string word = m_context.nodeWord(m_story.conversations[conversation].file);
    return {kNone, near ? near->id : kNone,
            suggesting(meansEnd ? msg::kUnknownEnd : msg::kUnknownNode, msg::kUnknownNodeNear, range,
                       {std::string(name), word}, near)};
}

Diagnostic Nodes::unknownConversation(std::string_view name, Range range)
{
    auto near = m_conversations.find(conversationName(name));
    if (!near)
        near = m_conversations.nearest(name);
    const Message &plain = m_context.snapshot.project.standsAlone ? msg::kFileStandsAlone : msg::kUnknownFile;
    return suggesting(plain, msg::kUnknownFileNear, range, {std::string(name)}, near);
}

void Nodes::settleStarts()
{
    const auto hasStep = [&](const Conversation &conversation) {
        return std::ranges::any_of(conversation.nodes.in(m_story.nodes),
                                   [](const Node &node) { return !node.steps.empty(); });
    };
    const auto first = std::ranges::find_if(m_story.conversations, hasStep);
    if (!m_story.conversations.empty())
        m_story.start =
            first == m_story.conversations.end() ? 0 : static_cast<Index>(first - m_story.conversations.begin());

    const Project &project = m_context.snapshot.project;
    if (const FileId file = project.fileAt(kSettingsFileName); file != kNone)
        readProjectFile(file);
    if (const FileId file = project.fileAt(project.startFile);
        file != kNone && m_context.conversationOfFile[file] != kNone)
        m_story.start = m_context.conversationOfFile[file];
}

void Nodes::readProjectFile(FileId file)
{
    m_context.enter(file);
    const auto reportBad = [&](const Diagnostic &cause) {
        m_context.report(msg::kBadReference, cause.range, {cause.text().toStdString()}).replacement = cause.replacement;
    };
    const auto findConversation = [&](const Settings::Name &name) {
        const ConversationId found = resolve(m_conversations, name.text, name.range, false);
        if (found == kNone)
            reportBad(unknownConversation(name.text, name.range));
        else
            m_context.mention(Mention::Kind::Conversation, Mention::Role::Use, found, name.range);
        return found;
    };

    const Settings &settings = m_context.snapshot.settings;
    if (const ConversationId start = settings.start ? findConversation(*settings.start) : kNone; start != kNone)
        m_story.start = start;
    for (const Settings::Name &entry : settings.entries) {
        // An entry without `::` is a node of the first conversation, or else a conversation.
        const bool isBare = !splitTarget(entry.text, {0, sizeOf(entry.text)}).conversation;
        Found found;
        if (isBare && m_story.start != kNone &&
            (m_nodes[m_story.start].find(entry.text) || !m_conversations.find(entry.text)))
            found = findIn(m_story.start, entry.text, entry.range, false);
        else if (!isBare)
            found = find(entry.text, entry.range, false);
        else if (const ConversationId conversation = findConversation(entry); conversation != kNone)
            found.node = m_story.conversations[conversation].start;
        if (found.problem)
            reportBad(*found.problem);
        if (found.node != kNone)
            m_story.entries.push_back(found.node);
        else if (found.guess != kNone)
            excuse(found.guess);
    }
}

} // namespace branchline::link
