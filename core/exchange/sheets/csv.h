#pragma once

#include "core/exchange/sheets/table.h"
#include "core/text/result.h"

namespace branchline {

/// UTF-8 with a byte-order mark, without which Excel takes it for another encoding.
[[nodiscard]] std::string formatCsv(const Table &table, char separator = ',');

/// The separator is whichever of comma, semicolon, tab and bar gives a header.
[[nodiscard]] Result<Sheet> parseCsv(std::string_view text, const QString &fileName);

} // namespace branchline
