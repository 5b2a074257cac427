#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.h"
#include "core/circuit/parts.h"
#include "core/circuit/state_diagram.h"

namespace robugs {

/// Also the limit for a circuit with its chips expanded, where each chip and each pin counts as a part.
inline constexpr std::size_t kMaxParts = 100'000;
inline constexpr int kMaxChipDepth = 32;
/// Of the name that a part in a chip has from outside: "outer/inner/part".
inline constexpr std::size_t kMaxPathLength = 500;
inline constexpr int kMaxGateWidth = 8;
inline constexpr int kMaxPinNumber = 1'000'000;
/// Places on the board run from minus this to plus this.
inline constexpr int kMaxBoardCoordinate = 10'000'000;

struct Part {
    PartKind kind = PartKind::On;
    Facing facing = Facing::Front;
    /// The source wired to each input: a part's name, or "part.output" for a chip. An empty or missing entry is no
    /// wire.
    std::vector<std::string> inputs;
    /// The place on the board's grid, if it has been given one.
    std::optional<Point> at;
    std::string label;
    /// Orders a circuit's input parts, and its output parts. Ties go by name.
    int pin = 0;
    /// Of a chip: its definition's key in the outermost circuit's `chips`.
    std::string chip;

    // Ways of drawing. The first two stand for further parts: see plain_gates.h.
    int width = 0;               ///< the inputs of a gate that has more than two, or else 0
    std::uint64_t inverted = 0;  ///< a bit for each input; none on a chip or a pin
    std::uint64_t linked = 0;    ///< likewise: its wire is shown as its source's name

    /// Not for a chip.
    int inputCount() const { return width != 0 ? width : info(kind).inputs; }
    bool isPlain() const { return width == 0 && inverted == 0; }
    bool isInverted(std::size_t index) const { return (inverted & bitOf(index)) != 0; }
    bool isLinked(std::size_t index) const { return (linked & bitOf(index)) != 0; }
    void setInverted(std::size_t index, bool is) { inverted = is ? inverted | bitOf(index) : inverted & ~bitOf(index); }
    /// Does nothing past the 64th input.
    void setLinked(std::size_t index, bool is) { linked = is ? linked | bitOf(index) : linked & ~bitOf(index); }

    /// The name of the part wired to an input, or an empty one.
    std::string_view input(std::size_t index) const {
        return index < inputs.size() ? inputs[index] : std::string_view();
    }
    /// Wires an input, or with an empty name unwires it. Keeps `inputs` free of empty entries at its end.
    void setInput(std::size_t index, std::string source);

    friend bool operator==(const Part&, const Part&) = default;

private:
    static std::uint64_t bitOf(std::size_t index) { return index < 64 ? std::uint64_t{1} << index : 0; }
};

/// Free text on the board, or with a size, a frame round some parts and its title.
struct Note {
    Point at;
    std::string text;
    Point size{};

    bool isFrame() const { return size != Point{}; }
    friend bool operator==(const Note&, const Note&) = default;
};

struct Circuit;
/// Definitions of chips, by key. None is null, and none has `chips` of its own: they refer to one another by key.
using ChipTable = std::map<std::string, std::shared_ptr<const Circuit>, std::less<>>;

/// What a .rb file holds: a plain value, free to be edited. To run it, make a Design of it.
struct Circuit {
    std::string name;
    std::string about;
    std::map<std::string, Part, std::less<>> parts;
    ChipTable chips;
    std::vector<Note> notes;
    /// If there are any, all parts but the pins were made from them. Clear them when you change those parts.
    std::vector<DrawnState> states;

    /// Compares definitions by content. The places of parts that were made from states do not count.
    friend bool operator==(const Circuit& a, const Circuit& b);
};

/// The names of a circuit's input parts and of its output parts, in pin order.
struct Pinout {
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
};
Pinout pinoutOf(const Circuit& circuit);
/// The name under which a pin is shown and exported: its label if it has one.
const std::string& pinTitle(const Circuit& circuit, const std::string& name);

/// The two halves of a wire's source "part.output". The second is empty unless the part is a chip.
std::string_view sourcePart(std::string_view source);
std::string_view sourceOutput(std::string_view source);

/// Something that keeps a circuit from running.
struct CircuitFault {
    std::string part;  ///< empty if no one part is at fault
    std::string cause;
    std::string chip;  ///< the key of the definition that holds `part`; empty for the outermost circuit
};

/// The first bad name, wire or count in a circuit or its chips, if any. Quick, however far the chips would expand.
std::optional<CircuitFault> findFault(const Circuit& circuit);

}  // namespace robugs
