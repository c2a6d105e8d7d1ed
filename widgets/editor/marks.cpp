#include "widgets/editor/marks.h"

#include <utility>

namespace branchline {

void Marks::set(Mark mark, std::vector<Range> ranges)
{
    Layer &layer = layerOf(mark);
    layer.isChanged |= layer.unapplied.size() > 0 || layer.ranges != ranges;
    layer.unapplied = {};
    layer.ranges = std::move(ranges);
}

const std::vector<Range> &Marks::ranges(Mark mark)
{
    // As after replacing every match in a huge file. Whoever set so many marks sets them again for the new text.
    constexpr std::size_t mostWork = 20'000'000;
    Layer &layer = layerOf(mark);
    if (layer.ranges.size() *
            (layer.unapplied.size() / ShiftLog::kBatch + std::min(layer.unapplied.size(), ShiftLog::kBatch)) >
        mostWork)
        set(mark, {});
    if (const ShiftLog shifts = std::exchange(layer.unapplied, {}); shifts.size() > 0) {
        for (Range &range : layer.ranges)
            range = shifts.toPresent(range);
    }
    return layer.ranges;
}

void Marks::follow(Shift shift)
{
    for (Layer &layer : m_layers) {
        if (!layer.ranges.empty())
            layer.unapplied.add(shift);
    }
}

bool Marks::takeChanged(Mark mark)
{
    return std::exchange(layerOf(mark).isChanged, false);
}

} // namespace branchline
