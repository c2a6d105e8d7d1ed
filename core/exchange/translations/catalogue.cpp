#include "core/exchange/translations/catalogue.h"

#include "core/exchange/line_ids.h"
#include "core/exchange/translations/text_values.h"

#include <QCoreApplication>
#include <QStringList>

namespace branchline {

bool Translation::hasReplaced(std::string_view staleText) const
{
    return replaced == idOfHash(mixedHash(0, staleText));
}

const Translation *Catalogue::find(std::string_view id) const
{
    const auto found = m_byId.find(std::string(id));
    return found == m_byId.end() ? nullptr : &m_all[found->second];
}

void Catalogue::add(Translation translation)
{
    const auto worth = [](const Translation &each) { return each.text.empty() ? 0 : each.isAside ? 1 : 2; };
    const auto [found, isNew] = m_byId.try_emplace(translation.id, sizeOf(m_all));
    if (!isNew && worth(translation) > worth(m_all[found->second]))
        found->second = sizeOf(m_all);
    m_all.push_back(std::move(translation));
}

void Catalogue::translate(const LineEntry &line, std::string_view source, std::string text, bool isDoubted)
{
    const auto [found, isNew] = m_byId.try_emplace(std::string(line.id), sizeOf(m_all));
    Translation &entry = isNew ? m_all.emplace_back(Translation{found->first}) : m_all[found->second];
    if (const Standing before = standingOf(line.text, &entry); before.status == Status::Stale && before.text != text)
        entry.replaced = idOfHash(mixedHash(0, before.text));
    entry.olderSource = source == line.text ? std::string_view() : source;
    entry.source = line.text;
    entry.text = std::move(text);
    entry.isDoubted = isDoubted;
}

std::string_view nameOf(Status status)
{
    constexpr std::array<std::string_view, 4> names{"missing", "stale", "broken", "translated"};
    return names[static_cast<std::size_t>(status)];
}

Standing standingOf(std::string_view source, const Translation *translation)
{
    if (!translation || translation->text.empty())
        return {};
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
    QStringList parts{
        QCoreApplication::translate("Strings", "%1 of %2 translated").arg((*this)[Status::Translated]).arg(total())};
    if (const int stale = (*this)[Status::Stale]; stale > 0)
        parts << QCoreApplication::translate("Strings", "%n stale", nullptr, stale);
    if (const int broken = (*this)[Status::Broken]; broken > 0)
        parts << QCoreApplication::translate("Strings", "%n broken", nullptr, broken);
    if (const int missing = (*this)[Status::Missing]; missing > 0)
        parts << QCoreApplication::translate("Strings", "%n missing", nullptr, missing);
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
