#include "core/circuit/design.h"

#include "core/circuit/species.h"

namespace robugs {

Design::Design(Circuit circuit) : circuit_(std::move(circuit)), netlist_(circuit_), species_(speciesOf(netlist_)) {}

}  // namespace robugs
