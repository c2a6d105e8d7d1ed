#include "core/exchange/ids/kept_ids.h"

#include "core/exchange/side_files.h"
#include "core/exchange/strings_context.h"
#include "core/storage/safe_write.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QSet>

#include <algorithm>
#include <mutex>

namespace branchline {

bool keepsIds(const QString &root)
{
    return !root.isEmpty() && QDir(root).exists(toQString(kLinesFileName));
}

Result<SettledLines> identifyLines(const Snapshot &snapshot, const QString &root, Keeping keeping,
                                   SettleOptions options)
{
    // A save and an export may run at once, and neither may write over what the other has settled.
    static std::mutex writing;
    std::unique_lock lock(writing, std::defer_lock);
    if (keeping != Keeping::Read)
        lock.lock();

    auto text = readSideFile(root, kLinesFileName);
    if (!text)
        return text.error();
    const auto stored = parseLinesFile(std::move(*text));
    if (!stored)
        return stored.error();

    // Without case, as some disks still find a file by its old name when only that has changed.
    QSet<QString> readable;
    for (const SourceFile &file : snapshot.project.files) {
        if (!file.readProblem)
            readable.insert(toQString(folded(file.path)));
    }
    options.isElsewhere = [&](std::string_view path) {
        return !readable.contains(toQString(folded(path))) && QDir(root).exists(toQString(path));
    };
    SettledLines settled = settleIds(snapshot, *stored, options);

    const bool isReadable = std::ranges::none_of(
        snapshot.project.files, [](const SourceFile &file) { return file.dialect && file.readProblem; });
    if (!settled.newText || keeping == Keeping::Read ||
        (keeping == Keeping::Update && (!keepsIds(root) || !isReadable)))
        return settled;
    if (root.isEmpty())
        return Error{Strings::tr("Save the story first, so that it has a folder.")};
    if (!isReadable)
        return Error{Strings::tr("A script cannot be read. Choose its encoding first.")};
    if (const auto written = writeSafely(QDir(root).filePath(toQString(kLinesFileName)), *settled.newText); !written)
        return written.error();
    settled.newText.reset();
    return settled;
}

} // namespace branchline
