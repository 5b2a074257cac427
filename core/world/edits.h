#pragma once

#include <cstddef>
#include <span>

#include "core/world/world.h"

// Changing robugs between ticks. Ids may come in any order, and those of dead robugs are passed over. A count that is
// returned is that of the robugs that changed. See also drawing.h, scatter.h and regions.h.

namespace robugs {

std::size_t setType(World& world, std::span<const RobugId> ids, RobugType type);
std::size_t setProtected(World& world, std::span<const RobugId> ids, bool isProtected);
std::size_t killRobugs(World& world, std::span<const RobugId> ids);
/// Turns each on the spot, clockwise.
std::size_t turnRobugs(World& world, std::span<const RobugId> ids, int quarters);

/// False, with nothing changed, if the robug is dead or `to` is outside, wall or another robug's. Food there is lost.
bool moveRobug(World& world, RobugId id, Point to, Heading heading);

/// Drops a newborn robug with the place, heading, type and protection of `model`. Returns its id, or 0, with nothing
/// changed, if there is no room.
RobugId placeRobug(World& world, const DesignPtr& design, const Robug& model);

/// Gives one robug a new circuit. It keeps its id and the memory of every part that is still there. If it has no clones
/// its design keeps its key. Versions that earlier edits left unused are dropped. False if the robug is dead.
bool setCircuit(World& world, RobugId id, const DesignPtr& design);
/// The same for every robug of a species; their designs keep their keys. False if no design is of that species.
bool setSpeciesCircuit(World& world, Species species, const DesignPtr& design);

}  // namespace robugs
