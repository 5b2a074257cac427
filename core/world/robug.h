#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/base/geometry.h"
#include "core/circuit/memory.h"

namespace robugs {

/// Starts at 1 and is never reused, so it is the handle that outlives a robug safely. 0 is no robug.
using RobugId = std::uint64_t;
/// A place in a playfield's list of designs. It may shift when designs are dropped; a design's key does not.
using DesignIndex = std::uint32_t;

enum class RobugType : std::uint8_t { Independent, Social, Green, Red, Blue, Yellow };

inline constexpr std::array<std::string_view, 6> kTypeWords{"independent", "social", "green", "red", "blue", "yellow"};

constexpr std::string_view word(RobugType type) {
    return kTypeWords[static_cast<int>(type)];
}

struct Robug {
    RobugId id = 0;
    Point at;
    Heading heading = Heading::North;
    RobugType type = RobugType::Social;
    bool isProtected = false;
    DesignIndex design = 0;
    int hunger = 0;
    int kills = 0;  ///< toward its next child
    Memory memory;

    friend bool operator==(const Robug&, const Robug&) = default;
};

/// It carries its shooter's type, protection and design as they were when it was fired.
struct Missile {
    RobugId shooter = 0;
    Point at;
    Heading heading = Heading::North;
    RobugType type = RobugType::Social;
    bool isProtected = false;
    DesignIndex design = 0;
    int cellsLeft = 1;

    friend bool operator==(const Missile&, const Missile&) = default;
};

}  // namespace robugs
