#include "app/cli/console.h"
#include "app/cli/opened_story.h"
#include "core/exchange/side_files.h"
#include "core/layout/map/map_export.h"

namespace branchline::cli {
namespace {

Result<FileArrangement> loadMarks(const QString &root, const std::string &file)
{
    const Result<std::string> text = readSideFile(root, kArrangementFile);
    Result<Arrangement> all = text ? readArrangement(*text) : text.error();
    return all ? Result<FileArrangement>(std::move((*all)[file])) : all.error();
}

Exit layOutStory(const Arguments &arguments)
{
    auto opened = OpenedStory::open(arguments);
    if (!opened)
        return refuse(opened.error().message);
    const Story &story = opened->story();
    const std::string shown = arguments.one("--show");
    // The command outlives the map, so the map need not own the snapshot.
    MapRequest request{.snapshot = SnapshotPtr(SnapshotPtr(), &opened->snapshot())};
    request.view.opensAnOnlyNode = false;
    request.view.scope = shown == "files" ? MapView::Scope::Files : MapView::Scope::Everything;
    if (story.start != kNone && (shown == "file" || (shown != "files" && story.conversations.size() == 1))) {
        request.view.scope = MapView::Scope::File;
        request.view.file = opened->snapshot().project.files[story.conversations[story.start].file].path;
        Result<FileArrangement> marks = loadMarks(opened->root(), request.view.file);
        if (!marks)
            return refuse(marks.error().message);
        request.marks = std::make_shared<const FileArrangement>(std::move(*marks));
    }

    const bool hasErrors = opened->remarkOn(Severity::Error);
    const StoryMap map = drawMap(std::move(request));
    if (arguments.one("--to") == "dot")
        print(mapAsDot(map));
    else
        writeMapAsJson(map, print);
    return hasErrors ? Exit::No : Exit::Fine;
}

} // namespace

Command graphCommand()
{
    return {"graph",
            Cli::tr("Lay the story's graph out"),
            {pathOption(),
             {"--to", Option::Kind::Value, "", Cli::tr("What to write; json unless told"), {"json", "dot"}},
             {"--show",
              Option::Kind::Value,
              "",
              Cli::tr("The nodes of all files (unless told), those of the first file, or just the files"),
              {"all", "file", "files"}},
             {"--format", Option::Kind::Value, "", Cli::tr("The same as --to json"), {"json"}}},
            layOutStory};
}

} // namespace branchline::cli
