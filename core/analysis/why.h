#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/circuit/design.h"
#include "core/world/playfield.h"

namespace robugs {

/// Why an effector acts, or does not, in the coming tick: the one that lit wires show.
struct Why {
    /// "Will turn right because the front bumper touches a wall."
    std::string sentence;
    /// What is responsible on the board that holds the effector. A wire is given by the part and the input that it
    /// leads to.
    std::set<std::string, std::less<>> parts;
    std::set<std::pair<std::string, int>> wires;
    /// The cells that the responsible detectors look at.
    std::vector<Point> cells;
};

/// For a robug of a playfield. Nothing unless `part` names an effector or an output pin; one in a chip is
/// "chip/part".
std::optional<Why> explain(const Playfield& playfield, const Robug& robug, std::string_view part);

/// For a circuit without a world. `values` are those that `evaluate` gives for this memory.
std::optional<Why> explain(const Design& design, const Memory& memory, const std::vector<bool>& values,
                           std::string_view part);

}  // namespace robugs
