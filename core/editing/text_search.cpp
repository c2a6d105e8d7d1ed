#include "core/editing/text_search.h"

#include "core/text/line_break.h"
#include "core/text/unicode.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace branchline {
namespace {

struct TextSearch {
    Q_DECLARE_TR_FUNCTIONS(TextSearch)
};

Result<QRegularExpression> compile(const TextQuery &query)
{
    QString pattern = query.isRegex ? query.text : QRegularExpression::escape(query.text);
    // By itself first: inside the brackets below, "a)(b" would pass.
    if (const QRegularExpression bare(pattern); !bare.isValid())
        return Error{TextSearch::tr("This is not a regular expression: %1.").arg(bare.errorString())};
    if (query.matchesWords) {
        // Chinese and Japanese have no spaces, so a word of theirs may begin and end anywhere.
        const QString letter = R"((?![\p{Han}\p{Hiragana}\p{Katakana}])[\p{L}\p{M}\p{N}_])";
        pattern = QStringLiteral("(?<!%1)(?:%2)(?!%1)").arg(letter, pattern);
    }
    QRegularExpression::PatternOptions options =
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !query.matchesCase);
    const QRegularExpression expression("(*ANYCRLF)" + pattern, options);
    if (!expression.isValid())
        return Error{TextSearch::tr("This is not a regular expression: %1.").arg(expression.errorString())};
    return expression;
}

std::string expanded(QStringView replacement, const QRegularExpressionMatch &match, const QString &lineBreak)
{
    QString result;
    for (qsizetype at = 0; at < replacement.size(); ++at) {
        const QChar sign = replacement[at];
        const QChar next = at + 1 < replacement.size() ? replacement[at + 1] : QChar();
        const bool isEscape = sign == u'\\' || sign == u'$';
        if (isEscape && next >= u'0' && next <= u'9' && next.digitValue() <= match.regularExpression().captureCount()) {
            result += match.capturedView(replacement[++at].digitValue());
        } else if (sign == u'\\' && (next == u'n' || next == u't')) {
            result += replacement[++at] == u'n' ? lineBreak : QStringLiteral("\t");
        } else {
            result += sign;
            at += isEscape && next == sign ? 1 : 0;
        }
    }
    return result.toStdString();
}

/// Turns rising positions in a text's UTF-16 form into offsets.
class OffsetCounter
{
public:
    // Decoding drops a byte-order mark that is part of the text.
    explicit OffsetCounter(std::string_view text) : m_text(text), m_offset(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

    Offset offsetOf(qsizetype position)
    {
        while (m_position < position && m_offset < m_text.size()) {
            const Offset size =
                static_cast<unsigned char>(m_text[m_offset]) < 0x80 ? 1 : codePointAt(m_text, m_offset).size;
            m_offset += size;
            m_position += size == 4 ? 2 : 1;
        }
        return m_offset;
    }

private:
    std::string_view m_text;
    Offset m_offset;
    qsizetype m_position = 0;
};

Result<std::vector<TextEdit>> matchesIn(std::string_view text, const QRegularExpression &expression,
                                        const TextQuery &query, const SearchLimits &limits)
{
    const QString lineBreak = toQString(lineBreakOf(text));
    const std::string plain = query.replacement.toStdString();
    const bool expands = query.isRegex && plain.find_first_of("$\\") != std::string::npos;

    std::vector<TextEdit> found;
    OffsetCounter counter(text);
    QRegularExpressionMatchIterator matches = expression.globalMatch(toQString(text));
    while (matches.hasNext() && found.size() < limits.most && !(limits.cancelled && *limits.cancelled)) {
        const QRegularExpressionMatch match = matches.next();
        const Offset begin = counter.offsetOf(match.capturedStart());
        const Range range{begin, counter.offsetOf(match.capturedEnd())};
        const bool splitsLineBreak = range.empty() && begin > 0 && text.substr(begin - 1).starts_with("\r\n");
        if (!splitsLineBreak)
            found.push_back({range, expands ? expanded(query.replacement, match, lineBreak) : plain});
    }
    // Qt also gives up when it looks past an empty match at the very end.
    const bool isAtEnd = !found.empty() && found.back().range.begin == text.size();
    if (!matches.isValid() && !isAtEnd)
        return Error{TextSearch::tr("This regular expression has too many ways to match. Make it simpler.")};
    return found;
}

/// An edit costs the editor the same whatever its size.
std::vector<TextEdit> oneToALine(std::string_view text, const std::vector<TextEdit> &edits)
{
    std::vector<TextEdit> joined;
    for (const TextEdit &edit : edits) {
        if (joined.empty() || lineEnd(text.substr(0, edit.range.begin), joined.back().range.end) < edit.range.begin) {
            joined.push_back(edit);
            continue;
        }
        joined.back().text.append(Range{joined.back().range.end, edit.range.begin}.in(text)).append(edit.text);
        joined.back().range.end = edit.range.end;
    }
    return joined;
}

/// Moves back to the start of a character.
Offset aligned(std::string_view text, Offset at)
{
    while (at > 0 && at < text.size() && isContinuationByte(text[at]))
        --at;
    return at;
}

} // namespace

