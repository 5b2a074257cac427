#pragma once

#include "core/board/board.h"

namespace robugs {

/// A wire's corners all the way from its output, along the wires that it branches from. Empty if it is not routed.
std::vector<Point> wayFromOutput(const Board& board, const Wire& wire);

}  // namespace robugs
