#include "playfields/render/near_view.h"

#include <QPainter>

#include "playfields/render/animation.h"
#include "playfields/render/arena_marks.h"
#include "playfields/render/trails.h"

namespace robugs {
namespace {

constexpr double kGridScale = 12;
/// Below this, robugs turn in quarter steps: there may be very many, and nobody could see the difference.
constexpr double kSmoothTurnScale = 14;

/// Lays `Count` premultiplied pixels over as many of the frame, as `blended` would. The channels are worked on in
/// halves of a pixel, which every processor's vectors can multiply.
template <int Count>
void layPixels(QRgb* under, const QRgb* over) {
    using Pixels = QRgb __attribute__((vector_size(16)));
    using Halves = std::uint16_t __attribute__((vector_size(16)));
    Pixels below{};
    Pixels above{};
    for (int i = 0; i < Count; ++i) {
        below[i] = under[i];
        above[i] = over[i];
    }
    const Pixels clear = 256 - (above >> 24) - (above >> 31);
    const auto weight = std::bit_cast<Halves>(clear | clear << 16);
    const auto halves = std::bit_cast<Halves>(below);
    const Halves kept = ((halves & 0xFF) * weight + 128) >> 8 | (((halves >> 8) * weight + 128) & 0xFF00);
    above += std::bit_cast<Pixels>(kept);
    for (int i = 0; i < Count; ++i) under[i] = above[i];
}

/// Lays a premultiplied sprite over the frame. A QPainter call costs more than the pixels of a small one.
void blitSprite(QImage& frame, const QImage& sprite, const QRect& target) {
    const QRect shown = target & frame.rect();
    if (shown.isEmpty()) return;
    const int side = sprite.width();
    const auto* source = reinterpret_cast<const QRgb*>(sprite.constBits());
    const qsizetype stride = frame.width();
    QRgb* row = reinterpret_cast<QRgb*>(frame.bits()) + shown.top() * stride + shown.left();
    const int width = shown.width();
    const int skipped = shown.left() - target.left();
    const int ownWidth = std::min(width, side - skipped);
    for (int y = shown.top(); y <= shown.bottom(); ++y, row += stride) {
        // Cells differ by a pixel in size, so a sprite's last row and column may be repeated.
        const QRgb* from = source + qsizetype{std::min(y - target.top(), side - 1)} * side;
        int x = 0;
        for (; x + 4 <= ownWidth; x += 4) layPixels<4>(row + x, from + skipped + x);
        for (; x + 2 <= ownWidth; x += 2) layPixels<2>(row + x, from + skipped + x);
        for (; x < width; ++x) layPixels<1>(row + x, from + std::min(skipped + x, side - 1));
    }
}

/// The square of a sprite whose middle is at a place.
QRect spriteSquare(const Scene& scene, QPointF place) {
    const auto side = static_cast<int>(scene.scale);
    return {scene.left(place.x() - 0.5), scene.top(place.y() - 0.5), side, side};
}

QPointF middleOfCell(Point p) {
    return {p.x + 0.5, p.y + 0.5};
}

Rect widened(Rect cells, int by) {
    return {cells.left - by, cells.top - by, cells.right + by, cells.bottom + by};
}

void tintPixels(QImage& frame, const QRect& target, Tint tint) {
    const QRect shown = target & frame.rect();
    for (int y = shown.top(); y <= shown.bottom(); ++y)
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(frame.scanLine(y)) + shown.left(), shown.width()))
            pixel = tint.over(pixel);
}

void drawMarkRow(QImage& frame, const Scene& scene, int y) {
    const int gap = scene.scale >= kGridScale ? 1 : 0;
    scene.playfield.marks.forEachIn({scene.cells.left, y, scene.cells.right, y + 1}, [&](Point cell, Mark marks) {
        tintPixels(frame, scene.pixelsOf(Rect::spanning(cell, cell)).adjusted(gap, gap, 0, 0),
                   markTint(scene.playfield, cell, marks, scene.scenery));
    });
}

void drawTrails(QImage& frame, const Scene& scene) {
    const int width = std::max(2, static_cast<int>(scene.scale / 4));
    const auto corner = [&](QPointF place) {
        return QPoint(scene.left(place.x()) - width / 2, scene.top(place.y()) - width / 2);
    };
    scene.trails->forEach([&](Point from, Point to, Tint tint, bool isNewest) {
        const Point step{std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
        const QPoint way(step.x, step.y);
        // It stops short of the next stretch, or of a robug that is still gliding there.
        const QPoint end = corner(middleOfCell(to) - QPointF(way) * (isNewest ? 0.3 : 0)) - way * width;
        const QSize dot(width, width);
        tintPixels(frame, QRect(corner(middleOfCell(from)), dot) | QRect(end, dot), tint);
    });
}

}  // namespace

void NearView::draw(QImage& frame, const Scene& scene) {
    sprites_.prepare(static_cast<int>(scene.scale), scene.scenery);
    drawMap(frame, scene);
    if (scene.trails != nullptr) drawTrails(frame, scene);
    drawRobugs(frame, scene);
    drawMissiles(frame, scene);
}

