#include "tests/core/history/scarce_memory.h"

#include <malloc.h>

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t largestAllocation = 0;
thread_local std::size_t deletedSoFar = 0;

}  // namespace

void robugs::test::limitAllocations(std::size_t bytes) {
    largestAllocation = bytes;
}

std::size_t robugs::test::bytesDeleted() {
    return deletedSoFar;
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return largestAllocation != 0 && bytes > largestAllocation ? nullptr : std::malloc(bytes == 0 ? 1 : bytes);
}

void* operator new(std::size_t bytes) {
    if (void* memory = operator new(bytes, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
#ifdef _WIN32
    if (memory != nullptr) deletedSoFar += _msize(memory);
#else
    deletedSoFar += malloc_usable_size(memory);
#endif
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    operator delete(memory);
}
