#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/base/geometry.h"
#include "core/circuit/parts.h"

namespace robugs {

/// All that a circuit needs to run: its parts with numbers for names, and its gates in the order of evaluation.
struct Graph {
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

    Graph() = default;
    /// Works out the rest from each node's kind and inputs.
    explicit Graph(std::vector<Node> wired);

    std::vector<Node> nodes;
    std::vector<int> gates;       ///< each after what feeds it; within a loop, in the order of `nodes`
    std::vector<Stage> stages;    ///< covers `gates`
    std::vector<int> remembered;  ///< the node of each memory bit, rising
};

}  // namespace robugs
