#include "app/window/desktop.h"
#include "translations/translations.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char *argv[])
{
    // --help and --version need no display.
    const bool onlyAsks = std::any_of(argv + 1, argv + argc, [](std::string_view argument) {
        return argument == "-h" || argument == "--help" || argument == "-v" || argument == "--version";
    });
    const auto application =
        onlyAsks ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);
    QCoreApplication::setOrganizationName("branchline");
    QCoreApplication::setApplicationName("branchline");
    QCoreApplication::setApplicationVersion(BRANCHLINE_VERSION);
    branchline::installTranslations();
    branchline::keepNumbersPlain();

    QCommandLineParser parser;
    parser.setApplicationDescription(QCoreApplication::translate("main", "An editor for branching dialogue."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption example("example",
                                     QCoreApplication::translate("main", "Opens your copy of the example story."));
    parser.addOption(example);
    parser.addPositionalArgument("PATH", QCoreApplication::translate("main", "A script, or a project's folder."),
                                 "[PATH...]");
    parser.process(*application);
    if (onlyAsks)
        parser.showHelp();

    branchline::Desktop desktop;
    desktop.start(parser.positionalArguments(), parser.isSet(example));
    return QApplication::exec();
}
