#pragma once

#include "core/base/progress.h"
#include "core/circuit/genome.h"

// Genomes of no more parts that do what the given one does: from blank memory, whatever it senses, and with the same
// tosses of its random parts. Pins stay.

namespace robugs {

inline Netlist netlistOf(const Genome& genome) {
    return {Graph(genome.nodes), genome.names.all()};
}

/// In milliseconds: pruned, or built afresh from its state table if that is smaller. Each effector acts as it did.
/// Detectors and effectors all stay with `keepsBody`; without it, those that do nothing go.
Genome leanGenome(const Genome& genome, bool keepsBody);

/// The same with a search for fewer gates, which may take seconds. The robug acts as it did, though effectors that
/// cancel or repeat others are gone. A part has a made-up name unless it gives what the part of its name gave.
Genome leanestGenome(const Genome& genome, const Poll& poll);

}  // namespace robugs
