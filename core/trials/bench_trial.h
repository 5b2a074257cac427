#pragma once

#include "core/simplifier/machine.h"
#include "core/world/challenge.h"

namespace robugs {

/// Its place in a row. A pin of the design goes by its title or its name, and a detector or effector by its kind.
std::optional<std::size_t> benchColumnOf(const BenchTable& table, const Design& design, const Organ& organ);

/// The rows of a table with the outputs that a design gives. An output that it lacks is 0. `wires` gets the values
/// of its nodes in each row.
std::vector<std::string> rowsGiven(const BenchTable& table, const Design& design, std::uint64_t seed,
                                   std::vector<std::vector<bool>>* wires = nullptr);

/// Whether a row that was given is the one that is wanted.
bool isRowRight(std::string_view given, std::string_view wanted);

std::uint64_t rowsRight(const BenchTable& table, const Design& design, std::uint64_t seed);

}  // namespace robugs
