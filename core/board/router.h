#pragma once

#include <vector>

#include "core/board/board.h"

namespace robugs {

/// Gives wires their paths. Its work is bounded: on a crowded board the longest wires get none.
void routeWires(const std::vector<BoardPart>& parts, std::vector<Wire>& wires, const Poll& poll);

}  // namespace robugs
