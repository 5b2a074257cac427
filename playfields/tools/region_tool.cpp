#include "playfields/tools/region_tool.h"

#include <QPainter>

#include "core/world/drawing.h"
#include "playfields/render/colours.h"
#include "ui/painting.h"

namespace robugs {

std::optional<Rect> RegionTool::region() const {
    const Rect cells = overlap(region_, context().document.playfield().map.bounds());
    return cells.width() > 0 && cells.height() > 0 ? std::optional(cells) : std::nullopt;
}

void RegionTool::setRegion(Rect region) {
    if (std::exchange(region_, region) != region) Q_EMIT regionChanged();
}

void RegionTool::erase(const QString& label) const {
    if (const std::optional<Rect> cells = region())
        context().document.apply(label, [erased = *cells](World& world) { eraseRegion(world, erased); });
}

void RegionTool::paintRegion(QPainter& painter, const Viewport& viewport) const {
    const std::optional<Rect> cells = region();
    if (!cells) return;
    QColor colour(Scenery::themed().selection);
    painter.setPen(QPen(colour, 2, Qt::DashLine));
    painter.setBrush(faded(colour, 40));
    // Dashes far outside the view would take long to draw.
    painter.drawRect(viewport.pixelsOf(*cells) & QRectF(QPointF(), viewport.size()).adjusted(-4, -4, 4, 4));
}

void RegionTool::press(const FieldPointer& pointer) {
    setRegion({});
    if (pointer.button != Qt::LeftButton) return;
    context().selection.clear();
    corner_ = pointer.cell;
    move(pointer);
}

void RegionTool::move(const FieldPointer& pointer) {
    if (corner_) setRegion(Rect::spanning(*corner_, pointer.cell));
}

void RegionTool::release(const FieldPointer& /*pointer*/) {
    corner_.reset();
}

void RegionTool::cancel() {
    corner_.reset();
    setRegion({});
}

QString RegionTool::usage() const {
    return tr("Drag over cells to cut, copy or delete all that is in them.");
}

}  // namespace robugs
