#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

#include "core/base/phrases.h"

namespace robugs {

/// A cell of a playfield or a place on a circuit board. x grows east, y grows south.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

/// The cells from `left` and `top` up to, but not including, `right` and `bottom`.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    /// The smallest rectangle that holds both cells.
    static constexpr Rect spanning(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1};
    }
    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr bool contains(Point p) const { return p.x >= left && p.x < right && p.y >= top && p.y < bottom; }
    friend constexpr bool operator==(Rect, Rect) = default;
};

/// The cells that are in both. It has no width or no height if there are none.
constexpr Rect overlap(Rect a, Rect b) {
    const int left = std::max(a.left, b.left);
    const int top = std::max(a.top, b.top);
    return {left, top, std::max(left, std::min(a.right, b.right)), std::max(top, std::min(a.bottom, b.bottom))};
}

/// A direction on the playfield.
enum class Heading : std::uint8_t { North, East, South, West };
/// A direction relative to a robug.
enum class Facing : std::uint8_t { Front, Right, Back, Left };

inline constexpr std::array<std::string_view, 4> kHeadingWords{phrase("north"), phrase("east"), phrase("south"),
                                                               phrase("west")};
inline constexpr std::array<std::string_view, 4> kFacingWords{phrase("front"), phrase("right"), phrase("back"),
                                                              phrase("left")};

constexpr std::string_view word(Heading heading) {
    return kHeadingWords[static_cast<int>(heading)];
}
constexpr std::string_view word(Facing facing) {
    return kFacingWords[static_cast<int>(facing)];
}

/// Turns clockwise by any number of quarters; a negative number turns the other way.
constexpr Heading turned(Heading heading, int quarters) {
    return static_cast<Heading>((static_cast<int>(heading) + quarters) & 3);
}
constexpr Facing turned(Facing facing, int quarters) {
    return static_cast<Facing>((static_cast<int>(facing) + quarters) & 3);
}

/// Where a part that has `facing` points on a robug that has `heading`.
constexpr Heading pointing(Heading heading, Facing facing) {
    return turned(heading, static_cast<int>(facing));
}

/// One cell in a direction.
constexpr Point unitStep(Heading heading) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<int>(heading)];
}

}  // namespace robugs
