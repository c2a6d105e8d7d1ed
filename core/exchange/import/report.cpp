#include "core/exchange/import/report.h"

#include "core/story/steps.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace branchline {

bool ImportedStory::hasErrors() const
{
    return std::ranges::count(notes, ImportNote::Kind::Error, &ImportNote::kind) > 0;
}

std::string_view nameOf(ImportNote::Kind kind)
{
    constexpr std::array<std::string_view, 5> names{"error", "todo", "differs", "game", "renamed"};
    return names[static_cast<std::size_t>(kind)];
}

QString titleOf(ImportNote::Kind kind)
{
    const std::array titles{Import::tr("Errors"), Import::tr("Left to do"), Import::tr("Plays differently"),
                            Import::tr("Left to the game"), Import::tr("Renamed or moved")};
    return titles[static_cast<std::size_t>(kind)];
}

QString summaryOf(const ImportedStory &imported)
{
    const auto count = [](std::size_t number) { return static_cast<int>(number); };
    return Import::tr("Imported from %1: %2 and %3 in %4. %5")
        .arg(imported.format, Import::tr("%n node(s)", nullptr, count(imported.nodes)),
             Import::tr("%n line(s)", nullptr, count(imported.lines)),
             Import::tr("%n file(s)", nullptr, count(imported.scripts)),
             imported.notes.empty() ? Import::tr("Everything came over as it was.")
                                    : Import::tr("%n place(s) to look at.", nullptr, count(imported.notes.size())));
}

QString describe(const ImportNote &note)
{
    QString text =
        QStringLiteral("%1:%2: %3: %4")
            .arg(toQString(note.file), QString::number(note.line), toQString(nameOf(note.kind)), note.message);
    if (!note.script.empty())
        text += u' ' + Import::tr("(now %1:%2)").arg(toQString(note.script), QString::number(note.scriptLine));
    return note.excerpt.empty() ? text : text + "\n    " + toQString(note.excerpt);
}

std::string importing::excerptOf(std::string_view source)
{
    constexpr std::size_t longest = 160;
    source = trimmed(source);
    std::size_t end = std::min<std::size_t>(lineEnd(source.substr(0, longest), 0), longest);
    while (end > 0 && end < source.size() && isContinuationByte(source[end]))
        --end;
    return std::string(source.substr(0, end)).append(end < source.size() ? "…" : "");
}

Error importing::unreadable(std::string_view path, std::string_view text, const Diagnostic &problem)
{
    if (problem.code() != Code::BadEncoding)
        return {toQString(path) + ": " + problem.text()};
    return {
        Import::tr("Line %1 of %2 is not text in the encoding that it was read in. Name the file's encoding, such as "
                   "windows-1252, or save it as UTF-8.")
            .arg(QString::number(LineIndex(text).lineOf(problem.range.begin)), toQString(path))};
}

void importing::addErrors(const Snapshot &written, ImportedStory &imported)
{
    std::map<FileId, LineIndex> indices;
    for (const Diagnostic &diagnostic : written.diagnostics) {
        if (diagnostic.severity() != Severity::Error)
            continue;
        const std::string_view text = written.textOf(diagnostic.file);
        const LineIndex &lines = indices.try_emplace(diagnostic.file, text).first->second;
        const Index line = lines.lineOf(diagnostic.range.begin);
        const std::string &path = written.project.files[diagnostic.file].path;
        imported.notes.push_back({ImportNote::Kind::Error, diagnostic.text(), path, line,
                                  excerptOf(lines.rangeOf(line).in(text)), path, line});
    }
}

void importing::finishReport(ImportedStory &imported, const Story &written)
{
    imported.scripts = sizeOf(written.conversations);
    imported.nodes = sizeOf(written.nodes);
    for (const Step &step : written.steps)
        imported.lines += step.as<Line>() ? 1 : isChoice(step) ? step.as<Fork>()->arms.count : 0;

    // What was copied to several places is told of once.
    const auto key = [](const ImportNote &note) { return std::tie(note.file, note.line, note.message, note.excerpt); };
    std::ranges::stable_sort(imported.notes, {}, key);
    const auto repeated = std::ranges::unique(imported.notes, {}, key);
    imported.notes.erase(repeated.begin(), repeated.end());

    QString report = summaryOf(imported) + u'\n';
    for (const ImportNote &note : imported.notes)
        report += u'\n' + describe(note) + u'\n';
    imported.files[std::string(kImportReportFile)] = report.toStdString();
}

} // namespace branchline
