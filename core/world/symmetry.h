#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/geometry.h"

// Drawing in several places at once, so that a map is fair to every side.

namespace robugs {

/// FourFold mirrors both ways. EightFold mirrors in the diagonals too.
enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, HalfTurn, FourFold, EightFold };

/// Only a square map has diagonals to mirror in, so on any other EightFold is FourFold.
Symmetry symmetryOn(Rect map, Symmetry wanted);

/// One way to lay a map onto itself. The map's corner is at 0 0.
struct Reflection {
    Rect map;
    bool flipsAcross = false;
    bool flipsDown = false;
    bool swapsAxes = false;  ///< before it flips

    Rect operator()(Rect block) const;
    Point operator()(Point cell) const;
    Heading operator()(Heading heading) const;
};

/// The first changes nothing.
std::vector<Reflection> reflectionsOf(Symmetry symmetry, Rect map);

/// The blocks and all their images.
std::vector<Rect> symmetricBlocks(std::span<const Rect> blocks, Symmetry symmetry, Rect map);
/// The cell and then its images, each once.
std::vector<Point> symmetricCells(Point cell, Symmetry symmetry, Rect map);

}  // namespace robugs
