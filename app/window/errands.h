#pragma once

#include "core/text/progress.h"
#include "core/text/result.h"

/// Long work that the writer asked for, such as an export. A window's errands run in order on one thread, so no two
/// write the same file at once, and closing the window waits for them.
namespace branchline {

class Shell;

/// What is left to do on the window's thread.
using Finish = std::function<void()>;

/// The status bar shows the title, the progress and a button to cancel. With no title it shows nothing.
/// Work that writes a file makes the bytes first, and writes them only if `progress(1)` is true.
void runErrand(Shell &shell, const QString &title, std::function<Finish(const Progress &)> work);
/// For work that ends in an error, or in a message for the status bar, which may be empty.
void runErrand(Shell &shell, const QString &title, std::function<Result<QString>(const Progress &)> work);

/// Before the window closes: waits for them all, with a dialog to cancel if that takes long. False if one has left an
/// error on show.
[[nodiscard]] bool finishErrands(Shell &shell);

/// Must come before the first errand.
void addErrands(Shell &shell);

} // namespace branchline
