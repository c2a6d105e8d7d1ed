#include "app/workspace/document.h"

#include <algorithm>

namespace branchline {

const std::string &Document::pathAt(std::uint64_t revision) const
{
    return std::prev(std::ranges::upper_bound(m_paths, revision, {}, &DatedPath::revision))->path;
}

std::string Document::replace(TextEdit edit, std::uint64_t revision)
{
    m_shifts.add(Shift::of(edit));
    m_revisions.push_back(revision);
    m_isModified.reset();
    return m_buffer.replace(m_frozen.edits.emplace_back(std::move(edit)));
}

void Document::refreeze(SharedText text, std::uint64_t revision)
{
    const auto later = static_cast<std::ptrdiff_t>(m_shifts.size() - editsUntil(revision));
    if (later > std::ssize(m_frozen.edits))
        return;
    m_frozen.base = std::move(text);
    m_frozen.edits.erase(m_frozen.edits.begin(), m_frozen.edits.end() - later);
}

Range Document::toCurrent(Range range, std::uint64_t revision) const
{
    return m_shifts.toPresent(range, editsUntil(revision));
}

Range Document::toRevision(Range range, std::uint64_t revision) const
{
    return m_shifts.toPast(range, editsUntil(revision));
}

void Document::setSaved(SharedText text)
{
    m_saved = std::move(text);
    m_isModified.reset();
}

bool Document::isModified() const
{
    if (!m_isModified)
        m_isModified = m_saved ? m_saved->size() != size() || *m_saved != text() : size() > 0;
    return *m_isModified;
}

std::size_t Document::editsUntil(std::uint64_t revision) const
{
    return static_cast<std::size_t>(std::ranges::upper_bound(m_revisions, revision) - m_revisions.begin());
}

} // namespace branchline
