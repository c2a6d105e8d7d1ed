#include "tests/bench/support/measure.h"

#include "core/storage/safe_write.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QSettings>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace branchline::bench {
namespace {

QString folderFrom(const char *variable)
{
    if (qEnvironmentVariableIsEmpty(variable))
        fail(QString("%1 is not set. Run benchmarks with ./dev bench.").arg(variable));
    return qEnvironmentVariable(variable) + '/';
}

Measurement timeOnce(const std::function<void()> &work)
{
    QElapsedTimer timer;
    const std::clock_t cpuBefore = std::clock();
    timer.start();
    work();
    return {millisecondsOf(timer), 1e3 * static_cast<double>(std::clock() - cpuBefore) / CLOCKS_PER_SEC};
}

QString figure(double value, const char *unit)
{
    return value > 0 ? QString::number(value, 'f', value < 100 ? 1 : 0) + unit : QString();
}

} // namespace

void fail(const QString &why)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(why));
    std::exit(1);
}

QString scratchPath(const QString &name)
{
    return folderFrom("BRANCHLINE_BENCH_DIR") + name;
}

QString programPath(const QString &name)
{
    return folderFrom("BRANCHLINE_BIN_DIR") + name;
}

QString peerPath(const QString &name)
{
    return folderFrom("BRANCHLINE_SOURCE_DIR") + "tests/bench/peers/" + name;
}

QString writeStory(const Recipe &recipe, QString folder)
{
    for (int number = 0; folder.isEmpty(); ++number) {
        if (const QString path = scratchPath(QString("story_%1").arg(number)); !QDir(path).exists())
            folder = path;
    }
    QDir().mkpath(folder);
    Recipe seeded = recipe;
    seeded.seed += static_cast<std::uint32_t>(qEnvironmentVariableIntValue("BRANCHLINE_BENCH_SEED"));
    const std::vector<GeneratedFile> files = generateStory(seeded);
    QString path;
    for (const GeneratedFile &file : files) {
        path = QDir(folder).filePath(QString::fromStdString(file.name));
        if (const Result<Done> written = writeSafely(path, file.text); !written)
            fail(written.error().message);
    }
    return files.size() == 1 ? path : folder;
}

double millisecondsOf(const QElapsedTimer &timer)
{
    return timer.isValid() ? static_cast<double>(timer.nsecsElapsed()) / 1e6 : 0;
}

Measurement timeProcess(const QString &program, const QStringList &arguments, int runs, const QString &output)
{
    std::vector<Measurement> all;
    for (int run = 0; run < runs; ++run) {
        QProcess process;
        process.setStandardOutputFile(output.isEmpty() ? QProcess::nullDevice() : output);
        Measurement measured = timeOnce([&] {
            // GNU time, since a child of this process would count this one's memory in its peak.
            process.start("time", QStringList{"--format=\\n%U %S %M", program} + arguments);
            process.waitForFinished(-1);
        });
        const QByteArray errors = process.readAllStandardError().trimmed();
        const QList<QByteArray> figures = errors.mid(errors.lastIndexOf('\n') + 1).split(' ');
        if (process.exitCode() != 0 || figures.size() != 3)
            fail(QString("time %1 %2 failed:\n%3").arg(program, arguments.join(' '), errors.right(2000)));
        measured.cpuMilliseconds = 1e3 * (figures[0].toDouble() + figures[1].toDouble());
        measured.mebibytes = figures[2].toDouble() / 1024;
        all.push_back(measured);
    }
    return std::ranges::min(all, {}, &Measurement::milliseconds);
}

Measurement timeCall(const std::function<void()> &work, int runs)
{
    return timePercentile([&](int) { work(); }, runs, 0);
}

Measurement timePercentile(const std::function<void(int)> &work, int runs, double share)
{
    std::vector<double> times;
    std::vector<double> cpuTimes;
    for (int run = 0; run < runs; ++run) {
        const Measurement measured = timeOnce([&] { work(run); });
        times.push_back(measured.milliseconds);
        cpuTimes.push_back(measured.cpuMilliseconds);
    }
    std::ranges::sort(times);
    std::ranges::sort(cpuTimes);
    const int at = std::min(runs - 1, static_cast<int>(share * runs));
    return {times[at], cpuTimes[at]};
}

Measurement inkExport(int scenes, State state)
{
    QSettings known(scratchPath("inkjs.ini"), QSettings::IniFormat);
    known.beginGroup(QString("%1_%2").arg(scenes).arg(static_cast<int>(state)));
    if (known.contains("time"))
        return {known.value("time").toDouble(), known.value("cpu").toDouble(), known.value("memory").toDouble()};

    const QString story = writeStory({.scenes = scenes, .language = Language::Ink, .state = state});
    const Measurement measured = timeProcess("node", {peerPath("ink_export.js"), story, scratchPath("ink.json")}, 2);
    known.setValue("time", measured.milliseconds);
    known.setValue("cpu", measured.cpuMilliseconds);
    known.setValue("memory", measured.mebibytes);
    report(QString("inkjs, export of %1 scenes%2").arg(scenes).arg(state == State::None ? "" : " with state"),
           measured);
    return measured;
}

void report(const QString &name, const Measurement &measured, const Goal &goal)
{
    QStringList verdicts;
    const auto judge = [&](const QString &result, double target, const char *unit, bool isMet) {
        verdicts << (target > 0 ? QString("%1 (target %2%3: %4)")
                                      .arg(result, QString::number(target), unit, isMet ? "met" : "MISSED")
                                      .trimmed()
                                : result);
    };
    if (goal.peer) {
        const double faster = goal.peer->milliseconds / measured.milliseconds;
        const double smaller = measured.mebibytes > 0 ? goal.peer->mebibytes / measured.mebibytes : 0;
        if (goal.timesSlower > 0) {
            judge(figure(1 / faster, "x the time"), goal.timesSlower, "x", 1 / faster <= goal.timesSlower);
            if (smaller > 0)
                judge(figure(1 / smaller, "x the memory"), goal.timesSlower, "x", 1 / smaller <= goal.timesSlower);
        } else {
            judge(figure(faster, "x as fast"), goal.timesFaster, "x", faster >= goal.timesFaster);
            if (smaller > 0)
                judge(figure(smaller, "x as small"), goal.timesSmaller, "x", smaller >= goal.timesSmaller);
        }
    }
    if (goal.milliseconds > 0)
        judge({}, goal.milliseconds, " ms", measured.milliseconds <= goal.milliseconds);
    note(name.leftJustified(52) + figure(measured.milliseconds, " ms").rightJustified(10) +
         figure(measured.cpuMilliseconds, " ms CPU").rightJustified(14) +
         figure(measured.mebibytes, " MiB").rightJustified(10) + "  " + verdicts.join(", "));
}

void note(const QString &text)
{
    std::puts(qUtf8Printable(text));
    std::fflush(stdout);
}

} // namespace branchline::bench
