#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/circuit/circuit.h"

// Other tools know only pins, so a robug's parts travel as pins that are named after them: the kind, the facing if it
// has a direction, and perhaps a number, as in bumper_front, rotate_left_2 and random[0].

namespace robugs {

/// Detectors, random parts and effectors do.
bool hasRobugPin(PartKind kind);
/// Without a number.
std::string robugPinName(PartKind kind, Facing facing);
/// `clk` or `clock`, in any letter case. An input pin of that name that feeds nothing is a circuit's clock pin.
bool isClockName(std::string_view name);

/// A chip turned into a robug.
struct WiredRobug {
    Circuit circuit;
    int pinsWired = 0;
    std::vector<std::string> pinsLeft;  ///< the names of those that are still pins
};

/// Replaces each pin that is named after a part with that part, and removes the clock pin.
WiredRobug wireRobugPins(Circuit chip);

}  // namespace robugs
