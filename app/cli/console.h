#pragma once

#include "app/cli/command.h"

#include <string_view>

/// Standard output takes results, and standard error all else. Both are UTF-8.
namespace branchline::cli {

/// Makes Windows show UTF-8, and leave line ends alone, so that an export has the same bytes on every system.
void openConsole();
/// Sends what is left, and puts the console back as it was. Gives `exit`, unless some results could not be written.
[[nodiscard]] Exit closeConsole(Exit exit);

void print(std::string_view bytes);
void printLine(const QString &line);
void remark(const QString &line);

/// Says what is wrong with the call, or with a file.
[[nodiscard]] Exit refuse(const QString &reason);

/// A writer's text for a terminal, which must not take the control characters in it as commands.
[[nodiscard]] QString printable(std::string_view text);

/// One argument of a call that is shown to be pasted into this system's shell.
[[nodiscard]] QString forShell(std::string_view word);

/// Whether somebody is there to see progress.
[[nodiscard]] bool remarksGoToTerminal();

} // namespace branchline::cli
