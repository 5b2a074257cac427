#pragma once

#include <vector>

#include "core/circuit/signals.h"
#include "core/world/playfield.h"

namespace robugs {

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
    const Robug* robugAt(Point p) const;
    bool isEnemy(const Robug& other) const;

    const Playfield& playfield_;
    const Robug& robug_;
    std::vector<const Robug*> inRow_;
    std::vector<const Robug*> inColumn_;
};

}  // namespace robugs
