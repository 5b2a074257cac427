#pragma once

#include <vector>

#include "playfields/render/scene.h"

class QPainter;

namespace robugs {

/// Draws cells that are too small for sprites as plain colour. Where several share a pixel it shows their mixture.
class FarView {
public:
    /// The painter's units must be the scene's pixels.
    void draw(QPainter& painter, const Scene& scene);

private:
    void drawMap(const Scene& scene);
    void drawThings(const Scene& scene);

    // The picture is first made with one pixel to a square block of cells, then stretched to the frame.
    int shift_ = 0;  ///< a block's side is two to this power
    Rect blocks_;
    int stride_ = 0;
    std::vector<QRgb> pixels_;
};

}  // namespace robugs
