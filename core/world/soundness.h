#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/world/playfield.h"

namespace robugs {

/// Something that keeps a playfield from running.
struct PlayfieldFault {
    enum class In : std::uint8_t { Playfield, Robug, Missile };

    In in = In::Playfield;
    std::size_t index = 0;  ///< of the robug or the missile
    std::string cause;
};

/// The first thing in a playfield that the rules do not allow, if any.
std::optional<PlayfieldFault> findFault(const Playfield& playfield);

}  // namespace robugs
