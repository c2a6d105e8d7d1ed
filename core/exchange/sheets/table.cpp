#include "core/exchange/sheets/table.h"

#include "core/text/unicode.h"

#include <QRegularExpression>

#include <algorithm>

namespace branchline {
namespace {

bool looksLikeNumber(std::string_view text)
{
    constexpr std::size_t longest = 32;
    static const QRegularExpression form(
        QStringLiteral(
            R"(\A(true|false|([\s\d.,:/%$€£¥()+-]|(?<=\d)e|(?<![a-z])([ap]m|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*))+)\z)"),
        QRegularExpression::CaseInsensitiveOption);
    return text.size() <= longest &&
           (text.find_first_of("0123456789") != std::string_view::npos || isWord(text, "true") ||
            isWord(text, "false")) &&
           form.match(toQString(text)).hasMatch();
}

} // namespace

Table tableOf(Sheet sheet)
{
    Table table{std::move(sheet.locale),
                {{"id", 13},
                 {"file", 16},
                 {"node", 16},
                 {"speaker", 14},
                 {"source", 56},
                 {"translation", 56},
                 {"status", 11},
                 {"note", 36}}};
    table.rows.reserve(sheet.rows.size());
    for (SheetRow &row : sheet.rows) {
        std::vector<std::string> &cells = table.rows.emplace_back();
        cells.reserve(table.columns.size());
        for (std::string *field :
             {&row.id, &row.file, &row.node, &row.speaker, &row.source, &row.translation, &row.status, &row.note})
            cells.push_back(std::move(*field));
    }
    return table;
}

bool needsGuard(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    return !text.empty() &&
           (std::string_view("=+-@\t\r").find(text[0]) != std::string_view::npos || looksLikeNumber(text));
}

std::string_view withoutGuard(std::string_view text)
{
    return text.starts_with('\'') && needsGuard(text) ? text.substr(1) : text;
}

} // namespace branchline
