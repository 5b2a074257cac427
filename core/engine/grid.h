#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "core/base/large_vector.h"
#include "core/base/processor.h"
#include "core/rules/map.h"
#include "core/rules/robug.h"

namespace robugs::engine {

/// A Point in four bytes.
struct Place {
    std::uint16_t x;
    std::uint16_t y;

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
inline constexpr int kSpeciesShift = 22;
inline constexpr int kTypeShift = 29;
inline constexpr Occupant kFirstRobug = 1U << kTypeShift;
inline constexpr Occupant kWall = 7U << kTypeShift;

inline constexpr std::uint32_t kSpeciesTags = 1U << (kTypeShift - kSpeciesShift);
inline constexpr Occupant kIndexBits = (1U << kSpeciesShift) - 1;
inline constexpr Occupant kSpeciesBits = (kSpeciesTags - 1) << kSpeciesShift;
inline constexpr Occupant kTypeBits = 7U << kTypeShift;

constexpr Occupant ofRobug(std::uint32_t index, RobugType type, std::uint32_t speciesTag) {
    return index | speciesTag << kSpeciesShift | (static_cast<Occupant>(type) + 1) << kTypeShift;
}
constexpr bool isRobug(Occupant o) {
    return o >= kFirstRobug && o < kWall;
}
constexpr std::uint32_t indexOf(Occupant o) {
    return o & kIndexBits;
}

}  // namespace occupant

/// Occupants are stored in strips of this many columns, each from top to bottom, and robugs are sorted likewise.
/// A pass over them then reads memory in order and needs only a few dozen short rows at a time, however wide the world.
inline constexpr int kStripShift = 9;
inline constexpr int kStripColumns = 1 << kStripShift;

/// A grid's pointers and sizes. Loops keep a copy, which the compiler can hold in registers.
///
/// Every row and every column is also kept as a line of bits, so that one load looks along a beam. There are two
/// planes of these: a cell is "solid" if it holds a wall or a robug, and "fixed" if it holds a wall or food.
/// A cell has the same bit numbers in both. Each line has a margin of 32 bits at either end, for what lies beyond the
/// edge, which is right only after Grid::fillMargins. Eight bytes may be read before the first bit and after the last.
struct GridView {
    /// Threads may change cells at once if their rows lie in different groups of this many.
    static constexpr unsigned kRowsPerWord = 32;

    Occupant* occupants;
    std::uint32_t* solid;
    std::uint32_t* fixed;
    unsigned width;
    unsigned height;
    unsigned rowCells;     ///< from one row of a strip to the next
    unsigned stripGap;     ///< from one strip to the next, less its columns
    unsigned rowBits;      ///< from one row to the next
    unsigned columnBits;   ///< from one column to the next
    unsigned firstColumn;  ///< the bit at which the columns begin

    unsigned bitInRow(Place p) const { return p.y * rowBits + p.x; }
    unsigned bitInColumn(Place p) const { return firstColumn + p.x * columnBits + p.y; }

    static const std::uint8_t* bytes(const std::uint32_t* plane) {
        return reinterpret_cast<const std::uint8_t*>(plane);
    }
    static void flip(std::uint32_t* plane, unsigned bit) { plane[bit / 32] ^= 1U << bit % 32; }

    unsigned cellAt(Place p) const { return p.y * rowCells + p.x + (p.x >> kStripShift) * stripGap; }
    Occupant& operator[](Place p) const { return occupants[cellAt(p)]; }

    /// Moves `p` by one cell, round the edges. True if it crossed one.
    bool advance(Place& p, unsigned heading) const {
        static constexpr std::array kAcross{0, 1, 0, -1};
        static constexpr std::array kDown{-1, 0, 1, 0};
        unsigned x = p.x + kAcross[heading];
        unsigned y = p.y + kDown[heading];
        const bool crosses = x >= width || y >= height;
        if (crosses) [[unlikely]] {
            x = (x + width) % width;
            y = (y + height) % height;
        }
        p = {static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y)};
        return crosses;
    }

    void flipSolid(Place p) const {
        flip(solid, bitInRow(p));
        flip(solid, bitInColumn(p));
    }
    void flipFixed(Place p) const {
        flip(fixed, bitInRow(p));
        flip(fixed, bitInColumn(p));
    }
};

inline constexpr unsigned kMarginBits = 32;

/// The cells of a running world, held three ways: as occupants, as rows of bits and as columns of bits.
class Grid {
public:
    explicit Grid(const Map& map);

    int width() const { return static_cast<int>(width_); }
    int height() const { return static_cast<int>(height_); }
    std::size_t area() const { return std::size_t{width_} * height_; }
    Occupant operator[](Place p) const { return occupants_[p.y * rowCells_ + p.x + (p.x >> kStripShift) * stripGap()]; }
    GridView view();

    /// Keeps the three ways in step.
    void set(Place p, Occupant value);
    /// A stamp greater than any in the grid, and less than any robug or wall.
    Occupant nextStamp();
    void copyTo(Map& map) const;
    std::size_t countFood() const;

    /// Brings the margins of every line up to date.
    void fillMargins(bool wraps);
    /// Whether a robug at `p` could see into a margin.
    bool isNearEdge(Place p) const {
        return std::min<unsigned>({p.x, p.y, width_ - 1 - p.x, height_ - 1 - p.y}) < kMarginBits;
    }
    /// Fills the margins of one cell's row and column, for wrapping edges.
    void wrapMarginsThrough(Place p);

private:
    static constexpr std::size_t kSpareWords = 4;

    /// Calls `use(y, word, walls, food)` for the words of a Map.
    template <class Use>
    void forEachWord(const Use& use) const;
    unsigned stripGap() const { return rowCells_ * height_ - kStripColumns; }
    std::size_t planeWords() const { return (rowBits_ * height_ + columnBits_ * width_) / 32; }

    unsigned width_;
    unsigned height_;
    unsigned rowCells_;
    unsigned rowBits_;
    unsigned columnBits_;
    LargeVector<Occupant> occupants_;
    LargeVector<std::uint32_t> planes_;
    bool marginsAreWalls_ = false;
    Occupant stamp_ = occupant::kFirstStamp;
};

inline GridView Grid::view() {
    std::uint32_t* solid = planes_.data() + kSpareWords;
    return {occupants_.data(), solid,       solid + planeWords(), width_, height_, rowCells_, stripGap(),
            rowBits_,          columnBits_, rowBits_ * height_};
}

}  // namespace robugs::engine
