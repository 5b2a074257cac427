#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/descent/step_trial.h"
#include "core/logic/traits.h"

namespace robugs {

/// A founder, or one mutation.
struct DescentStep {
    SpeciesRecordPtr record;
    std::string change;           ///< its mutationWords
    std::uint64_t forgotten = 0;  ///< steps just before it that the tree no longer has
    bool isSilent = false;        ///< it behaves as its parent does
    TraitSet gained;              ///< all of a founder's
    TraitSet lost;
    TraitSet settled;  ///< those of both that no later step changes again
    std::optional<Worth> worth;

    bool isFounder() const { return !record->parentDesign; }
    bool awaitsTrial() const { return !isFounder() && !isSilent && !worth; }
};

/// From a founder to a species, oldest first.
using Descent = std::vector<DescentStep>;

/// Without worths. `place` is in the tree.
Descent descentOf(const FamilyTree& tree, std::size_t place, const Rules& rules, const Poll& poll = {});

/// The design that most robugs have, and of equals that with the first key. Null if there is no robug.
const KeyedDesign* commonestDesign(std::span<const KeyedDesign> designs, const Headcount& headcount);

/// A step that stands out, or a run of others.
struct Stretch {
    std::size_t first = 0;
    std::size_t count = 1;
    bool isFolded = false;
};

/// What stands out is the first step, the last, those after a gap, those with a clear worth, and those that gained or
/// lost a trait for good.
std::vector<Stretch> foldDescent(const Descent& descent);

}  // namespace robugs
