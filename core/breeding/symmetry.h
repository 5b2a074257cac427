#pragma once

#include <optional>
#include <vector>

#include "core/simplifier/machine.h"

namespace robugs::breeding {

/// The rules are the same in every heading, so what is wise going north is mostly wise going east. A robug that turns
/// has that for nothing. One that cannot must have each habit four times over, and no single change would pay.
class Symmetry {
public:
    /// Of a machine whose states are in fours, each a quarter turn on from the last. Nothing unless its senses and
    /// effectors face all ways alike, and it cannot turn.
    static std::optional<Symmetry> inFours(const Machine& machine);
    /// The one that a machine has, if any.
    static std::optional<Symmetry> of(const Machine& machine);

    /// Makes the other three quarters do as one step of the table does.
    void spread(Machine& machine, std::size_t step) const;
    /// Spreads all that `changed` has and `original` has not, further states too. False if there is no room.
    bool spreadChanges(const Machine& original, Machine& changed) const;

private:
    Machine::Step turned(Machine::Step step) const;
    bool mapStates(const Machine& machine, std::size_t heirOfFirst);

    // What each becomes after a quarter turn.
    std::vector<std::size_t> states_;
    std::vector<std::size_t> senses_;
    std::vector<std::size_t> effectors_;
};

}  // namespace robugs::breeding
