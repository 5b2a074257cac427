#pragma once

#include <QImage>
#include <QPixmap>
#include <QRectF>
#include <QSvgRenderer>
#include <map>
#include <memory>
#include <tuple>

#include "playfields/render/colours.h"

namespace robugs {

/// The drawings of resources/sprites are in key colours: their red stands for a body colour, their green for an accent,
/// and grey for itself. So one drawing, or one rendering of it, serves for any pair of colours.
struct Dyes {
    QRgb body;
    QRgb accent;

    /// `key` may be premultiplied.
    QRgb operator()(QRgb key) const;
};

inline constexpr Dyes kKeyDyes{0xFFFF0000, 0xFF00FF00};

/// Which of the eight cells round a wall are walls too, or off the map: bit 0 is north, and so on clockwise.
unsigned wallNeighbours(const Map& map, Point p);

/// All that decides how the ground of a cell is drawn.
struct GroundTile {
    Plot plot;
    /// A bit for each heading in which the next cell has the same. Growth joins any terrain.
    unsigned terrainSides = 0;
    unsigned zoneSides = 0;
    unsigned soilSides = 0;
    unsigned lushness = 0;
    bool isMirrored = false;  ///< for variety
};

GroundTile groundTile(const Playfield& playfield, Point p);

/// Vector art for everything that lies under, stands in or flies over a cell. Angles are degrees clockwise from north.
class Art {
public:
    void robug(QPainter& painter, const QRectF& square, const RobugLook& look, double angle, bool isMidStride = false);
    void shield(QPainter& painter, const QRectF& square);
    void food(QPainter& painter, const QRectF& square, const Scenery& scenery);
    void missile(QPainter& painter, const QRectF& square, RobugType type, double angle);
    void terrain(QPainter& painter, const QRectF& square, const GroundTile& tile, const Scenery& scenery);
    void soil(QPainter& painter, const QRectF& square, const GroundTile& tile, const Scenery& scenery);
    void zone(QPainter& painter, const QRectF& square, const GroundTile& tile, const Scenery& scenery);
    static void wall(QPainter& painter, const QRectF& square, unsigned neighbours, const Scenery& scenery);

private:
    /// A `width` of -1 mirrors it.
    void draw(QPainter& painter, const QRectF& square, std::string_view name, Dyes dyes, double angle = 0,
              double width = 1);

    std::map<std::tuple<std::string_view, QRgb, QRgb>, std::unique_ptr<QSvgRenderer>> drawings_;
};

/// Draws the edge just outside a playfield's rectangle: a solid wall, or dashes if it wraps.
void paintRim(QPainter& painter, const QRectF& playfield, double thickness, Edges edges, const Scenery& scenery);

/// Draws one robug into a square, as vector art. For a few robugs: the pointer, the inspector, a library picture.
void paintRobug(QPainter& painter, const QRectF& square, const RobugLook& look, Heading heading = Heading::North);

/// The same on a clear ground, `side` pixels wide before the screen's scale.
QPixmap robugPixmap(const RobugLook& look, Heading heading, int side, qreal devicePixelRatio);

/// A patch of one cell, for a button.
QPixmap groundPixmap(Plot plot);
QPixmap markPixmap(Mark marks);

}  // namespace robugs
