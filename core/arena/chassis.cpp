#include "core/arena/chassis.h"

#include <fmt/format.h>

#include <array>

#include "core/base/error.h"
#include "core/base/phrases.h"
#include "core/base/words.h"
#include "core/rules/rules.h"

namespace robugs {
namespace {

// clang-format off
constexpr std::array<ChassisField, 13> kChassisFields{{
    {"hit_points", phrase("Hit points"), phrase("The damage that it takes to put it out of action."), 1, 255, &Chassis::hitPoints},
    {"defence", phrase("Defence"), phrase("Taken off the accuracy of every shot at it."), 0, 100, &Chassis::defence},
    {"accuracy", phrase("Accuracy"), phrase("Its chance in 100 to hit in the next cell, before defence."), 0, 200, &Chassis::accuracy},
    {"soft_damage_min", phrase("Soft damage, least"), phrase("What a hit does to a soft target."), 0, 255, &Chassis::softDamageMin},
    {"soft_damage_max", phrase("Soft damage, most"), phrase("What a hit does to a soft target."), 0, 255, &Chassis::softDamageMax},
    {"hard_damage_min", phrase("Hard damage, least"), phrase("What a hit does to a hard target."), 0, 255, &Chassis::hardDamageMin},
    {"hard_damage_max", phrase("Hard damage, most"), phrase("What a hit does to a hard target."), 0, 255, &Chassis::hardDamageMax},
    {"shots", phrase("Shots in a salvo"), phrase("Each has its own chance to hit."), 1, 16, &Chassis::shots},
    {"ammunition", phrase("Ammunition"), phrase("The shots that it fires before it must refill. 0 never runs out."), 0, 255,
        &Chassis::ammunition},
    {"refill", phrase("Refill time"), phrase("The ticks that it cannot fire once its ammunition has run out."), 0, 255, &Chassis::refill},
    {"range", phrase("Weapon range"), phrase("The cells that its missiles fly. 0 is the playfield's missile range."), 0, kMaxRange,
        &Chassis::range},
    {"view", phrase("Radar range"), phrase("The length of its beams. 0 is the playfield's radar range."), 0, kMaxRange, &Chassis::view},
    {"pace", phrase("Pace"), phrase("At 6 it crosses a cell of open ground in every tick, at 3 in every other. More helps in the rough."),
        0, 24, &Chassis::pace},
}};
// clang-format on

}  // namespace

std::span<const ChassisField> allChassisFields() {
    return kChassisFields;
}

void checkChassis(const Chassis& chassis) {
    const std::string name = inQuotes(chassis.key);
    if (!isName(chassis.key))
        throw Error(fmt::format("chassis {} needs a key of ASCII letters, digits, _ and -", name));
    for (const ChassisField& field : kChassisFields)
        if (chassis.*field.value < field.minimum || chassis.*field.value > field.maximum)
            throw Error(
                fmt::format("{} of chassis {} must be {} to {}", field.key, name, field.minimum, field.maximum));
    if (chassis.softDamageMin > chassis.softDamageMax || chassis.hardDamageMin > chassis.hardDamageMax)
        throw Error(fmt::format("the least damage of chassis {} is more than its most", name));
}

std::vector<Chassis> standardChassis() {
    // Ranges and views are twice those of the tactics game Genetic Warfare, whose cells are larger.
    // clang-format off
    return {
        // key          hard   hp  def acc soft  hard   shots ammo refill range view pace
        {"infantry",    false, 3,  20, 85, 2, 3, 0, 1,  1,    6,   12,    2,    12,  4},
        {"machine-gun", false, 3,  15, 60, 2, 3, 0, 1,  3,    24,  12,    2,    10,  4},
        {"tank",        true,  10, 5,  70, 5, 8, 4, 6,  1,    4,   16,    4,    8,   6},
        {"artillery",   true,  5,  3,  70, 6, 8, 8, 10, 1,    4,   20,    16,   8,   4},
    };
    // clang-format on
}

}  // namespace robugs
