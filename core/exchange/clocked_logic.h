#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs::exchange {

/// A circuit as hardware tools see one: ports, gates without loops, and registers that start false and load at the
/// end of each tick. Chips are expanded, and each loop is written out round by round.
///
/// The ports are the pins in their order, and then a port for each detector, random part and effector in the order of
/// the netlist, called as robug_pins.h says. No two wires or ports have one name.
struct ClockedLogic {
    /// The name of a wire. An empty one is false.
    using Wire = std::string;

    struct Gate {
        PartKind kind;  ///< a gate, or On
        std::array<Wire, 2> inputs;
        Wire output;
    };

    /// An output port or a register, and what feeds it.
    struct Sink {
        Wire name;
        Wire source;
    };

    /// What the language can write.
    struct Spelling {
        /// The nearest name that is allowed, for one that is not empty.
        std::function<std::string(std::string_view)> nearest;
        /// Whether an output that only passes on an input may have that input's name.
        bool sharesPassedNames = false;
    };

    /// Throws Error if findFault finds one.
    ClockedLogic(const Circuit& circuit, const Spelling& spelling);

    std::string name;
    std::vector<Wire> inputs;
    std::vector<Sink> outputs;
    std::vector<Gate> gates;      ///< each after what feeds it
    std::vector<Sink> registers;  ///< each has a source
    /// One of the inputs if the circuit has a clock pin, and otherwise a name that is free.
    Wire clock;
    bool hasClockPin = false;
};

}  // namespace robugs::exchange