Result<std::vector<FileMatches>> findText(const Snapshot &snapshot, const TextQuery &query, const SearchLimits &limits)
{
    std::vector<FileMatches> found;
    if (query.text.isEmpty())
        return found;
    const Result<QRegularExpression> expression = compile(query);
    if (!expression)
        return expression.error();

    const std::vector<SourceFile> &files = snapshot.project.files;
    std::vector<FileId> wanted;
    for (FileId file = 0; file < files.size(); ++file) {
        if (limits.file == kNone ? files[file].dialect && !files[file].readProblem : file == limits.file)
            wanted.push_back(file);
    }
    std::ranges::sort(wanted, {}, [&](FileId file) { return std::string_view(files[file].path); });
    SearchLimits left = limits;
    for (const FileId file : wanted) {
        Result<std::vector<TextEdit>> matches = matchesIn(snapshot.textOf(file), *expression, query, left);
        if (!matches)
            return matches.error();
        left.most -= matches->size();
        if (!matches->empty())
            found.push_back({file, std::move(*matches)});
        if (left.most == 0)
            break;
    }
    return found;
}

std::size_t countOf(const std::vector<FileMatches> &found)
{
    std::size_t count = 0;
    for (const FileMatches &file : found)
        count += file.matches.size();
    return count;
}

ProjectEdit replaceAll(const Snapshot &snapshot, const std::vector<FileMatches> &found)
{
    ProjectEdit edit;
    for (const FileMatches &file : found) {
        constexpr std::size_t many = 20'000;
        edit.files.push_back(
            {snapshot.project.files[file.file].path,
             file.matches.size() > many ? oneToALine(snapshot.textOf(file.file), file.matches) : file.matches});
    }
    return edit;
}

Excerpt excerptOf(std::string_view text, Range range)
{
    constexpr Offset lead = 48;
    constexpr Offset longest = 240;
    const Offset from = aligned(text, range.begin - std::min(range.begin, lead));
    const std::string_view near = Range{from, aligned(text, std::min(sizeOf(text), range.begin + longest))}.in(text);
    const Offset begin = range.begin - from;
    const Offset start = lineStart(near, begin);
    const Offset end = lineEnd(near, begin);
    const Offset matchEnd = std::min(range.end - from, end);
    const bool isCut = start == 0 && from > 0 && !isLineEnd(text[from - 1]);
    const auto shown = [&](Range part) { return toQString(part.in(near)).replace(u'\t', u' '); };
    return {(isCut ? QStringLiteral("…") : QString()) + shown({skipSpace(near, {start, begin}), begin}),
            shown({begin, matchEnd}), shown({matchEnd, end})};
}

} // namespace branchline
