#pragma once

#include <span>

#include "core/base/scratch_array.h"
#include "core/circuit/graph.h"

namespace robugs {

/// Follows wires forwards. Input i of node n has the number 2 n + i, and those with one source form a chain.
class Readers {
public:
    explicit Readers(std::span<const Graph::Node> nodes)
        : first_(nodes.size() + 1, Graph::kNone), next_(2 * nodes.size()) {
        for (int input = 0; const Graph::Node& node : nodes) {
            for (const int source : node.inputs) {
                next_[input] = first_[source + 1];
                first_[source + 1] = input++;
            }
        }
    }

    /// Once for each wire.
    template <class Use>
    void forEach(int source, const Use& use) const {
        for (int input = first_[source + 1]; input != Graph::kNone; input = next_[input]) use(input >> 1);
    }

private:
    ScratchArray<int> first_;  ///< begins with that of Graph::kNone
    ScratchArray<int> next_;
};

}  // namespace robugs
