#include "core/engine/grid_vectors.h"
#include "core/engine/phases.h"
#include "core/engine/read_ahead.h"

namespace robugs::engine {
namespace {

constexpr std::size_t kCellsThatFitCaches = std::size_t{1} << 17;
// In an emptier world, counting the solid cells costs more than it saves.
constexpr std::size_t kMostCellsPerRobugToRank = 128;

// Returns the number of slots.
std::size_t rankSolidCells(const GridView& grid, LargeVector<std::uint32_t>& ranks) {
    ranks.resize(std::size_t{grid.rowBits} * grid.height / 64);
    std::uint32_t rank = 0;
    processor::onBestPath([&](auto /*path*/) {
        std::uint32_t count = 0;
        const std::uint8_t* word = GridView::bytes(grid.solid);
        for (std::uint32_t& before : ranks)
            before = std::exchange(count, count + std::popcount(processor::loadWord(std::exchange(word, word + 8))));
        rank = count;
    });
    return rank;
}

void writeDirectory(State& state, bool isRanked) {
    Directory& directory = state.scratch.directory;
    if (directory.isCurrent && !directory.isRanked) return;
    const GridView grid = state.grid.view();
    const std::size_t slots =
        isRanked ? rankSolidCells(grid, directory.ranks) : std::size_t{grid.rowBits} * grid.height;
    if (directory.slots.size() < slots) directory.slots.resize(isRanked ? slots + slots / 8 : slots);
    directory.isRanked = isRanked;
    directory.isCurrent = true;
    state.forEachSlice([&]<class Path>(std::size_t slice, Path /*path*/) {
        using V = processor::Vectors<Path>;
        const GridVectors<Path> sizes(grid);
        const DirectoryView view = directory.view(grid);
        const Place* place = state.robugs.place.data();
        const ReadAhead ahead(state);
        state.share(slice, state.robugs.count).forEachBlock([&](std::size_t first, std::size_t count) {
            BlockOfWords cells;
            for (std::size_t i = 0; i < count; i += V::kLanes) {
                if (ahead.isOn()) {
                    ahead.fetchRow(grid.solid, place[first + i]);
                    ahead.fetchDirectory(place[first + i]);
                }
                V::store(&cells[i], sizes.bitInRow(V::load(place + first + i)));
            }
            view.enter(processor::viaMemory(cells.data()), count, static_cast<std::uint32_t>(first));
        });
    });
}

}  // namespace

void fillDirectory(State& state) {
    const std::size_t area = state.grid.area();
    writeDirectory(state, area > kCellsThatFitCaches && area < kMostCellsPerRobugToRank * state.robugs.count);
}

std::uint32_t State::robugAt(Place place) {
    writeDirectory(*this, false);
    return scratch.directory.slots[grid.view().bitInRow(place)];
}

}  // namespace robugs::engine
