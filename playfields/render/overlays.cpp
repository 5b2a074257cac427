#include "playfields/render/overlays.h"

#include <QPainter>
#include <algorithm>
#include <set>

#include "core/world/senses.h"
#include "playfields/render/animation.h"
#include "playfields/view/in_sight.h"
#include "ui/painting.h"

namespace robugs {
namespace {

constexpr double kLeastZoomForSenses = 4;
constexpr std::array kShownDetectors{PartKind::Bumper, PartKind::FoodRadar, PartKind::EnemyRadar, PartKind::FriendRadar,
                                     PartKind::MissileSensor};

/// Draws what one detector reads.
struct SensePainter {
    QPainter& painter;
    const Viewport& viewport;
    Point from;
    Point step;
    Reading reading;

    /// A pixel by how many cells it lies along the detector's way and across it, from the middle of a cell.
    QPointF pixel(Point cell, double along, double across) const {
        return viewport.pixelAt(
            {cell.x + 0.5 + step.x * along - step.y * across, cell.y + 0.5 + step.y * along + step.x * across});
    }

    void setPen(QColor colour, Qt::PenStyle whenFalse) const {
        const double thin = std::clamp(viewport.zoom() / 16, 1.2, 2.5);
        painter.setPen(
            QPen(colour, reading.value ? 2 * thin : thin, reading.value ? Qt::SolidLine : whenFalse, Qt::FlatCap));
    }

    void bumper(QColor touching, QColor clear) const {
        setPen(reading.value ? touching : clear, Qt::SolidLine);
        painter.drawLine(pixel(from, 0.58, -0.36), pixel(from, 0.58, 0.36));
    }

    /// Several kinds of radar may look the same way, so each keeps to its own line.
    void beam(QColor colour, double side) const {
        if (reading.cells.empty()) return;
        setPen(colour, Qt::DotLine);
        // Cell by cell, since a beam may wrap, and dashing a long line is slow even where it is clipped.
        const Rect visible = viewport.visibleCells();
        const std::size_t passed = reading.cells.size() - (reading.value ? 1 : 0);
        for (const Point cell : std::span(reading.cells).first(passed))
            if (visible.contains(cell)) painter.drawLine(pixel(cell, -0.5, side), pixel(cell, 0.5, side));
        const double radius = viewport.zoom() * 0.55;
        if (reading.value) painter.drawEllipse(pixel(reading.cells.back(), 0, 0), radius, radius);
    }
};

}  // namespace

void paintHighlightedCells(QPainter& painter, std::span<const Point> cells, const Viewport& viewport,
                           const Scenery& scenery) {
    const double zoom = viewport.zoom();
    QColor colour(scenery.isDark ? 0xD98CFF : 0x9B30D9);
    painter.save();
    painter.setPen(QPen(colour, std::clamp(zoom / 12, 1.0, 2.5)));
    painter.setBrush(faded(colour, 60));
    const double inset = zoom / 14;
    const Rect visible = viewport.visibleCells();
    for (const Point cell : cells)
        if (visible.contains(cell))
            painter.drawRoundedRect(viewport.pixelsOf(cell).adjusted(inset, inset, -inset, -inset), zoom / 6, zoom / 6);
    painter.restore();
}

void paintSymmetry(QPainter& painter, Symmetry symmetry, const Viewport& viewport, const Scenery& scenery) {
    symmetry = symmetryOn(viewport.world(), symmetry);
    if (symmetry == Symmetry::None) return;
    const QRectF map = viewport.pixelsOf(viewport.world());
    const QPointF centre = map.center();
    painter.save();
    painter.setOpacity(0.7);
    painter.setPen(QPen(QColor(scenery.tracking), 1.5));
    painter.setBrush(Qt::NoBrush);
    const bool mirrorsBothWays = symmetry >= Symmetry::FourFold;
    if (mirrorsBothWays || symmetry == Symmetry::LeftRight)
        painter.drawLine(QLineF(centre.x(), map.top(), centre.x(), map.bottom()));
    if (mirrorsBothWays || symmetry == Symmetry::TopBottom)
        painter.drawLine(QLineF(map.left(), centre.y(), map.right(), centre.y()));
    if (symmetry == Symmetry::EightFold) {
        painter.drawLine(map.topLeft(), map.bottomRight());
        painter.drawLine(map.topRight(), map.bottomLeft());
    }
    if (symmetry == Symmetry::HalfTurn)
        for (const double radius : {1.5, 9.0}) painter.drawEllipse(centre, radius, radius);
    painter.restore();
}

void paintSenses(QPainter& painter, const FieldIndex& index, RobugId id, const Viewport& viewport,
                 const Scenery& scenery, const Animation& animation) {
    const Robug* robug = viewport.zoom() >= kLeastZoomForSenses ? index.findRobug(id) : nullptr;
    if (robug == nullptr) return;
    const Playfield playfield = inSightOf(*robug, index);
    std::set<std::pair<PartKind, Facing>> detectors;
    for (const Netlist::Node& node : playfield.designOf(*robug).netlist().nodes)
        if (std::ranges::count(kShownDetectors, node.kind) > 0) detectors.emplace(node.kind, node.facing);

    const Senses senses(playfield, *robug);
    painter.save();
    painter.setBrush(Qt::NoBrush);
    painter.translate(viewport.pixelAt(animation.placeOf(*robug)) - viewport.pixelsOf(robug->at).center());
    for (const auto& [kind, facing] : detectors) {
        const SensePainter sense{painter, viewport, robug->at, unitStep(pointing(robug->heading, facing)),
                                 senses.read(kind, facing)};
        if (kind == PartKind::Bumper)
            sense.bumper(scenery.isDark ? 0xFFC247 : 0xE07400, scenery.isDark ? 0xB4BBC9 : 0x5A6272);
        else if (kind == PartKind::FoodRadar)
            sense.beam(scenery.isDark ? 0x5FD98A : 0x1C8F48, -0.12);
        else if (kind == PartKind::FriendRadar)
            sense.beam(scenery.isDark ? 0x7DB8FF : 0x1F66D0, -0.32);
        else if (kind == PartKind::MissileSensor)
            sense.beam(scenery.isDark ? 0xFFC247 : 0xE07400, 0.32);
        else
            sense.beam(scenery.isDark ? 0xFF7A7A : 0xD42F3A, 0.12);
    }
    painter.restore();
}

}  // namespace robugs
