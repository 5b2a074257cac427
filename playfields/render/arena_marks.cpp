#include "playfields/render/arena_marks.h"

#include <QPainter>
#include <QPainterPath>

#include "core/arena/formulas.h"
#include "playfields/render/viewport.h"

namespace robugs {
namespace {

constexpr double kLeastZoomForPoints = 9;

/// It flies east from the top of a pole at 0 0, and is 1 long.
QPolygonF flagCloth(std::optional<RobugType> holder) {
    if (holder == RobugType::Green) return QList<QPointF>{{0, 0}, {0.68, 0}, {1, 0.36}, {0.68, 0.72}, {0, 0.72}};
    if (holder == RobugType::Red) return QList<QPointF>{{0, -0.06}, {1.1, 0.36}, {0, 0.78}};
    if (holder == RobugType::Blue) return QList<QPointF>{{0, 0}, {1, 0}, {0.66, 0.36}, {1, 0.72}, {0, 0.72}};
    if (holder == RobugType::Yellow) return QList<QPointF>{{0, 0}, {1.05, 0}, {0.6, 0.72}, {0, 0.72}};
    return QList<QPointF>{{0, 0}, {0.92, 0}, {0.92, 0.72}, {0, 0.72}};
}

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
    painter.drawPolygon(QTransform(size, 0, 0, size, top.x(), top.y()).map(flagCloth(location.holder)));
    painter.setPen(QPen(ink, std::max(1.2, size / 11), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(foot, top);
    if (zoom >= kLeastZoomForPoints)
        paintPointsBadge(painter, {cell.right() - zoom * 0.22, cell.bottom() - zoom * 0.12}, location.points, zoom, ink,
                         scenery);
    painter.restore();
}

void paintHitPoints(QPainter& painter, const QRectF& square, const Robug& robug, const Playfield& playfield) {
    if (robug.condition.damage == 0) return;
    const int full = orPlain(playfield.chassisOf(robug.design)).hitPoints;
    const double share = std::max(1, full - robug.condition.damage) / static_cast<double>(full);
    const double height = std::max(2.0, std::round(square.height() / 12));
    const double margin = std::round(square.width() / 8);
    const QRectF bar(square.left() + margin, square.bottom() - height, square.width() - 2 * margin, height);
    painter.fillRect(bar.adjusted(-1, -1, 1, 1), QColor(0x20242C));
    painter.fillRect(bar, QColor(0x5E6675));
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(std::max(1.0, bar.width() * share), height)),
                     QColor(share > 0.5    ? 0x6FE07A
                            : share > 0.25 ? 0xFFC53D
                                           : 0xFF5A4F));
}

}  // namespace robugs
