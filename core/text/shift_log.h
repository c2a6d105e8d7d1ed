#pragma once

#include "core/text/shift.h"

#include <cstdint>

namespace branchline {

/// The edits that a text has had, in order. A range is taken through them a batch at a time wherever it lies clear of
/// the batch, so that thousands of ranges can follow a rename in thousands of places.
class ShiftLog
{
public:
    static constexpr std::size_t kBatch = 256;

    void add(Shift shift);
    [[nodiscard]] std::size_t size() const { return m_shifts.size(); }

    /// Where a range is now, given where it was after the first `count` edits.
    [[nodiscard]] Range toPresent(Range range, std::size_t count = 0) const;
    /// Where a range was after the first `count` edits, given where it is now.
    [[nodiscard]] Range toPast(Range range, std::size_t count = 0) const;

private:
    /// Its edits lie within `first` to `last` of the text before it.
    struct Batch {
        Offset first = kNone;
        std::int64_t last = 0;
        std::int64_t growth = 0;
    };

    std::vector<Shift> m_shifts;
    std::vector<Batch> m_batches;
};

} // namespace branchline
