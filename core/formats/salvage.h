#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/world/playfield.h"

namespace robugs {

struct Salvage {
    Playfield playfield;
    /// All that is missing from it, each with its line and the cause: `Line 9: a robug (unknown heading "up")`.
    std::vector<std::string> leftOut;
};

/// A playfield without its damaged designs, robugs, missiles and history. A design takes its robugs and missiles with
/// it. Nothing if the damage is anywhere else, or in more than 50 places. Throws only Cancelled.
std::optional<Salvage> salvagePlayfield(std::string bytes, const Progress& progress = {});

}  // namespace robugs
