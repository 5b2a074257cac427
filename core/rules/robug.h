#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/base/geometry.h"
#include "core/base/phrases.h"
#include "core/circuit/memory.h"

namespace robugs {

/// Starts at 1 and is never reused, so it is the handle that outlives a robug safely. 0 is no robug.
using RobugId = std::uint64_t;
/// A place in a playfield's list of designs. It may shift when designs are dropped; a design's key does not.
using DesignIndex = std::uint32_t;

enum class RobugType : std::uint8_t { Independent, Social, Green, Red, Blue, Yellow };

inline constexpr std::array<std::string_view, 6> kTypeWords{phrase("independent"), phrase("social"), phrase("green"),
                                                            phrase("red"),         phrase("blue"),   phrase("yellow")};

constexpr std::string_view word(RobugType type) {
    return kTypeWords[static_cast<int>(type)];
}

/// The last four types are the teams.
inline constexpr std::array kTeams{RobugType::Green, RobugType::Red, RobugType::Blue, RobugType::Yellow};

constexpr bool isTeam(RobugType type) {
    return type >= RobugType::Green;
}
/// A team's place in kTeams.
constexpr std::size_t teamNumber(RobugType team) {
    return static_cast<std::size_t>(team) - static_cast<std::size_t>(RobugType::Green);
}

/// What the rules of an arena do to a robug. All of it is 0 under the plain rules.
struct Condition {
    std::uint8_t damage = 0;   ///< hit points lost
    std::uint8_t spent = 0;    ///< ammunition used since it was last refilled
    std::uint8_t reload = 0;   ///< ticks until it can fire
    std::uint8_t strain = 0;   ///< effort of moving that is still to be worked off
    std::uint8_t exposed = 0;  ///< ticks for which cover does not hide it
    std::uint8_t hitFrom = 0;  ///< a bit for each heading from which it was struck in the last tick

    friend bool operator==(const Condition&, const Condition&) = default;
};

/// What a chronicle notes of one robug. It shapes nothing, and means nothing in a playfield without one.
struct Life {
    std::uint32_t generation = 0;  ///< its parent's plus one
    std::uint32_t born = 0;        ///< the low bits of the tick
    std::uint32_t meals = 0;       ///< food and kills that fed it

    friend bool operator==(const Life&, const Life&) = default;
};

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
    Condition condition;
    int energy = 0;  ///< 0 until it has lived a tick with energy; see energyOf
    Life life;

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

    /// Whether it has that heading, in the row or column through a cell.
    bool fliesAlong(Point through, Heading way) const {
        return heading == way && (unitStep(way).x == 0 ? at.x == through.x : at.y == through.y);
    }

    friend bool operator==(const Missile&, const Missile&) = default;
};

}  // namespace robugs
