#pragma once

#include <cstdint>
#include <string_view>

#include "core/circuit/needs.h"

namespace robugs {

/// Each has its row in part_table.h, in this order. Chip stays last.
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
    Hungry,
    OnMarkA,
    OnMarkB,
    MarkSensorA,
    MarkSensorB,
    MarkA,
    MarkB,
    EraseA,
    EraseB,
    Chip,
};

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

/// Where the palette shows a part. Those from Lookouts to Voices are an arena's, and the last three are life's.
enum class PartGroup : std::uint8_t {
    Detectors,
    Gates,
    Effectors,
    Chips,
    Lookouts,
    Gauges,
    Ears,
    Voices,
    Appetite,
    Noses,
    Pens
};

/// The kinds from which mutation and the breeder draw. Those from ArenaSensors on must be asked for.
enum class GenePool : std::uint8_t { None, Gates, Sensors, Effectors, ArenaSensors, Radio, Hunger, MarkA, MarkB };

struct Gene {
    GenePool pool = GenePool::None;
    int place = 0;  ///< in its pool: the throw of the dice that picks it
};

/// How the engine reaches a detector or an effector.
struct Port {
    enum class Way : std::uint8_t {
        None,
        Glance,   ///< a detector that is read for everyone, in vectors. `number` is its bit
        Near,     ///< a detector of the robug or the cells beside it, read a block at a time. `number` is its first bit
        Further,  ///< a detector that is read only for the robugs that have it
        Body,     ///< a gun, thruster or rotator
        Deed,     ///< any other effector. `number` is its bit
    };
    static constexpr int kGlanceBits = 4;
    static constexpr int kNearBits = 16;
    static constexpr int kDeedBits = 32;

    Way way = Way::None;
    int number = 0;
};

/// The words of Why.
struct PartPhrases {
    /// "the {0} bumper" for a detector that faces one way, or an effector's deed, "fire {0}". {0} is the facing.
    std::string_view name{};
    /// What a detector finds: after its name, or else as a whole clause. {0} is how far away.
    std::string_view whenTrue{};
    std::string_view whenFalse{};
};

/// One row of the table of parts, which the files, the engine, mutation, the palette, the help and Why all read.
struct PartInfo {
    PartKind kind;
    std::string_view word;  ///< in files
    std::string_view title;
    PartRole role;
    int inputs;
    bool directed;       ///< its facing changes what it does
    std::uint8_t truth;  ///< of a gate: bit (a + 2 b) is its output for the inputs a and b
    std::string_view help;
    PartGroup group = PartGroup::Gates;
    Gene gene{};
    Port port{};
    PartPhrases phrases{};
    Needs needs = need::kNothing;

    /// Whether its bare name is a wire's source. A chip's outputs have names of their own.
    constexpr bool hasOutput() const {
        return role != PartRole::Effector && kind != PartKind::Output && kind != PartKind::Chip;
    }
    constexpr bool gateOutput(bool a, bool b) const { return (truth >> ((a ? 1 : 0) + (b ? 2 : 0)) & 1) != 0; }
};

}  // namespace robugs
