#pragma once

#include <cstddef>
#include <span>
#include <variant>
#include <vector>

#include "core/base/progress.h"
#include "core/world/world.h"

// Drawing walls, food, terrain and zones. Cells off the map are passed over, and for walls and food those under a
// robug. Each function returns how many cells it changed.

namespace robugs {

/// What is drawn. Its three kinds are layers, and drawing in one leaves the others alone.
using Ink = std::variant<Cell, Terrain, Zone>;
/// The ink that clears the same layer: Cell::Empty, Terrain::Open or Zone::None.
Ink eraserFor(Ink ink);

/// From `from` to `to`, both included. Neighbours share a side, so a wall along it has no diagonal leak.
std::vector<Point> lineCells(Point from, Point to);
/// The cells that a round brush sweeps along that line, as one block to a row. `width` is odd.
std::vector<Rect> strokeBlocks(Point from, Point to, int width);

std::size_t drawBlocks(World& world, std::span<const Rect> blocks, Ink ink);
/// Fills the cells that are like `start` and joined to it by their sides. It flows past robugs and stops at the edges.
/// Terrain and zones stop at walls too. If it is cancelled, it may leave the fill half done.
std::size_t floodFill(World& world, Point start, Ink ink, const Progress& progress = {});

/// Empties a region of walls, food, robugs, terrain, zones and victory locations.
std::size_t eraseRegion(World& world, Rect region);

}  // namespace robugs
