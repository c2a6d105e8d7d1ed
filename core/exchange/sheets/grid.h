#pragma once

#include "core/exchange/sheets/sheet.h"
#include "core/text/result.h"

#include <optional>

/// What the reading of CSV and of XLSX have in common.
namespace branchline {

struct GridCell {
    Index column = 0;
    std::string text;
    /// It shows an error, or a date or the like, for what was typed.
    bool isSpoiled = false;
};

struct GridRow {
    Index number = 0;
    /// Only those that are not empty.
    std::vector<GridCell> cells;
    /// How many fields it has, in a format where all rows should have equally many.
    Index width = 0;
};

/// The columns that a row names, if it is taken for a header.
struct GridHeader {
    explicit GridHeader(const GridRow &row);

    [[nodiscard]] bool isWhole() const { return !id.empty() && !translation.empty(); }

    std::vector<Index> id;
    std::vector<Index> translation;
    Index source = kNone;
    Index status = kNone;
    Index width;
};

/// Makes a sheet of the rows that stand below a header.
class GridReader
{
public:
    explicit GridReader(QString fileName) : m_fileName(std::move(fileName)) {}

    /// `name` is empty unless the file has several.
    void beginWorksheet(QString name);
    /// It takes the texts out of the cells.
    void add(GridRow &row);
    [[nodiscard]] Result<Sheet> finish();

private:
    QString m_fileName;
    QString m_worksheet;
    std::optional<GridHeader> m_header;
    bool m_hasHadHeader = false;
    std::optional<Error> m_problem;
    Sheet m_sheet;
};

} // namespace branchline
