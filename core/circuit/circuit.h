#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.h"
#include "core/circuit/parts.h"

namespace robugs {

/// Also the limit for a circuit with its chips expanded, where each chip and each pin counts as a part.
inline constexpr std::size_t kMaxParts = 100'000;
inline constexpr int kMaxChipDepth = 32;
/// Of the name that a part in a chip has from outside: "outer/inner/part".
inline constexpr std::size_t kMaxPathLength = 500;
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

    /// The name of the part wired to an input, or an empty one.
    std::string_view input(std::size_t index) const {
        return index < inputs.size() ? inputs[index] : std::string_view();
    }
    /// Wires an input, or with an empty name unwires it. Keeps `inputs` free of empty entries at its end.
    void setInput(std::size_t index, std::string source);

    friend bool operator==(const Part&, const Part&) = default;
};

/// Free text on the board.
struct Note {
    Point at;
    std::string text;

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

    /// Compares definitions by content.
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
