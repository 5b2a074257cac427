#pragma once

#include "core/world/symmetry.h"
#include "playfields/tools/field_tool.h"

namespace robugs {

/// A tool that can do its work in several places at once.
class SymmetricTool : public FieldTool {
public:
    using FieldTool::FieldTool;

    void setSymmetry(Symmetry symmetry) { symmetry_ = symmetry; }

protected:
    Symmetry symmetry() const { return symmetry_; }
    Rect mapBounds() const { return context().document.playfield().map.bounds(); }
    /// The cell first.
    std::vector<Point> imagesOf(Point cell) const { return symmetricCells(cell, symmetry_, mapBounds()); }

private:
    Symmetry symmetry_ = Symmetry::None;
};

}  // namespace robugs
