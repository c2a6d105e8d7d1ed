#include "app/cli/command.h"

namespace branchline::cli {

// Each is in the file of its first word.
Command checkCommand();
Command codesCommand();
Command convertCommand();
Command effectCommand();
Command exploreCommand();
Command exportCommand();
Command graphCommand();
Command playCommand();
Command routeCommand();
Command testCommand();
Command stringsExportCommand();
Command stringsImportCommand();
Command statsCommand();

std::vector<Command> allCommands()
{
    return {
        checkCommand(),         playCommand(),          exportCommand(), effectCommand(), graphCommand(),
        stringsExportCommand(), stringsImportCommand(), statsCommand(),  routeCommand(),  exploreCommand(),
        testCommand(),          convertCommand(),       codesCommand(),
    };
}

Option pathOption()
{
    return {"PATH", Option::Kind::Required, "", Cli::tr("A file, or a project's folder")};
}

Option formatOption()
{
    return {"--format", Option::Kind::Value, "", Cli::tr("How to report; text unless told"), {"text", "json"}};
}

} // namespace branchline::cli
