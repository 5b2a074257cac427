#pragma once

#include "core/challenges/attempt.h"
#include "playfields/field_overlays.h"

namespace robugs {

/// Outlines the marks that are wanted, draws the paths up to the tick that `world` shows, and from the attempt's
/// last tick on rings what was missed.
FieldOverlays::Sketch sketchOf(Attempt attempt, Marks pattern, const PlayfieldDocument& world);

}  // namespace robugs
