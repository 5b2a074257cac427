#pragma once

#include <optional>
#include <string>

#include "core/arena/chassis.h"
#include "core/circuit/design.h"
#include "core/rules/robug.h"
#include "core/world/symmetry.h"

namespace robugs {

class World;
struct Playfield;

/// A robug outside any world. `robug.design` means nothing here, and `robug.id` only in the world that it came from.
struct CarriedRobug {
    Robug robug;
    DesignPtr design;
    std::string designKey;  ///< what its own world called the design, if it had one
    /// A world that lacks one of that key gains it with the robug.
    std::optional<Chassis> chassis;

    const Chassis* chassisOrNull() const { return chassis ? &*chassis : nullptr; }
};

/// One like it that has no past: no id, memory, hunger, kills or wounds.
CarriedRobug freshClone(CarriedRobug carried);

/// A copy of a robug of a playfield. Nothing if it is dead.
std::optional<CarriedRobug> copyRobug(const Playfield& playfield, RobugId id);

/// Takes a robug out of its world. Nothing if it is dead.
std::optional<CarriedRobug> liftRobug(World& world, RobugId id);

/// Puts it where `robug.at` says and returns its id, a new one if it had 0. If there is no room there, changes
/// nothing and returns 0.
RobugId dropRobug(World& world, const CarriedRobug& carried);

/// Drops a fresh clone at each image of `robug.at` that has room, heading as its mirror image would.
void dropMirrorImages(World& world, const CarriedRobug& carried, Symmetry symmetry);

/// Puts it in the free cell nearest to `robug.at`. If the world has none, it takes the place of whatever is there.
/// Returns its id.
RobugId returnRobug(World& world, CarriedRobug carried);

}  // namespace robugs
