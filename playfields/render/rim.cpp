#include "playfields/render/rim.h"

#include <QPainter>

namespace robugs {

void paintRim(QPainter& painter, const QRectF& playfield, double thickness, Edges edges, const Scenery& scenery) {
    const bool wraps = edges == Edges::Wrap;
    const double width = wraps ? std::max(1.0, thickness / 2) : thickness;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(wraps ? scenery.wallLight : scenery.wall), width, wraps ? Qt::DashLine : Qt::SolidLine,
                        Qt::FlatCap, Qt::RoundJoin));
    painter.drawRect(playfield.adjusted(-width / 2, -width / 2, width / 2, width / 2));
    painter.restore();
}

}  // namespace robugs
