#pragma once

#include <bit>
#include <cstdint>

#include "core/engine/grid.h"

namespace robugs::engine {

/// Says which robug stands in a cell, given as GridView::bitInRow. Loops keep a copy.
struct DirectoryView {
    std::uint32_t* slots;
    const std::uint32_t* ranks;  ///< null if there is a slot for every cell
    const std::uint8_t* solid;

    std::uint32_t& operator[](std::uint32_t cell) const {
        if (ranks == nullptr) return slots[cell];
        const std::uint64_t before = processor::loadWord(solid + cell / 64 * 8) & ((std::uint64_t{1} << cell % 64) - 1);
        return slots[ranks[cell / 64] + std::popcount(before)];
    }

    /// Calls `use(i, robug)` for each chosen one of 64 cells.
    template <class Use>
    void forEach(std::uint64_t chosen, const std::uint32_t* cells, const Use& use) const {
        const auto lookUp = [&](std::size_t i) { use(i, (*this)[cells[i]]); };
        // Twice, so that each loop is compiled for its own kind.
        if (ranks == nullptr) return processor::forEachBit(chosen, lookUp);
        processor::forEachBit(chosen, lookUp);
    }

    /// Notes that robugs with consecutive numbers stand in `cells`.
    void enter(const std::uint32_t* cells, std::size_t count, std::uint32_t robug) const {
        if (ranks == nullptr) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < count; ++i) slots[cells[i]] = robug++;
        } else {
            for (std::size_t i = 0; i < count; ++i) (*this)[cells[i]] = robug++;
        }
    }
};

/// The way from a cell to its robug. Moving does not keep it up: it is written afresh when it is needed, and a slot
/// means something only if the grid shows a robug there.
///
/// A slot for every cell would make a large, crowded world wait for memory. That has a slot for each solid cell alone,
/// found by counting the solid cells before it, which holds only until the grid changes.
struct Directory {
    LargeVector<std::uint32_t> slots;
    LargeVector<std::uint32_t> ranks;  ///< for each 64 bits of the rows, the solid cells before them
    bool isRanked = false;
    bool isCurrent = false;

    DirectoryView view(const GridView& grid) {
        return {slots.data(), isRanked ? ranks.data() : nullptr, GridView::bytes(grid.solid)};
    }
};

}  // namespace robugs::engine
