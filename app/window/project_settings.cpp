#include "app/window/project_settings.h"

#include "app/window/main_window.h"
#include "app/window/saving.h"
#include "app/window/shell.h"
#include "core/editing/json_edit.h"
#include "core/storage/file_moves.h"
#include "core/storage/overrides.h"
#include "core/text/unicode.h"
#include "widgets/panels/confirmation.h"
#include "widgets/panels/settings_dialog.h"

namespace branchline {
namespace {

/// Settings with a mistake are the writer's to mend, in the text, and never rewritten.
std::optional<std::string> soundSettings(Shell &shell)
{
    const Result<std::string> json = shell.workspace().sideFile(kSettingsFileName);
    if (!json) {
        shell.showError(json.error().message);
        return std::nullopt;
    }
    if (trimmed(*json).empty())
        return emptySettings();
    const std::vector<Diagnostic> problems = parseSettings(*json).problems;
    if (problems.empty())
        return *json;
    shell.reveal({std::string(kSettingsFileName), problems.front().range});
    shell.showError(Shell::tr("Mend the project's settings first. %1").arg(problems.front().text()));
    return std::nullopt;
}

void writeSettings(Shell &shell, Saving &saving, const Result<std::string> &json)
{
    if (!json)
        return shell.showError(json.error().message);
    const std::string path(kSettingsFileName);
    saving.applyAndSave({{{path, {difference(shell.workspace().text(path), *json)}}}});
}

bool makeProject(MainWindow &window, Saving &saving)
{
    Workspace &workspace = window.shell().workspace();
    const Confirmation asked{
        Shell::tr("Project Settings"),
        Shell::tr("This file stands alone, and only a project has settings. Make its folder a project? "
                  "Every script in and below that folder will be part of it."),
        Shell::tr("&Make a Project")};
    if (!confirm(window, asked) || !saving.saveAll())
        return false;
    if (findProjectRoot(workspace.root()).isEmpty()) {
        const Result<Done> made =
            createFile(workspace.absolutePath(kSettingsFileName), QByteArray::fromStdString(emptySettings()));
        if (!made) {
            window.shell().showError(made.error().message);
            return false;
        }
    }
    return window.replaceProject(workspace.location());
}

} // namespace

void editProjectSettings(MainWindow &window, Saving &saving)
{
    Shell &shell = window.shell();
    if (shell.workspace().standsAlone() && !makeProject(window, saving))
        return;
    const std::optional<std::string> json = soundSettings(shell);
    if (!json)
        return;
    QStringList conversations;
    for (const Conversation &conversation : shell.workspace().freshSnapshot()->story.conversations)
        conversations << toQString(conversation.name);
    SettingsDialog dialog(*json, conversations, &window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (soundSettings(shell) != json)
        shell.showError(Shell::tr("Another program changed the settings meanwhile, so yours were not applied."));
    else if (const Result<std::string> changed = dialog.json(); !changed || *changed != *json)
        writeSettings(shell, saving, changed);
}

void rememberOverride(Shell &shell, Saving &saving, const std::string &path, const char *key, const QString &value)
{
    if (shell.workspace().standsAlone() || shell.workspace().document(path)->isUntitled)
        return;
    if (const std::optional<std::string> json = soundSettings(shell))
        writeSettings(shell, saving, withMember(*json, {"overrides", patternFor(path), key}, value));
}

} // namespace branchline
