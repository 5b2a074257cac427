#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace robugs {

/// Numbers under keys that are hashes already. It is one flat array, so it is quick to search and to copy.
class HashIndex {
public:
    static constexpr std::uint32_t kAbsent = ~std::uint32_t{0};

    explicit HashIndex(std::size_t expected = 0) : slots_(std::bit_ceil(2 * expected + 1)) {}

    std::size_t size() const { return size_; }
    std::uint32_t operator[](std::uint64_t key) const { return slots_[slotOf(key)].number; }

    /// Returns the key's number, which stays as it is if the key is known.
    std::uint32_t add(std::uint64_t key, std::uint32_t number) {
        if (2 * size_ + 2 > slots_.size())
            for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
                if (old.number != kAbsent) slots_[slotOf(old.key)] = old;
        Slot& slot = slots_[slotOf(key)];
        if (slot.number != kAbsent) return slot.number;
        slot = {key, number};
        ++size_;
        return number;
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t number = kAbsent;
    };

    std::size_t slotOf(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = key & mask;
        while (slots_[slot].key != key && slots_[slot].number != kAbsent) slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<Slot> slots_;
    std::size_t size_ = 0;
};

}  // namespace robugs
