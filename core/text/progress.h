#pragma once

#include <functional>

namespace branchline {

/// Long work calls this with the share of it that is done: from 0, which also means unknown, to 1.
/// False asks the work to stop, and whatever it then returns is ignored.
using Progress = std::function<bool(double share)>;

} // namespace branchline
