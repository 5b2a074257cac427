#include "playfields/render/arena_marks.h"

#include <QPainter>
#include <QPainterPath>

#include "playfields/render/art.h"
#include "playfields/render/viewport.h"

namespace robugs {
namespace {

constexpr double kLeastZoomForPoints = 9;

void paintPointsBadge(QPainter& painter, QPointF left, int points, double zoom, QColor ink, const Scenery& scenery) {
    QFont font = painter.font();
    font.setPixelSize(qRound(std::max(9.0, zoom * 0.3)));
    font.setBold(true);
    painter.setFont(font);
    const QString text = QString::number(points);
    const double height = font.pixelSize() * 1.3;
    const double width = std::max(height, painter.fontMetrics().horizontalAdvance(text) + height / 2);
    const QRectF badge(left.x(), left.y() - height / 2, width, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawRoundedRect(badge, height / 2, height / 2);
    painter.setPen(QColor(scenery.outside));
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, text);
}

}  // namespace

void paintLocation(QPainter& painter, const VictoryLocation& location, const Viewport& viewport,
                   const Scenery& scenery) {
    const QRectF cell = viewport.pixelsOf(location.at);
    const double zoom = viewport.zoom();
    const double size = std::max(zoom * 0.72, std::min(zoom * 2, 11.0) + 2);
    if (!cell.adjusted(0, -2 * size, 2 * size, 0).intersects(QRectF(QPointF(), viewport.size()))) return;
    const QColor ink(scenery.isDark ? 0xE8ECF4 : 0x2A303C);
    const QColor colour(typeColour(location.holder.value_or(RobugType::Independent)));
    // The pole stands at the cell's side, so that a robug there still shows.
    const QPointF foot(cell.left() + zoom * 0.12, cell.bottom() - zoom * 0.12);
    const QPointF top = foot - QPointF(0, size * 1.75);
    painter.save();
    painter.setPen(QPen(location.holder ? colour : ink, std::max(1.0, zoom / 14)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(cell.center(), zoom * 0.47, zoom * 0.47);
    painter.setPen(QPen(ink, std::max(1.0, size / 18), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    QPolygonF cloth;
    for (const CellSpot spot : flagCloth(location.holder)) cloth << top + QPointF(spot.x, spot.y) * size;
    painter.drawPolygon(cloth);
    painter.setPen(QPen(ink, std::max(1.2, size / 11), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(foot, top);
    if (zoom >= kLeastZoomForPoints)
        paintPointsBadge(painter, {cell.right() - zoom * 0.22, cell.bottom() - zoom * 0.12}, location.points, zoom, ink,
                         scenery);
    painter.restore();
}

void paintHitPoints(QPainter& painter, const QRectF& square, const Robug& robug, const Playfield& playfield) {
    Art().paint(painter, square, hitPointsFigure(square.width(), robug, playfield));
}

}  // namespace robugs
