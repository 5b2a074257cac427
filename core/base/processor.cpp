#include "core/base/processor.h"

#include <atomic>
#include <cstdlib>

namespace robugs::processor {
namespace {

bool hasWidePath() noexcept {
#ifdef ROBUGS_X86_64
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

std::atomic<bool> widePathInUse = hasWidePath() && std::getenv("ROBUGS_PORTABLE") == nullptr;

}  // namespace

bool usesWidePath() {
    return widePathInUse.load(std::memory_order_relaxed);
}

void allowWidePath(bool allow) {
    widePathInUse = allow && hasWidePath();
}

}  // namespace robugs::processor
