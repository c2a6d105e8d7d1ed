#include "app/workspace/text_buffer.h"

#include <algorithm>
#include <cstring>

namespace branchline {
namespace {

constexpr std::size_t kSpare = 4096;

} // namespace

std::string_view TextBuffer::view() const
{
    if (m_shared)
        return *m_shared;
    moveGap(size());
    return {m_bytes.data(), size()};
}

std::string TextBuffer::replace(const TextEdit &edit)
{
    if (m_shared) {
        const std::string_view text = *m_shared;
        m_gap = edit.range.end;
        m_gapSize = edit.text.size() - std::min<std::size_t>(edit.text.size(), edit.range.size()) + kSpare;
        m_bytes.reserve(text.size() + m_gapSize);
        m_bytes.append(text.substr(0, m_gap)).append(m_gapSize, '\0').append(text.substr(m_gap));
        m_shared.reset();
    }
    moveGap(edit.range.end);
    std::string removed(edit.range.in(m_bytes));
    m_gap = edit.range.begin;
    m_gapSize += removed.size();
    if (m_gapSize < edit.text.size()) {
        const std::size_t more = edit.text.size() - m_gapSize + kSpare + m_bytes.size() / 8;
        m_bytes.insert(m_gap, more, '\0');
        m_gapSize += more;
    }
    edit.text.copy(m_bytes.data() + m_gap, edit.text.size());
    m_gap += edit.text.size();
    m_gapSize -= edit.text.size();
    return removed;
}

std::string TextBuffer::take() &&
{
    if (m_shared)
        return *m_shared;
    m_bytes.erase(m_gap, m_gapSize);
    return std::move(m_bytes);
}

void TextBuffer::moveGap(std::size_t to) const
{
    char *bytes = m_bytes.data();
    if (to < m_gap)
        std::memmove(bytes + to + m_gapSize, bytes + to, m_gap - to);
    else
        std::memmove(bytes + m_gap, bytes + m_gap + m_gapSize, to - m_gap);
    m_gap = to;
}

SharedText FrozenText::thaw() const
{
    if (edits.empty())
        return base;
    TextBuffer buffer(base);
    for (const TextEdit &edit : edits)
        buffer.replace(edit);
    return shareText(std::move(buffer).take());
}

} // namespace branchline
