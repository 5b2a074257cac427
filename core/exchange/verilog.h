#pragma once

#include <string>

#include "core/circuit/circuit.h"

namespace robugs {

/// One synthesisable Verilog-2001 module with the ports of a ClockedLogic. A rising edge of the clock ends a tick; a
/// circuit with memory and no clock pin gets `clk` as its last port. Throws Error if findFault finds one.
std::string verilogText(const Circuit& circuit);

}  // namespace robugs
