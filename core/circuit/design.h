#pragma once

#include <cstdint>
#include <memory>
#include <mutex>

#include "core/circuit/circuit.h"
#include "core/circuit/memory.h"
#include "core/circuit/netlist.h"

namespace robugs {

/// Equal for two designs that are the same circuit, and the same on every machine.
using Species = std::uint64_t;

/// A circuit that is ready to run. It never changes, so clones and threads share one; an edit makes a new one.
class Design {
public:
    /// Throws Error if findFault finds one.
    explicit Design(Circuit circuit);

    const Circuit& circuit() const { return circuit_; }
    const Netlist& netlist() const { return netlist_; }
    Species species() const { return species_; }
    /// For the engine: what its netlist compiles to, made on first use. There is room for one type only.
    template <class Compiled>
    const Compiled& compiled() const {
        std::call_once(compiling_, [this] { compiled_ = std::make_shared<const Compiled>(netlist_); });
        return *static_cast<const Compiled*>(compiled_.get());
    }

private:
    Circuit circuit_;
    Netlist netlist_;
    Species species_;
    mutable std::once_flag compiling_;
    mutable std::shared_ptr<const void> compiled_;
};

using DesignPtr = std::shared_ptr<const Design>;

inline DesignPtr makeDesign(Circuit circuit) {
    return std::make_shared<const Design>(std::move(circuit));
}

/// The memory of a robug whose design changes: every part that is still there, by name, keeps its own. So does
/// one that has moved into or out of a chip, even if that has added the chip's name to its name.
Memory carryMemory(const Memory& memory, const Design& from, const Design& to);

}  // namespace robugs
