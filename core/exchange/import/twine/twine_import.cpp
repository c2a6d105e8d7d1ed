#include "core/exchange/import/twine/tale_import.h"
#include "core/exchange/import/twine/twine_story.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace branchline::importing::twine {
namespace {

using Note = ImportNote::Kind;

/// What the story says it is, or else what its macros look like.
Format formatOf(const Tale &tale)
{
    const std::string name = folded(tale.format);
    if (name.starts_with("harlowe"))
        return Grammar::Harlowe;
    if (name.starts_with("sugar") || isOneOf(name, "jonah responsive"))
        return Grammar::SugarCube;
    if (isOneOf(name, "snowman chapbook"))
        return {};
    std::ptrdiff_t lead = 0;
    bool hasMacros = false;
    for (const Passage &passage : tale.passages) {
        const std::string_view text =
            passage.hasTag("script") || passage.hasTag("stylesheet") ? std::string_view() : passage.text;
        for (std::size_t at = 0; (at = text.find_first_of("(<]", at)) != std::string_view::npos; ++at) {
            const std::string_view ahead = text.substr(at);
            const bool isHarlowe =
                isOneOf(harloweName(harloweMacroAt(ahead)),
                        "set put if unless else elseif print goto display link linkgoto linkreveal click either");
            const bool isSugarCube =
                ahead.starts_with("][$") || (ahead.starts_with("<<") && ahead.size() > 2 && ahead[2] != ' ');
            lead += (isHarlowe ? 1 : 0) - (isSugarCube ? 1 : 0);
            hasMacros |= isHarlowe || isSugarCube;
        }
    }
    return !hasMacros ? Format() : lead > 0 ? Grammar::Harlowe : Grammar::SugarCube;
}

} // namespace

Result<ImportedStory> importTwine(std::span<const ForeignFile> files, Manuscript &manuscript)
{
    std::vector<Tale> tales;
    Tale twee;
    std::vector<Index> scripts(files.size(), kNone);
    for (FileId file = 0; file < files.size(); ++file) {
        if (files[file].format == ForeignFormat::TwineHtml) {
            std::ranges::move(readHtml(files[file].text, file), std::back_inserter(tales));
        } else {
            scripts[file] = manuscript.addScript(conversationName(files[file].path));
            readTwee(files[file].text, file, twee, manuscript, manuscript.scripts[scripts[file]].preamble);
        }
    }
    tales.push_back(std::move(twee));
    std::erase_if(tales, [](const Tale &tale) { return tale.passages.empty(); });

    std::vector<Format> formats(tales.size());
    std::ranges::transform(tales, formats.begin(), formatOf);
    Variables variables(manuscript, tales.empty() ? Grammar::SugarCube : formats[0].value_or(Grammar::SugarCube));
    bool hasStart = false;
    for (Index story = 0; story < tales.size(); ++story) {
        const Tale &tale = tales[story];
        const Location origin = tale.passages[0].origin;
        std::string name =
            tales.size() > 1 && !tale.name.empty() ? tale.name : std::string(conversationName(files[origin.file].path));
        if (tales.size() > 1)
            std::ranges::replace(name, '/', ' ');
        const Index own = tale.isTwee ? kNone : manuscript.addScript(name);
        const Format format = formats[story];
        const SceneId start = importTale(manuscript, tale, story, format, variables,
                                         [&](FileId file) { return tale.isTwee ? scripts[file] : own; });
        if (start == kNone)
            continue;
        Manuscript::Script &script = manuscript.scripts[manuscript.scenes[start].script];
        script.start = start;
        script.title = tale.name;
        manuscript.enter(start, story);
        if (!format && !tale.format.empty() && folded(tale.format) != "snowman")
            manuscript.note(Note::Todo,
                            Import::tr("Of the story format %1, only links are read. Its other code stays as text.")
                                .arg(toQString(tale.format)));
        if (std::exchange(hasStart, true))
            manuscript.note(Note::Differs,
                            Import::tr("This story now shares its variables with the others of the archive."));
        else
            manuscript.startScript = manuscript.scenes[start].script;
    }
    if (!hasStart)
        return Error{Import::tr("%1 has no Twine passage.").arg(toQString(files.front().path))};
    variables.declareTheRest();
    return assemble(manuscript, QStringLiteral("Twine"));
}

} // namespace branchline::importing::twine
