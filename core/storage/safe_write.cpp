#include "core/storage/safe_write.h"

#include "core/storage/file_errors.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#include <algorithm>

namespace branchline {
namespace {

constexpr int kRetries = 3;
constexpr unsigned long kMillisecondsBeforeRetry = 100;

Result<Done> write(const QString &path, const std::function<void(const ByteSink &)> &produce, int retries)
{
    // QSaveFile would put an ordinary file in the place of a pipe or a device, such as /dev/null.
    const QFileInfo target(path);
    const bool isStream = target.exists() && !target.isFile() && !target.isDir();
    QFile stream(path);
    QSaveFile replacement(path);
    QFileDevice &file = isStream ? static_cast<QFileDevice &>(stream) : replacement;

    // Unbuffered, since Qt 6.4's commit() does not notice when the last buffered bytes fail to reach a full disk.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        bool isWhole = true;
        produce([&](std::string_view bytes) {
            // A disk that fills takes a part without complaint. Only writing the rest gives the error.
            for (qint64 written = 0; written >= 0 && !bytes.empty(); bytes.remove_prefix(std::max<qint64>(written, 0)))
                written = file.write(bytes.data(), std::ssize(bytes));
            isWhole = isWhole && bytes.empty();
        });
        if (isWhole && (isStream || replacement.commit()))
            return Done{};
    }
    if (file.error() != QFileDevice::RenameError || retries == 0)
        return cannotWrite(path, file.errorString());
    // Windows replaces no file while it is read, as by a virus scanner, a cloud drive, or our own look for changes.
    QThread::msleep(kMillisecondsBeforeRetry);
    return write(path, produce, retries - 1);
}

} // namespace

Result<Done> writeSafely(const QString &path, const std::function<void(const ByteSink &)> &produce)
{
    return write(path, produce, kRetries);
}

Result<Done> writeSafely(const QString &path, std::string_view bytes)
{
    return writeSafely(path, [bytes](const ByteSink &sink) { sink(bytes); });
}

} // namespace branchline
