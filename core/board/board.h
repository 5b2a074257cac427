#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/board/shape.h"

namespace robugs {

struct BoardPart {
    std::string_view name;
    const Part* part = nullptr;
    PartShape shape;
    /// The number of the signal at its first output; any others follow. Unless it is a chip, this is the part's number.
    int signal = 0;
    int pinNumber = 0;              ///< of an input or output pin: its place among its like, from 1
    const Circuit* chip = nullptr;  ///< the definition of a chip
    Pinout pinout;                  ///< of that definition
};

/// The wire to one input. Parts are given by their number in Board::parts.
struct Wire {
    int source = 0;
    int sink = 0;
    int pin = 0;
    /// Its corners, from the output or from a junction on another wire of that output, to the input. Empty if it
    /// is a link, or the board is too crowded to route it: then it is shown as a tag at the input, with the source's
    /// name.
    std::vector<Point> path;
    bool startsAtJunction = false;
    int output = 0;  ///< of the source
    bool isLink = false;

    int tagLength() const { return isLink ? kLinkLength : kTagLength; }
};

/// A circuit as it is drawn: every part placed and every wire routed. It never changes, and depends on nothing but
/// the circuit. Wires run at right angles around parts; those of two outputs meet only where they cross straight over.
class Board {
public:
    /// Lays out the parts that have no place. findFault must find nothing.
    explicit Board(Circuit circuit, const Poll& poll = {});
    Board(const Board&) = delete;
    Board& operator=(const Board&) = delete;

    const Circuit& circuit() const { return circuit_; }
    /// In byte order of their names.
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
    Pin output(const Wire& wire) const { return {std::string(parts_[wire.source].name), PinSide::Output, wire.output}; }
    /// The output that a wire's source names, such as "latch.q". Nothing for an empty name.
    std::optional<Pin> outputNamed(std::string_view source) const;
    /// The reverse.
    std::string sourceName(const Pin& output) const;

    /// There is a signal for each part, and after those one for each output of each chip.
    int signalCount() const { return signalCount_; }
    int signalOf(const Wire& wire) const { return parts_[wire.source].signal + wire.output; }
    /// Nothing for an empty name.
    std::optional<int> signalNamed(std::string_view source) const;

    PinPlace start(const Wire& wire) const { return parts_[wire.source].shape.outputs[wire.output]; }
    PinPlace end(const Wire& wire) const { return parts_[wire.sink].shape.inputs[wire.pin]; }
    /// The grid points that a wire's path or tag spans.
    Rect extent(const Wire& wire) const;

private:
    int outputNumber(int part, std::string_view source) const;

    Circuit circuit_;
    std::vector<BoardPart> parts_;
    std::vector<Wire> wires_;
    Rect bounds_;
    std::map<std::pair<const Circuit*, std::string_view>, int> outputNumbers_;  // by definition and name
    int signalCount_ = 0;
};

}  // namespace robugs
