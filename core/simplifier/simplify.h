#pragma once

#include <string>

#include "core/base/progress.h"
#include "core/circuit/circuit.h"

namespace robugs {

/// Makes a circuit as small as it can, so that the robug still acts as it did: see leanestGenome. Parts that stay keep
/// their names, labels and places, and a chip stays one unless something in it changes. findFault must find nothing.
/// Returns a few sentences on what has changed, with all that the rules of a playfield may mind.
std::string simplify(Circuit& circuit, const Poll& poll = {});

}  // namespace robugs
