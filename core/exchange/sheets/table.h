#pragma once

#include "core/exchange/sheets/sheet.h"

/// What the writing of CSV and of XLSX have in common.
namespace branchline {

struct Table {
    struct Column {
        std::string title;
        /// In characters.
        int width = 0;
    };

    std::string name;
    std::vector<Column> columns;
    std::vector<std::vector<std::string>> rows;
};

[[nodiscard]] Table tableOf(Sheet sheet);

/// Whether a spreadsheet that opens a CSV file would take the text for a formula, a number or a date. It is then
/// written with an apostrophe before it. So is one that looks as if it had that apostrophe already.
[[nodiscard]] bool needsGuard(std::string_view text);
[[nodiscard]] std::string_view withoutGuard(std::string_view text);

} // namespace branchline
