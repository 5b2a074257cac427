#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/arena/arena.h"
#include "core/base/hash_index.h"
#include "core/chronicle/census.h"
#include "core/logic/brain.h"
#include "core/logic/lanes.h"
#include "core/rules/keyed_design.h"
#include "core/rules/rules.h"

namespace robugs::engine {

/// What the tick needs of a design for every robug, packed together.
struct Mind {
    // These two are loaded as one word.
    std::uint16_t glances = 0;  ///< those that matter to it
    std::uint16_t view = 0;     ///< the length of its beams, with kAsksForMore
    std::uint16_t range = 0;    ///< of its missiles
    std::uint8_t pace = 0;
    bool hasDeedTable = false;
    std::uint64_t inputMask = 0;
    const std::uint32_t* table = nullptr;  ///< of one row for a large design
    const logic::Brain* brain = nullptr;

    /// It has far senses or Lanes.
    static constexpr std::uint16_t kAsksForMore = 0x8000;
    int beamLength() const { return view & ~kAsksForMore; }
};

/// What the tick needs of a design now and then.
struct Traits {
    static constexpr std::int32_t kNone = -1;

    Needs needs = need::kNothing;
    std::uint32_t speciesNumber = 0;  ///< equal just for one species
    std::uint32_t parts = 0;
    std::int32_t lanes = kNone;    ///< a place in Roster::lanes
    std::int32_t chassis = kNone;  ///< a place in Arena::chassis
};

/// A world's designs, and the memory of the robugs whose designs are large.
class Roster {
public:
    const std::vector<KeyedDesign>& designs() const { return designs_; }
    const Mind* minds() const { return minds_.data(); }
    const Traits& traits(DesignIndex design) const { return traits_[design]; }
    std::vector<logic::Lanes>& lanes() { return lanes_; }
    /// For the chronicle to fill. It is emptied whenever indices change.
    DesignPlaces& placesInTree() { return placesInTree_; }

    /// It cannot run until `outfit` has been called.
    DesignIndex add(KeyedDesign design);
    /// Adds the design of a child that has mutated, under a key made from its id. It is outfitted like its parent.
    DesignIndex addMutant(DesignPtr design, DesignIndex parent, RobugId child);
    /// Works out what each design owes to its chassis and to the options.
    void outfit(const Arena& arena, const Rules& rules);

    /// A person has chosen it, so it is no longer a mutant to be dropped.
    void adopt(DesignIndex design) { designs_[design].isMutant = false; }
    void setChassis(DesignIndex design, std::string chassis) { designs_[design].chassis = std::move(chassis); }
    void swapKeys(DesignIndex a, DesignIndex b) { designs_[a].key.swap(designs_[b].key); }
    /// Keeps only the designs listed, in that order. No robug may have another. Indices and species numbers change.
    void keepOnly(std::span<const DesignIndex> kept);

    /// A robug's entry in Population::memory, which must be given back when it dies or changes design.
    std::uint32_t store(DesignIndex design, const Memory& memory);
    Memory recall(DesignIndex design, std::uint32_t stored) const {
        const std::int32_t lanes = traits_[design].lanes;
        return lanes == Traits::kNone ? Memory(stored) : lanes_[lanes].memoryOf(stored);
    }
    void release(DesignIndex design, std::uint32_t stored) {
        if (const std::int32_t lanes = traits_[design].lanes; lanes != Traits::kNone) lanes_[lanes].release(stored);
    }

private:
    std::uint32_t numberOf(Species species);
    void outfit(DesignIndex design, std::int32_t chassis, int view, int range, int pace);

    std::vector<KeyedDesign> designs_;
    std::vector<Mind> minds_;
    std::vector<Traits> traits_;
    std::vector<logic::Lanes> lanes_;
    HashIndex speciesNumbers_;
    DesignPlaces placesInTree_;
    /// No key is that of a mutant with a greater number, which spares addMutant a search of them all.
    RobugId greatestMutantKey_ = 0;
};

/// The cells that a glance covers. A longer beam needs a second look.
inline constexpr int kGlanceCells = 24;

}  // namespace robugs::engine
