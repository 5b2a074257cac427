#include "core/engine/grid.h"

#include <bit>
#include <utility>

#include "core/base/vectors.h"

namespace robugs::engine {
namespace {

// An odd number of words, so that neighbouring lines never crowd into the same few sets of a cache.
unsigned lineBits(unsigned cells) {
    return 64 * ((cells + 2 * kMarginBits + 63) / 64 | 1);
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

// Takes squares of 32 cells a side, one in each lane of a vector.
template <class Path>
void transposeSquares(const GridView grid, std::uint32_t* plane, unsigned left, unsigned top) {
    using V = processor::Vectors<Path>;
    std::array<typename V::Ints, 32> lines;
    // Past the last row is wall, which is what a walled edge's margin must stay.
    for (unsigned row = 0; row < 32; ++row)
        lines[row] = top + row < grid.height ? V::load(plane + ((top + row) * grid.rowBits + left) / 32) : V::all(-1);
    const auto exchange = [&](int distance, int mask) {
        for (int first = 0; first < 32; first += 2 * distance) {
            for (int row = first; row < first + distance; ++row) {
                const auto differing = (V::shiftRight(lines[row], distance) ^ lines[row + distance]) & mask;
                lines[row] ^= V::shiftLeft(differing, distance);
                lines[row + distance] ^= differing;
            }
        }
    };
    exchange(16, 0x0000FFFF);
    exchange(8, 0x00FF00FF);
    exchange(4, 0x0F0F0F0F);
    exchange(2, 0x33333333);
    exchange(1, 0x55555555);

    std::uint32_t* column = plane + (grid.firstColumn + left * grid.columnBits + top) / 32;
    const std::size_t stride = grid.columnBits / 32;
    for (unsigned lane = 0, x = left; lane < V::kLanes && x < grid.width; ++lane, x += 32) {
        const auto copy = [&](unsigned count) {
            for (unsigned i = 0; i < count; ++i, column += stride) *column = lines[i][lane];
        };
        x + 32 <= grid.width ? copy(32) : copy(grid.width - x);
    }
}

}  // namespace

[[gnu::noinline]] void GridView::transpose(std::uint32_t* plane, std::size_t part, std::size_t parts) const {
    processor::onBestPath([&]<class Path>(Path /*path*/) {
        constexpr unsigned kColumns = 32 * processor::Vectors<Path>::kLanes;
        for (std::size_t left = part * kColumns; left < width; left += parts * kColumns)
            for (unsigned top = 0; top < height; top += 32)
                transposeSquares<Path>(*this, plane, static_cast<unsigned>(left), top);
    });
}

Grid::Grid(const Map& map)
    : width_(map.width()),
      height_(map.height()),
      rowBits_(lineBits(width_)),
      columnBits_(lineBits(height_)),
      planes_(2 * (kSpareWords + planeWords())) {
    const GridView grid = view();
    for (int y = 0; y < height(); ++y) {
        for (std::size_t word = 0; word < map.wallRow(y).size(); ++word) {
            const std::size_t at = y * rowBits_ / 32 + 2 * word;
            const std::uint64_t fixed = map.wallRow(y)[word] | map.foodRow(y)[word];
            std::memcpy(grid.solid + at, &map.wallRow(y)[word], sizeof fixed);
            std::memcpy(grid.fixed + at, &fixed, sizeof fixed);
        }
    }
    grid.transpose(grid.solid);
    grid.transpose(grid.fixed);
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
    processor::onBestPath([&](auto /*path*/) {
        forEachWord([&](int /*y*/, std::size_t /*word*/, std::uint64_t /*walls*/, std::uint64_t food) {
            count += std::popcount(food);
        });
    });
    return count;
}

}  // namespace robugs::engine
