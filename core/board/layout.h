#pragma once

#include "core/base/progress.h"
#include "core/circuit/circuit.h"

namespace robugs {

/// Gives a place to each part that has none, so that signals flow from left to right with few crossings. Parts that
/// have a place keep it, and the others go below them. Drawn states get places too.
/// The same circuit always gets the same places.
void layOut(Circuit& circuit, const Poll& poll = {});

/// Lays out every part afresh, and turns back those that have no direction. The parts of a frame stay together,
/// and notes go underneath. Behaviour does not change.
void tidy(Circuit& circuit, const Poll& poll = {});

/// Whether a small board without notes is as `tidy` would leave it, so that its places are nobody's own choice.
bool isTidy(const Circuit& circuit);

}  // namespace robugs
