#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/geometry.h"

namespace robugs {

inline constexpr int kMinSide = 2;
inline constexpr int kMaxSide = 8192;

/// What lies in a cell. A robug stands on an empty one.
enum class Cell : std::uint8_t { Empty, Wall, Food };

/// The walls and food of a playfield, at two bits to a cell.
class Map {
public:
    Map() : Map(kMinSide, kMinSide) {}
    /// An empty map. Throws Error unless each side is kMinSide to kMaxSide.
    Map(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_, height_}; }
    bool contains(Point p) const { return bounds().contains(p); }

    /// `p` must be on the map.
    Cell at(Point p) const {
        const std::size_t i = rowStart(p.y) + p.x / 64;
        return static_cast<Cell>((walls_[i] >> p.x % 64 & 1) | (food_[i] >> p.x % 64 & 1) << 1);
    }
    void set(Point p, Cell cell);
    std::size_t count(Cell cell) const;

    /// One row, for reading many cells at once: bit x mod 64 of word x div 64 is cell x. Spare bits are zero.
    std::span<const std::uint64_t> wallRow(int y) const { return {&walls_[rowStart(y)], rowWords_}; }
    std::span<const std::uint64_t> foodRow(int y) const { return {&food_[rowStart(y)], rowWords_}; }
    /// Sets one word of a row. No cell may be in both sets, and spare bits must be zero.
    void setWord(int y, std::size_t word, std::uint64_t walls, std::uint64_t food) {
        walls_[rowStart(y) + word] = walls;
        food_[rowStart(y) + word] = food;
    }

    friend bool operator==(const Map&, const Map&) = default;

private:
    std::size_t rowStart(int y) const { return y * rowWords_; }

    int width_;
    int height_;
    std::size_t rowWords_;
    std::vector<std::uint64_t> walls_;
    std::vector<std::uint64_t> food_;
};

}  // namespace robugs
