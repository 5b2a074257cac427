#include "core/engine/grid.h"

#include <bit>
#include <utility>

namespace robugs::engine {
namespace {

// An odd number of words, so that neighbouring lines never crowd into the same few sets of a cache.
unsigned lineBits(unsigned cells) {
    return 64 * ((cells + 2 * kMarginBits + 63) / 64 | 1);
}

// Likewise, the rows of a full strip have a spare cache line between them.
unsigned rowRoom(unsigned cells) {
    return cells < kStripColumns ? cells : kStripColumns + 16;
}

// The margin before a line is the last word of the room of the line before it.
void fillLineMargins(std::uint32_t* line, std::size_t lines, std::size_t stride, unsigned cells, bool wraps) {
    const std::ptrdiff_t end = cells / 32;
    const unsigned spare = cells % 32;
    const std::uint32_t walls = wraps ? 0 : ~0U;
    for (; lines > 0; --lines, line += stride) {
        const std::uint64_t first = line[0] | walls;
        if (spare == 0) {
            line[-1] = line[end - 1] | walls;
            line[end] = static_cast<std::uint32_t>(first);
            continue;
        }
        const std::uint32_t last = line[end] & ((1U << spare) - 1);
        line[-1] = line[end - 1] >> spare | last << (32 - spare) | walls;
        line[end] = last | static_cast<std::uint32_t>(first << spare);
        line[end + 1] = static_cast<std::uint32_t>(first >> (32 - spare));
    }
}

}  // namespace

Grid::Grid(const Map& map)
    : width_(map.width()),
      height_(map.height()),
      rowCells_(rowRoom(width_)),
      rowBits_(lineBits(width_)),
      columnBits_(lineBits(height_)),
      occupants_(std::size_t{rowCells_} * height_ * ((width_ + kStripColumns - 1) / kStripColumns)),
      planes_(2 * (kSpareWords + planeWords())) {
    for (int y = 0; y < height(); ++y) {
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

void Grid::fillMargins(bool wraps) {
    // Walls beyond the edge stay as they are.
    if (!wraps && std::exchange(marginsAreWalls_, true)) return;
    marginsAreWalls_ = !wraps;
    const GridView grid = view();
    for (std::uint32_t* plane : {grid.solid, grid.fixed}) {
        fillLineMargins(plane, height_, rowBits_ / 32, width_, wraps);
        fillLineMargins(plane + grid.firstColumn / 32, width_, columnBits_ / 32, height_, wraps);
    }
}

void Grid::wrapMarginsThrough(Place p) {
    marginsAreWalls_ = false;
    const GridView grid = view();
    for (std::uint32_t* plane : {grid.solid, grid.fixed}) {
        fillLineMargins(plane + grid.bitInRow({0, p.y}) / 32, 1, 0, width_, true);
        fillLineMargins(plane + grid.bitInColumn({p.x, 0}) / 32, 1, 0, height_, true);
    }
}

template <class Use>
void Grid::forEachWord(const Use& use) const {
    const std::size_t words = (width_ + 63) / 64;
    for (int y = 0; y < height(); ++y) {
        const std::uint8_t* solidRow = GridView::bytes(&planes_[kSpareWords + y * rowBits_ / 32]);
        const std::uint8_t* fixedRow = solidRow + 4 * planeWords();
        for (std::size_t word = 0; word < words; ++word) {
            const std::uint64_t solid = processor::loadWord(solidRow + 8 * word);
            const std::uint64_t fixed = processor::loadWord(fixedRow + 8 * word);
            const std::uint64_t onMap =
                word + 1 < words ? ~std::uint64_t{0} : ~std::uint64_t{0} >> (64 * words - width_);
            use(y, word, fixed & solid & onMap, fixed & ~solid & onMap);
        }
    }
}

void Grid::copyTo(Map& map) const {
    if (map.width() != width() || map.height() != height()) map = Map(width(), height());
    forEachWord(
        [&](int y, std::size_t word, std::uint64_t walls, std::uint64_t food) { map.setWord(y, word, walls, food); });
}

std::size_t Grid::countFood() const {
    std::size_t count = 0;
    forEachWord([&](int /*y*/, std::size_t /*word*/, std::uint64_t /*walls*/, std::uint64_t food) {
        count += std::popcount(food);
    });
    return count;
}

}  // namespace robugs::engine
