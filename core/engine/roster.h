#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/engine/grid.h"
#include "core/logic/lanes.h"
#include "core/rules/keyed_design.h"

namespace robugs::engine {

/// What the tick needs of a design, packed together.
struct Mind {
    // These two are loaded as one word.
    logic::SenseBits senses = 0;   ///< those that matter to it
    std::uint32_t speciesTag = 0;  ///< equal for one species, and for few others

    std::uint64_t inputMask = 0;
    const std::uint32_t* table = nullptr;  ///< null for a large design, which has Lanes
    std::uint32_t lanes = 0;               ///< a place in Roster::lanes, for a large design
    std::uint32_t parts : 30 = 0;
    std::uint32_t feelsHits : 1 = 0;
    std::uint32_t isArmed : 1 = 0;
};

/// A world's designs, and the memory of the robugs whose designs are large.
class Roster {
public:
    const std::vector<KeyedDesign>& designs() const { return designs_; }
    const Mind* minds() const { return minds_.data(); }
    std::vector<logic::Lanes>& lanes() { return lanes_; }
    Species species(DesignIndex design) const { return species_[design]; }
    /// Whether robugs with equal tags are sure to be of one species.
    bool tagsAreExact() const { return speciesNumbers_.size() <= occupant::kSpeciesTags; }

    bool hasMutants() const { return hasMutants_; }
    bool hasArenaParts() const { return hasArenaParts_; }

    DesignIndex add(KeyedDesign design);
    /// Adds the design of a child that has mutated, under a key made from its id.
    DesignIndex addMutant(DesignPtr design, DesignIndex parent, RobugId child);
    /// A person has chosen it, so it is no longer a mutant to be dropped.
    void adopt(DesignIndex design) { designs_[design].isMutant = false; }
    void setChassis(DesignIndex design, std::string chassis) { designs_[design].chassis = std::move(chassis); }
    /// Keeps only the designs listed, under the keys given there, in that order. No robug may have another.
    /// Indices and tags change.
    struct Kept {
        DesignIndex index;
        std::string key;
    };
    void keepOnly(std::vector<Kept> kept);

    /// A robug's entry in Population::memory, which must be given back when it dies or changes design.
    std::uint32_t store(DesignIndex design, const Memory& memory);
    Memory recall(DesignIndex design, std::uint32_t stored) const {
        const Mind& mind = minds_[design];
        return mind.table != nullptr ? Memory(stored) : lanes_[mind.lanes].memoryOf(stored);
    }
    void release(DesignIndex design, std::uint32_t stored);

private:
    std::vector<KeyedDesign> designs_;
    std::vector<Mind> minds_;
    std::vector<Species> species_;
    std::vector<logic::Lanes> lanes_;
    std::unordered_map<Species, std::uint32_t> speciesNumbers_;
    bool hasMutants_ = false;
    bool hasArenaParts_ = false;
    /// No key is that of a mutant with a greater number, which spares addMutant a search of them all.
    RobugId greatestMutantKey_ = 0;
};

}  // namespace robugs::engine
