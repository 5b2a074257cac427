#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/breeding/machine_variation.h"
#include "core/circuit/design.h"

namespace robugs::breeding {

/// A design that has been scored.
struct Contender {
    Contender(DesignPtr scored, double itsFitness)
        : design(std::move(scored)), machine(machineOf(design->netlist())), fitness(itsFitness) {}

    DesignPtr design;  ///< flattened
    std::optional<Machine> machine;
    double fitness;  ///< its score, less a price for being large
};

/// The fingerprints of what was tried lately, so that evaluations go to something new. A newer one may oust an older.
class TriedLately {
public:
    static constexpr std::size_t kSlots = 8192;

    bool has(std::uint64_t fingerprint) const { return slots_[fingerprint % kSlots] == fingerprint; }
    void add(std::uint64_t fingerprint) { slots_[fingerprint % kSlots] = fingerprint; }
    /// Free ones are 0.
    const std::vector<std::uint64_t>& slots() const { return slots_; }

private:
    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(kSlots);
};

struct Offspring {
    DesignPtr design;
    std::uint64_t fingerprint = 0;
};

/// Makes new designs from old, by changing either a small one's state table or any one's wiring. Safe on many threads.
class Nursery {
public:
    /// `addsChance`: a child may have more random parts than the starting design.
    Nursery(const Design& start, bool keepsBody, bool addsChance, bool addsArenaParts = false);

    /// The starting design, flattened.
    const DesignPtr& ancestor() const { return ancestor_.design; }

    /// Something that owes little to the search so far.
    Offspring founder(const TriedLately& tried, Dice& dice) const;
    /// A mutant of `parent`, or now and then a cross of the two.
    Offspring child(const Contender& parent, const Contender& mate, const TriedLately& tried, Dice& dice) const;

private:
    Offspring tableChild(Machine machine, const Contender* mate, const TriedLately& tried, Dice& dice) const;
    Offspring wiringChild(const Contender& parent, const Contender* mate, const TriedLately& tried, Dice& dice) const;

    Contender ancestor_;
    Anatomy anatomy_;
    std::size_t maxParts_;
};

}  // namespace robugs::breeding
