#pragma once

#include "core/text/result.h"
#include "tests/bench/support/story_generator.h"

#include <QElapsedTimer>
#include <QStringList>

#include <functional>
#include <optional>

/// Timing and reporting. tests/bench/run sets up the environment that these rely on. What fails ends the program,
/// so that no failure is ever reported as a time.
namespace branchline::bench {

struct Measurement {
    double milliseconds = 0;
    /// User and system time, which other load on the machine disturbs less. 0 where it was not measured.
    double cpuMilliseconds = 0;
    /// The peak. 0 where it was not measured.
    double mebibytes = 0;
};

[[noreturn]] void fail(const QString &why);

template <typename T>
T orFail(Result<T> result)
{
    if (!result)
        fail(result.error().message);
    return std::move(*result);
}

/// A path in a folder that lasts for one `./dev bench`.
[[nodiscard]] QString scratchPath(const QString &name);
/// A built program, such as "branchline-cli".
[[nodiscard]] QString programPath(const QString &name);
/// A script of tests/bench/peers, to run with "node".
[[nodiscard]] QString peerPath(const QString &name);

/// Writes the story into `folder`, or else into a scratch folder. Gives its file, or the folder if it has several.
/// BRANCHLINE_BENCH_SEED is added to the seed.
QString writeStory(const Recipe &recipe, QString folder = {});

/// 0 if it was never started.
[[nodiscard]] double millisecondsOf(const QElapsedTimer &timer);
/// The quickest of `runs` whole processes. Standard output goes to the file `output`, or nowhere.
[[nodiscard]] Measurement timeProcess(const QString &program, const QStringList &arguments, int runs = 5,
                                      const QString &output = {});
/// The quickest of `runs` calls.
[[nodiscard]] Measurement timeCall(const std::function<void()> &work, int runs = 5);
/// The time that `share` of `runs` calls keep to: 0.95 for the 95th percentile.
[[nodiscard]] Measurement timePercentile(const std::function<void(int run)> &work, int runs, double share);

/// inkjs compiling and exporting that many scenes. It is measured and printed once in a `./dev bench`.
[[nodiscard]] Measurement inkExport(int scenes, State state = State::None);

/// What a measurement is held to. A part left at 0 is no target.
struct Goal {
    std::optional<Measurement> peer;
    /// At least this many times as fast as the peer.
    double timesFaster = 0;
    /// In at most one part in this many of the peer's memory.
    double timesSmaller = 0;
    /// At most this many times the peer's time and memory, where the peer is the same work at a smaller size.
    double timesSlower = 0;
    double milliseconds = 0;
};

/// Prints one row: time, memory, the ratio to the peer, the target and whether it is met.
void report(const QString &name, const Measurement &measured, const Goal &goal = {});
/// Prints a line for a figure that is not a time.
void note(const QString &text);

} // namespace branchline::bench
