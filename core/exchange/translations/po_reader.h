#pragma once

#include "core/exchange/translations/catalogue.h"

#include <unordered_map>

namespace branchline {

/// Reads a gettext PO file in stretches of whole messages. Given the file again, it reads only those that changed.
class PoReader
{
public:
    /// `text` is UTF-8, whatever its header says. Errors name the file as `name`.
    [[nodiscard]] Result<Catalogue> read(std::string_view text, const QString &name);

private:
    /// By the hash of a stretch's text.
    std::unordered_map<std::uint64_t, std::shared_ptr<const std::vector<Translation>>> m_stretches;
};

/// For a text that is read once.
[[nodiscard]] Result<Catalogue> parsePo(std::string_view text, const QString &name);
/// The encoding that the header of a PO file names; empty if it names none.
[[nodiscard]] std::string charsetOfPo(std::string_view bytes);
/// Empty if the header has no such field.
[[nodiscard]] std::string headerField(const Catalogue &catalogue, const char *field);

} // namespace branchline
