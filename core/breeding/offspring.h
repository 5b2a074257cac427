#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/breeding/machine_variation.h"
#include "core/breeding/symmetry.h"
#include "core/breeding/task.h"
#include "core/circuit/mutation.h"

namespace robugs::breeding {

/// A design that has been scored, as a parent.
struct Contender {
    explicit Contender(DesignPtr scored) : design(std::move(scored)) {}
    Contender(DesignPtr scored, const Outcome& outcome, const Kit& kit);

    DesignPtr design;  ///< in plain parts
    std::optional<Machine> machine;
    Experience experience;
    std::optional<Symmetry> symmetry;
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
    /// `kit` must outlive it.
    explicit Nursery(const Kit& kit);

    /// The starting design, in plain parts that the kit allows; or else nothing but its pins.
    const DesignPtr& ancestor() const { return ancestor_; }

    /// Something that owes little to the search so far.
    Offspring founder(const TriedLately& tried, Dice& dice) const;
    /// A mutant of `parent`, or now and then a cross of the two.
    Offspring child(const Contender& parent, const Contender& mate, const TriedLately& tried, Dice& dice) const;

    /// It does just what the design does, in fewer parts with telling names.
    DesignPtr simplified(const DesignPtr& design) const;
    /// The same, but it need only do so in the contender's experience. Null if that saves nothing.
    DesignPtr reduced(const Contender& contender) const;

private:
    // These two give a null design if they find nothing new.
    Offspring symmetricChild(const Contender& parent, const TriedLately& tried, Dice& dice) const;
    Offspring tableChild(const Contender& parent, const Contender* mate, const TriedLately& tried, Dice& dice) const;
    Offspring wiringChild(const DesignPtr& parent, const Contender* mate, const TriedLately& tried, Dice& dice) const;
    /// Its design is null if it was tried lately, unless `isLastTry`, or if it cannot be built.
    Offspring built(Machine machine, const TriedLately& tried, bool isLastTry) const;

    const Kit& kit_;
    DesignPtr ancestor_;
    MutationLimits limits_;
};

}  // namespace robugs::breeding
