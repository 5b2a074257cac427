#pragma once

#include <cstdint>

#include "core/base/geometry.h"
#include "core/circuit/parts.h"

// The bits through which a compiled circuit and the engine talk.

namespace robugs::logic {

/// What a robug senses: a byte for each facing, with a bit for each kind of detector. Rotating the word by whole
/// bytes turns facings into headings.
using SenseBits = std::uint32_t;

constexpr int senseBit(PartKind detector, int direction) {
    return 8 * direction + static_cast<int>(detector) - static_cast<int>(PartKind::Bumper);
}

/// What a robug does. The low byte is its motion and the high byte its guns, a bit for each facing.
using ActionBits = std::uint16_t;

inline constexpr int kActionBits = 12;
inline constexpr int kTurnBits = 0;  ///< two bits: quarters to the right
inline constexpr int kGunBits = 8;

/// Of the two steps, 0 is forward or back and 1 is sideways.
constexpr int takesStepBit(int step) {
    return 2 + 2 * step;
}
/// Back rather than forward; left rather than right.
constexpr int reverseStepBit(int step) {
    return 3 + 2 * step;
}

}  // namespace robugs::logic
