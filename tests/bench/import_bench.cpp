#include "core/analysis/snapshot.h"
#include "core/exchange/import/import.h"
#include "core/text/unicode.h"
#include "tests/bench/support/measure.h"

#include <QCoreApplication>
#include <QDir>

#include <functional>

using namespace branchline;
using namespace branchline::bench;

namespace {

enum class Source { Yarn, Harlowe, SugarCube, Html };

/// How a format writes a scene's head, a line, an assignment, an option, a guarded one and the end.
/// `%1` is a name, `%2` words and `%3` a number or a position.
using Spelling = std::array<QString, 6>;

Spelling spellingOf(Source source)
{
    Spelling harlowe{":: %1 {\"position\":\"%3\"}\n",           "%2\n",
                     "(set: $gold to it + 1)You have $gold.\n", "[[%2->%1]]\n",
                     "(if: $gold > 3)[ [[%2->%1]] ]\n",         "\n"};
    switch (source) {
    case Source::Yarn:
        return {"title: %1\nposition: %3\n---\n",
                "Ada: %2 #line:%3\n",
                "<<set $gold += 1>>\nYou have {$gold}.\n",
                "-> %2 #line:%3\n    <<jump %1>>\n",
                "-> %2 <<if $gold > 3>>\n    <<jump %1>>\n",
                "===\n"};
    case Source::SugarCube:
        return {harlowe[0],
                harlowe[1],
                "<<set $gold += 1>>You have $gold.\n",
                harlowe[3],
                "<<if $gold gt 3>>[[%2|%1]]<</if>>\n",
                "\n"};
    case Source::Html:
        return {"<tw-passagedata name=\"%1\" position=\"%3\">",
                harlowe[1],
                harlowe[2],
                harlowe[3].toHtmlEscaped(),
                harlowe[4].toHtmlEscaped(),
                "</tw-passagedata>"};
    default:
        return harlowe;
    }
}

/// The generator's scenes, written as another tool would have them.
QString writeSource(Source source, int scenes)
{
    const SnapshotPtr snapshot = analyse(loadProject(writeStory({.scenes = scenes}))->project);
    const Story &story = snapshot->story;
    const Spelling spelling = spellingOf(source);
    std::string text = source == Source::Html ? "<tw-storydata format=\"Harlowe\">" : "";
    const auto add = [&](std::size_t piece, NodeId node, Span words, const QString &number) {
        text += QString(spelling[piece])
                    .replace("%1", toQString(story.nodes[node].name))
                    .replace("%2", words.empty() ? QString() : toQString(story.parts[words.first].literal))
                    .replace("%3", number)
                    .toStdString();
    };
    for (NodeId node = 0; node < story.nodes.size(); ++node) {
        add(0, node, {}, QStringLiteral("%1,%2").arg(node % 30 * 250).arg(node / 30 * 150));
        add(2, node, {}, {});
        for (const StepId id : story.nodes[node].steps) {
            const Step &step = story.steps[id];
            if (const auto *line = step.as<Line>())
                add(1, node, line->text, QString::number(id));
            for (const ArmId arm : step.as<Fork>() ? step.as<Fork>()->arms : Span{}) {
                const Arm &option = story.arms[arm];
                if (const auto *jump = option.steps.empty() ? nullptr : story.steps[option.steps.first].as<Jump>())
                    add(arm % 5 == 0 ? 4 : 3, jump->target, option.text, u'o' + QString::number(arm));
            }
        }
        add(5, node, {}, {});
    }
    const QString folder = scratchPath(QStringLiteral("source-%1-%2").arg(static_cast<int>(source)).arg(scenes));
    const char *name = source == Source::Yarn ? "story.yarn" : source == Source::Html ? "story.html" : "story.twee";
    orFail(writeNewFolder(folder, {{name, text}}));
    return folder + u'/' + name;
}

Measurement timeConvert(const QString &source)
{
    Measurement best;
    for (int run = 0; run < 3; ++run) {
        const QString folder = scratchPath("converted");
        const Measurement one = timeProcess(programPath("branchline-cli"), {"convert", source, "-o", folder}, 1);
        QDir(folder).removeRecursively();
        best = run == 0 || one.milliseconds < best.milliseconds ? one : best;
    }
    return best;
}

void compareSizes(const QString &name, const std::function<QString(int)> &write)
{
    const Measurement small = timeConvert(write(1'000));
    report("convert 1000 scenes, " + name, small);
    report("convert 10000 scenes, " + name, timeConvert(write(10'000)), {.peer = small, .timesSlower = 12});
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    report("convert 20 scenes, Yarn", timeConvert(writeSource(Source::Yarn, 20)));
    compareSizes("Yarn", [](int scenes) { return writeSource(Source::Yarn, scenes); });
    compareSizes("Harlowe", [](int scenes) { return writeSource(Source::Harlowe, scenes); });
    compareSizes("SugarCube", [](int scenes) { return writeSource(Source::SugarCube, scenes); });
    compareSizes("Twine's HTML", [](int scenes) { return writeSource(Source::Html, scenes); });
    compareSizes("sections", [](int scenes) { return writeStory({.scenes = scenes, .language = Language::Sections}); });
}
