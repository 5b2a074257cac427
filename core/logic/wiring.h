#pragma once

#include <cstdint>

#include "core/circuit/parts.h"

// The bits through which a compiled circuit and the engine talk.

namespace robugs::logic {

/// What a robug senses: a byte for each facing, with a bit for each kind of detector. Rotating the word by whole
/// bytes turns facings into headings.
using SenseBits = std::uint32_t;

/// The detectors without a direction have a byte of their own, which counts as bits 32 to 39.
using StatusBits = std::uint8_t;
inline constexpr int kStatusShift = 32;
inline constexpr int kAllSenseBits = 40;

constexpr int senseBit(PartKind detector, int direction) {
    const auto from = [detector](PartKind first) { return static_cast<int>(detector) - static_cast<int>(first); };
    if (detector >= PartKind::InCover) return kStatusShift + from(PartKind::InCover);
    return 8 * direction + (isArenaPart(detector) ? 3 + from(PartKind::FriendRadar) : from(PartKind::Bumper));
}

/// The action bits say what a robug does. The low byte is its motion. The high byte has a bit for the guns of each
/// facing, and one for each radio channel.
inline constexpr int kActionBits = 15;
inline constexpr int kTurnBits = 0;  ///< two bits: quarters to the right
inline constexpr int kGunBits = 8;
inline constexpr int kCallBits = 12;

/// Of the two steps, 0 is forward or back and 1 is sideways.
constexpr int takesStepBit(int step) {
    return 2 + 2 * step;
}
/// Back rather than forward; left rather than right.
constexpr int reverseStepBit(int step) {
    return 3 + 2 * step;
}

}  // namespace robugs::logic
