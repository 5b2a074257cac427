#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/history/frame.h"

namespace robugs {

class Patch;

/// A state of a world, and the last edit that led to it. Revisions grow with each edit and are never used again, so a
/// revision and a tick name one state for good.
struct Moment {
    PlayfieldPtr playfield;
    std::uint64_t revision = 0;
};

struct LoggedEdit {
    std::uint64_t tick = 0;
    std::uint64_t revision = 0;
    std::shared_ptr<const Patch> patch;
};

/// All that it takes to replay a run, on any thread. The state *of* a tick includes every edit made at that tick.
struct Recording {
    std::vector<Moment> checkpoints;  ///< in order, and never none
    std::vector<LoggedEdit> edits;    ///< in order

    std::uint64_t oldestTick() const { return checkpoints.front().playfield->tick; }
    /// These two take a tick from the oldest on.
    std::uint64_t revisionAt(std::uint64_t tick) const;
    const Moment& checkpointFor(std::uint64_t tick) const;

    /// Makes the edits of the world's tick that come after `revision`, and returns the revision that it then has.
    /// The world may be replaced by a new one, with the default settings.
    std::uint64_t replayEdits(World& world, std::uint64_t revision) const;
};

/// The latest state at hand on the frame's timeline.
PlayfieldPtr furthestState(const Frame& frame);

}  // namespace robugs
