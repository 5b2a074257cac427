#pragma once

#include <cstdint>

namespace robugs {

/// The work that a tick must do beyond sensing, thinking and moving: a set of the bits below. Parts, chassis, options
/// and the ground each ask for some, and the engine skips whatever nothing asks for.
using Needs = std::uint32_t;

namespace need {

inline constexpr Needs kNothing = 0;
inline constexpr Needs kCoins = 1 << 0;
inline constexpr Needs kRadar = 1 << 1;  ///< that tells one robug from another
inline constexpr Needs kLongBeams = 1 << 2;
inline constexpr Needs kWarnings = 1 << 3;  ///< of missiles that are coming
inline constexpr Needs kCover = 1 << 4;
inline constexpr Needs kLanes = 1 << 5;  ///< for a design that is too large for a table
inline constexpr Needs kRadio = 1 << 6;
inline constexpr Needs kGuns = 1 << 7;
inline constexpr Needs kCombat = 1 << 8;   ///< reloading, aim and hit points
inline constexpr Needs kFeeling = 1 << 9;  ///< of the side from which a shot struck
inline constexpr Needs kPredators = 1 << 10;
inline constexpr Needs kOneStep = 1 << 11;
inline constexpr Needs kStrain = 1 << 12;
inline constexpr Needs kHunger = 1 << 13;
inline constexpr Needs kGrowth = 1 << 14;
inline constexpr Needs kTribute = 1 << 15;
inline constexpr Needs kObjectives = 1 << 16;
inline constexpr Needs kMutants = 1 << 17;
inline constexpr Needs kChronicle = 1 << 18;
inline constexpr Needs kEnergy = 1 << 19;
inline constexpr Needs kAppetite = 1 << 20;  ///< a detector that asks how fed the robug is
inline constexpr Needs kScent = 1 << 21;     ///< one that reads marks
inline constexpr Needs kMarking = 1 << 22;   ///< laying, erasing or fading
inline constexpr Needs kTap = 1 << 23;

constexpr Needs when(bool condition, Needs needs) {
    return condition ? needs : kNothing;
}

}  // namespace need
}  // namespace robugs
