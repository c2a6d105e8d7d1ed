#include "app/cli/console.h"
#include "app/cli/large_pages.h"
#include "core/languages/dialect.h"
#include "core/storage/encoding.h"
#include "translations/translations.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdlib>

namespace branchline::cli {
namespace {

// CLI11's own headings and complaints are English, so these three word them anew.

CLI::Validator oneOf(const std::vector<std::string> &choices)
{
    QStringList names;
    for (const std::string &choice : choices)
        names << QString::fromStdString(choice);
    const auto check = [names](const std::string &value) {
        return names.contains(QString::fromStdString(value))
                   ? std::string()
                   : Cli::tr("“%1” is not one of: %2.").arg(printable(value), names.join(", ")).toStdString();
    };
    return {check, '{' + names.join(u',').toStdString() + '}'};
}

QString complaintOf(const CLI::App &app, const CLI::Error &error)
{
    const CLI::App *called = &app;
    while (!called->get_subcommands().empty())
        called = called->get_subcommands().front();
    if (dynamic_cast<const CLI::ExtrasError *>(&error))
        return Cli::tr("“%1” was not expected here.").arg(printable(app.remaining(true).front()));
    if (dynamic_cast<const CLI::ArgumentMismatch *>(&error))
        return Cli::tr("%1 takes one value.").arg(printable(error.what()).section(u':', 0, 0));
    if (!dynamic_cast<const CLI::RequiredError *>(&error))
        return printable(error.what());
    const auto missing =
        called->get_options([](const CLI::Option *each) { return each->get_required() && each->empty(); });
    return missing.empty() ? Cli::tr("A command is missing.")
                           : Cli::tr("%1 is missing.").arg(printable(missing.front()->get_name()));
}

void translateParser(CLI::App &app)
{
    for (const auto &[key, label] : {std::pair("Usage", Cli::tr("Usage")),
                                     {"Positionals", Cli::tr("Arguments")},
                                     {"REQUIRED", Cli::tr("(required)")}})
        app.get_formatter()->label(key, label.toStdString());
    app.group(Cli::tr("Subcommands").toStdString());
    app.option_defaults()->group(Cli::tr("Options", "of a command").toStdString());
    app.set_help_flag("-h,--help", Cli::tr("Show this help").toStdString());
    app.set_version_flag("--version", "branchline-cli " BRANCHLINE_VERSION, Cli::tr("Show the version").toStdString());
    app.failure_message([](const CLI::App *failed, const CLI::Error &error) {
        return (complaintOf(*failed, error) + u'\n' + Cli::tr("Add --help to see what can be given.") + u'\n')
            .toStdString();
    });
}

void addOption(CLI::App &app, const Option &option, Arguments &arguments)
{
    const std::string name = option.names.substr(option.names.find(',') + 1);
    const std::string help = option.help.toStdString();
    if (option.kind == Option::Kind::Flag) {
        app.add_flag_callback(option.names, [&arguments, name] { arguments.given[name].emplace_back(); }, help);
        return;
    }
    const auto store = [&arguments, name](const CLI::results_t &values) {
        arguments.given[name] = values;
        return true;
    };
    CLI::Option *added = app.add_option(option.names, store, help)->type_name(option.valueName);
    added->required(option.kind == Option::Kind::Required);
    if (option.kind == Option::Kind::Repeated)
        added->take_all();
    if (!option.choices.empty())
        added->check(oneOf(option.choices));
}

CLI::App *addCommand(CLI::App &app, const Command &command, Arguments &arguments)
{
    CLI::App *group = &app;
    const std::size_t space = command.name.find(' ');
    if (space != std::string::npos) {
        const std::string groupName = command.name.substr(0, space);
        const auto found = app.get_subcommands([&](const CLI::App *known) { return known->get_name() == groupName; });
        group = found.empty() ? app.add_subcommand(groupName, command.groupHelp.toStdString())->require_subcommand(1)
                              : found[0];
    }
    CLI::App *added = group->add_subcommand(command.name.substr(space + 1), command.help.toStdString());

    Option dialect{"--dialect", Option::Kind::Value, "",
                   Cli::tr("Read the file in this language, whatever its extension")};
    for (const Dialect *known : allDialects())
        dialect.choices.emplace_back(known->traits().id);
    const Option encoding{"--encoding", Option::Kind::Value, "NAME",
                          Cli::tr("For files that are not UTF-8 and have no byte-order mark, such as windows-1252")};
    for (const Option &option : command.options)
        addOption(*added, option, arguments);
    addOption(*added, dialect, arguments);
    addOption(*added, encoding, arguments);
    return added;
}

Exit run()
{
    CLI::App app(Cli::tr("Checks, plays and exports Branchline stories.").toStdString(), "branchline-cli");
    translateParser(app);
    app.footer(
        Cli::tr(
            "Exit status: 0 fine; 1 the story has errors, or the answer is no; 2 a wrong call, or a file that cannot be read or written.")
            .toStdString());
    app.require_subcommand(0, 1);

    Arguments arguments;
    const std::vector<Command> commands = allCommands();
    std::vector<CLI::App *> parsers;
    parsers.reserve(commands.size());
    for (const Command &command : commands)
        parsers.push_back(addCommand(app, command, arguments));

    // Qt's arguments are Unicode on every system. CLI11 takes them last first.
    std::vector<std::string> words;
    for (const QString &word : QCoreApplication::arguments().mid(1))
        words.push_back(word.toStdString());
    std::ranges::reverse(words);
    try {
        app.parse(words);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? Exit::Fine : Exit::WrongCall;
    }

    if (const std::string encoding = arguments.one("--encoding");
        arguments.has("--encoding") && !isKnownEncoding(encoding))
        return refuse(Cli::tr("The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.")
                          .arg(printable(encoding)));
    for (std::size_t at = 0; at < commands.size(); ++at) {
        if (parsers[at]->parsed())
            return commands[at].run(arguments);
    }
    remark(QString::fromStdString(app.help()));
    return Exit::WrongCall;
}

} // namespace
} // namespace branchline::cli

int main(int argc, char *argv[])
{
    using namespace branchline::cli;
    preferLargePages();
    // Qt warns on standard error about a locale that is not UTF-8, though nothing here depends on the locale.
    const QtMessageHandler handler =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(handler);
    branchline::installTranslations();
    branchline::keepNumbersPlain();

    openConsole();
    std::_Exit(static_cast<int>(closeConsole(run())));
}
