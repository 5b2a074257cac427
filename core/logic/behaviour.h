#pragma once

#include <bitset>
#include <cstdint>

#include "core/circuit/design.h"

namespace robugs {

/// A bit for each PartKind.
using KindSet = std::bitset<kPartTable.size()>;

/// What a circuit does from birth on, however it is wired.
struct Behaviour {
    Behaviour() = default;
    explicit Behaviour(const Design& design);

    /// Equal for two designs that, whatever they have sensed, act the same, or with the same odds. It is not for files.
    std::uint64_t signature = 0;
    /// False if it has too many inputs or states to try them all. Then whatever is wired to an effector counts, and
    /// its signature is shared only by designs that differ in parts that are not.
    bool isExact = true;

    KindSet parts;      ///< all that it has, in use or not
    KindSet effectors;  ///< those that ever have an effect
    // The detectors that can make a difference, now or later:
    KindSet senses;    ///< to anything that it does
    KindSet steering;  ///< to how it turns and moves
    KindSet aiming;    ///< to when it fires
    bool usesChance = false;
    /// A fixed start, after which its past never counts again, is not memory.
    bool hasMemory = false;
};

/// Worked out on first use.
const Behaviour& behaviourOf(const Design& design);

}  // namespace robugs
