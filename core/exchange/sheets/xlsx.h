#pragma once

#include "core/exchange/sheets/table.h"
#include "core/text/result.h"

namespace branchline {

/// A workbook with one worksheet for each table. Every cell is text, the empty ones too.
[[nodiscard]] Result<std::string> formatXlsx(std::span<const Table> tables);

/// Reads every worksheet that has a header.
[[nodiscard]] Result<Sheet> readXlsx(const QString &path);

} // namespace branchline
