#pragma once

#include <QCoreApplication>

#include <map>
#include <string>
#include <vector>

namespace branchline::cli {

enum class Exit { Fine = 0, No = 1, WrongCall = 2 };

/// What the command line gave, by an option's last name ("--output") or a positional's name ("PATH").
struct Arguments {
    std::map<std::string, std::vector<std::string>> given;

    [[nodiscard]] bool has(const std::string &name) const { return given.contains(name); }
    [[nodiscard]] std::vector<std::string> all(const std::string &name) const
    {
        return has(name) ? given.at(name) : std::vector<std::string>();
    }
    /// Empty if it was not given.
    [[nodiscard]] std::string one(const std::string &name) const { return has(name) ? given.at(name).back() : ""; }
    [[nodiscard]] bool wantsJson() const { return one("--format") == "json"; }
};

struct Option {
    enum class Kind { Flag, Value, Required, Repeated };

    /// Such as "-o,--output", or "PATH" for a positional.
    std::string names;
    Kind kind;
    /// What the help calls its value.
    std::string valueName;
    QString help;
    /// The only values that it takes, if there are such.
    std::vector<std::string> choices;
};

/// A subcommand, described as data so that only main.cpp has to compile the parser of command lines.
/// Every command also takes --dialect and --encoding.
struct Command {
    /// With a space in it for a command within a group, such as "strings export".
    std::string name;
    QString help;
    std::vector<Option> options;
    Exit (*run)(const Arguments &);
    /// Of its group, if it is the first there.
    QString groupHelp;
};

[[nodiscard]] std::vector<Command> allCommands();

[[nodiscard]] Option pathOption();
[[nodiscard]] Option formatOption();

/// Gives the command line's strings their context for translation: Cli::tr("…").
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

} // namespace branchline::cli
