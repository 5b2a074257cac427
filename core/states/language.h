#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/expression.h"

// The texts of a state machine: conditions and deeds. docs/states.md has the language.

namespace robugs {

/// The words coin1, coin2 and so on each stand for one throw in a tick.
inline constexpr int kNamedCoins = 32;

/// A state, or one of its arrows.
struct DiagramPlace {
    int state = 0;
    int arrow = -1;

    bool isArrow() const { return arrow >= 0; }
    friend auto operator<=>(const DiagramPlace&, const DiagramPlace&) = default;
};

class DiagramError : public Error {
public:
    DiagramError(DiagramPlace where, const std::string& cause) : Error(cause), place(where) {}

    DiagramPlace place;
};

struct Deed {
    std::string pin;  ///< an output; if it is empty, the effector counts
    PartKind kind = PartKind::Output;
    Facing facing = Facing::Front;
    Expression when;
};

/// Just the pins of a circuit, without wires or places.
Circuit pinsOf(const Circuit& circuit);

/// "gun.front", "rotate_left" and all the others.
std::vector<std::string> effectorWords();

/// Reads the texts of one machine. Both throw Error.
class StateLanguage {
public:
    explicit StateLanguage(const Circuit& machine);

    /// A blank one is always true. Its sources are input pins and named coins.
    Expression condition(std::string_view text) const;
    Deed deed(std::string_view text) const;

private:
    Circuit scope_;
};

}  // namespace robugs
