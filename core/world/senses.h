#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/circuit/signals.h"
#include "core/world/playfield.h"

namespace robugs {

class World;

/// What one detector finds.
struct Reading {
    bool value = false;
    /// The cells that it looks at, nearest first, up to and including the one that settles the answer.
    std::vector<Point> cells;
};

/// What the detectors of one robug find in the coming tick. The playfield must outlive it.
class Senses {
public:
    Senses(const Playfield& playfield, const Robug& robug);

    /// `kind` must be a detector.
    Reading read(PartKind kind, Facing facing) const;
    /// Every wire of the robug's circuit in the coming tick.
    Signals trace() const;

private:
    struct Sight;

    const Playfield& playfield_;
    const Robug& robug_;
    std::vector<const Robug*> inRow_;
    std::vector<const Robug*> inColumn_;
};

/// Every wire of one robug in the coming tick.
struct WireSample {
    DesignPtr design;  ///< null if there is no such robug
    std::vector<bool> values;

    /// `wire` is as Netlist::find takes it. Empty if there is no such robug or wire.
    std::optional<bool> valueOf(std::string_view wire) const;
};

WireSample sampleWires(const Playfield& playfield, RobugId id);
/// The same without a snapshot, so cheap enough for every tick.
WireSample sampleWires(const World& world, RobugId id);

}  // namespace robugs
