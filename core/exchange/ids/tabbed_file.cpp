#include "core/exchange/ids/tabbed_file.h"

#include "core/exchange/strings_context.h"
#include "core/text/line_break.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace branchline {
namespace {

constexpr std::string_view kSpecial = "\t\n\r\\";
constexpr std::string_view kEscaped = "tnr\\";

std::string unescapedField(std::string_view field)
{
    std::string plain;
    for (std::size_t at = 0; at < field.size(); ++at) {
        const std::size_t which =
            field[at] == '\\' && at + 1 < field.size() ? kEscaped.find(field[at + 1]) : std::string_view::npos;
        plain += which == std::string_view::npos ? field[at] : kSpecial[which];
        at += which == std::string_view::npos ? 0 : 1;
    }
    return plain;
}

bool isConflictMark(std::string_view line)
{
    return line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>") ||
           line.starts_with("|||||||");
}

/// False if there are more fields than places for them.
bool split(std::string_view line, std::vector<std::string_view> &fields, TextStore &store)
{
    const bool hasEscapes = line.find('\\') != std::string_view::npos;
    for (std::string_view &field : fields) {
        field = line.substr(0, line.find('\t'));
        line.remove_prefix(std::min(line.size(), field.size() + 1));
        if (hasEscapes && field.find('\\') != std::string_view::npos)
            field = store.keep(unescapedField(field));
    }
    return line.empty();
}

Error damaged(const TabbedFormat &format, Index line)
{
    return {Strings::tr("%1:%2: This is not a line that Branchline wrote, so the file is left as it "
                        "is. Mend the line, or restore the file from version control.")
                .arg(toQString(format.name), QString::number(line))};
}

} // namespace

Result<TabbedShape> readTabbed(std::string_view text, const TabbedFormat &format, TextStore &store,
                               const std::function<bool(std::span<const std::string_view>)> &take)
{
    const std::string title = "# " + std::string(format.name) + ' ';
    TabbedShape shape{.hasCrLf = lineBreakOf(text) == "\r\n"};
    std::vector<std::string_view> fields(format.fields);
    Index number = 0;
    Index firstRecord = 0;
    for (Offset start = 0, end = 0; start < text.size(); start = afterLineBreak(text, end)) {
        end = lineEnd(text, start);
        ++number;
        std::string_view line = Range{start, end}.in(text);
        while (line.ends_with(' ') || line.ends_with('\t'))
            line.remove_suffix(1);
        if (line.find('\t') != std::string_view::npos) {
            firstRecord = firstRecord == 0 ? number : firstRecord;
            if (!split(line, fields, store) || !take(fields))
                return damaged(format, number);
        } else if (line.starts_with(title)) {
            const int version = toQString(line.substr(title.size())).toInt();
            if (version > format.version) {
                return Error{Strings::tr("%1 has version %2, which needs a newer Branchline.")
                                 .arg(toQString(format.name), QString::number(version))};
            }
            if (version < 1)
                return damaged(format, number);
            shape.hasHeader = true;
        } else if (isConflictMark(line)) {
            shape.hasConflictMarks = true;
        } else if (!trimmed(line).empty()) {
            return damaged(format, number);
        }
    }
    if (!shape.hasHeader && firstRecord != 0) {
        return Error{Strings::tr("%1 has lost its first line, which should be “%2”.")
                         .arg(toQString(format.name), toQString(tabbedHeader(format)))};
    }
    return shape;
}

std::string tabbedHeader(const TabbedFormat &format)
{
    return "# " + std::string(format.name) + ' ' + std::to_string(format.version);
}

void appendTabbed(std::string &text, std::initializer_list<std::string_view> fields)
{
    const auto isSpecial = [](char byte) { return byte == '\\' || byte == '\t' || isLineEnd(byte); };
    for (const std::string_view field : fields) {
        if (std::ranges::none_of(field, isSpecial)) {
            text += field;
        } else {
            for (const char byte : field)
                isSpecial(byte) ? text.append(1, '\\') += kEscaped[kSpecial.find(byte)] : text += byte;
        }
        text += '\t';
    }
    // Editors and git hooks strip white space from the ends of lines.
    while (text.ends_with('\t'))
        text.pop_back();
}

} // namespace branchline
