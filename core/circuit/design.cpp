#include "core/circuit/design.h"

#include "core/circuit/species.h"
#include "core/logic/brain.h"

namespace robugs {

Design::Design(Circuit circuit) : circuit_(std::move(circuit)), netlist_(circuit_), species_(speciesOf(netlist_)) {}

const logic::Brain& Design::brain() const {
    std::call_once(compiled_, [this] { brain_ = std::make_shared<const logic::Brain>(netlist_); });
    return *brain_;
}

}  // namespace robugs
