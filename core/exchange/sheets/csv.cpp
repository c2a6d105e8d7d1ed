#include "core/exchange/sheets/csv.h"

#include "core/exchange/sheets/grid.h"
#include "core/exchange/strings_context.h"
#include "core/text/lines.h"

#include <csv.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace branchline {
namespace {

class CsvReader
{
public:
    using TakeRow = std::function<void(GridRow &)>;

    CsvReader(char separator, TakeRow take) : m_take(std::move(take))
    {
        csv_init(&m_parser, kStrict);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        // The buffer grows by this much, and each time it is copied.
        csv_set_blk_size(&m_parser, std::size_t{1} << 20);
    }
    ~CsvReader() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(CsvReader)

    /// False if a quoted field goes wrong. It stands in rowNumber().
    bool read(std::string_view text)
    {
        for (std::size_t done = feed(text); done < text.size(); done += feed(text.substr(done))) {
            if (m_parser.quoted != 0)
                return false;
            // A quote within a field that does not begin with one is plainly text.
            csv_set_opts(&m_parser, CSV_REPALL_NL);
            done += feed(text.substr(done, 1));
            csv_set_opts(&m_parser, kStrict);
        }
        return csv_fini(&m_parser, takeField, endRow, this) == 0;
    }

    [[nodiscard]] Index rowNumber() const { return m_row.number; }

private:
    static constexpr unsigned char kStrict = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL;

    std::size_t feed(std::string_view text)
    {
        return csv_parse(&m_parser, text.data(), text.size(), takeField, endRow, this);
    }

    static void takeField(void *bytes, std::size_t size, void *self)
    {
        GridRow &row = static_cast<CsvReader *>(self)->m_row;
        if (size > 0)
            row.cells.push_back({row.width, std::string(static_cast<const char *>(bytes), size)});
        ++row.width;
    }

    static void endRow(int lineBreak, void *self)
    {
        auto &reader = *static_cast<CsvReader *>(self);
        if (std::exchange(reader.m_lastBreak, lineBreak) == '\r' && lineBreak == '\n' && reader.m_row.width == 0)
            return;
        GridRow &row = reader.m_row;
        reader.m_take(row);
        row.cells.clear();
        row.width = 0;
        ++row.number;
    }

    TakeRow m_take;
    csv_parser m_parser{};
    GridRow m_row{1};
    int m_lastBreak = 0;
};

/// Line by line, since a quoted title above the header goes wrong under every separator but the right one.
char separatorOf(std::string_view text)
{
    constexpr int mostLines = 200;
    Offset start = 0;
    for (int line = 0; line < mostLines && start < text.size(); ++line) {
        const Offset end = lineEnd(text, start);
        for (const char separator : {',', ';', '\t', '|'}) {
            bool isHeader = false;
            CsvReader(separator, [&](const GridRow &row) {
                isHeader |= GridHeader(row).isWhole();
            }).read(Range{start, end}.in(text));
            if (isHeader)
                return separator;
        }
        start = afterLineBreak(text, end);
    }
    return ',';
}

void appendRow(std::string &csv, std::span<const std::string> cells, char separator)
{
    for (const std::string &cell : cells) {
        const std::string guarded = needsGuard(cell) ? '\'' + cell : std::string();
        const std::string &text = guarded.empty() ? cell : guarded;
        // Whichever of these the spreadsheet is set to split at.
        if (std::ranges::none_of(text, [](char byte) {
                return byte == ',' || byte == ';' || byte == '"' || static_cast<unsigned char>(byte) <= ' ';
            })) {
            csv += text;
        } else {
            const std::size_t start = csv.size();
            csv.resize(start + 2 * text.size() + 2);
            csv.resize(start + csv_write(csv.data() + start, csv.size() - start, text.data(), text.size()));
        }
        csv += separator;
    }
    csv.back() = '\r';
    csv += '\n';
}

} // namespace

std::string formatCsv(const Table &table, char separator)
{
    std::string csv = "\xEF\xBB\xBF";
    std::vector<std::string> titles;
    titles.reserve(table.columns.size());
    for (const Table::Column &column : table.columns)
        titles.push_back(column.title);
    appendRow(csv, titles, separator);
    for (const std::vector<std::string> &row : table.rows)
        appendRow(csv, row, separator);
    return csv;
}

Result<Sheet> parseCsv(std::string_view text, const QString &fileName)
{
    GridReader grid(fileName);
    CsvReader reader(separatorOf(text), [&](GridRow &row) { grid.add(row); });
    if (!reader.read(text)) {
        return Error{Strings::tr("%1, row %2: A cell that begins with a double quote must end with one, "
                                 "and each one inside it must be doubled.")
                         .arg(fileName, QString::number(reader.rowNumber()))};
    }
    return grid.finish();
}

} // namespace branchline
