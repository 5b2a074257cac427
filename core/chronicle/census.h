#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/chronicle/family_tree.h"
#include "core/logic/traits.h"
#include "core/rules/keyed_design.h"
#include "core/rules/robug.h"
#include "core/rules/rules.h"

namespace robugs {

/// What a look at a world finds.
struct Headcount {
    std::uint64_t tick = 0;
    RobugId nextId = 1;
    std::uint64_t food = 0;
    std::array<std::uint32_t, kTypeWords.size()> byType{};
    std::vector<std::uint32_t> byDesign;
    Rules rules;
    std::uint64_t marks = 0;  ///< cells that have any
    // Of all robugs together.
    std::uint64_t generations = 0;
    std::uint64_t energy = 0;
};

/// Running sums since a chronicle began. Edits are not counted.
struct LifeTotals {
    std::uint64_t births = 0;
    std::uint64_t deaths = 0;
    std::uint64_t eaten = 0;

    friend bool operator==(const LifeTotals&, const LifeTotals&) = default;
};

/// Running sums since a chronicle began to watch lives.
struct VitalTotals {
    std::uint64_t killed = 0;
    std::uint64_t starved = 0;
    std::uint64_t outOfEnergy = 0;
    std::uint64_t lives = 0;  ///< that were watched from birth to death
    std::uint64_t lifeTicks = 0;
    std::uint64_t lifeMeals = 0;

    void addLife(const Life& life, std::uint64_t end) {
        ++lives;
        lifeTicks += static_cast<std::uint32_t>(end) - life.born;
        lifeMeals += life.meals;
    }

    friend bool operator==(const VitalTotals&, const VitalTotals&) = default;
};

using DeathCause = std::uint64_t VitalTotals::*;

struct VitalTotalInfo {
    std::string_view key;
    std::uint64_t VitalTotals::* total;
};
inline constexpr std::array kVitalTotals{VitalTotalInfo{"killed", &VitalTotals::killed},
                                         VitalTotalInfo{"starved", &VitalTotals::starved},
                                         VitalTotalInfo{"out_of_energy", &VitalTotals::outOfEnergy},
                                         VitalTotalInfo{"whole_lives", &VitalTotals::lives},
                                         VitalTotalInfo{"their_ticks", &VitalTotals::lifeTicks},
                                         VitalTotalInfo{"their_meals", &VitalTotals::lifeMeals}};
inline constexpr std::span<const VitalTotalInfo> kDeathCauses = std::span(kVitalTotals).first(3);

/// What the censuses of old files lack.
struct Vitals {
    VitalTotals totals;
    std::uint64_t generations = 0;
    std::uint64_t energy = 0;
    std::uint64_t marks = 0;
    std::array<std::uint32_t, kTraits.size()> byTrait{};

    friend bool operator==(const Vitals&, const Vitals&) = default;
};

/// See strains.h.
struct StrainCount {
    Origin origin = 0;
    std::uint32_t count = 0;

    friend bool operator==(const StrainCount&, const StrainCount&) = default;
};

struct SpeciesCount {
    Origin origin = 0;
    std::uint32_t own = 0;
    /// Robugs of those of its descendants that are too rare to be listed themselves.
    std::uint32_t kin = 0;

    std::uint32_t withKin() const { return own + kin; }
    friend bool operator==(const SpeciesCount&, const SpeciesCount&) = default;
};

/// A world as one tick found it.
struct Census {
    /// With no more species than this, all are listed. Otherwise those are that make up one part in so many of the
    /// population, with their rare kin, and the chief founders.
    static constexpr std::uint32_t kSpeciesListed = 48;
    static constexpr std::size_t kStrainsFollowed = 8;

    std::uint64_t tick = 0;
    RobugId nextId = 1;
    std::uint64_t food = 0;
    LifeTotals totals;
    std::array<std::uint32_t, kTypeWords.size()> byType{};
    std::uint64_t parts = 0;  ///< of all robugs together
    std::uint32_t speciesAlive = 0;
    std::uint32_t commonestCount = 0;
    std::string commonestName;
    /// In the order of the family tree, which has every one. Robugs of rare families may be in no entry.
    std::vector<SpeciesCount> bySpecies;
    /// The founders' and the common ones, each until it has ended with a count of 0 or makes way for a larger. The
    /// counts are exact, and nothing that happens later changes them.
    std::vector<StrainCount> byStrain;
    std::optional<Vitals> vitals;

    std::uint32_t population() const;
    friend bool operator==(const Census&, const Census&) = default;
};

/// Where the species of each design is in a family tree; kUnrecorded if there was no room for it.
using DesignPlaces = std::vector<std::uint32_t>;
inline constexpr std::uint32_t kUnrecorded = ~std::uint32_t{0};

/// All but the running sums. `before` is the census before, if there is one.
Census takeCensus(const Headcount& count, std::span<const KeyedDesign> designs, const DesignPlaces& places,
                  const FamilyTree& tree, const Census* before);

/// The robugs at each place in the tree.
std::vector<std::uint32_t> countByOrigin(const Headcount& count, std::span<const KeyedDesign> designs,
                                         const FamilyTree& tree);
/// Gives the robugs of a species that has several places to the one that has most of them.
std::vector<std::uint32_t> withRepeatsJoined(std::vector<std::uint32_t> counts, const FamilyTree& tree);

}  // namespace robugs
