// The members of Art that draw terrain, soil and zones.

#include <QPainter>
#include <QPainterPath>

#include "core/base/chance.h"
#include "playfields/render/art.h"
#include "playfields/render/life_colours.h"
#include "ui/painting.h"

namespace robugs {
namespace {

constexpr int kSwatchSide = 80;
constexpr unsigned kNorthAndSouth = 0b0101;
constexpr unsigned kEastAndWest = 0b1010;

bool joinsToward(unsigned sides, int side) {
    return (sides >> side % 4 & 1) != 0;
}

/// The shape of a cell in a patch, with round corners where it is free, or else only the patch's edge along it.
QPainterPath patchPath(const QRectF& square, unsigned sides, double inset, double radius, bool isEdgeOnly) {
    const auto gap = [&](int side) { return joinsToward(sides, side) ? 0 : inset; };
    const QRectF face = square.adjusted(gap(3), gap(0), -gap(1), -gap(2));
    const std::array corners{face.topRight(), face.bottomRight(), face.bottomLeft(), face.topLeft()};
    QPainterPath path(QPointF(face.center().x(), face.top()));
    const auto goTo = [&](QPointF to, int side) {
        if (isEdgeOnly && joinsToward(sides, side))
            path.moveTo(to);
        else
            path.lineTo(to);
    };
    for (int side = 0; side < 4; ++side) {
        const Point step = unitStep(turned(Heading::East, side));
        const double round = joinsToward(sides, side) || joinsToward(sides, side + 1) ? 0 : radius;
        goTo(corners[side] - QPointF(step.x, step.y) * round, side);
        if (round > 0) path.quadTo(corners[side], corners[side] + QPointF(-step.y, step.x) * round);
    }
    goTo({face.center().x(), face.top()}, 0);
    return path;
}

void strokePatchEdge(QPainter& painter, const QRectF& square, unsigned sides, double radius, QRgb colour) {
    const double pen = std::max(1.0, square.width() / 14);
    painter.strokePath(patchPath(square, sides, pen / 2, radius, true),
                       QPen(QColor(colour), pen, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

}  // namespace

GroundTile groundTile(const Playfield& playfield, Point p) {
    const Ground& ground = playfield.arena.ground;
    GroundTile tile{.plot = ground.at(p), .isMirrored = (hashed(p.x, p.y) & 1) != 0};
    if (tile.plot.soil != Soil::Plain) tile.lushness = lushness(playfield, tile.plot.soil);
    const bool isBuilt = tile.plot.terrain == Terrain::Road || tile.plot.terrain == Terrain::Building;
    for (int side = 0; side < 4; ++side) {
        const Plot next = ground.at(p + unitStep(turned(Heading::North, side)));
        const bool joins = isBuilt ? next.terrain == tile.plot.terrain : next.terrain != Terrain::Open;
        tile.terrainSides |= static_cast<unsigned>(joins) << side;
        tile.zoneSides |= static_cast<unsigned>(next.zone == tile.plot.zone) << side;
        tile.soilSides |= static_cast<unsigned>(next.soil == tile.plot.soil) << side;
    }
    return tile;
}

void Art::terrain(QPainter& painter, const QRectF& square, const GroundTile& tile, const Scenery& scenery) {
    const Terrain kind = tile.plot.terrain;
    if (kind == Terrain::Open) return;
    const TerrainColours colours = terrainColours(kind, scenery);
    const unsigned sides = tile.terrainSides;
    const double radius = kind == Terrain::Building || kind == Terrain::Road ? 0 : square.width() * 0.36;
    painter.fillPath(patchPath(square, sides, 0, radius, false), QColor(colours.floor));
    const Dyes dyes{colours.detail, colours.light};
    if (kind == Terrain::Road && (sides == kNorthAndSouth || sides == kEastAndWest)) {
        draw(painter, square, "lane", dyes, sides == kEastAndWest ? 90 : 0);
    } else {
        constexpr std::array<std::string_view, kTerrains.size()> names{"",       "road",   "grass",
                                                                       "bushes", "forest", "building"};
        draw(painter, square, names[static_cast<std::size_t>(kind)], dyes, 0, tile.isMirrored ? -1 : 1);
    }
    if (kind == Terrain::Building) strokePatchEdge(painter, square, sides, 0, colours.light);
}

void Art::soil(QPainter& painter, const QRectF& square, const GroundTile& tile, const Scenery& scenery) {
    if (tile.plot.soil == Soil::Plain) return;
    const Tint tint = soilTint(tile.plot.soil, tile.lushness, scenery);
    painter.fillPath(patchPath(square, tile.soilSides, 0, square.width() * 0.45, false),
                     faded(tint.colour, static_cast<int>(tint.weight)));
    if (tile.lushness == 0) return;
    painter.setOpacity(0.8 * tile.lushness / kLushest);
    draw(painter, square, "sprouts", {tint.colour, tint.colour}, 0, tile.isMirrored ? -1 : 1);
    painter.setOpacity(1);
}

void Art::zone(QPainter& painter, const QRectF& square, const GroundTile& tile, const Scenery& scenery) {
    const Zone kind = tile.plot.zone;
    if (kind == Zone::None) return;
    const QRgb colour = zoneColour(kind, scenery);
    const double radius = square.width() * 0.25;
    painter.fillPath(patchPath(square, tile.zoneSides, 0, radius, false), faded(colour, kZoneWeight));
    // Each team's hatching runs its own way.
    if (kind == Zone::Hill)
        draw(painter, square, "hill", {colour, colour});
    else
        draw(painter, square, "tribute", {colour, colour}, 45.0 * static_cast<int>(kind));
    strokePatchEdge(painter, square, tile.zoneSides, radius, colour);
}

// The light colours show on either theme's tool bar.

QPixmap groundPixmap(Plot plot) {
    QPixmap swatch = clearPixmap({kSwatchSide, kSwatchSide});
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    const GroundTile tile{
        .plot = plot, .terrainSides = plot.terrain == Terrain::Road ? kNorthAndSouth : 0U, .lushness = kLushest};
    Art art;
    art.terrain(painter, swatch.rect(), tile, Scenery::light());
    // Twice, since a tint is faint in so small a patch.
    for (int coat = 0; coat < 2; ++coat) art.soil(painter, swatch.rect(), tile, Scenery::light());
    art.zone(painter, swatch.rect(), tile, Scenery::light());
    return swatch;
}

QPixmap markPixmap(Mark marks) {
    QPixmap swatch = clearPixmap({kSwatchSide, kSwatchSide});
    QPainter painter(&swatch);
    constexpr int kThird = kSwatchSide / 3;
    for (const QPoint cell : {QPoint(0, 2), QPoint(0, 1), QPoint(1, 1), QPoint(2, 1), QPoint(2, 0)})
        painter.fillRect(QRect(cell * kThird, QSize(kThird - 3, kThird - 3)),
                         QColor(markColour(marks, Scenery::light())));
    return swatch;
}

}  // namespace robugs
