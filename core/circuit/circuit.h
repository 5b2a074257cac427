#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.h"
#include "core/circuit/parts.h"

namespace robugs {

inline constexpr std::size_t kMaxParts = 100'000;
/// Places on the board run from minus this to plus this.
inline constexpr int kMaxBoardCoordinate = 10'000'000;

struct Part {
    PartKind kind = PartKind::On;
    Facing facing = Facing::Front;
    /// The name of the part wired to each input. An empty or missing entry is no wire.
    std::vector<std::string> inputs;
    /// The place on the board's grid, if it has been given one.
    std::optional<Point> at;
    std::string label;

    /// The name of the part wired to an input, or an empty one.
    std::string_view input(std::size_t pin) const { return pin < inputs.size() ? inputs[pin] : std::string_view(); }
    /// Wires an input, or with an empty name unwires it. Keeps `inputs` free of empty entries at its end.
    void setInput(std::size_t pin, std::string source);

    friend bool operator==(const Part&, const Part&) = default;
};

/// What a .rb file holds: a plain value, free to be edited. To run it, make a Design of it.
struct Circuit {
    std::string name;
    std::string about;
    std::map<std::string, Part, std::less<>> parts;

    friend bool operator==(const Circuit&, const Circuit&) = default;
};

/// Something that keeps a circuit from running.
struct CircuitFault {
    std::string part;  ///< empty if no one part is at fault
    std::string cause;
};

/// The first bad name, wire or count in a circuit, if any.
std::optional<CircuitFault> findFault(const Circuit& circuit);

}  // namespace robugs
