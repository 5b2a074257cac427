#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs {

enum class PinSide : std::uint8_t { Input, Output };

/// One pin of one part. An input takes one wire, so it also stands for that wire.
struct Pin {
    std::string part;
    PinSide side = PinSide::Input;
    int index = 0;

    friend bool operator==(const Pin&, const Pin&) = default;
};

struct PinPlace {
    Point at;
    Heading outward = Heading::West;  ///< the way that a wire leaves it
};

/// Where a part lies on the board's grid. Each rectangle is a set of grid points.
struct PartShape {
    Point centre;
    int turns = 0;       ///< clockwise quarters by which the symbol and its pins are turned
    bool isBox = false;  ///< a chip, whose symbol fills its body
    std::vector<PinPlace> inputs;
    std::vector<PinPlace> outputs;
    Rect body;     ///< the symbol and its pins: no wire passes
    Rect caption;  ///< its name or label: wires keep away if they can

    const std::vector<PinPlace>& pins(PinSide side) const { return side == PinSide::Input ? inputs : outputs; }
};

/// Two parts overlap unless their centres are at least this far apart along x or y, however they are turned.
inline constexpr int kPartPitch = 5;

/// How far the name of its source reaches out from an input: where the user has asked for a link, and where the board
/// is too crowded for the wire.
inline constexpr int kLinkLength = 6;
inline constexpr int kTagLength = 3;

/// The one source of pin geometry. `at` is the part's centre; a part without one lies at (0, 0).
/// A part that has a direction keeps its input on the left and its output on the right, whichever way it faces.
/// A gate with more than three inputs never turns.
/// A chip is a box as tall as its pins need, and never turns; `chips` must hold its definition.
PartShape shapeOf(const Part& part, const ChipTable& chips = {});

/// Adds the centres of as many plain parts as would cover this one: just its own, unless it is a chip or wide.
void addFootprint(std::vector<Point>& centres, const Part& part, const ChipTable& chips);

/// The smallest rectangle that holds both.
constexpr Rect enclosing(Rect a, Rect b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

/// The length of the shortest right-angled way between two points.
constexpr int gridDistance(Point a, Point b) {
    return std::max(a.x - b.x, b.x - a.x) + std::max(a.y - b.y, b.y - a.y);
}

}  // namespace robugs
