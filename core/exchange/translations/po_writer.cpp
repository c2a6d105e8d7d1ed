#include "core/exchange/translations/po_writer.h"

#include "core/exchange/translations/locales.h"
#include "core/exchange/translations/po_format.h"
#include "core/exchange/translations/po_reader.h"
#include "core/text/line_break.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <QByteArrayMatcher>

#include <gettext-po.h>

#include <algorithm>

namespace branchline {
namespace {

void appendString(std::string &file, std::string_view prefix, std::string_view keyword, std::string_view text)
{
    file.append(prefix).append(keyword).append("\"");
    const auto isSpecial = [](char byte) {
        return byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ';
    };
    for (auto rest = text.begin(); rest != text.end();) {
        const auto special = std::find_if(rest, text.end(), isSpecial);
        file.append(rest, special);
        if (special == text.end())
            break;
        constexpr std::string_view plain = "\"\\\n\t\r";
        if (const std::size_t which = plain.find(*special); which != std::string_view::npos)
            file.append(1, '\\') += "\"\\ntr"[which];
        else
            file += *special == '\x04' ? ' ' : *special; // gettext keeps that one to part a context from its message.
        rest = special + 1;
    }
    file += "\"\n";
}

void appendComment(std::string &file, std::string_view prefix, std::string_view text)
{
    for (Offset start = 0, end = 0; start < text.size(); start = afterLineBreak(text, end)) {
        end = lineEnd(text, start);
        const std::string_view line = Range{start, end}.in(text);
        // A backslash would join the next line of the file to the comment.
        file.append(prefix).append(line).append(line.ends_with('\\') ? " \n" : "\n");
    }
}

void appendMessage(std::string &file, std::string_view id, std::string_view source, const Translation &entry,
                   bool isAside)
{
    const bool isOutdated = !entry.text.empty() && entry.translatedSource() != source;
    if (isOutdated || (entry.isDoubted && !entry.text.empty()))
        file += "#, fuzzy\n";
    if (isOutdated)
        appendString(file, isAside ? "#~| " : "#| ", "msgid ", entry.translatedSource());
    const std::string_view prefix = isAside ? "#~ " : "";
    if (!id.empty())
        appendString(file, prefix, "msgctxt ", id);
    appendString(file, prefix, "msgid ", source);
    appendString(file, prefix, "msgstr ", entry.text);
}

std::string formatHeader(const Catalogue &catalogue, std::string locale)
{
    std::ranges::replace(locale, '-', '_');
    std::string header = catalogue.header;
    const std::string version = std::to_string(po::kVersion);
    const std::array<std::pair<const char *, const char *>, 5> fields{{{"Language", locale.c_str()},
                                                                       {"MIME-Version", "1.0"},
                                                                       {"Content-Type", "text/plain; charset=UTF-8"},
                                                                       {"Content-Transfer-Encoding", "8bit"},
                                                                       {po::kVersionField, version.c_str()}}};
    for (const auto &[field, value] : fields)
        header = po::takeString(po_header_set_field(header.c_str(), field, value));

    std::string file;
    appendComment(file, "# ", catalogue.headerComments);
    file += "msgid \"\"\nmsgstr \"\"\n";
    for (Offset start = 0, next = 0; start < header.size(); start = next) {
        next = afterLineBreak(header, lineEnd(header, start));
        appendString(file, "", "", Range{start, next}.in(header));
    }
    return file;
}

void appendLine(std::string &file, const Snapshot &snapshot, const StoryLines &lines, Index index,
                const Translation &entry)
{
    const LineEntry &line = lines.entries[index];
    appendComment(file, "# ", entry.comments);
    appendComment(file, "#. ", noteOf(snapshot, lines, index));
    appendComment(file, "#. node: ", line.node);
    appendComment(file, "#. speaker: ", line.speaker);
    if (!entry.replaced.empty())
        file.append("#. ").append(po::kReplaces).append(entry.replaced) += '\n';
    appendComment(file, "#: ", line.file);
    appendMessage(file, line.id, line.text, entry, false);
}

/// The whole lines around `at`, as far as the nearest empty ones.
Range paragraphAt(std::string_view file, Offset at)
{
    const auto lineAbove = [&](Offset start) {
        return lineStart(file, start - (file.substr(0, start).ends_with("\r\n") ? 2 : 1));
    };
    const auto hasWords = [&](Offset start) { return !trimmed(file, {start, lineEnd(file, start)}).empty(); };
    Range paragraph{lineStart(file, at), lineStart(file, at)};
    while (paragraph.begin > 0 && hasWords(lineAbove(paragraph.begin)))
        paragraph.begin = lineAbove(paragraph.begin);
    while (hasWords(paragraph.end))
        paragraph.end = afterLineBreak(file, lineEnd(file, paragraph.end));
    return paragraph;
}

/// One message of a file, read by itself.
struct Paragraph {
    /// Empty if the file lacks the message.
    Range range;
    Catalogue catalogue;
};

/// Nothing if only reading the whole file would tell.
std::optional<Paragraph> messageOf(std::string_view file, std::string_view id)
{
    constexpr std::size_t longestUnwrapped = 60;
    std::string written;
    appendString(written, "", "", id);
    const QByteArrayMatcher quoted(written.data(), std::ssize(written) - 1);
    const qsizetype at = quoted.indexIn(file.data(), std::ssize(file));
    if (at < 0)
        return written.size() <= longestUnwrapped ? std::optional(Paragraph{}) : std::nullopt;
    if (quoted.indexIn(file.data(), std::ssize(file), at + 1) >= 0)
        return {};
    const Range range = paragraphAt(file, static_cast<Offset>(at));
    auto read = parsePo(range.in(file), {});
    if (!read || !read->header.empty() || read->all().size() != 1 || !read->find(id))
        return {};
    return Paragraph{range, std::move(*read)};
}

/// Behind the message of the line above, or else at the end.
Offset placeForMessage(std::string_view file, const StoryLines &lines, Index line)
{
    while (line > 0 && !lines.isShown(line - 1))
        --line;
    const auto above = line > 0 ? messageOf(file, lines.entries[line - 1].id) : std::nullopt;
    return above && !above->range.empty() ? above->range.end : sizeOf(file);
}

} // namespace

std::string formatPo(const Snapshot &snapshot, const StoryLines &lines, const Catalogue &catalogue,
                     const std::string &locale, Aside aside)
{
    std::string file = formatHeader(catalogue, locale);
    constexpr std::size_t usualMessageSize = 320;
    file.reserve(lines.entries.size() * usualMessageSize);
    const std::vector<TranslationPtr> &all = catalogue.all();
    // By translation: the source that it was written with.
    std::vector<std::string_view> written(all.size());
    const Translation none;
    for (Index line = 0; line < lines.entries.size(); ++line) {
        if (!lines.isShown(line))
            continue;
        const Index entry = catalogue.indexOf(lines.entries[line].id);
        if (entry != kNone)
            written[entry] = lines.entries[line].text;
        appendLine(file += '\n', snapshot, lines, line, entry == kNone ? none : *all[entry]);
    }
    for (std::size_t at = 0; at < all.size() && aside == Aside::Kept; ++at) {
        const Translation &entry = *all[at];
        // gettext refuses two messages with one id and one source.
        if (!written[at].empty() || entry.text.empty() || written[catalogue.indexOf(entry.id)] == entry.source)
            continue;
        appendComment(file += '\n', "# ", entry.comments);
        appendMessage(file, entry.id, entry.source, entry, true);
    }
    return file;
}

Result<TextEdit> translateInPo(std::string_view file, const std::string &locale, const Snapshot &snapshot,
                               const StoryLines &lines, Index line, std::string text)
{
    const LineEntry &entry = lines.entries[line];
    // Other tools go by the header, so one that does not say UTF-8 is written anew too.
    const bool isBlank = trimmed(file).empty();
    std::optional<Paragraph> message =
        isBlank || isWord(charsetOfPo(file), "UTF-8") ? messageOf(file, entry.id) : std::nullopt;
    if (!message) {
        auto whole = parsePo(file, toQString(cataloguePath(locale)));
        if (!whole)
            return whole.error();
        whole->translate(entry, entry.text, std::move(text));
        return difference(file, formatPo(snapshot, lines, *whole, locale));
    }

    TextEdit edit{message->range};
    if (edit.range.empty()) {
        const Offset place = placeForMessage(file, lines, line);
        edit = {{place, place}, isBlank ? formatHeader({}, locale) : isLineEnd(file[place - 1]) ? "" : "\n"};
        edit.text += '\n';
    }
    message->catalogue.translate(entry, entry.text, std::move(text));
    appendLine(edit.text, snapshot, lines, line, *message->catalogue.find(entry.id));
    edit.text = QByteArray::fromStdString(edit.text).replace('\n', lineBreakOf(file)).toStdString();
    return edit;
}

} // namespace branchline
