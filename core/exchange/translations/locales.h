#pragma once

#include "core/analysis/snapshot.h"
#include "core/exchange/translations/catalogue.h"

/// The locales of a project, each of which has its file `locales/<locale>.po`. Any thread may call these.
namespace branchline {

inline constexpr std::string_view kLocalesFolder = "locales";
/// Made from the source, longer and full of accents. It has no file.
inline constexpr std::string_view kPseudoLocale = "pseudo";

/// From the project's root.
[[nodiscard]] std::string cataloguePath(std::string_view locale);

/// Those that branchline.json lists and those that have a file, saved or not. Sorted.
[[nodiscard]] std::vector<std::string> localesOf(const Snapshot &snapshot, const QString &root);

/// What two spellings of a locale share, such as `pt_br` and `pt-BR`.
[[nodiscard]] QString localeKey(std::string_view locale);

/// The project's own spelling of a locale that it has or could have. The name of a language gives its code.
[[nodiscard]] Result<std::string> localeNamed(const Snapshot &snapshot, const QString &root, std::string_view typed);

using CataloguePtr = std::shared_ptr<const Catalogue>;

/// From the snapshot if the file is in it, or else from the disk. It is empty where there is no file.
[[nodiscard]] Result<CataloguePtr> loadCatalogue(const Snapshot &snapshot, const QString &root,
                                                 std::string_view locale);

/// Whether writing to `path` would replace the ids or the translations of the project at `root`.
[[nodiscard]] bool isStringsFile(const QString &root, const QString &path);

} // namespace branchline
