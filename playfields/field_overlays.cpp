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

void FieldOverlays::setMarkup(Sketch sketch) {
    markup_ = std::move(sketch);
    Q_EMIT changed();
}

void FieldOverlays::paintSketches(QPainter& painter, const Viewport& viewport) const {
    const auto paint = [&](const Sketch& sketch) {
        painter.save();
        sketch(painter, viewport);
        painter.restore();
    };
    if (markup_) paint(markup_);
    std::ranges::for_each(echoes_, paint);
}

void FieldOverlays::setHighlightedCells(std::vector<Point> cells) {
    if (std::exchange(highlightedCells_, std::move(cells)) != highlightedCells_) Q_EMIT changed();
}

}  // namespace robugs
