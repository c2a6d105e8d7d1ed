#include "core/editing/structure/drafting.h"
#include "core/editing/structure/edit_plan.h"
#include "core/languages/draft_text.h"
#include "core/story/lookup.h"
#include "core/text/unicode.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace branchline {
namespace {

/// Writes copies of nodes of one snapshot into a file of another, which may be the same.
class Paster
{
public:
    Paster(const Snapshot &target, FileId file, NodeId after, const Snapshot &source, const std::vector<NodeId> &nodes)
        : m_target(target),
          m_source(source),
          m_file(file),
          m_after(nodeOfFile(target.story, after, file)),
          m_conversation(conversationOf(target.story, file)),
          m_plan(target),
          m_manner(m_plan.manner(file, m_after)),
          m_drafter(source, [this](NodeId node, std::string_view written) { return nameOf(node, written); })
    {
        for (const NodeId node : nodes)
            m_names[node];
    }

    Result<Pasted> paste(const std::vector<NodeId> &order)
    {
        nameCopies();
        declareNeeds();

        std::vector<std::string> texts;
        std::vector<DraftNode> drafts;
        const Notation::Traits &traits = notationOf(m_target, m_file).traits();
        const auto isStart = [](const auto &copy) { return isWord(copy.second, "start"); };
        if (traits.needsStartName && m_target.story.conversations[m_conversation].nodes.empty() &&
            std::ranges::none_of(m_names, isStart)) {
            const DraftFlow first{DraftFlow::Kind::Jump, m_names.begin()->second};
            texts.push_back(write({notationOf(m_target, m_file).newNode(traits.startName, first)}));
        }
        for (const auto &[node, name] : m_names) {
            if (isWrittenAlike(m_source.story.fileOf(node))) {
                texts.push_back(copyOf(node));
                continue;
            }
            drafts.push_back(m_drafter.node(node, extentOf(m_source, node)));
            drafts.back().name = name;
        }
        if (!drafts.empty())
            texts.push_back(write(std::move(drafts)));

        std::string all;
        for (const std::string &text : texts)
            all.append(all.empty() ? "" : gapBetweenNodes(all, m_manner)).append(text);
        m_plan.addText(m_file, all, m_after);
        auto edit = m_plan.finish();
        if (!edit)
            return edit.error();

        Pasted pasted{std::move(*edit), {}, m_drafter.takeDifferences()};
        for (const NodeId node : order)
            pasted.names.push_back(m_names[node]);
        noteLostOffers(pasted.differences);
        std::ranges::move(m_differences, std::back_inserter(pasted.differences));
        return pasted;
    }

private:
    void nameCopies()
    {
        const Notation &notation = notationOf(m_target, m_file);
        // The start of another file must not become this one's by its name.
        const Story &from = m_source.story;
        const Conversation &conversation = m_target.story.conversations[m_conversation];
        const bool comesHome =
            from.conversations[from.nodes[m_names.begin()->first].conversation].name == conversation.name;
        if (!comesHome && !conversation.nodes.empty() && !notation.traits().needsStartName)
            static_cast<void>(m_plan.names(m_file).claim(notation.traits().startName));
        for (auto &[node, name] : m_names) {
            const Node &original = m_source.story.nodes[node];
            const std::string title = notation.nameFrom(Gestures::tr("Opening").toStdString(), m_manner.settings);
            name = m_plan.names(m_file).take(original.nameRange.empty() ? std::string_view(title) : original.name);
        }
    }

    /// A copy for a node that is copied, and else the node of the same file and name, where there is such a file.
    std::string nameOf(NodeId node, std::string_view written)
    {
        if (const auto copy = m_names.find(node); copy != m_names.end())
            return copy->second;
        const Node &original = m_source.story.nodes[node];
        const std::string_view home = m_source.story.conversations[original.conversation].name;
        if (findConversation(m_target.story, home) == kNone)
            return std::string(written);
        const bool isQualified = splitTarget(written, {0, sizeOf(written)}).conversation.has_value();
        if (home == m_target.story.conversations[m_conversation].name)
            return std::string(isQualified ? original.name : written);
        return isQualified ? std::string(written) : targetName(m_source, node, kNone);
    }

