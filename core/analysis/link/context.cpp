#include "core/analysis/link/context.h"

#include "core/text/messages.h"

namespace branchline::link {

void Context::enter(FileId file)
{
    m_file = file;
    m_base = 0;
    m_text = snapshot.textOf(file);
    m_node = nullptr;
}

void Context::enter(FileId file, Index syntaxNode)
{
    const Script::PlacedNode &placed = snapshot.scripts[file].nodes[syntaxNode];
    m_file = file;
    m_base = placed.offset;
    m_text = snapshot.textOf(file).substr(m_base);
    m_node = placed.parsed.get();
}

void Context::survey()
{
    for (const FileId script : scriptFiles) {
        for (Index index = 0; index < snapshot.scripts[script].nodes.size(); ++index) {
            enter(script, index);
            surveyNode(index);
        }
    }
}

void Context::surveyNode(Index syntaxNode)
{
    for (const Diagnostic &diagnostic : m_node->diagnostics)
        report(diagnostic);
    totals.items += m_node->items.size();
    totals.pieces += m_node->pieces.size();
    totals.hasOffers = totals.hasOffers || (!m_node->items.empty() && m_node->items.front().kind == ItemKind::Offer);
    for (const Range name : m_node->capitalSpeakers)
        totals.capitalSpeakers.push_back(text(name));
    for (const Statement &statement : m_node->statements) {
        const Keyword keyword = statement.keyword;
        if (keyword == Keyword::Var || keyword == Keyword::Extern || keyword == Keyword::Set ||
            keyword == Keyword::Character)
            m_namings.push_back({m_file, syntaxNode, &statement});
    }
}

std::string Context::nodeWord(FileId of) const
{
    return translatedArgument(snapshot.scripts[of].dialect->traits().nodeWord);
}

Diagnostic &Context::report(Diagnostic diagnostic)
{
    diagnostic.file = m_file;
    diagnostic.range = inFile(diagnostic.range);
    return snapshot.diagnostics.emplace_back(std::move(diagnostic));
}

Diagnostic &Context::report(const Message &message, Range range, std::vector<std::string> arguments)
{
    return report(message, locate(range), std::move(arguments));
}

Diagnostic &Context::report(const Message &message, Location location, std::vector<std::string> arguments)
{
    return snapshot.diagnostics.emplace_back(
        Diagnostic{&message, location.range, std::move(arguments), {}, location.file});
}

void Context::checkSpelling(std::string_view written, std::string_view meant, Range range)
{
    if (written != meant)
        report(msg::kInexactName, range, {std::string(written), std::string(meant)}).replacement = meant;
}

std::string_view Context::keep(std::string text)
{
    return *story.texts.emplace_back(shareText(std::move(text)));
}

Diagnostic suggesting(const Message &plain, const Message &near, Range range, std::vector<std::string> arguments,
                      std::optional<NameTable::Entry> suggestion)
{
    if (!suggestion)
        return {&plain, range, std::move(arguments)};
    arguments.emplace_back(suggestion->name);
    return {&near, range, std::move(arguments), std::string(suggestion->name)};
}

} // namespace branchline::link
