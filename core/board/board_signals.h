#pragma once

#include <string>
#include <vector>

#include "core/board/board.h"
#include "core/circuit/netlist.h"

namespace robugs {

/// The node that drives each of a board's signals, matched by name, or Netlist::kNone. `prefix` is empty for the
/// outermost board, and such as "outer/inner/" for that of a chip.
std::vector<int> nodesOfSignals(const Board& board, const Netlist& netlist, const std::string& prefix = {});

/// The value of each of those nodes; false where there is none.
std::vector<bool> valuesOfNodes(const std::vector<int>& nodes, const std::vector<bool>& values);

}  // namespace robugs
