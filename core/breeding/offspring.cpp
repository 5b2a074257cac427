#include "core/breeding/offspring.h"

#include <algorithm>

#include "core/breeding/machine_circuit.h"
#include "core/breeding/pruning.h"
#include "core/circuit/mutation.h"

namespace robugs::breeding {
namespace {

constexpr int kCrossPercent = 10;
// The wider a table, the more often a change to the wiring is the smaller step.
constexpr int kWiringPercentPerSense = 9;
constexpr int kFurtherChangePercent = 30;
constexpr int kTriesForSomethingNew = 12;
constexpr std::size_t kRoomToGrow = 100;

std::size_t coinsIn(const Netlist& netlist) {
    return std::ranges::count(netlist.nodes, PartKind::Random, &Netlist::Node::kind);
}

// Copies a part of the donor with all that feeds it, and returns its new name. Detectors and coins are shared.
std::string copyCone(Circuit& circuit, const Netlist& donor, int root, bool keepsBody) {
    std::vector<std::string> names(donor.nodes.size());
    std::vector<int> copied;
    for (std::vector<int> open{root}; !open.empty();) {
        const int index = open.back();
        open.pop_back();
        if (index == Netlist::kNone || !names[index].empty()) continue;
        const Netlist::Node& node = donor.nodes[index];
        const bool isDetector = info(node.kind).role == PartRole::Detector;
        const auto own = std::ranges::find_if(circuit.parts, [&](const auto& entry) {
            return entry.second.kind == node.kind &&
                   (isDetector ? entry.second.facing == node.facing
                               : node.kind == PartKind::Random && entry.first == donor.names[index]);
        });
        if (own != circuit.parts.end()) names[index] = own->first;
        if (own != circuit.parts.end() || (isDetector && keepsBody)) continue;
        for (std::size_t number = circuit.parts.size(); names[index].empty(); ++number)
            if (std::string name = 'g' + std::to_string(number); !circuit.parts.contains(name)) names[index] = name;
        circuit.parts[names[index]] = {.kind = node.kind, .facing = node.facing};
        copied.push_back(index);
        open.insert(open.end(), node.inputs.begin(), node.inputs.end());
    }
    for (const int index : copied)
        for (const std::size_t pin : {0, 1})
            if (const int source = donor.nodes[index].inputs[pin]; source != Netlist::kNone)
                circuit.parts.at(names[index]).setInput(pin, names[source]);
    return root == Netlist::kNone ? std::string() : names[root];
}

// One effector is driven as the donor drives its like.
void graft(Circuit& circuit, const Netlist& donor, bool keepsBody, Dice& dice) {
    std::vector<const Netlist::Node*> effectors;
    for (const Netlist::Node& node : donor.nodes)
        if (info(node.kind).role == PartRole::Effector) effectors.push_back(&node);
    if (effectors.empty()) return;
    const Netlist::Node& model = *effectors[dice.below(effectors.size())];
    const auto own = std::ranges::find_if(circuit.parts, [&](const auto& entry) {
        return entry.second.kind == model.kind && entry.second.facing == model.facing;
    });
    if (own != circuit.parts.end()) own->second.setInput(0, copyCone(circuit, donor, model.inputs[0], keepsBody));
}

std::uint64_t fingerprintOf(const Design& design) {
    const std::optional<Machine> machine = machineOf(design.netlist());
    return machine ? fingerprint(*machine) : design.species();
}

}  // namespace

Nursery::Nursery(const Design& start, bool keepsBody, bool addsChance, bool addsArenaParts)
    : ancestor_(makeDesign(flattened(start.netlist())), 0),
      anatomy_{organsOf(ancestor_.design->netlist()), keepsBody,
               addsChance ? kMaxParts : coinsIn(ancestor_.design->netlist()), addsArenaParts},
      maxParts_(std::min(kMaxParts / 2, start.netlist().nodes.size() + kRoomToGrow)) {}

Offspring Nursery::founder(const TriedLately& tried, Dice& dice) const {
    std::optional<Machine> machine = randomMachine(anatomy_, dice);
    if (!machine) return wiringChild(ancestor_, nullptr, tried, dice);
    minimise(*machine);
    return {makeDesign(quickCircuit(*machine, anatomy_.isFixed)), fingerprint(*machine)};
}

Offspring Nursery::child(const Contender& parent, const Contender& mate, const TriedLately& tried, Dice& dice) const {
    const Contender* other = &mate != &parent && dice.percent(kCrossPercent) ? &mate : nullptr;
    if (parent.machine && !dice.percent(kWiringPercentPerSense * static_cast<int>(parent.machine->senses.size())))
        return tableChild(*parent.machine, other, tried, dice);
    return wiringChild(parent, other, tried, dice);
}

Offspring Nursery::tableChild(Machine machine, const Contender* mate, const TriedLately& tried, Dice& dice) const {
    const bool isCross = mate != nullptr && mate->machine && crossMachines(machine, *mate->machine, dice);
    std::uint64_t print = 0;
    for (int tries = 0; tries < kTriesForSomethingNew && (tries == 0 || tried.has(print)); ++tries) {
        for (bool more = tries > 0 || !isCross; more; more = dice.percent(kFurtherChangePercent))
            mutateMachine(machine, anatomy_, dice);
        minimise(machine);
        print = fingerprint(machine);
    }
    return {makeDesign(quickCircuit(machine, anatomy_.isFixed)), print};
}

Offspring Nursery::wiringChild(const Contender& parent, const Contender* mate, const TriedLately& tried,
                               Dice& dice) const {
    const Circuit& original = parent.design->circuit();
    Offspring offspring{parent.design, 0};
    for (int tries = 0; tries < kTriesForSomethingNew; ++tries) {
        Circuit circuit = original;
        const bool isCross = tries == 0 && mate != nullptr && original.parts.size() < maxParts_ &&
                             mate->design->circuit().parts.size() <= maxParts_;
        if (isCross) graft(circuit, mate->design->netlist(), anatomy_.isFixed, dice);
        for (bool more = !isCross; more; more = dice.percent(kFurtherChangePercent))
            mutate(circuit, dice,
                   {.maxParts = maxParts_, .keepsBody = anatomy_.isFixed, .addsArenaParts = anatomy_.addsArenaParts});
        const Netlist netlist(circuit);
        if (coinsIn(netlist) > anatomy_.maxCoins) continue;
        offspring.design = makeDesign(pruned(netlist, anatomy_.isFixed));
        offspring.fingerprint = fingerprintOf(*offspring.design);
        if (!tried.has(offspring.fingerprint)) break;
    }
    return offspring;
}

}  // namespace robugs::breeding
