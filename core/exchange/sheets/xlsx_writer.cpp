#include "core/exchange/sheets/xlsx.h"
#include "core/exchange/strings_context.h"
#include "core/storage/save_text.h"
#include "core/text/unicode.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace branchline {
namespace {

Error cannotMake(const QString &reason)
{
    return {Strings::tr("Cannot make the workbook: %1").arg(reason)};
}

std::string cellText(const std::string &text)
{
    // Reading takes a guard off, as the workbook may have been a CSV file once.
    std::string cell = withoutGuard(text).size() < text.size() ? '\'' + text : text;
    static const QRegularExpression likeAnEscape(QStringLiteral("_(?=x[0-9A-Fa-f]{4}_)"));
    if (cell.find("_x") != std::string::npos)
        cell = toQString(cell).replace(likeAnEscape, QStringLiteral("_x005F_")).toStdString();
    return cell;
}

/// Excel has rules for the names of worksheets. One that breaks them is numbered instead.
lxw_worksheet *addWorksheet(lxw_workbook *workbook, const std::string &name)
{
    static const QRegularExpression forbidden(QStringLiteral(R"([\[\]:*?/\\'])"));
    const QByteArray allowed =
        toQString(name).replace(forbidden, QStringLiteral(" ")).left(LXW_SHEETNAME_MAX).trimmed().toUtf8();
    const bool isValid =
        !allowed.isEmpty() && workbook_validate_sheet_name(workbook, allowed.constData()) == LXW_NO_ERROR;
    return workbook_add_worksheet(workbook, isValid ? allowed.constData() : nullptr);
}

Result<Done> fill(lxw_worksheet *sheet, const Table &table, lxw_format *heading, lxw_format *text)
{
    const auto columns = static_cast<lxw_col_t>(table.columns.size());
    for (lxw_col_t column = 0; column < columns; ++column) {
        worksheet_set_column(sheet, column, column, table.columns[column].width, text);
        worksheet_write_string(sheet, 0, column, table.columns[column].title.c_str(), heading);
    }
    for (lxw_row_t row = 0; row < table.rows.size(); ++row) {
        for (lxw_col_t column = 0; column < columns; ++column) {
            const lxw_error error =
                worksheet_write_string(sheet, row + 1, column, cellText(table.rows[row][column]).c_str(), text);
            if (error == LXW_NO_ERROR)
                continue;
            return cannotMake(Strings::tr("Excel cannot hold the row of %1. Export as CSV, PO or XLIFF instead. %2")
                                  .arg(toQString(table.rows[row][0]), QString::fromUtf8(lxw_strerror(error))));
        }
    }
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_autofilter(sheet, 0, 0, sizeOf(table.rows), columns - 1);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    worksheet_repeat_rows(sheet, 0, 0);
    return Done{};
}

} // namespace

Result<std::string> formatXlsx(std::span<const Table> tables)
{
    // The library writes only to a path.
    const QTemporaryDir folder;
    if (!folder.isValid())
        return cannotMake(folder.errorString());
    const QString path = folder.filePath(QStringLiteral("sheet.xlsx"));
    lxw_workbook *workbook = workbook_new(QFile::encodeName(path).constData());

    lxw_format *text = workbook_add_format(workbook);
    constexpr std::uint8_t textFormat = 49;
    format_set_num_format_index(text, textFormat);
    format_set_text_wrap(text);
    format_set_align(text, LXW_ALIGN_VERTICAL_TOP);
    lxw_format *heading = workbook_add_format(workbook);
    format_set_bold(heading);
    format_set_bottom(heading, LXW_BORDER_THIN);

    for (const Table &table : tables) {
        lxw_worksheet *sheet = addWorksheet(workbook, table.name);
        if (const auto filled = sheet ? fill(sheet, table, heading, text) : cannotMake(toQString(table.name));
            !filled) {
            lxw_workbook_free(workbook);
            return filled.error();
        }
    }
    if (const lxw_error error = workbook_close(workbook); error != LXW_NO_ERROR)
        return cannotMake(QString::fromUtf8(lxw_strerror(error)));
    return readRaw(path);
}

} // namespace branchline
