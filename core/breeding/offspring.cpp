#include "core/breeding/offspring.h"

#include <algorithm>

#include "core/circuit/mutation.h"
#include "core/simplifier/machine_circuit.h"
#include "core/simplifier/pruning.h"

namespace robugs::breeding {
namespace {

constexpr int kCrossPercent = 10;
// The wider a table, the more often a change to the wiring is the smaller step.
constexpr int kWiringPercentPerSense = 9;
constexpr int kFurtherChangePercent = 30;
constexpr int kTriesForSomethingNew = 12;
constexpr std::size_t kRoomToGrow = 100;

std::size_t coinsIn(std::span<const Graph::Node> nodes) {
    return std::ranges::count(nodes, PartKind::Random, &Graph::Node::kind);
}

// The name of the first part with the kind and the facing of `model`; empty if there is none.
std::string nameOfLike(const Genome& genome, const Graph::Node& model) {
    for (int i = 0; i < genome.names.size(); ++i)
        if (genome.nodes[i].kind == model.kind && genome.nodes[i].facing == model.facing)
            return std::string(genome.names[i]);
    return {};
}

// Copies a part of the donor with all that feeds it, and returns its new place. Detectors and coins are shared.
int copyCone(Genome& genome, const Genome& donor, int root, bool keepsBody) {
    std::vector<std::string> names(donor.nodes.size());
    const auto placeOf = [&](int index) {
        return index == Graph::kNone || names[index].empty() ? Graph::kNone : genome.names.placeOf(names[index]);
    };
    std::vector<int> copied;
    for (std::vector<int> open{root}; !open.empty();) {
        const int index = open.back();
        open.pop_back();
        if (index == Graph::kNone || !names[index].empty()) continue;
        const Graph::Node& node = donor.nodes[index];
        const bool isDetector = info(node.kind).role == PartRole::Detector;
        if (isDetector) names[index] = nameOfLike(genome, node);
        if (const std::string_view name = donor.names[index];
            node.kind == PartKind::Random && genome.names.contains(name) &&
            genome.nodes[genome.names.placeOf(name)].kind == node.kind)
            names[index] = name;
        if (!names[index].empty() || (isDetector && keepsBody)) continue;
        for (std::size_t number = genome.nodes.size(); names[index].empty(); ++number)
            if (std::string name = 'g' + std::to_string(number); !genome.names.contains(name)) names[index] = name;
        genome.add(names[index], {node.kind, node.facing});
        copied.push_back(index);
        open.insert(open.end(), node.inputs.begin(), node.inputs.end());
    }
    for (const int index : copied)
        std::ranges::transform(donor.nodes[index].inputs, genome.nodes[placeOf(index)].inputs.begin(), placeOf);
    return placeOf(root);
}

// One effector is driven as the donor drives its like.
void graft(Genome& genome, const Genome& donor, bool keepsBody, Dice& dice) {
    std::vector<const Graph::Node*> effectors;
    for (const Graph::Node& node : donor.nodes)
        if (info(node.kind).role == PartRole::Effector) effectors.push_back(&node);
    if (effectors.empty()) return;
    const Graph::Node& model = *effectors[dice.below(effectors.size())];
    const std::string own = nameOfLike(genome, model);
    if (own.empty()) return;
    const int driver = copyCone(genome, donor, model.inputs[0], keepsBody);
    genome.nodes[genome.names.placeOf(own)].inputs[0] = driver;
}

std::uint64_t fingerprintOf(const Design& design) {
    const std::optional<Machine> machine = machineOf(design.netlist());
    return machine ? fingerprint(*machine) : design.species();
}

}  // namespace

Nursery::Nursery(const Design& start, bool keepsBody, bool addsChance, bool addsArenaParts)
    : ancestor_(makeDesign(start.genome(), {}), 0),
      anatomy_{organsOf(ancestor_.design->netlist()), keepsBody,
               addsChance ? kMaxParts : coinsIn(ancestor_.design->graph().nodes), addsArenaParts},
      maxParts_(std::min(kMaxParts / 2, start.partCount() + kRoomToGrow)) {}

Offspring Nursery::founder(const TriedLately& tried, Dice& dice) const {
    std::optional<Machine> machine = randomMachine(anatomy_, dice);
    if (!machine) return wiringChild(ancestor_, nullptr, tried, dice);
    minimise(*machine);
    return {makeDesign(quickGenome(*machine, anatomy_.isFixed), {}), fingerprint(*machine)};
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
    return {makeDesign(quickGenome(machine, anatomy_.isFixed), {}), print};
}

Offspring Nursery::wiringChild(const Contender& parent, const Contender* mate, const TriedLately& tried,
                               Dice& dice) const {
    const Genome original = parent.design->genome();
    Offspring offspring{parent.design, 0};
    for (int tries = 0; tries < kTriesForSomethingNew; ++tries) {
        Genome genome = original;
        const bool isCross = tries == 0 && mate != nullptr && original.nodes.size() < maxParts_ &&
                             mate->design->partCount() <= maxParts_;
        if (isCross) graft(genome, mate->design->genome(), anatomy_.isFixed, dice);
        for (bool more = !isCross; more; more = dice.percent(kFurtherChangePercent))
            mutate(genome, dice,
                   {.maxParts = maxParts_, .keepsBody = anatomy_.isFixed, .addsArenaParts = anatomy_.addsArenaParts});
        if (coinsIn(genome.nodes) > anatomy_.maxCoins) continue;
        offspring.design = makeDesign(pruned(genome, anatomy_.isFixed), {});
        offspring.fingerprint = fingerprintOf(*offspring.design);
        if (!tried.has(offspring.fingerprint)) break;
    }
    return offspring;
}

}  // namespace robugs::breeding
