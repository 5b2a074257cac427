#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "playfields/render/colours.h"

// What everything in a cell looks like, as plain data. Art paints it with Qt, and the web page on a canvas.

namespace robugs {

/// The drawings of resources/sprites are in key colours: their red stands for a body colour, their green for an accent,
/// and grey for itself. So one drawing, or one rendering of it, serves for any pair of colours.
struct Dyes {
    Rgb body;
    Rgb accent;

    /// `key` may be premultiplied.
    Rgb operator()(Rgb key) const;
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

/// Pixels from the top left corner of a cell.
struct CellSpot {
    double x = 0;
    double y = 0;
};

struct CellShape {
    enum class Verb : char { Move = 'M', Line = 'L', Curve = 'Q' };
    struct Step {
        Verb verb = Verb::Line;
        CellSpot to;
        CellSpot via;  ///< of a curve
    };

    std::vector<Step> outline;
    Rgb colour = 0;
    double pen = 0;  ///< the width of its line, or 0 if it is filled
};

/// A drawing of resources/sprites that fills the cell.
struct Sprite {
    std::string_view name;
    Dyes dyes{};
    double angle = 0;  ///< degrees clockwise
    double width = 1;  ///< -1 mirrors it
    double opacity = 1;
};

/// From the bottom up.
using CellFigure = std::vector<std::variant<CellShape, Sprite>>;

CellFigure robugFigure(const RobugLook& look, double angle = 0, bool isMidStride = false);
CellFigure shieldFigure();
CellFigure foodFigure(const Scenery& scenery);
CellFigure missileFigure(RobugType type, double angle = 0);

// `side` is that of the cell, in pixels.
CellFigure wallFigure(double side, unsigned neighbours, const Scenery& scenery);
CellFigure terrainFigure(double side, const GroundTile& tile, const Scenery& scenery);
CellFigure soilFigure(double side, const GroundTile& tile, const Scenery& scenery);
CellFigure zoneFigure(double side, const GroundTile& tile, const Scenery& scenery);
/// A bar at the foot of a damaged robug.
CellFigure hitPointsFigure(double side, const Robug& robug, const Playfield& playfield);
/// The outline of a mark that a challenge asks for. Letters tell B and both from A.
CellFigure wantedMarkFigure(double side, Mark marks);

/// Of a victory location. It flies east from the top of a pole at 0 0, and is 1 long.
std::vector<CellSpot> flagCloth(std::optional<RobugType> holder);

}  // namespace robugs
