#include "core/text/shift_log.h"

namespace branchline {

void ShiftLog::add(Shift shift)
{
    if (m_shifts.size() % kBatch == 0)
        m_batches.emplace_back();
    m_shifts.push_back(shift);
    Batch &batch = m_batches.back();
    batch.first = std::min(batch.first, shift.range.begin);
    batch.last = std::max(batch.last, shift.range.end - batch.growth);
    batch.growth += std::int64_t{shift.size} - shift.range.size();
}

Range ShiftLog::toPresent(Range range, std::size_t count) const
{
    for (std::size_t at = count; at < size();) {
        const Batch &batch = m_batches[at / kBatch];
        if (at % kBatch != 0 || (range.end >= batch.first && range.begin <= batch.last)) {
            range = m_shifts[at++].map(range);
            continue;
        }
        if (range.end >= batch.first)
            range = range.shifted(static_cast<Offset>(batch.growth));
        at += kBatch;
    }
    return range;
}

Range ShiftLog::toPast(Range range, std::size_t count) const
{
    for (std::size_t at = size(); at > count;) {
        const Batch &batch = m_batches[(at - 1) / kBatch];
        const bool isWholeBatch = at % kBatch == 0 && at - count >= kBatch;
        if (!isWholeBatch || (range.end >= batch.first && range.begin <= batch.last + batch.growth)) {
            range = m_shifts[--at].inverse().map(range);
            continue;
        }
        if (range.end >= batch.first)
            range = range.shifted(static_cast<Offset>(-batch.growth));
        at -= kBatch;
    }
    return range;
}

} // namespace branchline
