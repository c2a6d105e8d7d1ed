#pragma once

#include <QCoreApplication>

namespace branchline {

/// Gives the messages about ids, sheets and translations their context for translation: Strings::tr("…").
struct Strings {
    Q_DECLARE_TR_FUNCTIONS(Strings)
};

} // namespace branchline
