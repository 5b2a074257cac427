#pragma once

#include <cstdint>

#include "core/circuit/genome.h"

namespace robugs {

/// Timed gates cannot be changed: those of a loop remember and take turns, and those from one loop to another may count
/// as delays. Whatever is no gate comes before the loops.
enum class Timing : std::uint8_t { BeforeLoops, Timed, AfterLoops };
std::vector<Timing> timingOf(const Graph& graph);

/// The nodes in their places, with constants folded and equal gates shared. Each that is still read gives what it gave.
std::vector<Graph::Node> folded(const Graph& graph);

/// A genome of any size, folded and with its dead parts dropped. The others keep their names, and it does just what it
/// did. Pins stay, and with `keepsBody` so do all detectors and effectors.
Genome pruned(const Genome& genome, bool keepsBody);

}  // namespace robugs
