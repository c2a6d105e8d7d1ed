// Runs a scenario on stories of each size and shape, and prints a row for each thing timed.

#include "tests/bench/window/support/timed_window.h"

#include <QApplication>

#include <map>

namespace branchline::bench {
namespace {

constexpr double kLongestStall = 100;
constexpr double kMostGrowth = 12;
/// Below this, a ratio tells more of the clock than of the work.
constexpr double kLeastCompared = 10;

/// By story.
using Row = std::map<QString, Timing>;

QString verdictOn(const Row &row)
{
    QStringList verdicts;
    for (const auto &[story, timing] : row) {
        if (story != u"100000" && timing.stall > kLongestStall)
            verdicts << "stall MISSED in " + story;
    }
    if (row.contains("10000") && row.contains("100000")) {
        const double growth = row.at("100000").milliseconds / std::max(row.at("10000").milliseconds, kLeastCompared);
        if (growth > kMostGrowth)
            verdicts << QString("growth MISSED: %1x").arg(growth, 0, 'f', 1);
    }
    return verdicts.join(", ");
}

} // namespace

int timeOnEveryStory(int argc, char **argv, const std::function<void(TimedWindow &)> &scenario)
{
    const QApplication application(argc, argv);
    isolateApplication();
    const std::pair<QString, Recipe> stories[] = {
        {"20", {.scenes = 20, .state = State::Some}},
        {"1000", {.scenes = 1000, .state = State::Some}},
        {"10000", {.state = State::Some}},
        {"100000", {.scenes = 100'000, .state = State::Some}},
        {"hub", {.scenes = 501, .language = Language::Sections, .shape = Shape::Hub}},
        {"tree", {.language = Language::DialogueSyntax, .shape = Shape::Tree}},
        {"files", {.state = State::Some, .files = 500}},
        {"heavy", {.state = State::Heavy}},
    };
    const QStringList wanted = qEnvironmentVariable("BRANCHLINE_BENCH_STORIES").split(u',', Qt::SkipEmptyParts);

    QStringList columns;
    QStringList names;
    std::map<QString, Row> rows;
    for (const auto &[story, recipe] : stories) {
        if (!wanted.isEmpty() && !wanted.contains(story))
            continue;
        columns << story;
        const QString folder = scratchPath(QCoreApplication::applicationFilePath().section(u'/', -1) + story);
        writeStory(recipe, folder);
        TimedWindow window(folder);
        scenario(window);
        for (const Timing &timing : window.timings()) {
            names << timing.name;
            rows[timing.name][story] = timing;
        }
    }

    constexpr int nameWidth = 36;
    constexpr int cellWidth = 12;
    note("Milliseconds until done / longest stall. Targets: no stall over 100 up to 10000 scenes, and 12x for 10x.");
    QString heading(nameWidth, u' ');
    for (const QString &story : columns)
        heading += story.rightJustified(cellWidth);
    note(heading);
    names.removeDuplicates();
    for (const QString &name : names) {
        QString line = name.leftJustified(nameWidth);
        for (const QString &story : columns) {
            const auto cell = rows[name].find(story);
            line += (cell == rows[name].end()
                         ? QString("-")
                         : QString("%1/%2").arg(qRound(cell->second.milliseconds)).arg(qRound(cell->second.stall)))
                        .rightJustified(cellWidth);
        }
        note(line + "  " + verdictOn(rows[name]));
    }
    return 0;
}

} // namespace branchline::bench
