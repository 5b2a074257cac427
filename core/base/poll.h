#pragma once

#include <functional>

#include "core/base/progress.h"

namespace robugs {

/// Called now and then by work that does not know how far along it is. It may throw Cancelled, and may be empty.
using Poll = std::function<void()>;

/// A poll for many threads, which tells `progress` what `done` gives, from one thread at a time. Once that has
/// cancelled, every call throws Cancelled.
Poll sharedPoll(Progress progress, std::function<double()> done);

}  // namespace robugs
