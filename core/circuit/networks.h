#pragma once

#include "core/circuit/graph.h"

namespace robugs {

/// For Graph alone. If any of its loops feeds another, or is a ring of flip-flops, fills `networks`, and reorders
/// `gates` and `stages` so that all that feeds a network comes before it.
void findNetworks(Graph& graph);

}  // namespace robugs
