#pragma once

#include "core/exchange/ids/settle_ids.h"

/// The ids of a project on disk. Any thread may call these.
namespace branchline {

enum class Keeping {
    /// Nothing is written.
    Read,
    /// branchline.lines is brought up to date if there is one.
    Update,
    /// It is also created.
    Create,
};

[[nodiscard]] bool keepsIds(const QString &root);

/// A file that is damaged or newer is an error, and is left as it is. The snapshot must outlive the result.
[[nodiscard]] Result<SettledLines> identifyLines(const Snapshot &snapshot, const QString &root, Keeping keeping,
                                                 SettleOptions options = {});

} // namespace branchline
