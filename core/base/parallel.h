#pragma once

#include <cstddef>
#include <functional>

namespace robugs {

inline constexpr int kMaxThreads = 256;

/// `threads`, or for 0 the number of cores that this program may use.
int threadCount(int threads);

/// Calls `job` with 0 to count - 1 in any order, on up to `threads` threads, and waits. Rethrows what a job throws.
void inParallel(std::size_t count, int threads, const std::function<void(std::size_t)>& job);

}  // namespace robugs
