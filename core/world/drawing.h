#pragma once

#include <cstddef>
#include <span>
#include <variant>
#include <vector>

#include "core/base/progress.h"
#include "core/world/world.h"

// Drawing walls, food, and what lies under them. Cells off the map are passed over, and for walls and food those under
// a robug. Each function returns how many cells it changed.

namespace robugs {

/// What is drawn. Its kinds are layers, and drawing in one leaves the others alone. A mark joins any that is there.
using Ink = std::variant<Cell, Terrain, Zone, Soil, Mark>;
/// The ink that clears the same layer.
Ink eraserFor(Ink ink);

/// From `from` to `to`, both included. Neighbours share a side, so a wall along it has no diagonal leak.
std::vector<Point> lineCells(Point from, Point to);
/// The cells that a round brush sweeps along that line, as one block to a row. `width` is odd.
std::vector<Rect> strokeBlocks(Point from, Point to, int width);

std::size_t drawBlocks(World& world, std::span<const Rect> blocks, Ink ink);
/// Fills the cells that are like `start` and joined to it by their sides. It flows past robugs and stops at the edges.
/// What lies under the cells stops at walls too. If it is cancelled, it may leave the fill half done.
std::size_t floodFill(World& world, Point start, Ink ink, const Progress& progress = {});

/// Empties a region of all that is in it or under it.
std::size_t eraseRegion(World& world, Rect region);

}  // namespace robugs
