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
        : width(V::all(grid.width)),
          height(V::all(grid.height)),
          rowCells(V::all(grid.rowCells)),
          stripGap(V::all(grid.stripGap)),
          rowBits(V::all(grid.rowBits)),
          columnBits(V::all(grid.columnBits)),
          firstColumn(V::all(grid.firstColumn)) {}

    static Ints xOf(Ints place) { return place & 0xFFFF; }
    static Ints yOf(Ints place) { return place >> 16; }

    Ints inRow(Ints x) const { return x + (x >> kStripShift) * stripGap; }
    Ints cellAt(Ints x, Ints y) const { return y * rowCells + inRow(x); }
    Ints bitInRow(Ints x, Ints y) const { return y * rowBits + x; }
    Ints bitInColumn(Ints x, Ints y) const { return x * columnBits + y + firstColumn; }

    Ints width;
    Ints height;
    Ints rowCells;
    Ints stripGap;
    Ints rowBits;
    Ints columnBits;
    Ints firstColumn;
};

}  // namespace robugs::engine
