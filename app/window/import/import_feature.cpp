#include "app/window/import/import_feature.h"

#include "app/window/main_window.h"
#include "app/window/shell.h"
#include "core/text/lines.h"
#include "widgets/import/import_dialog.h"
#include "widgets/import/import_report.h"
#include "widgets/panels/encoding_dialog.h"

#include <QDir>

#include <algorithm>

namespace branchline {
namespace {

void showReport(Shell &shell, ImportedStory imported)
{
    auto *report = new ImportReport(std::move(imported));
    shell.addBottomTab(report);
    shell.showPane(report);
    // Its lines are those of the scripts as they are now, whatever is typed or renamed later.
    Workspace &workspace = shell.workspace();
    std::map<std::string, std::pair<const Document *, SharedText>> scripts;
    for (const Document *document : workspace.documents())
        scripts[document->path()] = {document, document->saved()};
    const auto reveal = [&shell, scripts, revision = workspace.revision()](const std::string &script, Index line) {
        const auto found = scripts.find(script);
        if (found == scripts.end() || found->second.first->path().empty())
            return;
        const auto &[document, text] = found->second;
        const LineIndex lines(*text);
        const Offset start = lines.rangeOf(std::clamp(line, Index{1}, lines.lineCount())).begin;
        shell.reveal({document->path(), document->toCurrent({start, start}, revision)});
    };
    QObject::connect(report, &ImportReport::chosen, &shell, reveal);
    QObject::connect(report, &ImportReport::dismissed, report, &QObject::deleteLater);
    QObject::connect(&workspace, &Workspace::projectOpened, report, &QObject::deleteLater);
}

void runImport(MainWindow &window)
{
    QList<std::pair<QString, QString>> encodings;
    for (const auto &[name, title] : commonEncodings())
        encodings.append({QStringLiteral("%1 (%2)").arg(title, name), encodings.isEmpty() ? QString() : name});
    ImportDialog dialog(encodings, &window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (window.open(dialog.folder()))
        showReport(window.shell(), dialog.takeImported());
    else
        window.shell().showMessage(
            Shell::tr("The imported story is in %1.").arg(QDir::toNativeSeparators(dialog.folder())));
}

} // namespace

void addImportFeature(MainWindow &window)
{
    window.shell().addAction(Shell::Menu::File, "import", Shell::tr("&Import…"), {}, [&window] { runImport(window); });
}

} // namespace branchline
