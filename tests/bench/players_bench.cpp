#include "tests/bench/support/measure.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

using namespace branchline::bench;

namespace {

QString sourcePath(const QString &relative)
{
    return QDir(qEnvironmentVariable("BRANCHLINE_SOURCE_DIR")).filePath(relative);
}

/// The programs time themselves, so as to leave out starting the runtime: loading, playing, and saving with restoring.
std::array<Measurement, 3> timesOf(const QString &runtime, const QStringList &arguments)
{
    QFile output(scratchPath("times"));
    (void)timeProcess(runtime, arguments, 1, output.fileName());
    if (!output.open(QIODevice::ReadOnly))
        fail(output.errorString());
    std::array<Measurement, 3> times;
    for (Measurement &time : times)
        time.milliseconds = output.readLine().trimmed().toDouble();
    return times;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString program = scratchPath("bench.exe");
    const QString json = scratchPath("story.json");
    (void)timeProcess("mcs",
                      {"-optimize", "-out:" + program, sourcePath("resources/players/Branchline.cs"),
                       sourcePath("tests/players/Bench.cs")},
                      1);
    for (const int scenes : {20, 1000, 10'000}) {
        const QString story = writeStory({.scenes = scenes, .state = State::Some});
        const QString size = QStringLiteral(", %1 scenes").arg(scenes);
        report("export as JSON" + size, timeProcess(programPath("branchline-cli"), {"export", story, "-o", json}));
        report("export as HTML" + size,
               timeProcess(programPath("branchline-cli"), {"export", story, "-o", scratchPath("story.html")}));
        for (const auto &[name, times] :
             {std::pair("JavaScript", timesOf("node", {sourcePath("tests/players/bench.mjs"), json})),
              std::pair("C#", timesOf("mono", {program, json}))}) {
            report(name + (" load" + size), times[0]);
            report(name + (" 1000000 lines of random play" + size), times[1]);
            report(name + (" save and restore" + size), times[2]);
        }
    }
}
