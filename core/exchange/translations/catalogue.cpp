#include "core/exchange/translations/catalogue.h"

#include "core/exchange/line_ids.h"
#include "core/exchange/strings_context.h"
#include "core/exchange/translations/text_values.h"

#include <QStringList>

#include <algorithm>

namespace branchline {
namespace {

/// As the shown name `${hero}`, which is the same in every language.
bool hasNoWords(std::string_view source)
{
    if (!source.starts_with("${"))
        return false;
    const std::vector<TextValue> values = valuesIn(source);
    return values.size() == 1 && values[0].range.size() == source.size() &&
           std::ranges::none_of(values[0].strings, &TextValue::String::isRead);
}

} // namespace

bool Translation::hasReplaced(std::string_view staleText) const
{
    return replaced == idOfHash(mixedHash(0, staleText));
}

Index Catalogue::indexOf(std::string_view id) const
{
    const auto found = m_byId.find(id);
    return found == m_byId.end() ? kNone : found->second;
}

const Translation *Catalogue::find(std::string_view id) const
{
    const Index index = indexOf(id);
    return index == kNone ? nullptr : m_all[index].get();
}

void Catalogue::reserve(std::size_t count)
{
    m_all.reserve(count);
    m_byId.reserve(count);
}

void Catalogue::add(TranslationPtr translation)
{
    const auto worth = [](const Translation &each) { return each.text.empty() ? 0 : each.isAside ? 1 : 2; };
    const auto [found, isNew] = m_byId.try_emplace(translation->id, sizeOf(m_all));
    if (!isNew && worth(*translation) > worth(*m_all[found->second]))
        found.value() = sizeOf(m_all);
    m_all.push_back(std::move(translation));
}

void Catalogue::translate(const LineEntry &line, std::string_view source, std::string text, bool isDoubted)
{
    const Index index = indexOf(line.id);
    const auto entry =
        std::make_shared<Translation>(index == kNone ? Translation{std::string(line.id)} : *m_all[index]);
    if (const Standing before = standingOf(line.text, entry.get());
        before.status == Status::Stale && before.text != text)
        entry->replaced = idOfHash(mixedHash(0, before.text));
    entry->olderSource = source == line.text ? std::string_view() : source;
    entry->source = line.text;
    entry->text = std::move(text);
    entry->isDoubted = isDoubted;
    if (index == kNone)
        return add(entry);
    m_byId.erase(line.id);
    m_byId.emplace(entry->id, index);
    m_all[index] = entry;
}

std::string_view nameOf(Status status)
{
    constexpr std::array<std::string_view, 4> names{"missing", "stale", "broken", "translated"};
    return names[static_cast<std::size_t>(status)];
}

Standing standingOf(std::string_view source, const Translation *translation)
{
    if (!translation || translation->text.empty())
        return {hasNoWords(source) ? Status::Translated : Status::Missing};
    const bool isCurrent = translation->translatedSource() == source;
    Standing standing{isCurrent && !translation->isDoubted ? Status::Translated : Status::Stale,
                      isCurrent ? translation->text
                                : withCurrentValues(translation->text, translation->translatedSource(), source)};
    standing.problem = valueProblem(source, standing.text);
    if (!standing.problem.isEmpty())
        standing.status = Status::Broken;
    return standing;
}

QString StatusCounts::describe() const
{
    QStringList parts{Strings::tr("%1 of %2 translated").arg((*this)[Status::Translated]).arg(total())};
    if (const int stale = (*this)[Status::Stale]; stale > 0)
        parts << Strings::tr("%n stale", nullptr, stale);
    if (const int broken = (*this)[Status::Broken]; broken > 0)
        parts << Strings::tr("%n broken", nullptr, broken);
    if (const int missing = (*this)[Status::Missing]; missing > 0)
        parts << Strings::tr("%n missing", nullptr, missing);
    return parts.join(u", ");
}

StatusCounts countStatuses(std::span<const LineEntry> lines, const Catalogue &catalogue)
{
    StatusCounts progress;
    for (const LineEntry &line : lines) {
        if (line.kind != LineEntry::Kind::Block)
            ++progress[standingOf(line.text, catalogue.find(line.id)).status];
    }
    return progress;
}

} // namespace branchline
