#pragma once

#include <QString>

class QWidget;

namespace branchline {

struct Confirmation {
    QString title;
    QString question;
    /// The label of the button that goes on.
    QString yes;
    QString detail;
    /// Some systems put such a button apart.
    bool destroys = false;
};

/// Asks, in plain text. False if the writer cancels.
[[nodiscard]] bool confirm(QWidget &parent, const Confirmation &asked);

} // namespace branchline
