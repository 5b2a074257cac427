#pragma once

#include <string>

#include "core/circuit/circuit.h"

namespace robugs {

/// The circuit as a Verilog-2005 module, `robug`, in which a rising edge of `clock` ends a tick. Its detectors and
/// random parts are the bits of `senses`, and its effectors those of `actions`, each in byte order of their names.
/// Throws Error if findFault finds one.
std::string verilogText(const Circuit& circuit);

}  // namespace robugs
