#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/rules/keyed_design.h"
#include "core/rules/robug.h"

namespace robugs {

class FamilyTree;

/// What a look at a world finds.
struct Headcount {
    std::uint64_t tick = 0;
    RobugId nextId = 1;
    std::uint64_t food = 0;
    std::array<std::uint32_t, kTypeWords.size()> byType{};
    std::vector<std::uint32_t> byDesign;
};
/// Running sums since a chronicle began. Edits are not counted.
struct LifeTotals {
    std::uint64_t births = 0;
    std::uint64_t deaths = 0;
    std::uint64_t eaten = 0;

    friend bool operator==(const LifeTotals&, const LifeTotals&) = default;
};

struct SpeciesCount {
    Species species = 0;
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

    std::uint32_t population() const;
    friend bool operator==(const Census&, const Census&) = default;
};

/// Where the species of each design is in a family tree; kUnrecorded if there was no room for it.
using DesignPlaces = std::vector<std::uint32_t>;
inline constexpr std::uint32_t kUnrecorded = ~std::uint32_t{0};

/// All but `totals`.
Census takeCensus(const Headcount& count, std::span<const KeyedDesign> designs, const DesignPlaces& places,
                  const FamilyTree& tree);

/// The robugs of each species, by its place in the tree.
std::vector<std::uint32_t> countBySpecies(const Headcount& count, std::span<const KeyedDesign> designs,
                                          const FamilyTree& tree);

}  // namespace robugs
