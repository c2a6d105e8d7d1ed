#pragma once

#include "core/text/result.h"

#include <string>

/// The files that Branchline keeps beside the scripts, by their paths from the project's root.
namespace branchline {

/// Empty if there is no such file.
[[nodiscard]] Result<std::string> readSideFile(const QString &root, std::string_view path);
/// Makes its folder if need be. A file that holds the text already is left alone.
[[nodiscard]] Result<Done> writeSideFile(const QString &root, std::string_view path, std::string_view text);

} // namespace branchline
