#pragma once

#include "core/exchange/edition.h"
#include "core/storage/safe_write.h"

namespace branchline {

struct ExportFormat {
    /// Also the extension of its files.
    QString name;
    /// Another that they may have.
    QString otherExtension;
    /// For a file dialog, untranslated.
    const char *filter;
    /// The same edition gives the same bytes. Any thread may call it.
    void (*write)(const Edition &, const ByteSink &);

    [[nodiscard]] QString translatedFilter() const;
};

/// The usual one first.
[[nodiscard]] std::span<const ExportFormat> exportFormats();
/// By its name or extension, in any case; or else `otherwise`.
[[nodiscard]] ExportFormat exportFormatNamed(const QString &name,
                                             const ExportFormat &otherwise = exportFormats().front());

/// Refuses a path at which an export would take the place of one of the project's own files.
[[nodiscard]] Result<Done> checkExportTarget(const Snapshot &snapshot, const QString &root, const QString &path);

} // namespace branchline
