#pragma once

#include "playfields/render/scene.h"
#include "playfields/render/sprites.h"

namespace robugs {

/// Draws cells that are large enough for sprites.
class NearView {
public:
    void draw(QImage& frame, const Scene& scene);

private:
    void drawMap(QImage& frame, const Scene& scene);
    void drawGroundRow(QImage& frame, const Scene& scene, int y);
    void drawRobugs(QImage& frame, const Scene& scene);
    void drawMissiles(QImage& frame, const Scene& scene);

    Sprites sprites_;
};

}  // namespace robugs
