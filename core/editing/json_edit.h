#pragma once

#include "core/text/result.h"

#include <QJsonValue>

#include <string>
#include <vector>

namespace branchline {

/// The text of a project file that sets nothing.
[[nodiscard]] std::string emptySettings();

/// `json` with the member at the end of `keys` set to `value`, or removed if that is undefined. The objects on the
/// way are made where they are missing. All else stays as it was written, comments too.
[[nodiscard]] Result<std::string> withMember(std::string_view json, const std::vector<std::string> &keys,
                                             const QJsonValue &value);

} // namespace branchline
