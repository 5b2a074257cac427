#pragma once

#include <optional>
#include <string>

#include "core/circuit/design.h"
#include "core/world/robug.h"

namespace robugs {

class World;
struct Playfield;

/// A robug outside any world. `robug.design` means nothing here, and `robug.id` only in the world that it came from.
struct CarriedRobug {
    Robug robug;
    DesignPtr design;
    std::string designKey;  ///< what its own world called the design, if it had one
};

/// A copy of a robug of a playfield. Nothing if it is dead.
std::optional<CarriedRobug> copyRobug(const Playfield& playfield, RobugId id);

/// Takes a robug out of its world. Nothing if it is dead.
std::optional<CarriedRobug> liftRobug(World& world, RobugId id);

/// Puts it where `robug.at` says and returns its id, a new one if it had 0. If there is no room there, changes
/// nothing and returns 0.
RobugId dropRobug(World& world, const CarriedRobug& carried);

/// Puts it in the free cell nearest to `robug.at`. If the world has none, it takes the place of whatever is there.
/// Returns its id.
RobugId returnRobug(World& world, CarriedRobug carried);

}  // namespace robugs
