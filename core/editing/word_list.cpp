#include "core/editing/spelling.h"
#include "core/text/line_break.h"
#include "core/text/unicode.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace branchline {
namespace {

constexpr int kVersion = 1;
constexpr std::string_view kVersionKey = "# version ";
constexpr std::string_view kLanguageKey = "# language ";

/// What a line such as `# language en_GB` sets, however its case and spaces were typed. Empty for any other line.
QString settingIn(std::string_view line, const char *key)
{
    static const QRegularExpression form(R"(^#\s*(\w+)[\s:=]+([^#]*))", QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = form.match(line.starts_with('#') ? toQString(line) : QString());
    return match.captured(1).compare(key, Qt::CaseInsensitive) == 0 ? match.captured(2).trimmed() : QString();
}

std::vector<Range> linesOf(std::string_view text)
{
    const LineIndex index(text);
    std::vector<Range> lines;
    for (Index line = 1; line <= index.lineCount(); ++line) {
        if (const Range content = trimmed(text, index.rangeOf(line)); !content.empty())
            lines.push_back(content);
    }
    return lines;
}

/// Puts `line` above the first line for which `goesAbove` holds, or else last.
template <typename Test>
ProjectEdit withLine(std::string_view text, const std::string &line, Test goesAbove)
{
    const std::string lineBreak(lineBreakOf(text));
    TextEdit edit{{sizeOf(text), sizeOf(text)}, line + lineBreak};
    const std::vector<Range> lines = linesOf(text);
    if (const auto below = std::ranges::find_if(lines, [&](Range each) { return goesAbove(each.in(text)); });
        below != lines.end())
        edit.range.begin = edit.range.end = lineStart(text, below->begin);
    else if (text.empty())
        edit.text.insert(0, std::string(kVersionKey) + std::to_string(kVersion) + lineBreak);
    else if (!isLineEnd(text.back()))
        edit.text.insert(0, lineBreak);
    return {{{std::string(kWordListFile), {edit}}}};
}

} // namespace

Result<WordList> readWordList(std::string_view text)
{
    WordList list;
    const QString file = toQString(kWordListFile);
    for (const Range range : linesOf(text)) {
        const std::string_view line = range.in(text);
        if (settingIn(line, "version").toDouble() > kVersion)
            return Error{
                QCoreApplication::translate("WordList", "%1 is from a newer Branchline, so its words are not used.")
                    .arg(file)};
        if (line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>")) {
            return Error{QCoreApplication::translate("WordList",
                                                     "%1 has a merge conflict on line %2, so its words are not used.")
                             .arg(file, QString::number(LineIndex(text).lineOf(range.begin)))};
        }
        // A merge may leave two languages. The first counts, and is the one that chooseLanguage() changes.
        if (list.language.isEmpty())
            list.language = settingIn(line, "language");
        if (!line.starts_with('#'))
            list.words << toQString(line);
    }
    return list;
}

Result<ProjectEdit> addWord(std::string_view text, const QString &word)
{
    const Result<WordList> list = readWordList(text);
    if (!list)
        return list.error();
    if (list->words.contains(word))
        return ProjectEdit{};
    return withLine(text, word.toStdString(), [&](std::string_view line) {
        return !line.starts_with('#') && toQString(line).compare(word, Qt::CaseInsensitive) > 0;
    });
}

Result<ProjectEdit> chooseLanguage(std::string_view text, const QString &language)
{
    if (const Result<WordList> list = readWordList(text); !list)
        return list.error();
    const std::string line = std::string(kLanguageKey) + language.toStdString();
    for (const Range range : linesOf(text)) {
        if (!settingIn(range.in(text), "language").isEmpty())
            return ProjectEdit{{{std::string(kWordListFile), {{range, line}}}}};
    }
    return withLine(text, line, [](std::string_view other) { return !other.starts_with('#'); });
}

} // namespace branchline
