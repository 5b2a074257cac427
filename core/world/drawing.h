#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/progress.h"
#include "core/world/world.h"

// Drawing walls and food. Drawing Cell::Empty erases them. Cells off the map or under a robug are passed over, and each
// function returns how many cells it changed.

namespace robugs {

enum class RectangleStyle : std::uint8_t { Outline, Solid };

/// From `from` to `to`, both included. Neighbours share a side, so a wall along it has no diagonal leak.
std::vector<Point> lineCells(Point from, Point to);
/// The cells that a round brush sweeps along that line, as one block to a row. `width` is odd.
std::vector<Rect> strokeBlocks(Point from, Point to, int width);

std::size_t drawLine(World& world, Point from, Point to, Cell cell);
std::size_t drawRectangle(World& world, Rect rect, RectangleStyle style, Cell cell);
/// Fills the cells that are like `start` and joined to it by their sides. It flows past robugs and stops at the edges.
/// If it is cancelled, it leaves the fill half done.
std::size_t floodFill(World& world, Point start, Cell cell, const Progress& progress = {});

/// Empties a region of walls, food and robugs too.
std::size_t eraseRegion(World& world, Rect region);

}  // namespace robugs
