#pragma once

#include <algorithm>

#include "core/engine/state.h"

namespace robugs::engine {

/// A pass over sorted robugs sweeps down each strip of the grid. When the grid is crowded and too large for the caches,
/// one robug in eight starts to fetch what lies below it. That covers most lines, and spreads the fetches among the
/// work; in a burst, they would only wait for one another.
class ReadAhead {
public:
    explicit ReadAhead(State& state)
        : grid_(state.grid.view()),
          directory_(state.scratch.directory.view(grid_)),
          isOn_(state.scratch.directory.isRanked && state.grid.area() > kCellsThatFitCaches) {}

    bool isOn() const { return isOn_; }

    void fetchRow(const std::uint32_t* plane, Place p) const {
        processor::fetchLater(plane + grid_.bitInRow(below(p, kRowsAhead)) / 32);
    }

    /// A line of a column serves hundreds of rows, and is sampled less often.
    void fetchColumn(const std::uint32_t* plane, Place p) const {
        processor::fetchLater(plane + grid_.bitInColumn(below(p, 4 * kRowsAhead)) / 32);
    }

    void fetchDirectory(Place p) const {
        processor::fetchLater(directory_.ranks + grid_.bitInRow(below(p, 2 * kRowsAhead)) / 64);
        for (const unsigned rows : {kRowsAhead, kRowsAhead - 8})
            processor::fetchLater(directory_.slots + directory_.ranks[grid_.bitInRow(below(p, rows)) / 64]);
    }

    /// For a pass that has reached the block at `first`: some columns of the population, or of the missiles.
    template <class... Columns>
    void fetchBlock(std::size_t first, const Columns&... columns) const {
        const auto fetch = [later = first + 8 * kBlock](const auto& column) {
            for (std::size_t i = 0; later < column.size() && i < kBlock; i += 64 / sizeof column[0])
                processor::fetchLater(&column[later + i]);
        };
        if (isOn_) (fetch(columns), ...);
    }

private:
    static constexpr std::size_t kCellsThatFitCaches = std::size_t{1} << 20;
    static constexpr unsigned kRowsAhead = 56;

    Place below(Place p, unsigned rows) const {
        return {p.x, static_cast<std::uint16_t>(std::min(p.y + rows, grid_.height - 1))};
    }

    GridView grid_;
    DirectoryView directory_;
    bool isOn_;
};

/// Starts to fetch one robug's entries in some columns of the population, if there is such a robug.
template <class... Columns>
void fetchEntries(std::size_t robug, const Columns&... columns) {
    (processor::fetchLater(columns.data() + std::min(robug, columns.size() - 1)), ...);
}

}  // namespace robugs::engine