    /// Whether the source's own bytes would read the same in the target.
    bool isWrittenAlike(FileId file)
    {
        const auto [known, isNew] = m_isAlike.try_emplace(file);
        if (isNew) {
            const SyntaxSettings &there = m_source.settings.syntax;
            const SyntaxSettings &here = m_manner.settings;
            known->second = m_source.scripts[file].dialect == m_target.scripts[m_file].dialect &&
                            std::tie(there.branch, there.command, there.parameter) ==
                                std::tie(here.branch, here.command, here.parameter) &&
                            mannerOf(m_source, file).endName == m_manner.endName;
        }
        return known->second;
    }

    std::string copyOf(NodeId node)
    {
        std::vector<Index> declarations;
        for (const auto &found : declarationsIn(m_source.scripts[m_source.story.fileOf(node)],
                                                m_source.story.nodes[node].syntax, extentOf(m_source, node)))
            declarations.push_back(found.first);

        std::vector<TextEdit> visits;
        m_original.revise(node, [&](Reviser &reviser) -> Result<Done> {
            reviser.rename(m_names[node]);
            for (const Reference &reference : m_drafter.referencesIn(node)) {
                TextEdit edit = m_drafter.renamed(node, reference);
                if (edit.text == m_source.textOf({m_source.story.fileOf(node), edit.range}))
                    continue;
                if (reference.item == kNone)
                    visits.push_back(std::move(edit));
                else if (auto led = reviser.lead(reference.item, {DraftFlow::Kind::Link, edit.text}); !led)
                    return led;
            }
            // A name can be declared only once.
            return declarations.empty() ? Done{} : reviser.remove(declarations);
        });
        if (m_original.hasFailed()) {
            m_plan.require(m_original.finish());
            return {};
        }
        static const QRegularExpression lineEnd("\r\n|\r|\n");
        return toQString(m_original.takeText(node, std::move(visits)))
            .replace(lineEnd, toQString(m_manner.lineEnd))
            .toStdString();
    }

    std::string write(std::vector<DraftNode> drafts)
    {
        auto written = notationOf(m_target, m_file).writeNodes(std::move(drafts), m_manner, [&](std::string_view wish) {
            return m_plan.names(m_file).take(wish);
        });
        if (!m_plan.require(written))
            return {};
        std::ranges::move(written->differences, std::back_inserter(m_differences));
        return std::move(written->text);
    }

    /// Declares the characters and variables that the copies use or declare, and that the target lacks.
    void declareNeeds()
    {
        const Story &story = m_source.story;
        std::set<std::string> needed;
        std::vector<std::string_view> speakers;
        for (const auto &[node, name] : m_names) {
            const ParsedNode &syntax = m_source.syntaxOf(node);
            const std::string_view text = m_source.textOf({story.fileOf(node), story.nodes[node].range});
            for (const Expression &expression : syntax.expressions) {
                if (expression.op == Op::Variable)
                    needed.insert(folded(expression.range.in(text)));
            }
            for (const Statement &statement : syntax.statements)
                needed.insert(folded(statement.name.in(text)));
            for (const Step &step : story.nodes[node].steps.in(story.steps)) {
                if (const Line *line = step.as<Line>(); line && line->speaker != kNone)
                    needed.insert(folded(speakers.emplace_back(story.characters[line->speaker].name)));
            }
        }
        if (&m_source != &m_target)
            declareLike(needed);
        for (const std::string_view speaker : speakers)
            m_plan.declareSpeaker(m_file, speaker);
    }

    void declareLike(const std::set<std::string> &needed)
    {
        std::set<std::string> declared;
        for (const Variable &variable : m_target.story.variables) {
            if (variable.isDeclared)
                declared.insert(folded(variable.name));
        }
        for (const Script &script : m_source.scripts) {
            for (Index node = 0; node < script.nodes.size(); ++node) {
                const auto &[offset, syntax] = script.nodes[node];
                for (auto &[item, declaration] : declarationsIn(script, node, {0, sizeOf(*script.text)})) {
                    const Statement &statement = syntax->statements[syntax->items[item].statement];
                    const std::string name = folded(statement.name.shifted(offset).in(*script.text));
                    const bool isNew = statement.keyword == Keyword::Character ? !m_manner.isCharacter(name)
                                                                               : !declared.contains(name);
                    if (isNew && needed.contains(name))
                        m_plan.declare(m_file, std::move(declaration));
                }
            }
        }
    }

