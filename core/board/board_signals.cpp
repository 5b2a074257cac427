#include "core/board/board_signals.h"

namespace robugs {

std::vector<int> nodesOfSignals(const Board& board, const Netlist& netlist, const std::string& prefix) {
    std::vector<int> nodes(board.signalCount(), Netlist::kNone);
    for (const BoardPart& part : board.parts()) {
        for (int output = 0; output < (part.chip == nullptr ? 1 : std::ssize(part.pinout.outputs)); ++output) {
            std::string path = prefix + std::string(part.name);
            if (part.chip != nullptr) path += '.' + part.pinout.outputs[output];
            nodes[part.signal + output] = netlist.find(path).value_or(Netlist::kNone);
        }
    }
    return nodes;
}

std::vector<bool> valuesOfNodes(const std::vector<int>& nodes, const std::vector<bool>& values) {
    std::vector<bool> picked;
    picked.reserve(nodes.size());
    for (const int node : nodes) picked.push_back(node != Netlist::kNone && node < std::ssize(values) && values[node]);
    return picked;
}

}  // namespace robugs
