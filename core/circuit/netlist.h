#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs {

/// The order of a netlist's names: byte order of their orderKey (paths.h), so a part keeps its turn when it moves into
/// or out of a chip. Of two with the same key, the one in fewer chips comes first, and then byte order decides.
bool comesBefore(std::string_view path, std::string_view other);

/// A circuit with numbers for names, and its gates in the order of evaluation. It is flat: chips are expanded, their
/// pins dissolve, and their parts are named "part/inner". The outermost circuit's own pins remain as nodes.
struct Netlist {
    static constexpr int kNone = -1;
    static constexpr int kMaxRounds = 32;

    struct Node {
        PartKind kind = PartKind::On;
        Facing facing = Facing::Front;  ///< front on a part that has no direction
        std::array<int, 2> inputs{kNone, kNone};
        int memoryBit = kNone;  ///< of a toggle, a delay or a gate in a loop
        int randomBit = kNone;  ///< the k of a random part
    };

    /// A stretch of `gates`: one loop, or gates that are in none.
    struct Stage {
        int begin = 0;
        int end = 0;
        bool isLoop = false;

        int rounds() const { return isLoop ? std::min(end - begin, kMaxRounds) : 1; }
    };

    /// Throws Error if findFault finds one.
    explicit Netlist(const Circuit& circuit);

    /// The node of a name, or the node that drives a chip's pin: "part.out", "part/inner.out", "part/pin".
    /// Nothing if there is no such name, or if nothing drives the pin.
    std::optional<int> find(std::string_view name) const;

    std::vector<std::string> names;  ///< in the order of comesBefore
    std::vector<Node> nodes;         ///< in the order of `names`
    std::vector<int> gates;          ///< each after what feeds it; within a loop, in the order of `names`
    std::vector<Stage> stages;       ///< covers `gates`
    std::vector<int> remembered;     ///< the node of each memory bit, in the order of `names`
    std::vector<int> inputPins;      ///< the Input nodes, in pin order
    std::vector<int> outputPins;     ///< the Output nodes, likewise
    /// The path of each dissolved pin that something drives, with that node; in byte order.
    std::vector<std::pair<std::string, int>> chipPins;
};

}  // namespace robugs
