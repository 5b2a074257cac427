#include "core/base/large_vector.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace robugs {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;

bool deservesHugePages(std::size_t bytes) {
    return bytes >= kHugePage / 4;
}

}  // namespace

void* allocateLarge(std::size_t bytes) {
    if (!deservesHugePages(bytes)) return ::operator new(bytes);
    const std::size_t whole = (bytes + kHugePage - 1) / kHugePage * kHugePage;
    void* storage = ::operator new(whole, std::align_val_t{kHugePage});
#ifdef MADV_HUGEPAGE
    ::madvise(storage, whole, MADV_HUGEPAGE);
#endif
    return storage;
}

void freeLarge(void* storage, std::size_t bytes) noexcept {
    if (deservesHugePages(bytes)) {
        ::operator delete(storage, std::align_val_t{kHugePage});
    } else {
        ::operator delete(storage);
    }
}

}  // namespace robugs
