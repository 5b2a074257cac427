#include "playfields/render/overlays.h"

#include <QPainter>
#include <algorithm>

namespace robugs {

void paintHighlightedCells(QPainter& painter, std::span<const Point> cells, const Viewport& viewport,
                           const Scenery& scenery) {
    const double zoom = viewport.zoom();
    QColor colour(scenery.isDark ? 0xD98CFF : 0x9B30D9);
    painter.save();
    painter.setPen(QPen(colour, std::clamp(zoom / 12, 1.0, 2.5)));
    colour.setAlpha(60);
    painter.setBrush(colour);
    const double inset = zoom / 14;
    const Rect visible = viewport.visibleCells();
    for (const Point cell : cells)
        if (visible.contains(cell))
            painter.drawRoundedRect(viewport.pixelsOf(cell).adjusted(inset, inset, -inset, -inset), zoom / 6, zoom / 6);
    painter.restore();
}

}  // namespace robugs
