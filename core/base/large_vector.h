#pragma once

#include <cstddef>
#include <vector>

namespace robugs {

void* allocateLarge(std::size_t bytes);
void freeLarge(void* storage, std::size_t bytes) noexcept;

/// Asks the system for huge pages once an array is large, so that jumping about in it misses fewer address caches.
template <class T>
struct LargeAllocator {
    using value_type = T;

    LargeAllocator() = default;
    template <class Other>
    explicit LargeAllocator(const LargeAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocateLarge(count * sizeof(T))); }
    void deallocate(T* storage, std::size_t count) noexcept { freeLarge(storage, count * sizeof(T)); }
    friend bool operator==(LargeAllocator, LargeAllocator) { return true; }
};

template <class T>
using LargeVector = std::vector<T, LargeAllocator<T>>;

}  // namespace robugs
