#pragma once

#include "core/exchange/ids/settle_ids.h"
#include "core/exchange/sheets/sheet.h"
#include "core/exchange/translations/catalogue.h"

namespace branchline {

struct SheetReport {
    struct Change {
        std::string id;
        /// Empty where there was no translation; equal to `after` where only its status has changed.
        std::string before;
        std::string after;
        Status status = Status::Translated;

        [[nodiscard]] QString describe() const;
    };
    struct Problem {
        QString place;
        std::string id;
        QString reason;

        [[nodiscard]] QString describe() const;
    };

    std::vector<Change> changes;
    /// The rows that could not be placed, and those with wrong values.
    std::vector<Problem> problems;
    int unchanged = 0;
    int empty = 0;

    [[nodiscard]] QString summary() const;
};

/// Takes the sheet's translations into the catalogue. An empty cell erases nothing, and neither a translation with
/// wrong values nor one of an older source replaces a better one. Those of deleted lines are kept aside.
[[nodiscard]] SheetReport importSheet(const Sheet &sheet, const SettledLines &settled, Catalogue &catalogue);

/// What a translator typed, with one kind of line break, no control characters and no spaces around it.
[[nodiscard]] std::string cleanedText(std::string_view typed);

} // namespace branchline
