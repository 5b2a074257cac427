#pragma once

#include <string>

#include "core/base/progress.h"
#include "playfields/render/colours.h"

namespace robugs {

struct RecordingPlan {
    int frames = 150;
    int ticksPerFrame = 1;
    int longestSide = 720;  ///< in pixels, at most
    Scenery scenery = Scenery::light();
    ColourScheme colours;
    bool showsTrails = false;
};

/// Runs a copy of a playfield and returns an animated GIF of it. Any thread may call it. Throws Cancelled.
std::string recordedRun(const Playfield& start, const RecordingPlan& plan = {}, const Progress& progress = {});

}  // namespace robugs
