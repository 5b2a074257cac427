#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/board/shape.h"

namespace robugs {

struct BoardPart {
    std::string_view name;
    const Part* part = nullptr;
    PartShape shape;
};

/// The wire to one input. Parts are given by their number in Board::parts.
struct Wire {
    int source = 0;
    int sink = 0;
    int pin = 0;
    /// Its corners, from the output or from a junction on another wire of that output, to the input. Empty if the
    /// board is too crowded to route it: then it is shown as a tag at the input, with the source's name.
    std::vector<Point> path;
    bool startsAtJunction = false;
};

/// How far a wire's tag reaches out from its input.
inline constexpr int kTagLength = 3;

/// A circuit as it is drawn: every part placed and every wire routed. It never changes, and depends on nothing but
/// the circuit. Wires run at right angles around parts; those of two outputs meet only where they cross straight over.
class Board {
public:
    /// Lays out the parts that have no place. findFault must find nothing.
    explicit Board(Circuit circuit);
    Board(const Board&) = delete;
    Board& operator=(const Board&) = delete;

    const Circuit& circuit() const { return circuit_; }
    /// In byte order of their names, like a netlist's nodes.
    const std::vector<BoardPart>& parts() const { return parts_; }
    const std::vector<Wire>& wires() const { return wires_; }
    /// Whether it has neither parts nor notes.
    bool isEmpty() const { return parts_.empty() && circuit_.notes.empty(); }
    /// The grid points of all parts, captions, wires and notes. Empty if the board is.
    Rect bounds() const { return bounds_; }

    std::optional<int> find(std::string_view name) const;
    /// These two throw std::out_of_range if there is no such part or pin.
    const PartShape& shape(std::string_view name) const;
    PinPlace place(const Pin& pin) const { return shape(pin.part).pins(pin.side).at(pin.index); }

    Pin input(const Wire& wire) const { return {std::string(parts_[wire.sink].name), PinSide::Input, wire.pin}; }
    Pin output(const Wire& wire) const { return {std::string(parts_[wire.source].name), PinSide::Output, 0}; }
    PinPlace start(const Wire& wire) const { return parts_[wire.source].shape.outputs.front(); }
    PinPlace end(const Wire& wire) const { return parts_[wire.sink].shape.inputs[wire.pin]; }
    /// The grid points that a wire's path or tag spans.
    Rect extent(const Wire& wire) const;

private:
    Circuit circuit_;
    std::vector<BoardPart> parts_;
    std::vector<Wire> wires_;
    Rect bounds_;
};

}  // namespace robugs
