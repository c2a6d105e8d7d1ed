#include "app/cli/searching.h"

#include "app/cli/console.h"
#include "core/text/unicode.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

namespace branchline::cli {
namespace {

constexpr std::size_t kMostBudget = 20'000'000;
constexpr qint64 kMillisecondsBetweenReports = 200;

/// How many characters of progress the terminal shows.
qsizetype shownWidth = 0;

void showProgress(const QString &text)
{
    const QString line = u'\r' + text.leftJustified(shownWidth) + u'\r';
    std::fputs(line.toUtf8().constData(), stderr);
    shownWidth = text.size();
}

template <typename Number>
std::string listed(const std::vector<Number> &numbers)
{
    std::string text;
    for (const Number number : numbers)
        text.append(text.empty() ? "" : ",").append(std::to_string(number));
    return text;
}

template <typename Number>
void writeNumbers(JsonWriter &json, const std::vector<Number> &numbers)
{
    json.array([&] {
        for (const Number number : numbers)
            json.number(static_cast<double>(number));
    });
}

Result<SearchOptions> readSearchOptions(const Arguments &arguments)
{
    SearchOptions options;
    if (arguments.has("--budget"))
        options.budget = toQString(arguments.one("--budget")).toULongLong();
    if (options.budget == 0 || options.budget > kMostBudget)
        return Error{Cli::tr("--budget takes a whole number from 1 to %1, not “%2”.")
                         .arg(QString::number(kMostBudget), printable(arguments.one("--budget")))};
    if (remarksGoToTerminal()) {
        QElapsedTimer clock;
        clock.start();
        options.carryOn = [clock](const SearchProgress &progress) mutable {
            if (clock.hasExpired(kMillisecondsBetweenReports)) {
                clock.restart();
                showProgress(progressText(progress));
            }
            return true;
        };
    }
    return options;
}

} // namespace

Option budgetOption()
{
    return {"--budget", Option::Kind::Value, "N",
            Cli::tr("Keep at most this many states at a time; %1 unless told").arg(SearchOptions().budget)};
}

Exit runSearch(const Arguments &arguments, Exit (*search)(const Arguments &, OpenedStory &, const SearchOptions &))
{
    const auto options = readSearchOptions(arguments);
    if (!options)
        return refuse(options.error().message);
    auto opened = OpenedStory::open(arguments);
    if (!opened)
        return refuse(opened.error().message);
    const Exit best = opened->remarkOn(Severity::Error) ? Exit::No : Exit::Fine;
    return std::max(best, search(arguments, *opened, *options));
}

void endProgress()
{
    if (shownWidth > 0)
        showProgress({});
}

void writePlace(JsonWriter &json, OpenedStory &opened, Location location)
{
    json.key("file").string(opened.pathOf(location.file));
    json.key("line").number(opened.positionOf(location).line);
}

QString placeText(OpenedStory &opened, Location location)
{
    return printable(opened.pathOf(location.file) + ':' + std::to_string(opened.positionOf(location).line));
}

void writeWay(JsonWriter &json, const Way &way)
{
    writeNumbers(json.key("choices"), way.choices);
    if (!way.start.empty())
        json.key("start").string(way.start);
    if (!way.set.empty()) {
        json.key("set").object([&] {
            for (const auto &[name, value] : way.set)
                json.string(name).value(value);
        });
    }
    if (!way.answers.empty()) {
        json.key("answers").object([&] {
            for (const auto &entry : way.answers) {
                json.string(entry.first).array([&] {
                    for (const Value &value : entry.second)
                        json.value(value);
                });
            }
        });
    }
    if (!way.rolls.empty())
        writeNumbers(json.key("rolls"), way.rolls);
    if (!way.then.empty()) {
        json.key("then").array([&] {
            for (const std::string &start : way.then)
                json.string(start);
        });
    }
}

QString playCall(const Arguments &arguments, const Way &way)
{
    QStringList words{"branchline-cli", "play", forShell(arguments.one("PATH"))};
    const auto add = [&](const char *option, const std::string &value) {
        // A value that begins with a minus would pass for an option.
        if (!value.empty())
            words.append(option + QString(value.starts_with('-') ? "=" : " ") + forShell(value));
    };
    add("--dialect", arguments.one("--dialect"));
    add("--encoding", arguments.one("--encoding"));
    add("--start", way.start);
    for (const std::string &start : way.then)
        add("--then", start);
    for (const auto &[name, value] : way.set)
        add("--set", name + '=' + literalOf(value));
    for (const auto &[query, values] : way.answers) {
        for (const Value &value : values)
            add("--answer", query + '=' + literalOf(value));
    }
    add("--rolls", listed(way.rolls));
    add("--choices", listed(way.choices));
    return words.join(u' ');
}

} // namespace branchline::cli
