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
    UsesHunger,
    LaysMarks,
    ReadsMarks,
    SightedHunter,
    SightedGrazer,
};

struct TraitInfo {
    std::string_view key;    ///< in files, CSV and JSON
    std::string_view title;  ///< what a robug does
    std::string_view help;
    std::string_view first;  ///< for the story, with {0} for the species; empty if that is no news
    std::string_view habit;  ///< what many robugs do; empty if neither story nor chart follows its spread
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
        phrase("The first eye: {0} steers by a food radar."), phrase("steer by a food radar"),
        hasAnyOf<&Behaviour::steering, PartKind::FoodRadar>},
    TraitInfo{"uses_enemy_radar", phrase("Uses enemy radar"),
        phrase("What an enemy radar sees can change what it does."),
        phrase("{0} is the first to use an enemy radar."), phrase("use an enemy radar"),
        hasAnyOf<&Behaviour::senses, PartKind::EnemyRadar>},
    TraitInfo{"armed", phrase("Armed"),
        phrase("It has a gun, even if that never fires."),
        phrase("The first gun: {0} is armed."), {},
        hasAnyOf<&Behaviour::parts, PartKind::Gun>},
    TraitInfo{"shoots", phrase("Shoots"),
        phrase("It has a gun that can fire."),
        phrase("{0} is the first that can shoot."), phrase("shoot"),
        hasAnyOf<&Behaviour::effectors, PartKind::Gun>},
    TraitInfo{"aims", phrase("Aims"),
        phrase("What an enemy radar sees can change when it fires."),
        phrase("{0} is the first to aim by an enemy radar."), phrase("aim"),
        hasAnyOf<&Behaviour::aiming, PartKind::EnemyRadar>},
    TraitInfo{"has_memory", phrase("Has memory"),
        phrase("What it does depends on earlier ticks."),
        phrase("{0} is the first with a memory."), phrase("have a memory"),
        [](const Behaviour& behaviour) { return behaviour.hasMemory; }},
    TraitInfo{"uses_chance", phrase("Uses chance"),
        phrase("A random part can change what it does."),
        phrase("{0} is the first to use chance."), phrase("use chance"),
        [](const Behaviour& behaviour) { return behaviour.usesChance; }},
    TraitInfo{"uses_hunger", phrase("Uses hunger"),
        phrase("Being hungry can change what it does."),
        phrase("{0} is the first to act on its hunger."), phrase("act on their hunger"),
        hasAnyOf<&Behaviour::senses, PartKind::Hungry>},
    TraitInfo{"lays_marks", phrase("Lays marks"),
        phrase("It can leave a mark on the ground."),
        phrase("{0} is the first that can lay marks."), phrase("lay marks"),
        hasAnyOf<&Behaviour::effectors, PartKind::MarkA, PartKind::MarkB>},
    TraitInfo{"reads_marks", phrase("Reads marks"),
        phrase("A mark on the ground can change what it does."),
        phrase("{0} is the first that can read marks."), phrase("read marks"),
        hasAnyOf<&Behaviour::senses, PartKind::OnMarkA, PartKind::OnMarkB, PartKind::MarkSensorA, PartKind::MarkSensorB>},
    TraitInfo{"sighted_hunter", phrase("Sighted hunter"),
        phrase("It shoots, and uses an enemy radar."), {}, {},
        [](const Behaviour& behaviour) {
            return hasAnyOf<&Behaviour::effectors, PartKind::Gun>(behaviour) &&
                   hasAnyOf<&Behaviour::senses, PartKind::EnemyRadar>(behaviour);
        }},
    TraitInfo{"sighted_grazer", phrase("Sighted grazer"),
        phrase("It has no gun, and steers by a food radar."), {}, {},
        [](const Behaviour& behaviour) {
            return !hasAnyOf<&Behaviour::parts, PartKind::Gun>(behaviour) &&
                   hasAnyOf<&Behaviour::steering, PartKind::FoodRadar>(behaviour);
        }},
};
// clang-format on

constexpr const TraitInfo& info(Trait trait) {
    return kTraits[static_cast<std::size_t>(trait)];
}

/// A bit for each row of kTraits.
using TraitSet = std::bitset<kTraits.size()>;

TraitSet traitsOf(const Design& design);
/// All those and perhaps more, from a glance at its parts, which is much quicker.
TraitSet possibleTraits(const Design& design);

inline bool hasTrait(const Design& design, Trait trait) {
    return info(trait).holds(behaviourOf(design));
}

}  // namespace robugs
