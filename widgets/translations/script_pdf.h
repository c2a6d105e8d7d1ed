#pragma once

#include "core/exchange/sheets/recording.h"

#include <functional>

namespace branchline {

/// The bytes of a PDF to read from at the microphone. `subtitle` names the story and the locale. Any thread may call
/// it. `carryOn` is asked before each row.
[[nodiscard]] std::string pdfOf(const RecordingScript &script, const QString &subtitle,
                                const std::function<bool()> &carryOn);

} // namespace branchline
