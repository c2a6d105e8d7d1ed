#pragma once

#include "core/analysis/snapshot.h"
#include "core/text/progress.h"
#include "widgets/translations/exchange_dialogs.h"

/// What the commands for sheets and recording scripts do off the window's thread. Each keeps the line ids on disk.
namespace branchline {

/// A story, and the folder that it is in.
struct StoryAt {
    SnapshotPtr snapshot;
    QString root;
};

/// These give what the locale's PO file should hold afterwards, and leave the writing of that to the workspace.
[[nodiscard]] Result<std::string> refreshCatalogue(const StoryAt &story, const std::string &locale);
[[nodiscard]] Result<std::string> writeSheet(const StoryAt &story, const std::string &locale, const QString &path,
                                             const Progress &progress);
[[nodiscard]] Result<std::string> takeSheet(const StoryAt &story, const std::string &locale, const QString &path,
                                            const Progress &progress, SheetReportText &report);

/// A PDF file and a workbook for each actor. None is written until all have been made.
[[nodiscard]] Result<Done> writeRecordingScripts(const StoryAt &story, ScriptChoice choice, const QString &folder,
                                                 const Progress &progress);

} // namespace branchline
