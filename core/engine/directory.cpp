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
    state.forEachSlice([&](std::size_t slice, auto /*path*/) {
        const GridView sizes = grid;
        const DirectoryView view = directory.view(grid);
        const Place* place = state.robugs.place.data();
        const Range range = state.share(slice, state.robugs.count);
        const ReadAhead ahead(state);
        for (std::size_t i = range.begin; i < range.end; ++i) {
            if (ahead.isOn() && i % ReadAhead::kRobugsPerSample == 0) {
                ahead.fetchRow(sizes.solid, place[i]);
                ahead.fetchDirectory(place[i]);
            }
            view[sizes.bitInRow(place[i])] = static_cast<std::uint32_t>(i);
        }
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
