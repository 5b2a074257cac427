#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/circuit/circuit.h"
#include "core/circuit/graph.h"

namespace robugs {

/// The order of a netlist's names: byte order of their orderKey (paths.h), so a part keeps its turn when it moves into
/// or out of a chip. Of two with the same key, the one in fewer chips comes first, and then byte order decides.
bool comesBefore(std::string_view path, std::string_view other);

/// A circuit's graph, with the name of each node. It is flat: chips are expanded, their pins dissolve, and their
/// parts are named "part/inner". The outermost circuit's own pins remain as nodes.
struct Netlist : Graph {
    /// Throws Error if findFault finds one.
    explicit Netlist(const Circuit& circuit);
    /// Of a circuit that has no chips or pins.
    Netlist(Graph graph, std::vector<std::string> itsNames) : Graph(std::move(graph)), names(std::move(itsNames)) {}

    /// The node of a name, or the node that drives a chip's pin: "part.out", "part/inner.out", "part/pin".
    /// Nothing if there is no such name, or if nothing drives the pin.
    std::optional<int> find(std::string_view name) const;

    std::vector<std::string> names;  ///< of `nodes`, in the order of comesBefore
    std::vector<int> inputPins;      ///< the Input nodes, in pin order
    std::vector<int> outputPins;     ///< the Output nodes, likewise
    /// The path of each dissolved pin that something drives, with that node; in byte order.
    std::vector<std::pair<std::string, int>> chipPins;
};

}  // namespace robugs
