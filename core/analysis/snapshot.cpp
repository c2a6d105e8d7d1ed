#include "core/analysis/snapshot.h"

#include "core/analysis/flow_checks.h"
#include "core/analysis/link/steps.h"
#include "core/text/messages.h"
#include "core/text/parallel.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace branchline {
namespace {

bool isCancelled(const AnalysisOptions &options)
{
    return options.cancelled && options.cancelled->load(std::memory_order_relaxed);
}

void readSettings(link::Context &context)
{
    Snapshot &snapshot = context.snapshot;
    const FileId file = snapshot.project.fileAt(kSettingsFileName);
    if (file == kNone)
        return;
    snapshot.settings = parseSettings(snapshot.textOf(file));
    context.enter(file);
    for (const Diagnostic &problem : snapshot.settings.problems)
        context.report(problem);
}

void parseFiles(link::Context &context)
{
    Snapshot &snapshot = context.snapshot;
    std::unordered_map<std::string_view, const Script *> earlier;
    if (const Snapshot *previous = context.options.previous.get();
        previous && previous->settings.syntax == snapshot.settings.syntax) {
        for (FileId file = 0; file < previous->scripts.size(); ++file)
            earlier[previous->project.files[file].path] = &previous->scripts[file];
    }

    const std::vector<SourceFile> &files = snapshot.project.files;
    snapshot.scripts.resize(files.size());
    std::vector<const Script *> before(files.size());
    std::vector<FileId> changed;
    for (FileId file = 0; file < files.size(); ++file) {
        const SourceFile &source = files[file];
        snapshot.story.texts.push_back(source.text);
        if (!source.dialect)
            continue;
        context.scriptFiles.push_back(file);
        if (const Script *script = earlier[source.path]; script && script->dialect == source.dialect)
            before[file] = script;
        if (before[file] && before[file]->text == source.text)
            snapshot.scripts[file] = *before[file];
        else
            changed.push_back(file);
    }
    forEachInParallel(changed.size(), [&](std::size_t at) {
        const SourceFile &source = files[changed[at]];
        if (!isCancelled(context.options))
            snapshot.scripts[changed[at]] =
                parseScript(*source.dialect, source.text, snapshot.settings.syntax, before[changed[at]]);
    });
    std::ranges::sort(context.scriptFiles, {}, [&](FileId file) {
        return std::pair(conversationName(files[file].path), std::string_view(files[file].path));
    });
    context.survey();
}

/// `Turn left -> north` is ordinary writing until there is a node of that name.
void dropHarmlessMarkup(link::Context &context, const link::Nodes &nodes, link::Variables &variables)
{
    std::erase_if(context.snapshot.diagnostics, [&](const Diagnostic &found) {
        if (!msg::dependsOnName(found))
            return false;
        const std::string &name = found.arguments.front();
        if (found.message == &msg::kDollarVariable)
            return !variables.isOwn(name);
        context.enter(found.file);
        return name != "END" && name != "DONE" && !nodes.hasHere(name) && name.find("::") == std::string::npos;
    });
}

void linkStory(link::Context &context)
{
    link::Nodes nodes(context);
    link::Variables variables(context);
    dropHarmlessMarkup(context, nodes, variables);
    link::Speakers speakers(context);
    link::Expressions expressions(context, nodes, variables);
    link::Statements statements(context, nodes, variables, expressions);
    link::Steps steps(context, expressions, statements, speakers);
    for (NodeId node = 0; node < context.story.nodes.size(); ++node) {
        if (isCancelled(context.options))
            return;
        steps.linkNode(node);
    }
    nodes.settleStarts();
    variables.reportUnknown();
    speakers.reportHints();
    checkFlow(context, settleFlow(context.story, nodes.excused()));
}

void settleDiagnostics(Snapshot &snapshot)
{
    const std::vector<SourceFile> &files = snapshot.project.files;
    std::vector<Diagnostic> &all = snapshot.diagnostics;
    std::erase_if(all, [&](const Diagnostic &diagnostic) { return files[diagnostic.file].readProblem.has_value(); });
    for (FileId file = 0; file < files.size(); ++file) {
        if (files[file].readProblem)
            all.emplace_back(*files[file].readProblem).file = file;
    }
    std::ranges::stable_sort(all, {}, [&](const Diagnostic &diagnostic) {
        return std::tuple(std::string_view(files[diagnostic.file].path), diagnostic.range, diagnostic.code());
    });
    // Some source is read twice, such as a condition that decides a percent.
    all.erase(std::unique(all.begin(), all.end()), all.end());
}

} // namespace

std::size_t Snapshot::count(Severity severity) const
{
    return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

const ParsedNode &Snapshot::syntaxOf(NodeId node) const
{
    return *scripts[story.fileOf(node)].nodes[story.nodes[node].syntax].parsed;
}

SnapshotPtr analyse(Project project, const AnalysisOptions &options)
{
    const auto snapshot =
        std::make_shared<Snapshot>(Snapshot{.project = std::move(project), .revision = options.revision});
    link::Context context(*snapshot, options);
    context.conversationOfFile.assign(snapshot->project.files.size(), kNone);
    readSettings(context);
    parseFiles(context);
    if (!isCancelled(options))
        linkStory(context);
    if (isCancelled(options))
        return {};
    settleDiagnostics(*snapshot);
    return snapshot;
}

} // namespace branchline
