#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/world/world.h"

// Resizing a playfield, and carrying pieces of one to another.

namespace robugs {

/// The part of a playfield that stays in place when it is resized, in reading order.
enum class Anchor : std::uint8_t { TopLeft, Top, TopRight, Left, Centre, Right, BottomLeft, Bottom, BottomRight };

/// The cells of the old map that the new one covers. It reaches beyond the old map where that grows.
Rect resizedBounds(const Map& map, int width, int height, Anchor anchor);
std::size_t robugsLostByResize(const Playfield& playfield, int width, int height, Anchor anchor);
/// Whatever falls outside is lost; all else stays as it is. Throws Error unless each side is kMinSide to kMaxSide.
Playfield resized(const Playfield& playfield, int width, int height, Anchor anchor);

// A piece is a small playfield, fit to be saved, that has only the designs that its robugs use, and no missiles.

/// All that is in a region or under it.
Playfield extractRegion(const Playfield& playfield, Rect region);
/// The given robugs, as they stand to one another, on an empty map that just holds them.
Playfield extractRobugs(const Playfield& playfield, std::span<const RobugId> ids);

/// Copies a piece into a world, and returns the new ids of its robugs. Its empty cells change nothing, and whatever
/// finds no room is left out.
std::vector<RobugId> stamp(World& world, const Playfield& piece, Point topLeft);

}  // namespace robugs
