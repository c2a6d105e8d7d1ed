#pragma once

#include "core/text/range.h"

#include <QString>

#include <deque>
#include <string>

namespace branchline {

/// Where a row was read from.
struct SheetPlace {
    /// None where the format does not tell.
    enum class Unit : std::uint8_t { None, Row, Line };

    Unit unit = Unit::None;
    Index number = 0;
    /// Empty unless the file has several.
    QString worksheet;
};

/// One line as translators get it and give it back, in any format.
struct SheetRow {
    std::string id;
    std::string file;
    std::string node;
    std::string speaker;
    std::string source;
    std::string translation;
    std::string status;
    std::string note;

    SheetPlace place;
    /// Why `translation` is not what the translator wrote.
    QString damage;
    /// The translator has marked it for review.
    bool isDoubted = false;
};

struct Sheet {
    /// Empty unless the file says.
    std::string locale;
    std::deque<SheetRow> rows;
};

} // namespace branchline
