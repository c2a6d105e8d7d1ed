#pragma once

#include "tests/bench/support/measure.h"

namespace branchline::bench {

struct Timing {
    QString name;
    double milliseconds = 0;
    /// Of work in the window: the longest that it did not answer, then or in the work that followed.
    double stall = 0;
    /// Of a process: its peak.
    double mebibytes = 0;
};

/// Has `measure` time things on a story of each size and shape, in `folder`, and prints a row for each thing.
/// BRANCHLINE_BENCH_STORIES, as in "1000,hub", picks some of the stories.
void tabulate(const std::function<std::vector<Timing>(const QString &folder)> &measure);

/// Whether BRANCHLINE_BENCH_ONLY, a regular expression, lets this be timed.
[[nodiscard]] bool isWanted(const QString &name);

} // namespace branchline::bench
