#include "core/world/engine/grid.h"

namespace robugs::engine {
namespace {

// An odd number of words, so that neighbouring lines never crowd into the same few sets of a cache.
std::size_t strideFor(int cells) {
    return 8 * ((static_cast<std::size_t>(cells) + 63) / 64 | 1);
}

}  // namespace

Grid::Grid(const Map& map)
    : width_(map.width()),
      height_(map.height()),
      rowStride_(strideFor(width_)),
      columnStride_(strideFor(height_)),
      occupants_(static_cast<std::size_t>(width_) * height_),
      bits_(2 * (kMargin + rowStride_ * height_ + columnStride_ * width_)) {
    for (int y = 0; y < height_; ++y) {
        for (std::size_t word = 0; word < map.wallRow(y).size(); ++word) {
            const auto fill = [&](std::uint64_t cells, Occupant value) {
                processor::forEachBit(
                    cells, [&](std::size_t bit) { set(Place::of({static_cast<int>(64 * word + bit), y}), value); });
            };
            fill(map.wallRow(y)[word], occupant::kWall);
            fill(map.foodRow(y)[word], occupant::kFood);
        }
    }
}

void Grid::set(Place p, Occupant value) {
    const auto isSolid = [](Occupant o) { return o >= occupant::kFirstRobug; };
    const auto isFixed = [](Occupant o) { return o == occupant::kWall || o == occupant::kFood; };
    const GridView grid = view();
    const Occupant old = grid[p];
    grid[p] = value;
    if (isSolid(old) != isSolid(value)) grid.flipSolid(p);
    if (isFixed(old) != isFixed(value)) grid.flipFixed(p);
}

Occupant Grid::nextStamp() {
    if (++stamp_ < occupant::kFirstRobug) return stamp_;
    for (Occupant& o : occupants_)
        if (o >= occupant::kFirstStamp && o < occupant::kFirstRobug) o = occupant::kEmpty;
    return stamp_ = occupant::kFirstStamp;
}

void Grid::copyTo(Map& map) const {
    if (map.width() != width_ || map.height() != height_) map = Map(width_, height_);
    const std::size_t words = map.wallRow(0).size();
    for (int y = 0; y < height_; ++y) {
        const std::uint8_t* solidRow = &bits_[kMargin + y * rowStride_];
        const std::uint8_t* fixedRow = solidRow + height_ * rowStride_;
        for (std::size_t word = 0; word < words; ++word) {
            const std::uint64_t solid = processor::loadWord(solidRow + 8 * word);
            const std::uint64_t fixed = processor::loadWord(fixedRow + 8 * word);
            map.setWord(y, word, fixed & solid, fixed & ~solid);
        }
    }
}

}  // namespace robugs::engine
