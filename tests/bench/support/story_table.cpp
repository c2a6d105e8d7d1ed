#include "tests/bench/support/story_table.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <map>

namespace branchline::bench {
namespace {

constexpr double kLongestStall = 100;
constexpr double kMostGrowth = 12;
/// Below this, a ratio tells more of the clock than of the work.
constexpr double kLeastCompared = 10;

/// By story.
using Row = std::map<QString, Timing>;

QString cellOf(const Row &row, const QString &story)
{
    if (!row.contains(story))
        return "-";
    const Timing &timing = row.at(story);
    return QString("%1/%2").arg(qRound(timing.milliseconds)).arg(qRound(std::max(timing.stall, timing.mebibytes)));
}

QString verdictOn(const Row &row)
{
    QStringList verdicts;
    for (const auto &[story, timing] : row) {
        if (story != u"100000" && timing.stall > kLongestStall)
            verdicts << "stall MISSED in " + story;
    }
    if (row.contains("10000") && row.contains("100000")) {
        const Timing &small = row.at("10000");
        const Timing &large = row.at("100000");
        const double growth = std::max(large.milliseconds / std::max(small.milliseconds, kLeastCompared),
                                       large.mebibytes / std::max(small.mebibytes, 1.0));
        if (growth > kMostGrowth)
            verdicts << QString("growth MISSED: %1x").arg(growth, 0, 'f', 1);
    }
    return verdicts.join(", ");
}

} // namespace

bool isWanted(const QString &name)
{
    static const QRegularExpression only(qEnvironmentVariable("BRANCHLINE_BENCH_ONLY"));
    return name.contains(only);
}

void tabulate(const std::function<std::vector<Timing>(const QString &)> &measure)
{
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
        for (const Timing &timing : measure(folder)) {
            names << timing.name;
            rows[timing.name][story] = timing;
        }
    }

    constexpr int nameWidth = 36;
    constexpr int cellWidth = 12;
    QString heading(nameWidth, u' ');
    for (const QString &story : columns)
        heading += story.rightJustified(cellWidth);
    note(heading);
    names.removeDuplicates();
    for (const QString &name : names) {
        QString line = name.leftJustified(nameWidth);
        for (const QString &story : columns) {
            line += cellOf(rows[name], story).rightJustified(cellWidth);
        }
        note(line + "  " + verdictOn(rows[name]));
    }
}

} // namespace branchline::bench
