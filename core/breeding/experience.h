#pragma once

#include <span>
#include <vector>

#include "core/breeding/witness.h"

namespace robugs::breeding {

/// A state that a machine was in, and what there was to sense.
struct Moment {
    std::uint16_t state = 0;
    Glimpse glimpse = 0;
};

/// What a machine met in its trials. A change to any other step of its table would not show.
struct Experience {
    Experience() = default;
    /// `design` is the circuit of the machine.
    Experience(const Machine& machine, const Design& design, const Kit& kit, std::span<const Diary> diaries);

    /// For each step that it took, in the order in which it first did, a few unlike moments.
    std::vector<std::vector<Moment>> steps;
    /// Those in which it stopped getting anywhere.
    std::vector<Moment> stalls;
    std::vector<bool> isTaken;  ///< by place in the table
};

/// A sense's bit in a Glimpse. Nothing for a coin, or a detector that the kit lacks.
std::optional<std::size_t> glimpseBitOf(const Organ& sense, const Kit& kit);

}  // namespace robugs::breeding
