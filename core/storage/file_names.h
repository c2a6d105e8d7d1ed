#pragma once

#include <QString>

/// Where Windows and macOS read a file's name otherwise than Linux does.
namespace branchline {

/// Whether Windows takes it for a device, as it does "con" and "NUL.txt". No project with such a file opens there.
[[nodiscard]] bool isDeviceName(const QString &name);

/// The name itself, or for "con.txt", "con_.txt".
[[nodiscard]] QString unlikeDevices(QString name);

/// A path from `root`, in the letters that the folders list. Where case does not count, "INN.nld" also opens "inn.nld",
/// and must not pass for a second file.
[[nodiscard]] QString spelledAsListed(const QString &root, const QString &path);

} // namespace branchline
