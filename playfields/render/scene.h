#pragma once

#include <QImage>
#include <bit>
#include <cmath>

#include "core/history/field_index.h"
#include "playfields/render/colours.h"
#include "playfields/render/id_set.h"

namespace robugs {

class Animation;
class Trails;

/// What one frame is to show. Pixels here are the device's.
struct Scene {
    const Playfield& playfield;
    const FieldIndex& index;
    const Scenery& scenery;
    const ColourScheme& colours;
    const IdSet& selection;
    const Animation* animation;
    const Trails* trails;  ///< null while they are off
    Rect cells;            ///< those that show
    double scale;          ///< pixels to a cell
    QPointF origin;        ///< the pixel of place (0, 0)

    /// The first pixel of a column or row of cells.
    int left(double x) const { return static_cast<int>(std::floor(origin.x() + x * scale + 0.5)); }
    int top(double y) const { return static_cast<int>(std::floor(origin.y() + y * scale + 0.5)); }
    QRect pixelsOf(Rect r) const {
        return {QPoint(left(r.left), top(r.top)), QPoint(left(r.right) - 1, top(r.bottom) - 1)};
    }
};

/// Visits the set bits of a row of a Map from `left` up to `right`.
template <class Visit>
void forEachBit(std::span<const std::uint64_t> row, int left, int right, const Visit& visit) {
    for (int first = left / 64 * 64; first < right; first += 64) {
        for (std::uint64_t bits = row[first / 64]; bits != 0; bits &= bits - 1) {
            const int x = first + std::countr_zero(bits);
            if (x >= left && x < right) visit(x);
        }
    }
}

}  // namespace robugs
