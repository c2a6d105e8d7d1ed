#pragma once

#include "core/exchange/sheets/recording.h"
#include "core/exchange/sheets/sheet_import.h"

#include <optional>

class QWidget;

namespace branchline {

struct ScriptChoice {
    /// Without its catalogue.
    RecordingOrder order;
    bool isDraft = false;
};

/// Asks whose recording scripts to write, and in which language. Nothing if it is cancelled.
[[nodiscard]] std::optional<ScriptChoice> askForScripts(QWidget &parent, const std::vector<std::string> &actors,
                                                        const std::vector<std::string> &locales);

struct SheetReportText {
    QString summary;
    /// The rows with problems, and then the changes.
    QString details;
};

/// Any thread may call it.
[[nodiscard]] SheetReportText textOf(const SheetReport &report);
void showSheetReport(QWidget &parent, const SheetReportText &report);

} // namespace branchline
