#include "core/circuit/design.h"

#include "core/circuit/species.h"
#include "core/logic/brain.h"

namespace robugs {

Design::Design(Circuit circuit) : circuit_(std::move(circuit)), netlist_(circuit_), species_(speciesOf(netlist_)) {}

const logic::Brain& Design::brain() const {
    std::call_once(compiled_, [this] { brain_ = std::make_shared<const logic::Brain>(netlist_); });
    return *brain_;
}

Memory carryMemory(const Memory& memory, const Design& from, const Design& to) {
    Memory carried;
    const Netlist& before = from.netlist();
    const Netlist& after = to.netlist();
    for (std::size_t bit = 0; bit < before.remembered.size(); ++bit) {
        if (!memory.test(bit)) continue;
        const auto node = after.find(before.names[before.remembered[bit]]);
        if (node && after.nodes[*node].memoryBit != Netlist::kNone) carried.set(after.nodes[*node].memoryBit);
    }
    return carried;
}

}  // namespace robugs