    /// An option that stood in its node is only written where a list names it.
    void noteLostOffers(std::vector<Difference> &differences)
    {
        const Story &story = m_source.story;
        std::set<NodeId> listed;
        for (const auto &[node, name] : m_names) {
            for (const Reference &reference : m_drafter.referencesIn(node))
                listed.insert(reference.item == kNone ? kNone : reference.target);
        }
        for (const auto &[node, name] : m_names) {
            const std::vector<Item> &items = m_source.syntaxOf(node).items;
            if (items.empty() || items[0].kind != ItemKind::Offer || listed.contains(node) ||
                isWrittenAlike(story.fileOf(node)))
                continue;
            const Location option{story.fileOf(node), items[0].range.shifted(story.nodes[node].range.begin)};
            differences.push_back(
                {option, Gestures::tr("The option “%1” is left out: here it belongs to the node that offers it.")
                             .arg(toQString(m_source.textOf(option)).simplified())});
        }
    }

    const Snapshot &m_target;
    const Snapshot &m_source;
    FileId m_file;
    NodeId m_after;
    ConversationId m_conversation;
    EditPlan m_plan;
    /// For revising the source's bytes on their way.
    EditPlan m_original{m_source};
    const Manner &m_manner;
    Drafter m_drafter;
    /// Of the copies, by their originals and so in the order of the text.
    std::map<NodeId, std::string> m_names;
    std::map<FileId, bool> m_isAlike;
    std::vector<Difference> m_differences;
};

Result<Pasted> paste(const Snapshot &target, FileId file, NodeId after, const Snapshot &source,
                     const std::vector<NodeId> &nodes)
{
    if (const auto valid = checkFile(target, file); !valid)
        return valid.error();
    if (nodes.empty())
        return Error{Gestures::tr("There is no node to copy.")};
    for (const NodeId node : nodes) {
        if (const auto valid = checkAnchor(source, {node}); !valid)
            return valid.error();
    }
    return Paster(target, file, after, source, nodes).paste(nodes);
}

} // namespace

std::string textOf(const Clipping &clipping)
{
    std::string text;
    for (const NodeId node : std::set(clipping.nodes.begin(), clipping.nodes.end())) {
        text.append(text.empty() ? "" : "\n");
        text.append(clipping.snapshot->textOf(
            {clipping.snapshot->story.fileOf(node), extentOf(*clipping.snapshot, node)})) += '\n';
    }
    return text;
}

Clipping clippingOf(std::string text, const SyntaxSettings &settings)
{
    const Dialect *dialect = dialectForContent(text, settings);
    const auto pair = [](const TokenPair &tokens) {
        return QJsonArray{toQString(tokens.open), toQString(tokens.close)};
    };
    const QJsonObject tokens{{"branch", pair(settings.branch)},
                             {"command", pair(settings.command)},
                             {"parameter", pair(settings.parameter)}};

    // No file of a project has a name that begins with a dot, so links that leave the text stay as they are.
    Project project;
    project.files.push_back(
        {".clipboard." + std::string(dialect->traits().extension), shareText(std::move(text)), dialect});
    project.files.push_back({std::string(kSettingsFileName),
                             shareText(QJsonDocument(QJsonObject{{"tokens", tokens}}).toJson().toStdString())});
    Clipping clipping{analyse(std::move(project))};
    for (NodeId node = 0; node < clipping.snapshot->story.nodes.size(); ++node) {
        if (!extentOf(*clipping.snapshot, node).empty())
            clipping.nodes.push_back(node);
    }
    return clipping;
}

Result<Pasted> pasteNodes(const Snapshot &snapshot, const Clipping &clipping, FileId file, NodeId after)
{
    return paste(snapshot, file, after, clipping.snapshot ? *clipping.snapshot : snapshot, clipping.nodes);
}

Result<Pasted> duplicateNodes(const Snapshot &snapshot, const std::vector<NodeId> &nodes)
{
    const NodeId last = nodes.empty() ? kNone : std::ranges::max(nodes);
    if (const auto valid = checkAnchor(snapshot, {last}); !valid)
        return valid.error();
    return paste(snapshot, snapshot.story.fileOf(last), last, snapshot, nodes);
}

} // namespace branchline
