#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/simplifier/truth_tables.h"

namespace robugs {

/// A few gates without loops, cut out of a circuit.
struct GateNet {
    static constexpr std::size_t kMostInputs = 32;
    static constexpr std::size_t kMostGates = 64;

    /// For each node.
    std::vector<TruthTable> tables() const;

    std::vector<TruthTable> inputs;  ///< one at least
    std::vector<bool> isOwn;         ///< of each input: nothing else reads it, so it goes if these gates do not
    std::vector<Graph::Node> nodes;  ///< one for each input, and then the gates, each after those that it reads
    std::vector<int> outputs;
};

/// Looks for fewer parts that give the same outputs, and says whether it found any. When no one change of a gate helps,
/// it tries `effort` more, in walks by changes that do not. The same net always gives the same result.
bool shrink(GateNet& net, int effort, const Poll& poll);

}  // namespace robugs
