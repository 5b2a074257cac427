#pragma once

#include <cstddef>
#include <cstdint>

#include "core/base/large_vector.h"
#include "core/engine/grid.h"
#include "core/rules/robug.h"

namespace robugs::engine {

/// Robugs are handled this many at a time, so that a set of them is one word.
inline constexpr std::size_t kBlock = 64;

constexpr std::size_t wholeBlocks(std::size_t count) {
    return (count + kBlock - 1) / kBlock * kBlock;
}

/// A bit for each of the first `count` of a block, which is 1 to kBlock.
constexpr std::uint64_t firstOfBlock(std::size_t count) {
    return ~std::uint64_t{0} >> (kBlock - count);
}

/// The robugs, as an array for each field. An index lasts only until a robug is removed or they are sorted.
/// The arrays are always a whole number of blocks long, so that a block may be read past `count`.
struct Population {
    std::size_t count = 0;

    LargeVector<RobugId> id;
    LargeVector<Place> place;
    LargeVector<DesignIndex> design;
    LargeVector<std::uint32_t> memory;  ///< the bits themselves, or for a large design the robug's lane
    LargeVector<std::int32_t> hunger;
    LargeVector<std::uint8_t> heading;
    LargeVector<RobugType> type;
    LargeVector<std::uint8_t> isProtected;
    LargeVector<std::uint8_t> kills;

    LargeVector<Condition> condition;  ///< empty until a rule of the arena needs it

    // What each decided in this tick: the two bytes of its action bits (logic/wiring.h).
    LargeVector<std::uint8_t> motion;
    LargeVector<std::uint8_t> guns;

    template <class Use>
    void forEachColumn(const Use& use) {
        forEachLastingColumn(use);
        use(motion);
        use(guns);
    }

    /// The columns that mean something between ticks.
    template <class Use>
    void forEachLastingColumn(const Use& use) {
        use(id);
        use(place);
        use(design);
        use(memory);
        use(hunger);
        use(heading);
        use(type);
        use(isProtected);
        use(kills);
        if (!condition.empty()) use(condition);
    }

    bool noneHas(const LargeVector<std::uint8_t>& column, unsigned bits) const {
        for (std::size_t i = 0; i < count; i += 8) {
            const std::uint64_t present = count - i < 8 ? (std::uint64_t{1} << 8 * (count - i)) - 1 : ~std::uint64_t{0};
            if ((processor::loadWord(&column[i]) & present & bits * std::uint64_t{0x0101010101010101}) != 0)
                return false;
        }
        return true;
    }

    void keepConditions() {
        reserve(1);
        condition.resize(id.size());
    }

    void reserve(std::size_t robugs) {
        if (robugs > id.size()) forEachColumn([&](auto& column) { column.resize(wholeBlocks(robugs)); });
    }
};

}  // namespace robugs::engine
