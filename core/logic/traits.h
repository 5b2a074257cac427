#pragma once

#include <array>
#include <bitset>
#include <string_view>

#include "core/base/phrases.h"
#include "core/logic/behaviour.h"

namespace robugs {

/// What a design really uses. Each has its row below, in this order, which is also that of the columns of tables.
enum class Trait : std::uint8_t {
    SteersByFoodRadar,
    UsesEnemyRadar,
    Armed,
    Shoots,
    Aims,
    HasMemory,
    UsesChance,
};

struct TraitInfo {
    std::string_view key;    ///< in files, CSV and JSON
    std::string_view title;  ///< what a robug does
    std::string_view help;
    bool (*holds)(const Behaviour&);
};

template <KindSet Behaviour::* Set, PartKind... Kinds>
bool hasAnyOf(const Behaviour& behaviour) {
    return ((behaviour.*Set)[static_cast<std::size_t>(Kinds)] || ...);
}

// clang-format off
inline constexpr std::array kTraits{
    TraitInfo{"steers_by_food_radar", phrase("Steers by food radar"),
        phrase("What a food radar sees can change how it turns or moves."),
        hasAnyOf<&Behaviour::steering, PartKind::FoodRadar>},
    TraitInfo{"uses_enemy_radar", phrase("Uses enemy radar"),
        phrase("What an enemy radar sees can change what it does."),
        hasAnyOf<&Behaviour::senses, PartKind::EnemyRadar>},
    TraitInfo{"armed", phrase("Armed"),
        phrase("It has a gun, even if that never fires."),
        hasAnyOf<&Behaviour::parts, PartKind::Gun>},
    TraitInfo{"shoots", phrase("Shoots"),
        phrase("It has a gun that can fire."),
        hasAnyOf<&Behaviour::effectors, PartKind::Gun>},
    TraitInfo{"aims", phrase("Aims"),
        phrase("What an enemy radar sees can change when it fires."),
        hasAnyOf<&Behaviour::aiming, PartKind::EnemyRadar>},
    TraitInfo{"has_memory", phrase("Has memory"),
        phrase("What it does depends on earlier ticks."),
        [](const Behaviour& behaviour) { return behaviour.hasMemory; }},
    TraitInfo{"uses_chance", phrase("Uses chance"),
        phrase("A random part can change what it does."),
        [](const Behaviour& behaviour) { return behaviour.usesChance; }},
};
// clang-format on

constexpr const TraitInfo& info(Trait trait) {
    return kTraits[static_cast<std::size_t>(trait)];
}

/// A bit for each row of kTraits.
using TraitSet = std::bitset<kTraits.size()>;

TraitSet traitsOf(const Design& design);

inline bool hasTrait(const Design& design, Trait trait) {
    return info(trait).holds(behaviourOf(design));
}

}  // namespace robugs
