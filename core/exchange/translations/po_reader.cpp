#include "core/exchange/translations/po_reader.h"

#include "core/exchange/line_ids.h"
#include "core/exchange/strings_context.h"
#include "core/exchange/translations/po_format.h"
#include "core/storage/encoding.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QTemporaryFile>

#include <gettext-po.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <csetjmp>
#include <mutex>

namespace branchline {
namespace {

std::string stringOf(const char *text)
{
    return text ? text : "";
}

/// libgettextpo's reader has global state, and its handlers get no context.
struct {
    std::mutex mutex;
    std::jmp_buf wayOut;
    std::string problem;
    std::size_t line = 0;
} reading;

void noteProblem(int severity, po_message_t, const char *, std::size_t line, std::size_t, int, const char *text)
{
    if (severity != PO_SEVERITY_WARNING && reading.problem.empty()) {
        reading.problem = text;
        reading.line = line;
    }
    // The library ends the process if the handler of a fatal error returns.
    if (severity == PO_SEVERITY_FATAL_ERROR)
        std::longjmp(reading.wayOut, 1);
}

void noteProblems(int severity, po_message_t message, const char *file, std::size_t line, std::size_t column,
                  int isMultiline, const char *text, po_message_t, const char *, std::size_t, std::size_t, int,
                  const char *)
{
    noteProblem(severity, message, file, line, column, isMultiline, text);
}

po_file_t readOrGiveUp(const char *path)
{
    static constexpr po_xerror_handler handler{noteProblem, noteProblems};
    if (setjmp(reading.wayOut) != 0)
        return nullptr;
    return po_file_read(path, &handler);
}

Range charsetIn(std::string_view bytes)
{
    constexpr std::string_view field = "\"Content-Type:";
    constexpr std::string_view key = "charset=";
    const auto start = static_cast<Offset>(std::min(bytes.find(field), bytes.size()));
    const std::string_view line = Range{start, lineEnd(bytes, start)}.in(bytes);
    const std::size_t found = line.find(key);
    if (found == std::string_view::npos)
        return {};
    const std::size_t end = std::min(line.find_first_of("\\\" ;", found), line.size());
    return Range{static_cast<Offset>(found + key.size()), static_cast<Offset>(end)}.shifted(start);
}

/// The library reads only from a path, and takes no lone CR for a line end. Told of an encoding, it would convert each
/// character by itself, which takes longer than all the rest.
bool writeForLibrary(QTemporaryFile &file, std::string_view text, bool hasHeader)
{
    std::string copy(text);
    if (const Range charset = hasHeader ? charsetIn(copy) : Range{}; !charset.empty())
        copy.replace(charset.begin, charset.size(), "CHARSET");
    for (std::size_t at = copy.find('\r'); at != std::string::npos; at = copy.find('\r', at + 1))
        copy[at] = copy[at + 1] == '\n' ? ' ' : '\n';
    const auto size = static_cast<qint64>(copy.size());
    return file.open() && file.seek(0) && file.write(copy.data(), size) == size && file.resize(size);
}

Error notValid(const QString &place, const QString &cause)
{
    return {Strings::tr("%1: This is not a valid PO file: %2").arg(place, cause)};
}

/// What the library found in the stretch that begins at `start`.
Error problemIn(std::string_view text, Offset start, const QString &name)
{
    const LineIndex lines(text);
    if (const std::size_t mark = text.find("\n======="); mark != std::string_view::npos) {
        return {Strings::tr("%1:%2: A merge has left a conflict here. Settle it first.")
                    .arg(name, QString::number(lines.lineOf(static_cast<Offset>(mark + 1))))};
    }
    const bool hasLine = reading.line != 0 && reading.line != std::string_view::npos;
    return notValid(hasLine ? name + u':' + QString::number(lines.lineOf(start) - 1 + reading.line) : name,
                    toQString(reading.problem));
}

std::string withoutLastBreak(std::string text)
{
    while (text.ends_with('\n') || text.ends_with(' '))
        text.pop_back();
    return text;
}

Translation translationOf(po_message_t message)
{
    Translation entry{.id = stringOf(po_message_msgctxt(message)),
                      .source = stringOf(po_message_msgid(message)),
                      .text = stringOf(po_message_msgstr(message)),
                      .comments = withoutLastBreak(stringOf(po_message_comments(message))),
                      .isAside = po_message_is_obsolete(message) != 0};
    const std::string notes = withoutLastBreak(stringOf(po_message_extracted_comments(message)));
    if (const std::string_view last = std::string_view(notes).substr(notes.rfind('\n') + 1);
        last.starts_with(po::kReplaces))
        entry.replaced = last.substr(po::kReplaces.size());
    if (po_message_is_fuzzy(message) != 0) {
        entry.olderSource = stringOf(po_message_prev_msgid(message));
        entry.isDoubted = entry.olderSource.empty() || entry.olderSource == entry.source;
    }
    return entry;
}

/// A stretch ends between two messages. The text there decides which, so an edit moves the ends of few others.
Offset endOfStretch(std::string_view text, Offset start)
{
    constexpr Offset leastSize = 32 << 10;
    constexpr std::size_t aboutAMessage = 256;
    constexpr std::uint64_t oneIn = 64;
    bool followsString = false;
    for (Offset end = lineEnd(text, std::min(start + leastSize, sizeOf(text))); end < text.size();) {
        const Offset next = afterLineBreak(text, end);
        end = lineEnd(text, next);
        const std::string_view line = Range{next, end}.in(text);
        const bool mayBegin = line.starts_with("msgctxt") || (line.starts_with('#') && !line.starts_with("#~"));
        if (followsString && mayBegin && mixedHash(0, text.substr(next, aboutAMessage)) % oneIn == 0)
            return next;
        if (!line.empty())
            followsString = line.starts_with("msgstr") || line.starts_with('"');
    }
    return sizeOf(text);
}

Result<std::vector<Translation>> readStretch(std::string_view text, Range stretch, const QString &name,
                                             QTemporaryFile &copy)
{
    if (!writeForLibrary(copy, stretch.in(text), stretch.begin == 0)) {
        return Error{Strings::tr("Cannot read %1, for want of room in %2: %3")
                         .arg(name, QDir::toNativeSeparators(QDir::tempPath()), copy.errorString())};
    }
    const std::scoped_lock lock(reading.mutex);
    reading.problem.clear();
    const std::unique_ptr<po_file, decltype(&po_file_free)> file(
        readOrGiveUp(QFile::encodeName(copy.fileName()).constData()), po_file_free);
    if (!file || !reading.problem.empty())
        return problemIn(text, stretch.begin, name);

    const std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)> iterator(
        po_message_iterator(file.get(), nullptr), po_message_iterator_free);
    std::vector<Translation> entries;
    while (po_message_t message = po_next_message(iterator.get())) {
        entries.push_back(translationOf(message));
        // po_file_free() forgets the contexts.
        po_message_set_msgctxt(message, nullptr);
    }
    entries.shrink_to_fit();
    return entries;
}

using Stretch = std::shared_ptr<const std::vector<Translation>>;

Result<Catalogue> joined(std::span<const Stretch> stretches, const QString &name)
{
    std::size_t count = 0;
    for (const Stretch &stretch : stretches)
        count += stretch->size();
    Catalogue catalogue;
    catalogue.reserve(count);
    tsl::robin_set<std::uint64_t> seen;
    seen.reserve(count);
    for (const Stretch &stretch : stretches) {
        for (const Translation &entry : *stretch) {
            // The library has seen only the twins that share a stretch.
            if (!seen.insert(mixedHash(mixedHash(0, entry.id), entry.source)).second)
                return notValid(name, Strings::tr("It has the message “%1” twice.")
                                          .arg(toQString(entry.id.empty() ? entry.source : entry.id)));
            if (entry.id.empty() && entry.source.empty()) {
                catalogue.header = entry.text;
                catalogue.headerComments = entry.comments;
            } else {
                catalogue.add({stretch, &entry});
            }
        }
    }
    if (const int version = toQString(headerField(catalogue, po::kVersionField)).toInt(); version > po::kVersion)
        return Error{
            Strings::tr("%1 has version %2, which needs a newer Branchline.").arg(name, QString::number(version))};
    return catalogue;
}

} // namespace

