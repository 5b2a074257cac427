#include "core/circuit/memory.h"

#include <algorithm>

namespace robugs {

void Memory::set(std::size_t bit, bool value) {
    const std::uint64_t mask = std::uint64_t{1} << bit % 64;
    setWord(bit / 64, value ? word(bit / 64) | mask : word(bit / 64) & ~mask);
}

void Memory::setWord(std::size_t i, std::uint64_t bits) {
    if (i == 0) {
        first_ = bits;
        return;
    }
    if (i >= wordCount()) {
        if (bits == 0) return;
        if (!rest_) rest_ = std::make_unique<Rest>();
        rest_->resize(i);
    }
    (*rest_)[i - 1] = bits;
}

bool operator==(const Memory& a, const Memory& b) {
    for (std::size_t i = 0; i < std::max(a.wordCount(), b.wordCount()); ++i)
        if (a.word(i) != b.word(i)) return false;
    return true;
}

}  // namespace robugs
