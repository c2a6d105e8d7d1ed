#include "core/exchange/import/script_writer.h"

#include "core/exchange/import/flow_settling.h"
#include "core/text/limits.h"
#include "core/text/parallel.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <set>
#include <utility>

namespace branchline::importing {
namespace {

std::string_view declaredName(std::string_view declaration)
{
    const std::string_view name = declaration.substr(declaration.find(' ') + 1);
    return name.substr(0, name.find(" = "));
}

class ScriptWriter
{
public:
    explicit ScriptWriter(Manuscript &manuscript)
        : m_manuscript(manuscript), m_notation(*targetDialect().notation()), m_order(manuscript.scripts.size())
    {
        m_manner.indent = "\t";
        m_manner.isCharacter = [this](std::string_view name) { return m_characters.contains(folded(name)); };
        m_manner.isVariable = [this](std::string_view name) { return m_variables.contains(folded(name)); };
    }

    Result<std::vector<WrittenScript>> run()
    {
        orderScenes();
        gatherNames();
        std::vector<WrittenScript> scripts;
        for (Index script = 0; script < m_order.size(); ++script) {
            std::string path =
                m_manuscript.scripts[script].conversation + '.' + std::string(targetDialect().traits().extension);
            auto text = writeScript(script);
            if (!text)
                return text.error();
            if (text->size() > limits::kFileBytes)
                return Error{Import::tr("%1 would be larger than a script may be.").arg(toQString(path))};
            scripts.push_back({std::move(path), std::move(*text), std::move(m_order[script])});
        }
        return scripts;
    }

private:
    void orderScenes()
    {
        for (const Scene &scene : m_manuscript.scenes) {
            const Scene &leader = m_manuscript.scenes[scene.follows];
            if (!leader.isSpare || leader.isNamed || (&scene != &leader && scene.isNamed))
                m_order[scene.script].push_back(&scene);
        }
        for (Index script = 0; script < m_order.size(); ++script) {
            const SceneId start = m_manuscript.scripts[script].start;
            std::ranges::stable_sort(m_order[script], {}, [&](const Scene *scene) {
                return std::pair(scene->follows != start, scene->follows);
            });
        }
    }

    void gatherNames()
    {
        const auto gather = [&](const DraftStep &step) {
            if (isDeclaration(step))
                m_variables.insert(folded(declaredName(step.as<DraftStatement>()->source)));
        };
        for (const Scene &scene : m_manuscript.scenes)
            forEachStep(scene.draft.steps, gather);
        for (const Manuscript::Script &script : m_manuscript.scripts)
            forEachStep(script.preamble.steps, gather);
        for (const std::string &declaration : m_manuscript.declarations)
            (declaration.starts_with("character") ? m_characters : m_variables)
                .insert(folded(declaredName(declaration)));
    }

    DraftNode preambleOf(Index index)
    {
        Manuscript::Script &script = m_manuscript.scripts[index];
        Block top;
        top.comment(script.title);
        std::ranges::move(script.preamble.comments, std::back_inserter(top.comments));
        top.leaveEmptyLine();
        for (const std::string &declaration :
             index == m_manuscript.startScript ? std::span(m_manuscript.declarations) : std::span<std::string>())
            top.steps.push_back({DraftStatement{declaration}, std::exchange(top.comments, {})});
        if (!script.preamble.steps.empty()) {
            std::vector<std::string> &comments = script.preamble.steps[0].comments;
            comments.insert(comments.begin(), top.comments.begin(), top.comments.end());
            top.comments.clear();
        }
        std::ranges::move(script.preamble.steps, std::back_inserter(top.steps));
        DraftArm whole = std::move(top).asArm();
        return {.name = "(start)", .steps = std::move(whole.steps), .lastComments = std::move(whole.lastComments)};
    }

    [[nodiscard]] Result<Written> write(const DraftNode &node) const
    {
        return m_notation.writeNodes({node}, m_manner, {});
    }

    Result<std::string> writeScript(Index script)
    {
        const std::vector<const Scene *> &scenes = m_order[script];
        std::vector<Result<Written>> nodes(scenes.size() + 1, Written{});
        nodes[0] = write(preambleOf(script));
        forEachInParallel(scenes.size(), [&](std::size_t at) { nodes[at + 1] = write(scenes[at]->draft); });
        std::string text;
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            if (!nodes[at] && at > 0) {
                Scene &scene = m_manuscript.scenes[scenes[at - 1]->id];
                m_manuscript.enter(scene.id);
                repair(scene.draft.steps);
                nodes[at] = write(scene.draft);
            }
            if (!nodes[at])
                return nodes[at].error();
            if (!nodes[at]->text.empty())
                text.append(text.empty() ? "" : "\n").append(nodes[at]->text) += '\n';
        }
        return text;
    }

    /// Mends what the notation refuses. That is rare, so it is looked for only then.
    void repair(std::vector<DraftStep> &steps)
    {
        for (std::size_t at = 0; at < steps.size(); ++at) {
            std::vector<DraftStep> above;
            if (auto *line = std::get_if<DraftLine>(&steps[at].what); line && !canWrite(*line))
                line->text = standInFor(line->text, steps[at].origin, steps[at].comments);
            if (auto *fork = std::get_if<DraftFork>(&steps[at].what)) {
                for (DraftArm &arm : fork->arms) {
                    repair(arm.steps);
                    if (fork->kind == Fork::Kind::Choice)
                        repairOption(arm, above);
                }
            }
            steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(at), above.begin(), above.end());
            at += above.size();
        }
    }

    void repairOption(DraftArm &option, std::vector<DraftStep> &above)
    {
        // A `#` in a string would end the guard, so that is worked out above the choice.
        if (!canWrite(DraftFork{Fork::Kind::Choice, {{"x", option.guard}}})) {
            std::string name;
            while (!m_variables.insert(name = "offered_" + std::to_string(++m_offered)).second) {
            }
            above.push_back({DraftStatement{"set " + name + " = " + std::exchange(option.guard.condition, name)}});
        }
        if (!canWrite(DraftFork{Fork::Kind::Choice, {{option.text, option.guard}}}))
            option.text = standInFor(option.text, option.origin, option.comments);
    }

    [[nodiscard]] bool canWrite(decltype(DraftStep::what) what) const
    {
        return static_cast<bool>(m_notation.writeStep({std::move(what)}, m_manner));
    }

    std::string standInFor(const std::string &text, Location origin, std::vector<std::string> &comments)
    {
        m_manuscript.at(origin, text);
        m_manuscript.todo(Import::tr("These words cannot be written in NLDialogue as they are."));
        Block todo;
        m_manuscript.placeTodos(todo);
        comments.insert(comments.begin(), todo.comments.begin(), todo.comments.end());
        return "…";
    }

    Manuscript &m_manuscript;
    const Notation &m_notation;
    Manner m_manner;
    /// By script: the scenes that are written.
    std::vector<std::vector<const Scene *>> m_order;
    /// Folded.
    std::set<std::string> m_characters;
    std::set<std::string> m_variables;
    int m_offered = 0;
};

} // namespace

Result<std::vector<WrittenScript>> writeScripts(Manuscript &manuscript)
{
    return ScriptWriter(manuscript).run();
}

bool isDeclaration(const DraftStep &step)
{
    const auto *statement = step.as<DraftStatement>();
    return statement && !statement->source.starts_with("set ");
}

} // namespace branchline::importing
