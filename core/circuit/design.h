#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/base/lazy.h"
#include "core/circuit/circuit.h"
#include "core/circuit/genome.h"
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
    /// Its circuit and its netlist are made when someone first asks, which for most mutants is never.
    Design(Genome genome, std::string name);
    /// For trials: runs `rewired`, which has the same nodes and memory bits, and is `whole` in every other way.
    Design(std::shared_ptr<const Design> whole, Graph rewired);

    const Circuit& circuit() const;
    const Netlist& netlist() const;

    // These need neither.
    Species species() const { return species_; }
    const std::string& name() const { return name_; }
    const Graph& graph() const { return graph_; }
    std::size_t partCount() const { return graph_.nodes.size(); }
    Genome genome() const;
    /// For the engine: what its graph compiles to, made on first use. There is room for one type only.
    template <class Compiled>
    const Compiled& compiled() const {
        return compiled_.get([this] { return Compiled(graph_); });
    }
    /// Likewise for behaviourOf.
    template <class Study>
    const Study& studied() const {
        return studied_.get([this] { return Study(*this); });
    }

private:
    Species species_ = 0;
    Graph graph_;
    std::string name_;
    std::optional<SortedNames> partNames_;  ///< if it was made of a genome
    Lazy flattened_;                        ///< if it was not
    std::shared_ptr<const Design> whole_;   ///< if it was rewired
    Lazy circuit_;
    Lazy netlist_;
    Lazy compiled_;
    Lazy studied_;
};

using DesignPtr = std::shared_ptr<const Design>;

inline DesignPtr makeDesign(Circuit circuit) {
    return std::make_shared<const Design>(std::move(circuit));
}

inline DesignPtr makeDesign(Genome genome, std::string name) {
    return std::make_shared<const Design>(std::move(genome), std::move(name));
}

/// The memory of a robug whose design changes: every part that is still there, by name, keeps its own. So does
/// one that has moved into or out of a chip, even if that has added the chip's name to its name.
Memory carryMemory(const Memory& memory, const Design& from, const Design& to);

}  // namespace robugs
