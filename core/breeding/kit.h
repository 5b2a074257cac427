#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/breeding/settings.h"
#include "core/circuit/repertoire.h"
#include "core/simplifier/gate_substitution.h"
#include "core/simplifier/machine.h"
#include "core/world/playfield.h"

namespace robugs::breeding {

/// The parts from which a search may build.
class Kit {
public:
    /// So many fit in a Glimpse.
    static constexpr std::size_t kMostSenses = 56;

    /// What the challenge allows; or else the starting design's parts, and those that could be of use on these
    /// playfields.
    Kit(DesignPtr start, const BreedSettings& settings, std::span<const Playfield> playfields);

    const DesignPtr& start() const { return start_; }
    /// With its pins, if it is tried on the bench.
    Genome genomeOf(const Design& design) const;
    /// Its detectors, coins, effectors and pins.
    const std::vector<Organ>& body() const { return body_; }
    bool keepsBody() const { return keepsBody_; }
    /// The detectors and input pins that may be read, and the effectors and output pins that may be driven.
    const std::vector<Organ>& senses() const { return senses_; }
    const std::vector<Organ>& effectors() const { return effectors_; }
    std::size_t mostCoins() const { return mostCoins_; }
    bool allowsMemory() const { return allows(PartKind::Delay) || allows(PartKind::Toggle); }
    Repertoire repertoire() const;
    std::uint64_t hashOfLimits() const;

    /// The genome with its gates and memory made of the kinds that are allowed. Null if they cannot be, or if it has
    /// other parts that are not, or too many.
    DesignPtr build(const Genome& genome) const;

private:
    bool allows(PartKind kind) const { return allowed_[static_cast<std::size_t>(kind)]; }
    void listOrgans();

    DesignPtr start_;
    bool keepsBody_;
    bool keepsPins_;
    PartKinds allowed_;
    std::size_t mostParts_;
    std::size_t mostCoins_ = 0;
    std::vector<Organ> body_;
    std::vector<Organ> senses_;
    std::vector<Organ> effectors_;
};

}  // namespace robugs::breeding
