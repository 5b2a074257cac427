#pragma once

#include <algorithm>
#include <cstddef>

#include "core/engine/state.h"

namespace robugs::engine {

/// Starts to fetch a block of each of some columns of the population.
template <class... Columns>
void fetchBlock(std::size_t first, const Columns&... columns) {
    const auto fetchColumn = [first](const auto& column) {
        if (first >= column.size()) return;
        for (std::size_t i = 0; i < kBlock; i += 64 / sizeof column[0]) processor::fetchSoon(&column[first + i]);
    };
    (fetchColumn(columns), ...);
}

/// A pass over sorted robugs sweeps down each strip of the grid. When the grid is crowded and too large for the
/// caches, this reads the rows ahead of the pass in order, which memory serves far faster than scattered cells.
class ReadAhead {
public:
    /// Reads only within `rows`, which no other thread may be changing.
    ReadAhead(State& state, Range rows)
        : grid_(state.grid.view()),
          topRow_(static_cast<int>(rows.begin)),
          endRow_(static_cast<int>(std::min<std::size_t>(rows.end, grid_.height))),
          isOn_(isWorthwhile(state)) {}

    static bool isWorthwhile(const State& state) {
        constexpr std::size_t kCellsThatFitCaches = std::size_t{1} << 19;
        return state.grid.area() > kCellsThatFitCaches && state.grid.area() < 3 * kCellsPerLine * state.robugs.count;
    }

    /// Called once for each block, with where one of its robugs is.
    void keepAheadOf(Place place) {
        if (!isOn_) return;
        const bool isInStrip = place.x + kDrift >= left_ && place.x < left_ + kStripColumns + kDrift;
        if (!isInStrip || place.y + kRowsAhead + 2 * kDrift < row_ || place.y > row_ + kDrift || row_ < topRow_) {
            left_ = place.x / kStripColumns * kStripColumns;
            row_ = std::max<int>(place.y, topRow_);
        }
        for (const int end = std::min({place.y + kRowsAhead, row_ + kMostRowsAtOnce, endRow_}); row_ < end; ++row_)
            readRow();
    }

private:
    static constexpr unsigned kCellsPerLine = 64 / sizeof(Occupant);
    static constexpr int kRowsAhead = 40;
    static constexpr int kMostRowsAtOnce = 8;
    static constexpr int kColumnsPerRow = 4;
    static constexpr int kDrift = 32;  ///< the furthest that a robug goes between sorts

    void readRow() const {
        // Real loads, because processors drop most of a long run of prefetches.
        const volatile Occupant* cells = &grid_[Place::of({left_, row_})];
        for (unsigned x = 0; x < grid_.rowCells; x += kCellsPerLine) static_cast<void>(cells[x] + 0);

        // A line of a column's bits serves hundreds of rows, so the columns take turns.
        const int right = std::min<int>(left_ + kStripColumns, grid_.width) - 1;
        const int firstColumn = left_ + row_ * kColumnsPerRow % kStripColumns;
        const int nextTurn = std::min<int>(row_ + kStripColumns / kColumnsPerRow, grid_.height - 1);
        for (const std::uint32_t* plane : {grid_.solid, grid_.fixed}) {
            for (const int x : {left_, right}) processor::fetchSoon(plane + grid_.bitInRow(Place::of({x, row_})) / 32);
            for (int x = firstColumn; x < firstColumn + kColumnsPerRow && x <= right; ++x)
                processor::fetchSoon(plane + grid_.bitInColumn(Place::of({x, nextTurn})) / 32);
        }
    }

    GridView grid_;
    int topRow_;
    int endRow_;
    bool isOn_;
    int left_ = 0;
    int row_ = -1;
};

}  // namespace robugs::engine
