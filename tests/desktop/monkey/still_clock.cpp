#include "tests/desktop/monkey/still_clock.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cstdint>
#include <ctime>

namespace robugs::test {
namespace {

/// Zero while the clock runs.
std::atomic<std::int64_t>& stillMilliseconds() {
    static std::atomic<std::int64_t> milliseconds = 0;
    return milliseconds;
}

}  // namespace

void stopClock() {
    // Far ahead, because the kernel ends timed waits by the real clock.
    stillMilliseconds() = std::chrono::milliseconds(std::chrono::years(20)).count();
}

void advanceClock(std::chrono::milliseconds span) {
    stillMilliseconds() += span.count();
}

}  // namespace robugs::test

// It takes the place of the C library's, for Qt and the C++ library too.
// NOLINTNEXTLINE(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    const std::int64_t still = robugs::test::stillMilliseconds();
    if (clock != CLOCK_MONOTONIC || still == 0) return static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    *time = {.tv_sec = still / 1000, .tv_nsec = still % 1000 * 1'000'000};
    return 0;
}
