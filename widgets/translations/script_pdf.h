#pragma once

#include "core/exchange/sheets/recording.h"
#include "core/text/progress.h"

namespace branchline {

/// The bytes of a PDF to read from at the microphone. `subtitle` names the story and the locale. Any thread may call
/// it.
[[nodiscard]] std::string pdfOf(const RecordingScript &script, const QString &subtitle, const Progress &progress);

} // namespace branchline
