#include "core/circuit/design.h"

#include "core/circuit/species.h"

namespace robugs {

Design::Design(Circuit circuit) : name_(circuit.name) {
    graph_ = netlist_.get([&] { return Netlist(circuit); });
    species_ = speciesOf(graph_.nodes);
    circuit_.get([&] { return std::move(circuit); });
}

Design::Design(Genome genome, std::string name)
    : species_(speciesOf(genome.nodes)),
      graph_(std::move(genome.nodes)),
      name_(std::move(name)),
      partNames_(std::move(genome.names)) {}

Design::Design(DesignPtr whole, Graph rewired)
    : species_(whole->species_), graph_(std::move(rewired)), name_(whole->name_), whole_(std::move(whole)) {}

const Circuit& Design::circuit() const {
    if (whole_) return whole_->circuit();
    return circuit_.get([this] {
        Circuit made = genome().circuit();
        made.name = name_;
        return made;
    });
}

const Netlist& Design::netlist() const {
    if (whole_) return whole_->netlist();
    return netlist_.get([this] { return Netlist(graph_, partNames_->all()); });
}

Genome Design::genome() const {
    if (partNames_) return {graph_.nodes, *partNames_};
    return flattened_.get([this] { return flattened(netlist()); });
}

}  // namespace robugs
