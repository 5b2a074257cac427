#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace robugs {

enum class PartKind : std::uint8_t {
    Bumper,
    FoodRadar,
    EnemyRadar,
    And,
    Or,
    Xor,
    Nand,
    Nor,
    Xnor,
    Not,
    On,
    Random,
    Toggle,
    Delay,
    Gun,
    Thruster,
    RotateLeft,
    RotateRight,
    Input,
    Output,
    FriendRadar,
    MissileSensor,
    HitSensor,
    Compass,
    InCover,
    Hurt,
    GunReady,
    HearA,
    HearB,
    HearC,
    CallA,
    CallB,
    CallC,
    Chip,
};

/// One of the parts that docs/arena.md adds to those of the first game.
constexpr bool isArenaPart(PartKind kind) {
    return kind >= PartKind::FriendRadar && kind <= PartKind::CallC;
}

inline constexpr int kRadioChannels = 3;

enum class PartRole : std::uint8_t {
    Detector,  ///< reads the world
    Gate,      ///< a function of its inputs, within the tick
    Source,    ///< an output with no input: on, random
    Memory,    ///< gives what it remembers; its input counts at the end of the tick
    Effector,  ///< acts when its input is true
    Pin,       ///< where a wire enters or leaves a circuit that is used as a chip
    Chip,      ///< a whole circuit; its definition gives its inputs and outputs
};

/// One row of the table of parts, which the files, the palette and the help all read.
struct PartInfo {
    PartKind kind;
    std::string_view word;  ///< in files
    std::string_view title;
    PartRole role;
    int inputs;
    bool directed;       ///< its facing changes what it does
    std::uint8_t truth;  ///< of a gate: bit (a + 2 b) is its output for the inputs a and b
    std::string_view help;

    /// Whether its bare name is a wire's source. A chip's outputs have names of their own.
    constexpr bool hasOutput() const {
        return role != PartRole::Effector && kind != PartKind::Output && kind != PartKind::Chip;
    }
    constexpr bool gateOutput(bool a, bool b) const { return (truth >> ((a ? 1 : 0) + (b ? 2 : 0)) & 1) != 0; }
};

/// Every kind in the order of PartKind, but for Chip, which is nothing without a definition.
std::span<const PartInfo> allParts();
const PartInfo& info(PartKind kind);

}  // namespace robugs
