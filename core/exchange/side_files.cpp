#include "core/exchange/side_files.h"

#include "core/exchange/strings_context.h"
#include "core/storage/project_loader.h"
#include "core/storage/safe_write.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"

#include <QDir>

namespace branchline {

Result<std::string> readSideFile(const QString &root, std::string_view path)
{
    if (root.isEmpty() || !QDir(root).exists(toQString(path)))
        return std::string();
    auto read = readText(QDir(root).filePath(toQString(path)));
    if (!read)
        return read.error();
    if (!read->problem)
        return std::move(read->text);
    if (read->problem->code() == Code::LimitExceeded)
        return Error{Strings::tr("%1 is larger than 256 MB.").arg(toQString(path))};
    return Error{Strings::tr("%1:%2: This line is not valid UTF-8. Save the file as UTF-8.")
                     .arg(toQString(path), QString::number(LineIndex(read->text).lineOf(read->problem->range.begin)))};
}

Result<Done> writeSideFile(const QString &root, std::string_view path, std::string_view text)
{
    if (const auto old = readSideFile(root, path); old && *old == text)
        return Done{};
    const QFileInfo file(QDir(root).filePath(toQString(path)));
    file.dir().mkpath(QStringLiteral("."));
    return writeSafely(file.filePath(), text);
}

} // namespace branchline
