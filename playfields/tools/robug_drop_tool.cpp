#include "playfields/tools/robug_drop_tool.h"

#include <QPainter>

#include "playfields/render/art.h"

namespace robugs {

void RobugDropTool::press(const FieldPointer& pointer) {
    if (pointer.button == Qt::RightButton) {
        context().hand.rotate();
    } else if (!context().hand.drop(context().document, pointer.cell, &context().selection, symmetry())) {
        Q_EMIT declined(tr("There is no room there. A robug needs a cell of the playfield without a wall or a robug."));
    }
}

void RobugDropTool::paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const {
    const CarriedRobug* carried = context().hand.carried();
    if (carried == nullptr) return;
    const Map& map = context().document.playfield().map;
    const bool isOpen = map.contains(pointer.cell) && map.at(pointer.cell) != Cell::Wall;
    if (isOpen) {
        painter.setPen(QPen(QColor(Scenery::themed().selection), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(viewport.pixelsOf(pointer.cell));
    }
    constexpr double kLeastSide = 28;
    const double side = std::max(viewport.zoom() * 1.15, kLeastSide);
    const Robug& robug = carried->robug;
    const RobugLook look = lookOf(robug.type, *carried->design, robug.isProtected, carried->chassisOrNull());
    painter.setOpacity(0.5);
    if (isOpen && !context().hand.onlyMovesOn(context().document)) {
        for (const Reflection& reflect : reflectionsOf(symmetry(), map.bounds()))
            if (reflect(pointer.cell) != pointer.cell)
                paintRobug(painter, viewport.pixelsOf(reflect(pointer.cell)), look, reflect(robug.heading));
    }
    if (isOpen) painter.setOpacity(1);
    paintRobug(painter, QRectF(viewport.pixelAt(pointer.place) - QPointF(side, side) / 2, QSizeF(side, side)), look,
               robug.heading);
}

QString RobugDropTool::usage() const {
    return context().hand.replicates() ? tr("Each click drops a clone. The right button turns it; Escape ends.")
                                       : tr("Click to drop the robug, or use the arrows and Enter. The right button or "
                                            "E turns it; Escape puts it back.");
}

}  // namespace robugs
