#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/base/large_vector.h"
#include "core/base/processor.h"
#include "core/rules/map.h"

namespace robugs::engine {

/// A Point in four bytes.
struct Place {
    std::uint16_t x;
    std::uint16_t y;

    static Place of(Point p) { return {static_cast<std::uint16_t>(p.x), static_cast<std::uint16_t>(p.y)}; }
    Point point() const { return {x, y}; }
    friend bool operator==(Place a, Place b) {
        return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
    }
};

/// What a cell holds, as two bits: the low one says that it is "fixed", and the high one that it is "solid".
enum class Content : std::uint8_t { Empty, Food, Robug, Wall };

/// A grid's pointers and sizes. Loops keep a copy, which the compiler can hold in registers.
///
/// There is a plane of solid bits and one of fixed bits. Each holds every cell twice, in its row and in its column,
/// so that one load looks along a beam. Each such line has a margin of 32 bits at either end, for what lies beyond
/// the edge, which is right only after Grid::fillMargins. Eight bytes may be read before the first bit and after the
/// last.
struct GridView {
    /// Threads may change cells at once if their rows lie in different groups of this many.
    static constexpr unsigned kRowsPerWord = 32;

    std::uint32_t* solid;
    std::uint32_t* fixed;
    unsigned width;
    unsigned height;
    unsigned rowBits;      ///< from one row to the next
    unsigned columnBits;   ///< from one column to the next
    unsigned firstColumn;  ///< the bit at which the columns begin

    unsigned bitInRow(Place p) const { return p.y * rowBits + p.x; }
    unsigned bitInColumn(Place p) const { return firstColumn + p.x * columnBits + p.y; }

    static const std::uint8_t* bytes(const std::uint32_t* plane) {
        return reinterpret_cast<const std::uint8_t*>(plane);
    }
    static unsigned test(const std::uint32_t* plane, unsigned bit) { return plane[bit / 32] >> bit % 32 & 1; }
    static void put(std::uint32_t* plane, unsigned bit, bool value) {
        plane[bit / 32] = value ? plane[bit / 32] | 1U << bit % 32 : plane[bit / 32] & ~(1U << bit % 32);
    }
    void put(std::uint32_t* plane, Place p, bool value) const {
        put(plane, bitInRow(p), value);
        put(plane, bitInColumn(p), value);
    }

    Content operator[](Place p) const {
        return static_cast<Content>(test(solid, bitInRow(p)) << 1 | test(fixed, bitInRow(p)));
    }
    void set(Place p, Content content) const {
        put(solid, p, content >= Content::Robug);
        put(fixed, p, content == Content::Food || content == Content::Wall);
    }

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

    /// Makes a plane's columns agree with its rows. The work is cut into `parts`, which may run at once.
    void transpose(std::uint32_t* plane, std::size_t part = 0, std::size_t parts = 1) const;
};

/// Robugs are sorted into strips this wide, each from top to bottom. A pass over them then needs only a few hundred
/// columns at a time, however wide the world.
inline constexpr unsigned kStripColumns = 512;

inline constexpr unsigned kMarginBits = 32;

/// The cells of a running world. Which robug stands in one is for the Directory to say.
class Grid {
public:
    explicit Grid(const Map& map);

    int width() const { return static_cast<int>(width_); }
    int height() const { return static_cast<int>(height_); }
    std::size_t area() const { return std::size_t{width_} * height_; }

    GridView view() {
        std::uint32_t* solid = planes_.data() + kSpareWords;
        return {solid, solid + planeWords(), width_, height_, rowBits_, columnBits_, firstColumn()};
    }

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
    /// Around the planes and between rows and columns: enough for a vector to be read past the last row.
    static constexpr unsigned kSpareWords = 16;

    /// Calls `use(y, word, walls, food)` for the words of a Map.
    template <class Use>
    void forEachWord(const Use& use) const;
    unsigned firstColumn() const { return rowBits_ * height_ + 32 * kSpareWords; }
    std::size_t planeWords() const { return (firstColumn() + columnBits_ * width_) / 32; }

    unsigned width_;
    unsigned height_;
    unsigned rowBits_;
    unsigned columnBits_;
    LargeVector<std::uint32_t> planes_;
    bool marginsAreWalls_ = false;
};

}  // namespace robugs::engine
