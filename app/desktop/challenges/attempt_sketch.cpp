#include "app/desktop/challenges/attempt_sketch.h"

#include <QPainter>

#include "playfields/playfield_document.h"
#include "playfields/render/art.h"
#include "playfields/render/viewport.h"
#include "ui/painting.h"

namespace robugs {
namespace {

constexpr QRgb kPathOrange = 0xF08A1C;
constexpr QRgb kMissedRed = 0xE5384B;

void paintWantedMarks(QPainter& painter, const Viewport& viewport, const Marks& pattern) {
    Art art;
    pattern.forEachIn(viewport.visibleCells(), [&](Point cell, Mark marks) {
        art.paint(painter, viewport.pixelsOf(cell), wantedMarkFigure(viewport.zoom(), marks));
    });
}

void paintAttemptPath(QPainter& painter, const Viewport& viewport, std::span<const Point> path) {
    painter.setPen(QPen(QColor(kPathOrange), std::max(1.5, viewport.zoom() / 9), Qt::SolidLine, Qt::RoundCap));
    for (std::size_t i = 1; i < path.size(); ++i) {
        const bool hasWrapped = std::abs(path[i].x - path[i - 1].x) > 1 || std::abs(path[i].y - path[i - 1].y) > 1;
        QLineF step(viewport.pixelsOf(path[i - 1]).center(), viewport.pixelsOf(path[i]).center());
        if (path[i] == path.back()) step.setP2(step.center());  // it would cover the robug
        if (path[i - 1] == path.back()) step.setP1(step.center());
        if (!hasWrapped && path[i] != path[i - 1]) painter.drawLine(step);
    }
}

}  // namespace

FieldOverlays::Sketch sketchOf(Attempt attempt, Marks pattern, const PlayfieldDocument& world) {
    return [attempt = std::move(attempt), pattern = std::move(pattern), &world, first = world.playfield().tick](
               QPainter& painter, const Viewport& viewport) {
        if (world.isModified()) return;
        const std::uint64_t ticks = world.playfield().tick - first;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        paintWantedMarks(painter, viewport, pattern);
        for (const std::vector<Point>& path : attempt.paths)
            paintAttemptPath(painter, viewport, std::span(path).first(std::min<std::size_t>(path.size(), ticks + 1)));
        if (ticks < attempt.ticks) return;
        painter.setPen(QPen(QColor(kMissedRed), std::max(1.5, viewport.zoom() / 12)));
        painter.setBrush(faded(kMissedRed, 35));
        for (const Point cell : attempt.missed)
            if (viewport.visibleCells().contains(cell))
                painter.drawEllipse(viewport.pixelsOf(cell).center(), viewport.zoom() * 0.44, viewport.zoom() * 0.44);
    };
}

}  // namespace robugs
