#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/circuit/memory.h"
#include "core/circuit/netlist.h"
#include "core/states/conditions.h"

namespace robugs {

/// All that a circuit can do from birth on, state by state. Memory that cannot reach an effector or a pin is left out.
/// Detectors count as free of one another.
struct ExploredMachine {
    static constexpr std::size_t kMostMemories = 2048;

    /// Something that it senses or does. Detectors and effectors of one kind and facing are one, but for a second
    /// quarter to the left, which is how it turns round.
    struct Terminal {
        std::string word;  ///< in a condition or a deed
        std::string pin;   ///< the part, if it is a pin
        PartKind kind = PartKind::Input;
        Facing facing = Facing::Front;
    };
    struct State {
        std::vector<Memory> memories;           ///< that mean it, the first found first
        std::vector<Conditions::Id> acts;       ///< when each of `outputs` is on
        std::map<int, Conditions::Id> reaches;  ///< when each state is the next
    };

    /// Throws Error if it has too many states, or TooIntricate.
    ExploredMachine(const Circuit& circuit, const Netlist& netlist, const Poll& poll);

    /// Joins the states that nothing can tell apart. Throws Error if more than `most` would be left.
    void minimise(std::size_t most, const Poll& poll);

    Conditions conditions;
    std::vector<Terminal> inputs;  ///< by variable. Pins come first, in their order, here and below
    std::vector<Terminal> outputs;
    std::vector<State> states;
    std::vector<int> bits;  ///< of memory, that count
};

}  // namespace robugs
