#pragma once

#include "core/languages/settings.h"

/// What the project file says about how to read a script.
namespace branchline {

/// All the overrides that match `path`, as one: a later wins over an earlier.
[[nodiscard]] Settings::Override overrideFor(const Settings &settings, std::string_view path);

/// The pattern for that one file.
[[nodiscard]] std::string patternFor(std::string_view path);

} // namespace branchline
