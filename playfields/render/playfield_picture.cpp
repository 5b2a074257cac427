#include "playfields/render/playfield_picture.h"

#include <QPaintEngine>
#include <QPainter>

#include "playfields/render/arena_marks.h"
#include "playfields/render/art.h"
#include "playfields/render/life_colours.h"
#include "playfields/render/playfield_painter.h"
#include "playfields/render/scene.h"
#include "ui/painting.h"

namespace robugs {
namespace {

constexpr int kLargestPicture = 4096;
constexpr int kLargestEmbeddedPicture = 1536;
/// Counted in food: a robug takes about four times as much of a file.
constexpr std::size_t kMostVectorThings = 5000;

bool suitsVectorArt(const Playfield& playfield) {
    std::size_t plots = 0;
    for (int y = 0; y < playfield.arena.ground.extent().bottom; ++y)
        plots += std::ranges::count_if(playfield.arena.ground.row(y), [](Plot plot) { return plot != Plot(); });
    std::size_t marks = 0;
    playfield.marks.forEachIn(playfield.map.bounds(), [&](Point /*cell*/, Mark /*marks*/) { ++marks; });
    return marks / 2 + 2 * plots + playfield.map.count(Cell::Wall) + playfield.map.count(Cell::Food) +
               playfield.missiles.size() + 4 * playfield.robugs.size() <=
           kMostVectorThings;
}

void paintVectorArt(QPainter& painter, const Playfield& playfield, const Viewport& viewport, const Scenery& scenery) {
    const Map& map = playfield.map;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect(QPoint(), viewport.size()), QColor(scenery.outside));
    painter.fillRect(viewport.pixelsOf(map.bounds()), QColor(scenery.ground));
    paintRim(painter, viewport.pixelsOf(map.bounds()), std::clamp(viewport.zoom() / 4, 2.0, 6.0), playfield.rules.edges,
             scenery);
    Art art;
    const double bleed = viewport.zoom() / 50;  // hides the seams that antialiasing leaves between walls
    const double bledSide = viewport.zoom() + 2 * bleed;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < std::ssize(playfield.arena.ground.row(y)); ++x) {
            const GroundTile tile = groundTile(playfield, {x, y});
            const QRectF square = viewport.pixelsOf(Point{x, y});
            art.paint(painter, square.adjusted(-bleed, -bleed, bleed, bleed), terrainFigure(bledSide, tile, scenery));
            art.paint(painter, square, soilFigure(square.width(), tile, scenery));
            art.paint(painter, square, zoneFigure(square.width(), tile, scenery));
        }
        playfield.marks.forEachIn({0, y, map.width(), y + 1}, [&](Point cell, Mark marks) {
            const Tint tint = markTint(playfield, cell, marks, scenery);
            painter.fillRect(viewport.pixelsOf(cell), faded(tint.colour, static_cast<int>(tint.weight)));
        });
        forEachBit(map.wallRow(y), 0, map.width(), [&](int x) {
            art.paint(painter, viewport.pixelsOf(Point{x, y}).adjusted(-bleed, -bleed, bleed, bleed),
                      wallFigure(bledSide, wallNeighbours(map, {x, y}), scenery));
        });
        forEachBit(map.foodRow(y), 0, map.width(),
                   [&](int x) { art.paint(painter, viewport.pixelsOf(Point{x, y}), foodFigure(scenery)); });
    }
    const RobugColouring colouring(playfield, {usualColourBy(playfield.rules)});
    for (const Robug& robug : playfield.robugs) {
        art.paint(painter, viewport.pixelsOf(robug.at),
                  robugFigure(colouring.look(robug), 90.0 * static_cast<int>(robug.heading)));
        paintHitPoints(painter, viewport.pixelsOf(robug.at), robug, playfield);
    }
    for (const Missile& missile : playfield.missiles) {
        art.paint(painter, viewport.pixelsOf(missile.at),
                  missileFigure(missile.type, 90.0 * static_cast<int>(missile.heading)));
    }
    for (const VictoryLocation& location : playfield.arena.locations)
        paintLocation(painter, location, viewport, scenery);
}

}  // namespace

QSize naturalSize(const Playfield& playfield) {
    const QSize cells(playfield.map.width(), playfield.map.height());
    const int longer = std::max(cells.width(), cells.height());
    const int side = std::min(longer * std::clamp(1600 / longer, 16, 48), kLargestPicture);
    return cells.scaled(side, side, Qt::KeepAspectRatio).expandedTo({32, 32});
}

void paintPlayfield(QPainter& painter, const QRectF& target, const Playfield& playfield, const Scenery& scenery) {
    QSize size = target.size().toSize();
    const bool isVector = painter.paintEngine()->type() == QPaintEngine::SVG;
    painter.save();
    painter.translate(target.topLeft());
    if (!isVector) {
        PlayfieldPainter cells;
        cells.setColours({usualColourBy(playfield.rules)});
        cells.paint(painter, FieldIndex(playfield), Viewport(playfield.map.bounds(), size), scenery);
    } else if (suitsVectorArt(playfield)) {
        paintVectorArt(painter, playfield, Viewport(playfield.map.bounds(), size), scenery);
    } else {
        size = size.boundedTo(size.scaled(kLargestEmbeddedPicture, kLargestEmbeddedPicture, Qt::KeepAspectRatio));
        painter.drawImage(QRectF(QPointF(), target.size()), playfieldImage(playfield, size, scenery));
    }
    painter.restore();
}

QImage playfieldImage(const Playfield& playfield, QSize size, const Scenery& scenery, qreal devicePixelRatio) {
    return playfieldImage(FieldIndex(playfield), size, scenery, devicePixelRatio, {usualColourBy(playfield.rules)});
}

QImage playfieldImage(const FieldIndex& index, QSize size, const Scenery& scenery, qreal devicePixelRatio,
                      const ColourScheme& colours) {
    QImage image(size * devicePixelRatio, QImage::Format_RGB32);
    if (image.isNull()) return image;
    image.setDevicePixelRatio(devicePixelRatio);
    QPainter painter(&image);
    PlayfieldPainter cells;
    cells.setColours(colours);
    cells.paint(painter, index, Viewport(index.playfield().map.bounds(), size), scenery);
    painter.end();
    return image;
}

}  // namespace robugs
