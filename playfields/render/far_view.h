#pragma once

#include <optional>
#include <vector>

#include "playfields/render/scene.h"

class QPainter;

namespace robugs {

/// Draws cells that are too small for sprites as plain colour. Where several share a pixel it shows their mixture.
class FarView {
public:
    /// The painter's units must be the scene's pixels.
    void draw(QPainter& painter, const Scene& scene);
    /// Call it when the selection changes. Otherwise the picture is kept for as long as it shows the same.
    void forget() { drawn_.reset(); }

private:
    struct Subject {
        std::uint64_t snapshot;
        Rect cells;
        int shift;
        Scenery scenery;
        RobugColouring colouring;
        bool hasTrails;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    void drawMap(const Scene& scene);
    void drawGround(const Scene& scene);
    void drawMarks(const Scene& scene);
    void drawTrails(const Scene& scene);
    void drawThings(const Scene& scene, const RobugColouring& colouring);

    QRgb& pixelOf(Point cell);

    // The picture is first made with one pixel to a square block of cells, then stretched to the frame.
    int shift_ = 0;  ///< a block's side is two to this power
    Rect blocks_;
    std::vector<QRgb> pixels_;
    std::optional<Subject> drawn_;
};

}  // namespace robugs
