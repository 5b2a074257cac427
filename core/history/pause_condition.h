#pragma once

#include <cstdint>
#include <string>

#include "core/rules/robug.h"

namespace robugs {

/// Something that a run should pause at.
struct PauseCondition {
    enum class Kind : std::uint8_t {
        WireGoesTrue,  ///< the run pauses with the wire lit, before the robug acts on it
        Dies,
        GivesBirth,
        GameEnds,  ///< always watched for
    };

    Kind kind = Kind::Dies;
    RobugId robug = 0;
    std::string wire;     ///< as Netlist::find takes it
    std::string caption;  ///< what the user knows the wire as

    friend bool operator==(const PauseCondition&, const PauseCondition&) = default;
};

}  // namespace robugs
