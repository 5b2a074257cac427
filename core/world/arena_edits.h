#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/world/world.h"

// Changing victory locations and chassis between ticks. Whatever is refused throws Error and changes nothing.

namespace robugs {

/// Makes each cell of the map a location worth `points`. One that is there already keeps its holder.
void placeLocations(World& world, std::span<const Point> cells, int points);
void removeLocations(World& world, std::span<const Point> cells);

/// Returns its key, which gains a number if it was taken.
std::string addChassis(World& world, Chassis chassis);
/// A least or most damage that `change` moves past the other takes that along. If it changes the key, designs follow.
void changeChassis(World& world, std::string_view key, const std::function<void(Chassis&)>& change);
/// Its designs then have none.
void removeChassis(World& world, std::string_view key);

/// Puts these robugs, and no others, on a chassis, or with an empty key on none. A design that keeps some of its robugs
/// is split in two.
void setChassisOfRobugs(World& world, std::span<const RobugId> ids, std::string_view key);

}  // namespace robugs
