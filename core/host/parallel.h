#pragma once

#include <cstddef>
#include <functional>

#include "core/base/progress.h"

namespace robugs {

inline constexpr int kMaxThreads = 256;

/// `threads`, or for 0 the number of cores that this program may use.
int threadCount(int threads);

/// How many more threads the system will run at once just now, up to `most`.
int startableThreads(int most);

/// Calls `job` with 0 to count - 1 in any order, on up to `threads` threads, and waits. It makes do with those
/// that can be started. Rethrows what a job throws.
void inParallel(std::size_t count, int threads, const std::function<void(std::size_t)>& job);

/// A poll for many threads, which tells `progress` what `done` gives, from one thread at a time. Once that has
/// cancelled, every call throws Cancelled.
Poll sharedPoll(Progress progress, std::function<double()> done);

}  // namespace robugs
