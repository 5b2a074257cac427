#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/rules/rules.h"

namespace robugs {

/// A set of options to start a new playfield with.
struct Preset {
    std::string_view title;
    std::string_view help;
    /// For a map of so many cells, since food and room must grow with it.
    Rules (*rulesFor)(std::int64_t cells);
};

/// The 1992 game, a living world and an evolving world.
std::span<const Preset> allPresets();

}  // namespace robugs
