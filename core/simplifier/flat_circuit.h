#pragma once

#include <string>
#include <vector>

#include "core/circuit/genome.h"

namespace robugs {

/// The way from a user's circuit to a genome, and back.
class FlatCircuit {
public:
    /// `circuit` must outlive it.
    explicit FlatCircuit(const Circuit& circuit);

    const Netlist& netlist() const { return netlist_; }
    /// With the circuit's own pins.
    Genome genome() const { return genomeOf(netlist_.nodes, names_); }
    /// The circuit with the parts and wires of a genome that was made of that one, and all else that can be kept.
    /// New parts go between their neighbours, if those have places.
    Circuit restored(const Genome& changed) const;

private:
    const Circuit& circuit_;
    Netlist netlist_;
    std::vector<std::string> names_;  ///< of its nodes in the genome
};

}  // namespace robugs
