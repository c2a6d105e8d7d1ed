#pragma once

#include "widgets/translations/translation_state.h"

namespace branchline {

/// What the table lists of one locale. It holds only indices, so any number of rows costs little.
struct TranslationRows {
    /// Stale takes in the broken ones. Aside shows the translations of lines that are gone.
    enum class Filter { All, Missing, Stale, Aside };

    TranslationStatePtr state;
    /// One of the state's, or null.
    const TranslationState::Locale *locale = nullptr;
    Filter filter = Filter::All;
    /// Of the lines, or with Filter::Aside of the catalogue's translations.
    std::vector<Index> indices;
};

/// Fills in the indices of those that pass the filter and mention `search`. Any thread may call it.
[[nodiscard]] TranslationRows listed(TranslationRows rows, const QString &search);

} // namespace branchline
