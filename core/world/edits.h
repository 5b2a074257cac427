#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/world/world.h"

// Changing robugs between ticks. Ids may come in any order, and those of dead robugs are passed over. A count that is
// returned is that of the robugs that changed. See also drawing.h, scatter.h and regions.h.

namespace robugs {

std::size_t setType(World& world, std::span<const RobugId> ids, RobugType type);
std::size_t setProtected(World& world, std::span<const RobugId> ids, bool isProtected);
std::size_t killRobugs(World& world, std::span<const RobugId> ids);
/// Turns each on the spot, clockwise.
std::size_t turnRobugs(World& world, std::span<const RobugId> ids, int quarters);

/// Gives one robug a new circuit. It keeps its id and the memory of every part that is still there. If it has no clones
/// its design keeps its key. Circuits that edits parked for missiles go once unused. False if the robug is dead.
bool setCircuit(World& world, RobugId id, const DesignPtr& design);
/// The same for every robug of the designs with these keys, which they keep. A species is given by its keys because
/// an edit may make it equal to another for a while. Of the designs that no robug has, only that of the first key is
/// changed. False if no robug has any of them.
bool setSpeciesCircuit(World& world, std::span<const std::string> keys, const DesignPtr& design);

}  // namespace robugs