void NearView::drawMap(QImage& frame, const Scene& scene) {
    const Rect cells = scene.cells;
    const QRect shown = scene.pixelsOf(cells) & frame.rect();
    if (shown.isEmpty()) return;
    std::vector<QRgb> plain(shown.width(), scene.scenery.ground);
    const std::vector<QRgb> ruled(shown.width(), scene.scale >= kGridScale ? scene.scenery.grid : scene.scenery.ground);
    for (int x = cells.left; x < cells.right; ++x) {
        const int column = scene.left(x) - shown.left();
        if (column >= 0 && column < shown.width()) plain[column] = ruled.front();
    }
    const Map& map = scene.playfield.map;
    for (int y = cells.top; y < cells.bottom; ++y) {
        const int top = scene.top(y);
        const int bottom = std::min(scene.top(y + 1), shown.bottom() + 1);
        for (int row = std::max(top, shown.top()); row < bottom; ++row) {
            std::ranges::copy(row == top ? ruled : plain, reinterpret_cast<QRgb*>(frame.scanLine(row)) + shown.left());
        }
        drawGroundRow(frame, scene, y);
        drawMarkRow(frame, scene, y);
        forEachBit(map.wallRow(y), cells.left, cells.right, [&](int x) {
            blitSprite(frame, sprites_.wall(wallNeighbours(map, {x, y})), scene.pixelsOf({x, y, x + 1, y + 1}));
        });
        forEachBit(map.foodRow(y), cells.left, cells.right,
                   [&](int x) { blitSprite(frame, sprites_.food(), spriteSquare(scene, middleOfCell({x, y}))); });
    }
}

void NearView::drawGroundRow(QImage& frame, const Scene& scene, int y) {
    const std::span<const Plot> plots = scene.playfield.arena.ground.row(y);
    for (int x = scene.cells.left; x < std::min(scene.cells.right, static_cast<int>(plots.size())); ++x) {
        if (plots[x] == Plot()) continue;
        const GroundTile tile = groundTile(scene.playfield, {x, y});
        const QRect square = scene.pixelsOf({x, y, x + 1, y + 1});
        if (tile.plot.terrain != Terrain::Open) blitSprite(frame, sprites_.terrain(tile), square);
        if (tile.plot.soil != Soil::Plain) blitSprite(frame, sprites_.soil(tile), square);
        if (tile.plot.zone != Zone::None) blitSprite(frame, sprites_.zone(tile), square);
    }
}

void NearView::drawRobugs(QImage& frame, const Scene& scene) {
    const RobugColouring colouring(scene.playfield, scene.colours);
    std::vector<std::pair<const QImage*, Pose>> turning;
    std::vector<std::pair<const Robug*, QRect>> damaged;
    scene.index.forEachRobug(widened(scene.cells, 1), [&](const Robug& robug) {
        const std::optional<Pose> pose = scene.animation != nullptr ? scene.animation->poseOf(robug) : std::nullopt;
        const RobugLook look = colouring.look(robug);
        const QRect square = spriteSquare(scene, pose ? pose->place : middleOfCell(robug.at));
        if (scene.selection.contains(robug.id)) blitSprite(frame, sprites_.selection(), square);
        if (robug.condition.damage > 0) damaged.emplace_back(&robug, square);
        if (look.hasShield) blitSprite(frame, sprites_.shield(), square);
        if (pose && pose->angle != 90.0 * static_cast<int>(robug.heading) && scene.scale >= kSmoothTurnScale) {
            turning.emplace_back(&sprites_.robug(look, Heading::North, pose->isMidStride), *pose);
        } else {
            blitSprite(frame, sprites_.robug(look, robug.heading, pose && pose->isMidStride), square);
        }
    });
    QPainter painter(&frame);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const auto& [sprite, pose] : turning) {
        const QPointF middle = QRectF(spriteSquare(scene, pose.place)).center();
        painter.setTransform(QTransform::fromTranslate(middle.x(), middle.y()).rotate(pose.angle));
        painter.drawImage(QPointF(sprite->width(), sprite->height()) / -2, *sprite);
    }
    painter.resetTransform();
    for (const auto& [robug, square] : damaged) paintHitPoints(painter, square, *robug, scene.playfield);
}

void NearView::drawMissiles(QImage& frame, const Scene& scene) {
    const Rules& rules = scene.playfield.rules;
    const QRectF map(0, 0, scene.playfield.map.width(), scene.playfield.map.height());
    scene.index.forEachMissile(widened(scene.cells, rules.missileSpeed), [&](const Missile& missile) {
        const Point step = unitStep(missile.heading);
        const double lag = scene.animation != nullptr ? scene.animation->lagOf(missile, scene.playfield) : 0;
        const QPointF place = middleOfCell(missile.at) - QPointF(step.x, step.y) * lag;
        if (map.contains(place))
            blitSprite(frame, sprites_.missile(missile.type, missile.heading), spriteSquare(scene, place));
    });
}

}  // namespace robugs
