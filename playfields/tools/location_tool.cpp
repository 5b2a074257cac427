#include "playfields/tools/location_tool.h"

#include <QPainter>

#include "core/world/arena_edits.h"
#include "playfields/render/arena_marks.h"

namespace robugs {

void LocationTool::press(const FieldPointer& pointer) {
    if (!mapBounds().contains(pointer.cell)) return;
    const std::vector<Point> cells = imagesOf(pointer.cell);
    if (pointer.button == Qt::RightButton)
        context().document.apply(tr("Remove Location"), [cells](World& world) { removeLocations(world, cells); });
    else
        context().document.apply(tr("Place Location"),
                                 [cells, points = points_](World& world) { placeLocations(world, cells, points); });
}

void LocationTool::paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const {
    if (!mapBounds().contains(pointer.cell)) return;
    painter.setOpacity(0.55);
    for (const Point cell : imagesOf(pointer.cell))
        paintLocation(painter, {.at = cell, .points = points_}, viewport, Scenery::themed());
}

QString LocationTool::usage() const {
    return tr("Click to place a victory location, or to give one the chosen points. The right button removes it.");
}

}  // namespace robugs
