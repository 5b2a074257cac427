#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/large_vector.h"
#include "core/base/processor.h"
#include "core/world/map.h"
#include "core/world/robug.h"

namespace robugs::engine {

/// A Point in four bytes.
struct Place {
    std::uint16_t x = 0;
    std::uint16_t y = 0;

    static Place of(Point p) { return {static_cast<std::uint16_t>(p.x), static_cast<std::uint16_t>(p.y)}; }
    Point point() const { return {x, y}; }
};

/// All that a neighbour needs to know of a cell, in one word. A robug's has its type, a few bits of its species and
/// its index in the population. A free cell holds kEmpty, kFood or the stamp of the step in which it was left.
using Occupant = std::uint32_t;

namespace occupant {

inline constexpr Occupant kEmpty = 0;
inline constexpr Occupant kFood = 1;
inline constexpr Occupant kFirstStamp = 2;
inline constexpr Occupant kFirstRobug = 1U << 29;
inline constexpr Occupant kWall = 7U << 29;

inline constexpr Occupant kIndexBits = (1U << 22) - 1;
inline constexpr Occupant kSpeciesBits = 127U << 22;
inline constexpr Occupant kTypeBits = 7U << 29;
inline constexpr std::uint32_t kSpeciesTags = 128;

constexpr Occupant ofRobug(std::uint32_t index, RobugType type, std::uint32_t speciesTag) {
    return index | speciesTag << 22 | (static_cast<Occupant>(type) + 1) << 29;
}
constexpr bool isRobug(Occupant o) {
    return o >= kFirstRobug && o < kWall;
}
constexpr std::uint32_t indexOf(Occupant o) {
    return o & kIndexBits;
}

}  // namespace occupant

/// Each row, or each column, as two strings of bits, so that one load looks along a beam. A cell is "solid" if it
/// holds a wall or a robug, and "fixed" if it holds a wall or food.
struct Lines {
    /// The cells that a window is sure to hold.
    static constexpr int kWindow = 56;

    std::uint8_t* solid;
    std::uint8_t* fixed;
    std::size_t stride;

    /// The cells after `at`, the nearest in the lowest bit.
    static std::uint64_t after(const std::uint8_t* line, unsigned at) {
        return processor::loadWord(line + at / 8) >> 1 >> at % 8;
    }
    /// The cells before `at`, the nearest in the highest bit.
    static std::uint64_t before(const std::uint8_t* line, unsigned at) {
        return processor::loadWord(line + at / 8 - 7) << (8 - at % 8);
    }
};

/// A grid's pointers and sizes. Loops keep a copy, which the compiler can hold in registers.
struct GridView {
    Occupant* occupants;
    Lines rows;
    Lines columns;
    unsigned width;
    unsigned height;

    Occupant& operator[](Place p) const { return occupants[std::size_t{p.y} * width + p.x]; }

    /// Moves `p` by one cell. False, with `p` as it was, if that crosses an edge that does not wrap.
    bool advance(Place& p, unsigned heading, bool wrap) const {
        static constexpr int kAcross[] = {0, 1, 0, -1};
        static constexpr int kDown[] = {-1, 0, 1, 0};
        unsigned x = p.x + kAcross[heading];
        unsigned y = p.y + kDown[heading];
        if (x >= width || y >= height) [[unlikely]] {
            if (!wrap) return false;
            x = x < width ? x : x == width ? 0 : width - 1;
            y = y < height ? y : y == height ? 0 : height - 1;
        }
        p = {static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y)};
        return true;
    }

    /// These write single bytes, so threads may work on rows that lie in different groups of eight.
    void flipSolid(Place p) const { flip(rows.solid, columns.solid, p); }
    void flipFixed(Place p) const { flip(rows.fixed, columns.fixed, p); }

private:
    void flip(std::uint8_t* inRows, std::uint8_t* inColumns, Place p) const {
        const unsigned x = p.x;
        const unsigned y = p.y;
        inRows[y * rows.stride + x / 8] ^= static_cast<std::uint8_t>(1U << x % 8);
        inColumns[x * columns.stride + y / 8] ^= static_cast<std::uint8_t>(1U << y % 8);
    }
};

/// The cells of a running world, held three ways: as occupants, as rows of bits and as columns of bits.
class Grid {
public:
    explicit Grid(const Map& map);

    int width() const { return width_; }
    int height() const { return height_; }
    std::size_t area() const { return occupants_.size(); }
    Occupant operator[](Place p) const { return occupants_[std::size_t{p.y} * width_ + p.x]; }
    GridView view();

    /// Keeps the three ways in step.
    void set(Place p, Occupant value);
    /// A stamp greater than any in the grid, and less than any robug or wall.
    Occupant nextStamp();
    void copyTo(Map& map) const;

private:
    /// Windows may read this many bytes before the first line and after the last.
    static constexpr std::size_t kMargin = 8;

    int width_;
    int height_;
    std::size_t rowStride_;
    std::size_t columnStride_;
    LargeVector<Occupant> occupants_;
    LargeVector<std::uint8_t> bits_;
    Occupant stamp_ = occupant::kFirstStamp;
};

inline GridView Grid::view() {
    std::uint8_t* rows = bits_.data() + kMargin;
    const std::size_t rowPlane = rowStride_ * height_;
    std::uint8_t* columns = rows + 2 * rowPlane;
    return {occupants_.data(),
            {rows, rows + rowPlane, rowStride_},
            {columns, columns + columnStride_ * width_, columnStride_},
            static_cast<unsigned>(width_),
            static_cast<unsigned>(height_)};
}

}  // namespace robugs::engine
