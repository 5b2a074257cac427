#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/geometry.h"

namespace robugs {

/// Cells of a map, in any order, packed so that a million can be sifted in a fraction of a millisecond.
class PlaceList {
public:
    static constexpr std::size_t kBatch = 64;

    explicit PlaceList(std::size_t count);

    void set(std::size_t i, Point cell) {
        xs_[i] = static_cast<std::int16_t>(cell.x);
        ys_[i] = static_cast<std::int16_t>(cell.y);
    }
    Point operator[](std::size_t i) const { return {xs_[i], ys_[i]}; }

    /// Calls `visit` with the number of each place inside a region, in order. The region may reach off the map.
    template <class Visit>
    void forEachInside(Rect region, const Visit& visit) const {
        forEachBatch(region, [&](std::size_t first, std::uint64_t inside) {
            for (; inside != 0; inside &= inside - 1) visit(first + std::countr_zero(inside));
        });
    }
    /// The same by batches: `visit` gets the number of the first place, and a bit for each one that is inside.
    template <class Visit>
    void forEachBatch(Rect region, const Visit& visit) const {
        region = overlap(region, kLargestMap);
        for (std::size_t first = 0; first < xs_.size(); first += kBatch) visit(first, sift(first, region));
    }

private:
    static const Rect kLargestMap;

    /// Without a branch on each place, which would often be mispredicted.
    std::uint64_t sift(std::size_t first, const Rect& region) const;

    // Filled up to whole batches with places off the map.
    std::vector<std::int16_t> xs_;
    std::vector<std::int16_t> ys_;
};

}  // namespace robugs
