#pragma once

#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

#include "core/engine/badge.h"
#include "core/engine/grid.h"
#include "core/rules/counters.h"

namespace robugs::engine {

/// Robugs are handled this many at a time, so that a set of them is one word.
inline constexpr std::size_t kBlock = 64;

/// A number for each robug or missile of a block.
using BlockOfWords = std::array<std::uint32_t, kBlock>;

constexpr std::size_t wholeBlocks(std::size_t count) {
    return (count + kBlock - 1) / kBlock * kBlock;
}

/// A bit for each of the first `count` of a block, which is 1 to kBlock.
constexpr std::uint64_t firstOfBlock(std::size_t count) {
    return ~std::uint64_t{0} >> (kBlock - count);
}

/// A range of a list, for one thread.
struct Range {
    std::size_t begin;
    std::size_t end;

    bool contains(std::size_t i) const { return i - begin < end - begin; }

    /// Calls `use(first, count)`.
    template <class Use>
    void forEachBlock(const Use& use) const {
        for (std::size_t first = begin; first < end; first += kBlock) use(first, std::min(kBlock, end - first));
    }
};

/// The robugs, as an array for each field. An index lasts only until a robug is removed or they are sorted.
/// The arrays are always a whole number of blocks long, so that a block may be read past `count`.
class Population {
public:
    std::size_t count = 0;
    LargeVector<RobugId> id;
    LargeVector<Place> place;
    LargeVector<DesignIndex> design;
    LargeVector<Badge> badge;
    LargeVector<std::uint32_t> memory;  ///< the bits themselves, or for a large design the robug's lane
    LargeVector<std::uint8_t> heading;

    // The fields of Life. They are empty until `keepLives`.
    LargeVector<std::uint32_t> generation;
    LargeVector<std::uint32_t> born;
    LargeVector<std::uint32_t> meals;

    // What each decided in this tick: its action bits (logic/wiring.h), and those from kGunBits on.
    LargeVector<std::uint8_t> motion;
    LargeVector<std::uint8_t> guns;

    Range all() const { return {0, count}; }

    /// Empty until its needs are kept. Then it stays.
    template <Counter Which>
    auto& counter() {
        return std::get<static_cast<std::size_t>(Which)>(counters_);
    }
    template <Counter Which>
    int countOf(std::size_t robug) const {
        const auto& column = std::get<static_cast<std::size_t>(Which)>(counters_);
        return column.empty() ? 0 : column[robug];
    }
    Needs needsOfCounters() const { return kept_; }
    void keepCounters(Needs needs) {
        reserve(1);
        forEachCounter([&](auto& column, const CounterInfo& counter) {
            if ((counter.needs & needs) == 0) return;
            column.resize(id.size());
            kept_ |= counter.needs;
        });
    }

    bool hasLives() const { return !born.empty(); }
    void keepLives() {
        reserve(1);
        for (auto* column : {&generation, &born, &meals}) column->resize(id.size());
    }
    Life lifeOf(std::size_t robug) const {
        return hasLives() ? Life{generation[robug], born[robug], meals[robug]} : Life();
    }
    void setLife(std::size_t robug, Life life) {
        if (!hasLives()) return;
        generation[robug] = life.generation;
        born[robug] = life.born;
        meals[robug] = life.meals;
    }
    void countMeal(std::size_t robug) {
        if (hasLives()) ++meals[robug];
    }

    /// Calls `use(column, info)`, also for those that are empty.
    template <class Use>
    void forEachCounter(const Use& use) {
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            (use(std::get<I>(counters_), kCounters[I]), ...);
        }(std::make_index_sequence<kCounters.size()>());
    }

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
        use(badge);
        use(memory);
        use(heading);
        forEachCounter([&](auto& column, const CounterInfo& counter) {
            if ((kept_ & counter.needs) != 0) use(column);
        });
        if (hasLives())
            for (auto* column : {&generation, &born, &meals}) use(*column);
    }

    bool noneHas(const LargeVector<std::uint8_t>& column, unsigned bits) const {
        for (std::size_t i = 0; i < count; i += 8) {
            const std::uint64_t present = count - i < 8 ? (std::uint64_t{1} << 8 * (count - i)) - 1 : ~std::uint64_t{0};
            if ((processor::loadWord(&column[i]) & present & bits * std::uint64_t{0x0101010101010101}) != 0)
                return false;
        }
        return true;
    }

    void reserve(std::size_t robugs) {
        if (robugs > id.size()) forEachColumn([&](auto& column) { column.resize(wholeBlocks(robugs)); });
    }

private:
    template <std::size_t... I>
    static auto counterColumns(std::index_sequence<I...>)
        -> std::tuple<LargeVector<std::conditional_t<(kCounters[I].maximum > 255), std::int32_t, std::uint8_t>>...>;

    decltype(counterColumns(std::make_index_sequence<kCounters.size()>())) counters_;
    Needs kept_ = need::kNothing;
};

}  // namespace robugs::engine
