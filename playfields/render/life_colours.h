#pragma once

#include "playfields/render/colours.h"

// The colours of marks and soil. They are tints: weights are out of 256.

namespace robugs {

struct Tint {
    Rgb colour = 0;
    unsigned weight = 0;

    Rgb over(Rgb under) const { return blended(under, colour, weight); }
};

/// `marks` is not None.
Rgb markColour(Mark marks, const Scenery& scenery);
/// Fainter as they fade. The cell must have `marks`.
Tint markTint(const Playfield& playfield, Point cell, Mark marks, const Scenery& scenery);

/// How well food grows just now: from 0, not at all, up to kLushest.
inline constexpr unsigned kLushest = 7;
unsigned lushness(const Playfield& playfield, Soil soil);

/// `soil` is not Plain.
Rgb soilColour(Soil soil, const Scenery& scenery);
Tint soilTint(Soil soil, unsigned lushness, const Scenery& scenery);

}  // namespace robugs
