#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs {

/// A circuit with numbers for names, and its gates in the order of evaluation.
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

    std::optional<int> find(std::string_view name) const;

    std::vector<std::string> names;  ///< in byte order
    std::vector<Node> nodes;         ///< in the order of `names`
    std::vector<int> gates;          ///< each after what feeds it; within a loop, in the order of `names`
    std::vector<Stage> stages;       ///< covers `gates`
    std::vector<int> remembered;     ///< the node of each memory bit, in the order of `names`
};

}  // namespace robugs
