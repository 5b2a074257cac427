#pragma once

#include "core/board/edits.h"

// Edits of how parts take their inputs, on the same terms as edits.h.

namespace robugs {

/// Gives a gate another input, or takes its last unwired one away, or else its last. False if it cannot have that many.
bool changeGateWidth(Circuit& circuit, const std::string& name, bool widens);

/// Draws NOTs as inverted inputs, and chains of gates as wide ones, where those have no label and only one use. It
/// looks only at `among`. The species does not change.
void mergeGates(Circuit& circuit, const PartNames& among);

/// Whether a part has inputs and an output, and no wires yet.
bool canSplice(const Circuit& circuit, const std::string& name);
/// Puts such a part into the wire that leads to an input.
void spliceInto(Circuit& circuit, const std::string& name, const Pin& input);

/// The parts, all that feeds them and all that they feed, through memory too.
PartNames partsTracedFrom(const Circuit& circuit, const PartNames& names);

}  // namespace robugs
