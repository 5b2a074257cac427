#include "core/breeding/kit.h"

#include <algorithm>

#include "core/base/chance.h"
#include "core/rules/energy.h"
#include "core/simplifier/flat_circuit.h"
#include "core/simplifier/gate_substitution.h"
#include "core/simplifier/lean.h"
#include "core/world/challenge.h"

namespace robugs::breeding {
namespace {

bool couldBeOfUse(const PartInfo& part, const Playfield& playfield, Goal goal) {
    const bool hasCompany = playfield.robugs.size() > 1 || playfield.rules.births;
    if (part.kind == PartKind::Gun || part.kind == PartKind::EnemyRadar) return hasCompany;
    if (part.kind == PartKind::Hungry) return canStarve(playfield.rules);
    if (isLifePart(part.kind)) return goal == Goal::Pattern || playfield.marks != Marks();
    return !isArenaPart(part.kind) || goal == Goal::Wins || playfield.arena != Arena();
}

std::size_t countOf(PartRole role, const Genome& genome) {
    return std::ranges::count(genome.nodes, role, [](const Graph::Node& node) { return info(node.kind).role; });
}

std::size_t coinsIn(const Genome& genome) {
    return std::ranges::count(genome.nodes, PartKind::Random, &Graph::Node::kind);
}

}  // namespace

Kit::Kit(DesignPtr start, const BreedSettings& settings, std::span<const Playfield> playfields)
    : start_(std::move(start)),
      keepsBody_(settings.keepsBody),
      keepsPins_(settings.goal == Goal::Table),
      mostParts_(kMaxParts) {
    const Genome genome = genomeOf(*start_);
    body_ = organsOf(netlistOf(genome));
    const Challenge* challenge = settings.isChallenge ? playfields.front().challenge.get() : nullptr;
    if (challenge != nullptr) mostParts_ = challenge->maxParts.value_or(kMaxParts);
    for (const PartInfo& part : allParts()) {
        const auto isWanted = [&](const Playfield& playfield) { return couldBeOfUse(part, playfield, settings.goal); };
        allowed_[static_cast<std::size_t>(part.kind)] =
            challenge != nullptr && challenge->parts ? challenge->allows(part.kind)
                                                     : std::ranges::count(body_, part.kind, &Organ::kind) > 0 ||
                                                           keepsPins_ || std::ranges::any_of(playfields, isWanted);
    }
    // On a single seed, a new coin only buys lottery tickets, and their luck crowds out skill.
    if (allows(PartKind::Random)) mostCoins_ = settings.seeds > 1 ? kMaxParts : coinsIn(genome);
    listOrgans();
}

void Kit::listOrgans() {
    const auto offer = [this](const Organ& organ) {
        std::vector<Organ>& list = info(organ.kind).hasOutput() ? senses_ : effectors_;
        if (organ.kind != PartKind::Random && allows(organ.kind) && list.size() < kMostSenses &&
            std::ranges::none_of(list, [&](const Organ& other) { return other.isLike(organ); }))
            list.push_back(organ);
    };
    std::ranges::for_each(body_, offer);
    if (keepsBody_ || std::ranges::any_of(body_, &Organ::isPin)) return;
    for (const PartInfo& part : allParts())
        if (part.role == PartRole::Detector || part.role == PartRole::Effector)
            for (int facing = 0; facing < (part.directed ? 4 : 1); ++facing)
                offer({{}, part.kind, static_cast<Facing>(facing)});
}

Genome Kit::genomeOf(const Design& design) const {
    return keepsPins_ ? FlatCircuit(design.circuit()).genome() : design.genome();
}

std::uint64_t Kit::hashOfLimits() const {
    std::uint64_t hash = mix(mostParts_);
    for (const PartInfo& part : allParts())
        if (allows(part.kind)) hash += hashed(part.word);
    return hash;
}

Repertoire Kit::repertoire() const {
    Repertoire repertoire = 0;
    for (std::size_t bit = 0; bit < kRepertoireWords.size(); ++bit)
        for (const PartInfo& part : allParts())
            if (allows(part.kind) && isInRepertoire(part, 1 << bit) && !isInRepertoire(part, 0)) repertoire |= 1 << bit;
    return repertoire;
}

DesignPtr Kit::build(const Genome& genome) const {
    std::optional<Genome> fitted = madeOfOnly(genome, allowed_);
    if (!fitted || coinsIn(*fitted) > mostCoins_) return nullptr;
    const std::size_t pins = countOf(PartRole::Pin, *fitted);
    if (fitted->nodes.size() - pins > mostParts_) return nullptr;
    if (pins == 0) return makeDesign(std::move(*fitted), {});
    Circuit circuit = fitted->circuit();
    for (auto& [name, part] : circuit.parts) {
        if (info(part.kind).role != PartRole::Pin) continue;
        const auto original = start_->circuit().parts.find(name);
        if (original == start_->circuit().parts.end()) return nullptr;
        part.pin = original->second.pin;
        part.label = original->second.label;
    }
    return makeDesign(std::move(circuit));
}

}  // namespace robugs::breeding
