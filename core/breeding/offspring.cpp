#include "core/breeding/offspring.h"

#include <algorithm>

#include "core/breeding/champion_form.h"
#include "core/simplifier/machine_circuit.h"
#include "core/simplifier/machine_reduction.h"
#include "core/simplifier/pruning.h"

namespace robugs::breeding {
namespace {

constexpr int kCrossPercent = 10;
constexpr int kReductionPercent = 5;
// Once symmetry is broken, learning by heart pays sooner than any rule.
constexpr int kSymmetricPercent = 99;
// The wider a table, the more often a change to the wiring is the smaller step.
constexpr int kWiringPercentPerSense = 3;
constexpr int kFurtherChangePercent = 30;
constexpr int kTriesForSomethingNew = 12;
constexpr std::size_t kRoomToGrow = 100;
// In bits. With more, a champion has too many states to read.
constexpr std::size_t kMostBredMemory = 4;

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

DesignPtr ancestorFrom(const Kit& kit) {
    Genome genome = kit.genomeOf(*kit.start());
    if (DesignPtr whole = kit.build(genome)) return whole;
    std::vector<std::string> names = genome.names.all();
    for (std::size_t i = 0; i < names.size(); ++i)
        if (info(genome.nodes[i].kind).role != PartRole::Pin) names[i].clear();
    return kit.build(genomeOf(genome.nodes, names));
}

}  // namespace

Contender::Contender(DesignPtr scored, const Outcome& outcome, const Kit& kit)
    : design(std::move(scored)), machine(machineOf(design->netlist())) {
    if (!machine) return;
    experience = Experience(*machine, *design, kit, outcome.diaries);
    symmetry = Symmetry::of(*machine);
}

Nursery::Nursery(const Kit& kit)
    : kit_(kit),
      ancestor_(ancestorFrom(kit)),
      limits_{.maxParts = std::min(kMaxParts / 2, ancestor_->partCount() + kRoomToGrow),
              .keepsBody = kit.keepsBody(),
              .repertoire = kit.repertoire()} {}

Offspring Nursery::built(Machine machine, const TriedLately& tried, bool isLastTry) const {
    minimise(machine);
    const std::uint64_t print = fingerprint(machine);
    return {tried.has(print) && !isLastTry ? nullptr : kit_.build(quickGenome(machine, kit_.keepsBody())), print};
}

Offspring Nursery::founder(const TriedLately& tried, Dice& dice) const {
    for (int tries = 1; tries <= kTriesForSomethingNew; ++tries) {
        std::optional<Machine> machine = randomMachine(kit_, dice);
        if (!machine) break;
        if (Offspring offspring = built(std::move(*machine), tried, tries == kTriesForSomethingNew); offspring.design)
            return offspring;
    }
    return wiringChild(ancestor_, nullptr, tried, dice);
}

Offspring Nursery::child(const Contender& parent, const Contender& mate, const TriedLately& tried, Dice& dice) const {
    const Contender* other = &mate != &parent && dice.percent(kCrossPercent) ? &mate : nullptr;
    if (parent.symmetry && dice.percent(kSymmetricPercent))
        if (Offspring offspring = symmetricChild(parent, tried, dice); offspring.design) return offspring;
    if (parent.machine && !dice.percent(kWiringPercentPerSense * static_cast<int>(parent.machine->senses.size())))
        if (Offspring offspring = tableChild(parent, other, tried, dice); offspring.design) return offspring;
    return wiringChild(parent.design, other, tried, dice);
}

Offspring Nursery::symmetricChild(const Contender& parent, const TriedLately& tried, Dice& dice) const {
    for (int tries = 1; tries <= 2 * kTriesForSomethingNew; ++tries) {
        Machine machine = parent.machine.value();
        mutateMachine(machine, parent.experience, kit_, dice);
        if (!parent.symmetry.value().spreadChanges(parent.machine.value(), machine)) continue;
        if (Offspring offspring = built(std::move(machine), tried, false); offspring.design) return offspring;
    }
    return {};
}

Offspring Nursery::tableChild(const Contender& parent, const Contender* mate, const TriedLately& tried,
                              Dice& dice) const {
    for (int tries = 1; tries <= kTriesForSomethingNew; ++tries) {
        Machine machine = parent.machine.value();
        if (tries == 1 && dice.percent(kReductionPercent)) {
            machine = reducedTo(machine, parent.experience.isTaken);
        } else if (tries > 1 || mate == nullptr || !mate->machine || !crossMachines(machine, *mate->machine, dice)) {
            mutateMachine(machine, parent.experience, kit_, dice);
        }
        if (Offspring offspring = built(std::move(machine), tried, false); offspring.design) return offspring;
    }
    return {};
}

Offspring Nursery::wiringChild(const DesignPtr& parent, const Contender* mate, const TriedLately& tried,
                               Dice& dice) const {
    const Genome original = kit_.genomeOf(*parent);
    Offspring offspring{parent, 0};
    for (int tries = 0; tries < kTriesForSomethingNew; ++tries) {
        Genome genome = original;
        const bool isCross = tries == 0 && mate != nullptr && original.nodes.size() < limits_.maxParts &&
                             mate->design->partCount() <= limits_.maxParts;
        if (isCross) graft(genome, mate->design->genome(), kit_.keepsBody(), dice);
        for (bool more = !isCross; more; more = dice.percent(kFurtherChangePercent)) mutate(genome, dice, limits_);
        const DesignPtr design = kit_.build(pruned(genome, kit_.keepsBody()));
        if (!design || design->graph().remembered.size() > std::max(kMostBredMemory, parent->graph().remembered.size()))
            continue;
        offspring = {design, fingerprintOf(*design)};
        if (!tried.has(offspring.fingerprint)) break;
    }
    return offspring;
}

DesignPtr Nursery::simplified(const DesignPtr& design) const {
    const DesignPtr simpler = kit_.build(championForm(kit_.genomeOf(*design), kit_.keepsBody()));
    return simpler && simpler->partCount() <= design->partCount() ? simpler : design;
}

DesignPtr Nursery::reduced(const Contender& contender) const {
    if (!contender.machine) return nullptr;
    const Machine machine = reducedTo(*contender.machine, contender.experience.isTaken);
    if (fingerprint(machine) == fingerprint(*contender.machine)) return nullptr;
    const DesignPtr design = kit_.build(quickGenome(machine, kit_.keepsBody()));
    return design ? simplified(design) : nullptr;
}

}  // namespace robugs::breeding
