#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace robugs {

/// A robug with this pace crosses one cell of open ground in every tick.
inline constexpr int kFullPace = 6;

/// The body that a playfield gives to a design. The defaults are those of a robug without one.
struct Chassis {
    std::string key;  ///< spelled like a part's name; no two alike in one playfield
    bool isHard = false;
    int hitPoints = 1;
    int defence = 0;
    int accuracy = 100;
    int softDamageMin = 1;
    int softDamageMax = 1;
    int hardDamageMin = 1;
    int hardDamageMax = 1;
    int shots = 1;
    int ammunition = 0;  ///< 0 never runs out
    int refill = 0;
    int range = 0;  ///< 0 is the playfield's missile range
    int view = 0;   ///< 0 is the playfield's radar range
    int pace = kFullPace;

    friend bool operator==(const Chassis&, const Chassis&) = default;
};

/// One of a chassis's numbers, as the files, the dialog and the digest read it.
struct ChassisField {
    std::string_view key;
    std::string_view title;
    std::string_view help;
    int minimum;
    int maximum;
    int Chassis::* value;
};

std::span<const ChassisField> allChassisFields();

/// Throws Error if its key is no name, or a number is out of range.
void checkChassis(const Chassis& chassis);

/// Infantry, machine gun, tank and artillery.
std::vector<Chassis> standardChassis();

}  // namespace robugs
