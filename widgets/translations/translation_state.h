#pragma once

#include "core/exchange/ids/settle_ids.h"
#include "core/exchange/translations/locales.h"

namespace branchline {

/// A snapshot's lines with their ids, and every locale's translations of them.
struct TranslationState {
    struct Locale {
        std::string name;
        /// Null if its file cannot be read.
        CataloguePtr catalogue;
        QString error;
        /// One for each line.
        std::vector<Status> statuses;
        StatusCounts progress;
    };

    SnapshotPtr snapshot;
    SettledLines settled;
    /// Why there are no lines.
    QString error;
    std::vector<Locale> locales;
};

using TranslationStatePtr = std::shared_ptr<const TranslationState>;

/// Writes nothing. It is meant for a thread other than the window's.
[[nodiscard]] TranslationStatePtr surveyTranslations(const SnapshotPtr &snapshot, const QString &root);

} // namespace branchline
