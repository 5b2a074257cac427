#pragma once

#include <QImage>
#include <bit>
#include <cmath>

#include "playfields/render/colours.h"
#include "playfields/render/id_set.h"

namespace robugs {

class Animation;

/// What one frame is to show. Pixels here are the device's.
struct Scene {
    const Playfield& playfield;
    const Scenery& scenery;
    const IdSet& selection;
    const Animation* animation;
    Rect cells;      ///< those that show
    double scale;    ///< pixels to a cell
    QPointF origin;  ///< the pixel of place (0, 0)

    /// The first pixel of a column or row of cells.
    int left(double x) const { return static_cast<int>(std::floor(origin.x() + x * scale + 0.5)); }
    int top(double y) const { return static_cast<int>(std::floor(origin.y() + y * scale + 0.5)); }
    QRect pixelsOf(Rect r) const {
        return {QPoint(left(r.left), top(r.top)), QPoint(left(r.right) - 1, top(r.bottom) - 1)};
    }
};

/// Visits the robugs or missiles inside a region. They come in no order, so a branch on each would often be
/// mispredicted; instead a batch is sifted without any.
template <class Thing, class Visit>
void forEachInside(const std::vector<Thing>& things, Rect region, const Visit& visit) {
    constexpr std::size_t kBatch = 32;
    constexpr std::size_t kReadAhead = 96;
    const auto width = static_cast<unsigned>(region.width());
    const auto height = static_cast<unsigned>(region.height());
    for (std::size_t first = 0; first < things.size(); first += kBatch) {
        const std::size_t end = std::min(first + kBatch, things.size());
        unsigned inside = 0;
        for (std::size_t i = end; i-- > first;) {
            __builtin_prefetch(&things[std::min(i + kReadAhead, things.size() - 1)], 0, 0);  // read once, so not kept
            inside = inside * 2 + (static_cast<unsigned>(static_cast<unsigned>(things[i].at.x - region.left) < width) &
                                   static_cast<unsigned>(static_cast<unsigned>(things[i].at.y - region.top) < height));
        }
        for (; inside != 0; inside &= inside - 1) visit(things[first + std::countr_zero(inside)]);
    }
}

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
