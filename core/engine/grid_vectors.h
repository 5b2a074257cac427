#pragma once

#include "core/base/vectors.h"
#include "core/engine/grid.h"

namespace robugs::engine {

/// A grid's sizes in every lane of a vector, and GridView's addresses for a vector of cells.
template <class Path>
struct GridVectors {
    using V = processor::Vectors<Path>;
    using Ints = typename V::Ints;

    explicit GridVectors(const GridView& grid)
        : sides(V::all(grid.width | grid.height << 16)),
          inRows(V::all(1 | grid.rowBits << 16)),
          inColumns(V::all(grid.columnBits | 1 << 16)),
          firstColumn(V::all(grid.firstColumn)) {}

    static Ints xOf(Ints place) { return place & 0xFFFF; }
    static Ints yOf(Ints place) { return V::shiftRight(place, 16); }
    Ints bitInRow(Ints place) const {
        Path::multiplyHalves(place, inRows);
        return place;
    }
    Ints bitInColumn(Ints place) const {
        Path::multiplyHalves(place, inColumns);
        return place + firstColumn;
    }

    /// Adds an offset to each coordinate, in its own half of the lane. The result may be off the grid.
    static Ints moved(Ints place, Ints offsets) { return asInts(asShorts(place) + asShorts(offsets)); }
    /// Makes the offsets negative in the lanes of a mask.
    static Ints reversed(Ints offsets, Ints mask) { return asInts(asShorts(offsets ^ mask) - asShorts(mask)); }
    /// Brings back a place that is less than one side off the grid.
    Ints wrapped(Ints place) const {
        const Shorts at = asShorts(place);
        const Shorts side = asShorts(sides);
        return asInts(at + (side & at >> 15) - (side & ~(side > at)));
    }

    Ints sides;  ///< as a place
    Ints inRows;
    Ints inColumns;
    Ints firstColumn;

private:
    using Shorts = typename Path::Shorts;

    static Shorts asShorts(Ints values) { return reinterpret_cast<Shorts>(values); }
    static Ints asInts(Shorts values) { return reinterpret_cast<Ints>(values); }
};

}  // namespace robugs::engine
