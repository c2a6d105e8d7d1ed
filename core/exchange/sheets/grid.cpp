#include "core/exchange/sheets/grid.h"

#include "core/exchange/sheets/table.h"
#include "core/exchange/strings_context.h"
#include "core/text/unicode.h"

#include <QRegularExpression>

#include <algorithm>

namespace branchline {
namespace {

bool isErrorValue(std::string_view text)
{
    static const QRegularExpression form(QStringLiteral(
        R"(\A(#(NAME|NOM|NOMBRE|NOME|NAAM|¿NOMBRE|ИМЯ)\?|#(VALUE|WERT|VALEUR|REF|DIV/0|NUM|NULL|ERROR)!|#N/A|Err:\d{3})\z)"));
    return (text.starts_with('#') || text.starts_with("Err:")) && form.match(toQString(text)).hasMatch();
}

SheetRow readRow(GridRow &given, const GridHeader &header, const QString &worksheet)
{
    SheetRow row{.place = {SheetPlace::Unit::Row, given.number, worksheet}};
    bool isSpoiled = false;
    for (GridCell &cell : given.cells) {
        const bool isTranslation = cell.column == header.translation[0];
        std::string *field = isTranslation                  ? &row.translation
                             : cell.column == header.id[0]  ? &row.id
                             : cell.column == header.source ? &row.source
                             : cell.column == header.status ? &row.status
                                                            : nullptr;
        if (!field)
            continue;
        isSpoiled |= isTranslation && (cell.isSpoiled || isErrorValue(cell.text));
        cell.text.erase(0, cell.text.size() - withoutGuard(cell.text).size());
        *field = std::move(cell.text);
    }
    if (isSpoiled && row.translation != row.source) {
        row.damage = Strings::tr("The spreadsheet has turned the translation into “%1”. "
                                 "Type it again with an apostrophe (') before it.")
                         .arg(toQString(row.translation));
    } else if (given.width > header.width && !given.cells.empty() && given.cells.back().column >= header.width) {
        row.damage = Strings::tr(
            "The row has more cells than the header. Put double quotes around a text that has the separator in it.");
    }
    return row;
}

} // namespace

GridHeader::GridHeader(const GridRow &row) : width(row.width)
{
    std::vector<Index> nearly;
    for (const GridCell &cell : row.cells) {
        constexpr std::size_t longestTitle = 64;
        const std::string title = folded(trimmed(cell.text).substr(0, longestTitle));
        if (title == "id")
            id.push_back(cell.column);
        else if (title == "translation")
            translation.push_back(cell.column);
        else if (title.starts_with("translation"))
            nearly.push_back(cell.column);
        else if (title == "source")
            source = std::min(source, cell.column);
        else if (title == "status")
            status = std::min(status, cell.column);
    }
    // Such as "Translation (German)", but not "Translation notes".
    std::erase_if(nearly, [&](Index column) {
        const std::string_view title = trimmed(std::ranges::find(row.cells, column, &GridCell::column)->text);
        return title.find_first_of("([") == std::string_view::npos;
    });
    if (translation.empty())
        translation = nearly;
}

void GridReader::beginWorksheet(QString name)
{
    m_worksheet = std::move(name);
    m_header.reset();
}

void GridReader::add(GridRow &row)
{
    if (m_problem || row.cells.empty())
        return;
    // Sheets that were pasted together have their header again.
    const bool mayBeHeader =
        !m_header || std::ranges::any_of(row.cells, [](const GridCell &cell) { return isWord(cell.text, "id"); });
    if (mayBeHeader && GridHeader(row).isWhole()) {
        m_header.emplace(row);
        m_hasHadHeader = true;
        if (m_header->id.size() > 1 || m_header->translation.size() > 1) {
            m_problem = {Strings::tr("%1, row %2: There are two columns “%3”. Rename the one that should not be read.")
                             .arg(m_fileName, QString::number(row.number),
                                  m_header->id.size() > 1 ? QStringLiteral("id") : QStringLiteral("translation"))};
        }
    } else if (m_header) {
        m_sheet.rows.push_back(readRow(row, *m_header, m_worksheet));
    }
}

Result<Sheet> GridReader::finish()
{
    if (m_problem)
        return *m_problem;
    if (!m_hasHadHeader)
        return Error{Strings::tr("%1 has no row that names the columns “id” and “translation”.").arg(m_fileName)};
    return std::move(m_sheet);
}

} // namespace branchline
