#include "core/exchange/export_format.h"

#include "core/exchange/html_export.h"
#include "core/exchange/json_export.h"
#include "core/storage/project_loader.h"

#include <QCoreApplication>
#include <QDir>

namespace branchline {

std::span<const ExportFormat> exportFormats()
{
    static const std::array formats{
        ExportFormat{"json", {}, QT_TRANSLATE_NOOP("Export", "JSON for a game (*.json)"), exportJson},
        ExportFormat{"html", "htm", QT_TRANSLATE_NOOP("Export", "Web page that plays (*.html)"), exportHtml},
    };
    return formats;
}

QString ExportFormat::translatedFilter() const
{
    return QCoreApplication::translate("Export", filter);
}

ExportFormat exportFormatNamed(const QString &name, const ExportFormat &otherwise)
{
    for (const ExportFormat &format : exportFormats()) {
        if (!name.isEmpty() && (name.toLower() == format.name || name.toLower() == format.otherExtension))
            return format;
    }
    return otherwise;
}

Result<Done> checkExportTarget(const Snapshot &snapshot, const QString &root, const QString &path)
{
    const QFileInfo target(path);
    // A new project file anywhere would also change which project the scripts around it belong to.
    if (target.fileName().toLower().toStdString() != kSettingsFileName && !isSourceOf(snapshot.project, root, path) &&
        !isStringsFile(root, path) &&
        !isProjectsOwn(QDir(root).relativeFilePath(target.absoluteFilePath()).toStdString()))
        return Done{};
    return Error{QCoreApplication::translate("Export", "%1 is part of the story. Export under another name.")
                     .arg(QDir::toNativeSeparators(path))};
}

} // namespace branchline
