#pragma once

#include <cstdint>

#include "core/base/geometry.h"
#include "core/circuit/parts.h"

// The bits through which a compiled circuit and the engine talk.

namespace robugs::logic {

/// What every robug is told. The low half has a nibble for each facing, with a bit for each detector whose port is a
/// glance; rotating it by whole nibbles turns facings into headings. The high half has the first random bits.
using QuickInputs = std::uint32_t;
inline constexpr int kGlanceBits = 4 * Port::kGlanceBits;
inline constexpr int kQuickCoins = 32 - kGlanceBits;
inline constexpr QuickInputs kGlances = (1U << kGlanceBits) - 1;

constexpr int glanceBit(PartKind detector, int direction) {
    return Port::kGlanceBits * direction + info(detector).port.number;
}

/// A near sense that faces one way has a bit for each facing, with room for a second kind between them.
constexpr int nearBit(PartKind detector, Facing facing) {
    return info(detector).port.number + (info(detector).directed ? 2 * static_cast<int>(facing) : 0);
}

/// The action bits say what a robug's body does: its motion, and above that a bit for the guns of each facing.
inline constexpr int kTurnBits = 0;  ///< two bits: quarters to the right
inline constexpr int kGunBits = 6;
inline constexpr int kActionBits = kGunBits + 4;

/// Of the two steps, 0 is forward or back and 1 is sideways.
constexpr int takesStepBit(int step) {
    return 2 + 2 * step;
}

/// Back rather than forward; left rather than right.
constexpr int reverseStepBit(int step) {
    return 3 + 2 * step;
}

/// What one robug does beyond its actions, with a bit for each effector whose port is a deed.
struct Deeds {
    std::uint32_t robug;
    std::uint32_t bits;
};

}  // namespace robugs::logic
