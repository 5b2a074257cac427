#include "playfields/field_overlays.h"

#include <QPainter>
#include <utility>

#include "playfields/playfield_document.h"

namespace robugs {

void FieldOverlays::echo(Sketch sketch) {
    if (!document_.hasPendingEdits()) return;
    echoes_.push_back(std::move(sketch));
    Q_EMIT changed();
    document_.whenSettled(this, [this] {
        echoes_.pop_front();
        Q_EMIT changed();
    });
}

void FieldOverlays::paintEchoes(QPainter& painter, const Viewport& viewport) const {
    for (const Sketch& sketch : echoes_) {
        painter.save();
        sketch(painter, viewport);
        painter.restore();
    }
}

void FieldOverlays::setHighlightedCells(std::vector<Point> cells) {
    if (std::exchange(highlightedCells_, std::move(cells)) != highlightedCells_) Q_EMIT changed();
}

}  // namespace robugs