Result<Catalogue> PoReader::read(std::string_view text, const QString &name)
{
    QTemporaryFile copy;
    decltype(m_stretches) known;
    std::vector<Stretch> stretches;
    for (Range range{0, trimmed(text).empty() ? sizeOf(text) : 0}; range.end < text.size();) {
        range = {range.end, endOfStretch(text, range.end)};
        const std::uint64_t hash = mixedHash(0, range.in(text));
        Stretch &stretch = m_stretches[hash];
        if (!stretch) {
            auto entries = readStretch(text, range, name, copy);
            if (!entries)
                return entries.error();
            stretch = std::make_shared<const std::vector<Translation>>(std::move(*entries));
        }
        stretches.push_back(known[hash] = stretch);
    }
    m_stretches = std::move(known);
    return joined(stretches, name);
}

Result<Catalogue> parsePo(std::string_view text, const QString &name)
{
    return PoReader().read(text, name);
}

std::string charsetOfPo(std::string_view bytes)
{
    const std::string name(charsetIn(bytes).in(bytes));
    return !name.empty() && isKnownEncoding(name) ? name : std::string();
}

std::string headerField(const Catalogue &catalogue, const char *field)
{
    return std::string(trimmed(po::takeString(po_header_field(catalogue.header.c_str(), field))));
}

} // namespace branchline
