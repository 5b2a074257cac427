#pragma once

#include <algorithm>
#include <cstddef>

#include "core/world/engine/state.h"

namespace robugs::engine {

/// Starts to fetch a cache line. GCC would drop a loop that does nothing but prefetch, were it not for the `asm`.
inline void fetchSoon(const void* address) {
    __builtin_prefetch(address);
    asm volatile("");
}

/// Starts to fetch a block of each of some columns of the population.
template <class... Columns>
void fetchBlock(std::size_t first, const Columns&... columns) {
    const auto fetchColumn = [first](const auto& column) {
        if (first >= column.size()) return;
        for (std::size_t i = 0; i < kBlock; i += 64 / sizeof column[0]) fetchSoon(&column[first + i]);
    };
    (fetchColumn(columns), ...);
}

/// A pass over sorted robugs sweeps down the grid. When the grid is crowded and too large for the caches, this
/// reads the rows ahead of the pass in order, which memory serves far faster than scattered cells.
class ReadAhead {
public:
    /// Reads only within `rows`, which no other thread may be changing.
    ReadAhead(State& state, Range rows, int rowsAhead)
        : cells_(state.grid.view().occupants),
          width_(state.grid.width()),
          lead_(width_ * rowsAhead),
          pace_(isWorthwhile(state) ? 5 * kBlock * state.grid.area() / (4 * state.robugs.count) : 0),
          next_(rows.begin * width_),
          end_(std::min(rows.end * width_, state.grid.area())) {}

    static bool isWorthwhile(const State& state) {
        constexpr std::size_t kCellsThatFitCaches = std::size_t{1} << 21;
        return state.grid.area() > kCellsThatFitCaches && state.grid.area() < 3 * kCellsPerLine * state.robugs.count;
    }

    /// Called once for each block, with where one of its robugs is.
    void keepAheadOf(Place place) {
        if (pace_ == 0) return;
        const std::size_t here = place.y * width_;
        if (!std::exchange(started_, true)) next_ = std::max(next_, here);
        if (next_ > here + lead_) return;
        // Real loads, because processors drop most of a long run of prefetches.
        for (const std::size_t end = std::min(next_ + pace_, end_); next_ < end; next_ += kCellsPerLine)
            static_cast<void>(cells_[next_] + 0);
    }

private:
    static constexpr std::size_t kCellsPerLine = 64 / sizeof(Occupant);

    const volatile Occupant* cells_;
    std::size_t width_;
    std::size_t lead_;
    std::size_t pace_;
    std::size_t next_;
    std::size_t end_;
    bool started_ = false;
};

}  // namespace robugs::engine
