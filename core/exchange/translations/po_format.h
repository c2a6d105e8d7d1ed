#pragma once

#include <cstdlib>
#include <memory>
#include <string>

/// What the reader and the writer of PO files agree on. A message's context is its line's id.
namespace branchline::po {

inline constexpr int kVersion = 1;
inline constexpr const char *kVersionField = "X-Branchline-Version";
/// Begins the comment that holds Translation::replaced.
inline constexpr std::string_view kReplaces = "replaces: ";

/// Frees what libgettextpo has allocated, which may be null.
[[nodiscard]] inline std::string takeString(char *allocated)
{
    const std::unique_ptr<char, decltype(&std::free)> owner(allocated, std::free);
    return allocated ? allocated : "";
}

} // namespace branchline::po
