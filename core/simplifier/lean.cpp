#include "core/simplifier/lean.h"

#include <optional>

#include "core/simplifier/draft.h"
#include "core/simplifier/machine_circuit.h"
#include "core/simplifier/pruning.h"
#include "core/simplifier/rewiring.h"
#include "core/simplifier/spare_parts.h"

namespace robugs {
namespace {

/// A large circuit would go on losing a few parts in each round.
constexpr std::size_t kPartsTimesRounds = 100'000;

std::optional<Genome> rebuilt(const Genome& genome, bool keepsBody) {
    const std::optional<Machine> machine = machineOf(netlistOf(genome));
    return machine ? std::optional(smallGenome(*machine, keepsBody)) : std::nullopt;
}

/// A rebuilt genome's gates and memory have nothing to do with any that had their names.
Genome withMadeUpNames(const Genome& genome) {
    Draft draft(genome);
    for (int i = 0; i < std::ssize(genome.nodes); ++i)
        if (const PartRole role = info(genome.nodes[i].kind).role;
            role == PartRole::Gate || role == PartRole::Memory || genome.nodes[i].kind == PartKind::On)
            draft.rename(i);
    return std::move(draft).finish();
}

/// So that of two equal detectors, the one that is used stays.
Genome withoutIdleSources(const Genome& genome) {
    const std::vector<bool> live = findLiveNodes(genome.nodes);
    Draft draft(genome);
    for (int i = 0; i < std::ssize(live); ++i)
        if (const PartKind kind = genome.nodes[i].kind;
            !live[i] && (info(kind).role == PartRole::Detector || kind == PartKind::On))
            draft.replace(i);
    return std::move(draft).finish();
}

Genome polished(Genome genome, const Poll& poll) {
    genome = pruned(genome, false);
    for (std::size_t work = 0; work < kPartsTimesRounds; work += genome.nodes.size() + 1) {
        if (poll) poll();
        Genome next = pruned(withoutSpareParts(genome), false);
        if (Genome other = pruned(rewired(next, poll), false); other.nodes.size() < next.nodes.size())
            next = std::move(other);
        if (next.nodes.size() >= genome.nodes.size()) break;
        genome = std::move(next);
    }
    return genome;
}

}  // namespace

Genome leanGenome(const Genome& genome, bool keepsBody) {
    const Genome lean = pruned(genome, keepsBody);
    const std::optional<Genome> fresh = rebuilt(lean, keepsBody);
    return fresh && fresh->nodes.size() < lean.nodes.size() ? *fresh : lean;
}

Genome leanestGenome(const Genome& genome, const Poll& poll) {
    Genome best = polished(withoutIdleSources(genome), poll);
    while (const std::optional<Genome> fresh = rebuilt(best, false)) {
        Genome rival = polished(withMadeUpNames(*fresh), poll);
        if (rival.nodes.size() >= best.nodes.size()) break;
        best = std::move(rival);
    }
    return best;
}

}  // namespace robugs
