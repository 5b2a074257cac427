#include "playfields/render/figures.h"

#include <algorithm>
#include <cmath>

#include "core/arena/formulas.h"
#include "core/base/chance.h"
#include "playfields/render/life_colours.h"

namespace robugs {
namespace {

constexpr Rgb kShieldColour = 0xFF38B6E8;
constexpr Rgb kLeafColour = 0xFF5DB548;
constexpr Rgb kFlameColour = 0xFFFFA62B;
constexpr std::array<Rgb, 4> kWantedMarkColours{0, 0xFF7A7FF0, 0xFFE0609A, 0xFF8A92A3};
constexpr unsigned kNorthAndSouth = 0b0101;
constexpr unsigned kEastAndWest = 0b1010;

/// So far along a side of a square, going clockwise from the top one.
CellSpot alongSide(CellSpot from, int side, double length) {
    const Point step = unitStep(turned(Heading::East, side));
    return {from.x + step.x * length, from.y + step.y * length};
}

/// The corner at the end of each side.
std::array<CellSpot, 4> cornersWithin(double side, const std::array<double, 4>& gaps) {
    const auto [north, east, south, west] = gaps;
    return {{{side - east, north}, {side - east, side - south}, {west, side - south}, {west, north}}};
}

bool joinsToward(unsigned sides, int side) {
    return (sides >> side % 4 & 1) != 0;
}

/// The shape of a cell in a patch, with round corners where it is free. With a pen, only the patch's edge along it.
CellShape patchShape(double size, unsigned sides, double radius, Rgb colour, double pen = 0) {
    const auto gap = [&](int side) { return joinsToward(sides, side) ? 0 : pen / 2; };
    const std::array corners = cornersWithin(size, {gap(0), gap(1), gap(2), gap(3)});
    const CellSpot start{size / 2, gap(0)};
    CellShape shape{{{CellShape::Verb::Move, start}}, colour, pen};
    const auto goTo = [&](CellSpot to, int side) {
        shape.outline.push_back(
            {pen > 0 && joinsToward(sides, side) ? CellShape::Verb::Move : CellShape::Verb::Line, to});
    };
    for (int side = 0; side < 4; ++side) {
        const double round = joinsToward(sides, side) || joinsToward(sides, side + 1) ? 0 : radius;
        goTo(alongSide(corners[side], side, -round), side);
        if (round > 0)
            shape.outline.push_back({CellShape::Verb::Curve, alongSide(corners[side], side + 1, round), corners[side]});
    }
    goTo(start, 0);
    return shape;
}

CellShape patchEdge(double size, unsigned sides, double radius, Rgb colour) {
    return patchShape(size, sides, radius, colour, std::max(1.0, size / 14));
}

/// A block with round corners where it is free, less a bevel of the given width on each free side.
CellShape wallShape(double size, unsigned neighbours, Rgb colour, const std::array<double, 4>& bevels) {
    const auto joins = [&](int bit) { return (neighbours >> bit % 8 & 1) != 0; };
    const auto gap = [&](int side) { return joins(2 * side) ? 0 : bevels[side]; };
    const std::array corners = cornersWithin(size, {gap(0), gap(1), gap(2), gap(3)});
    CellShape shape{{{CellShape::Verb::Move, {size / 2, gap(0)}}}, colour};
    const auto lineTo = [&](CellSpot to) { shape.outline.push_back({CellShape::Verb::Line, to}); };
    for (int side = 0; side < 4; ++side) {
        const CellSpot corner = corners[side];
        const int joined = joins(2 * side) + joins(2 * side + 2);
        if (joined == 0) {
            const double radius = (size - gap(1) - gap(3)) * 0.24;
            lineTo(alongSide(corner, side, -radius));
            shape.outline.push_back({CellShape::Verb::Curve, alongSide(corner, side + 1, radius), corner});
        } else if (joined == 2 && !joins(2 * side + 1)) {
            const CellSpot notch = alongSide(corner, side, -bevels[(side + 1) % 4]);
            lineTo(notch);
            lineTo(alongSide(notch, side + 1, bevels[side]));
            lineTo(alongSide(corner, side + 1, bevels[side]));
        } else {
            lineTo(corner);
        }
    }
    return shape;
}

CellShape barShape(double left, double top, double width, double height, Rgb colour) {
    using enum CellShape::Verb;
    const double right = left + width;
    const double bottom = top + height;
    return {{{Move, {left, top}}, {Line, {right, top}}, {Line, {right, bottom}}, {Line, {left, bottom}}}, colour};
}

}  // namespace

Rgb Dyes::operator()(Rgb key) const {
    const auto of = [](Rgb colour, int shift) { return static_cast<int>(colour >> shift & 255); };
    const int grey = of(key, 0);
    const int ofBody = std::max(of(key, 16) - grey, 0);
    const int ofAccent = std::max(of(key, 8) - grey, 0);
    const auto channel = [&](int shift) {
        const int dyed = grey + (ofBody * of(body, shift) + ofAccent * of(accent, shift)) / 255;
        return static_cast<Rgb>(std::min(dyed, of(key, 24))) << shift;
    };
    return (key & 0xFF000000) | channel(16) | channel(8) | channel(0);
}

unsigned wallNeighbours(const Map& map, Point p) {
    static constexpr std::array<Point, 8> around{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    unsigned walls = 0;
    for (unsigned i = 0; i < around.size(); ++i) {
        const Point q = p + around[i];
        // Walls run on into the rim, or the ground would show in their rounded corners.
        walls |= static_cast<unsigned>(!map.contains(q) || map.at(q) == Cell::Wall) << i;
    }
    // A corner counts only between two sides, which leaves 47 shapes to draw.
    const unsigned sides = walls & 0x55;
    return sides | (walls & sides << 1 & (sides >> 1 | sides << 7));
}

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

CellFigure robugFigure(const RobugLook& look, double angle, bool isMidStride) {
    constexpr std::array<std::string_view, 3> eyes{"eyes-shut", "eyes-round", "eyes-keen"};
    constexpr std::array<double, 3> widths{0.68, 1, 1.24};
    constexpr std::array<std::string_view, 4> weapons{"", "rifle", "salvo", "cannon"};
    CellFigure figure = look.hasShield ? shieldFigure() : CellFigure();
    const auto add = [&](std::string_view name, double width = 1) {
        figure.emplace_back(Sprite{name, {look.body, look.accent}, angle, width});
    };
    const Anatomy anatomy = look.anatomy;
    if (anatomy.hasJaws)
        add("spines");
    else
        add(look.gear.isArmoured ? "tracks" : "legs", isMidStride ? -1 : 1);
    add(anatomy.hasJaws ? "jaws" : "feelers", anatomy.hasJaws && isMidStride ? 0.8 : 1);
    add("head");
    add(eyes[static_cast<std::size_t>(anatomy.eyes)]);
    add(word(look.shape), widths[static_cast<std::size_t>(look.girth)]);
    if (anatomy.hasNib) add("nib");
    if (look.gear.weapon != Gear::Weapon::None) add(weapons[static_cast<std::size_t>(look.gear.weapon)]);
    if (look.gear.isArmoured) add("turret");
    return figure;
}

CellFigure shieldFigure() {
    return {Sprite{"shield", {0, kShieldColour}}};
}

CellFigure foodFigure(const Scenery& scenery) {
    return {Sprite{"food", {scenery.food, kLeafColour}}};
}

CellFigure missileFigure(RobugType type, double angle) {
    return {Sprite{"missile", {typeColour(type), kFlameColour}, angle}};
}

CellFigure wallFigure(double side, unsigned neighbours, const Scenery& scenery) {
    const double bevel = std::max(1.0, std::round(side * 0.08));
    return {wallShape(side, neighbours, scenery.wallShade, {}),
            wallShape(side, neighbours, scenery.wallLight, {0, bevel, 2 * bevel, 0}),
            wallShape(side, neighbours, scenery.wall, {bevel, bevel, 2 * bevel, bevel})};
}

CellFigure terrainFigure(double side, const GroundTile& tile, const Scenery& scenery) {
    constexpr std::array<std::string_view, kTerrains.size()> names{"", "road", "grass", "bushes", "forest", "building"};
    const Terrain kind = tile.plot.terrain;
    if (kind == Terrain::Open) return {};
    const TerrainColours colours = terrainColours(kind, scenery);
    const unsigned sides = tile.terrainSides;
    const double radius = kind == Terrain::Building || kind == Terrain::Road ? 0 : side * 0.36;
    const Dyes dyes{colours.detail, colours.light};
    const bool isLane = kind == Terrain::Road && (sides == kNorthAndSouth || sides == kEastAndWest);
    CellFigure figure{patchShape(side, sides, radius, colours.floor),
                      isLane ? Sprite{"lane", dyes, sides == kEastAndWest ? 90.0 : 0.0}
                             : Sprite{names[static_cast<std::size_t>(kind)], dyes, 0, tile.isMirrored ? -1.0 : 1.0}};
    if (kind == Terrain::Building) figure.emplace_back(patchEdge(side, sides, 0, colours.light));
    return figure;
}

CellFigure soilFigure(double side, const GroundTile& tile, const Scenery& scenery) {
    if (tile.plot.soil == Soil::Plain) return {};
    const Tint tint = soilTint(tile.plot.soil, tile.lushness, scenery);
    CellFigure figure{patchShape(side, tile.soilSides, side * 0.45, withAlpha(tint.colour, tint.weight))};
    if (tile.lushness > 0)
        figure.emplace_back(Sprite{
            "sprouts", {tint.colour, tint.colour}, 0, tile.isMirrored ? -1.0 : 1.0, 0.8 * tile.lushness / kLushest});
    return figure;
}

CellFigure zoneFigure(double side, const GroundTile& tile, const Scenery& scenery) {
    const Zone kind = tile.plot.zone;
    if (kind == Zone::None) return {};
    const Rgb colour = zoneColour(kind, scenery);
    const double radius = side * 0.25;
    // Each team's hatching runs its own way.
    return {patchShape(side, tile.zoneSides, radius, withAlpha(colour, kZoneWeight)),
            kind == Zone::Hill ? Sprite{"hill", {colour, colour}}
                               : Sprite{"tribute", {colour, colour}, 45.0 * static_cast<int>(kind)},
            patchEdge(side, tile.zoneSides, radius, colour)};
}

CellFigure hitPointsFigure(double side, const Robug& robug, const Playfield& playfield) {
    if (robug.condition.damage == 0) return {};
    const int full = orPlain(playfield.chassisOf(robug.design)).hitPoints;
    const double share = std::max(1, full - robug.condition.damage) / static_cast<double>(full);
    const double height = std::max(2.0, std::round(side / 12));
    const double left = std::round(side / 8);
    const double top = side - height;
    const double width = side - 2 * left;
    const Rgb colour = share > 0.5 ? 0xFF6FE07A : share > 0.25 ? 0xFFFFC53D : 0xFFFF5A4F;
    return {barShape(left - 1, top - 1, width + 2, height + 2, 0xFF20242C),
            barShape(left, top, width, height, 0xFF5E6675),
            barShape(left, top, std::max(1.0, width * share), height, colour)};
}

CellFigure wantedMarkFigure(double side, Mark marks) {
    CellShape shape{.colour = kWantedMarkColours[static_cast<int>(marks)], .pen = side / 18};
    // In twentieths of the cell.
    const auto stroke = [&](double left, std::initializer_list<CellSpot> spots) {
        for (const CellSpot& spot : spots)
            shape.outline.push_back({&spot == spots.begin() ? CellShape::Verb::Move : CellShape::Verb::Line,
                                     {(left + spot.x) * side / 20, spot.y * side / 20}});
    };
    const std::array corners = cornersWithin(20, {2, 2, 2, 2});
    for (int edge = 0; edge < 4; ++edge)
        for (const double back : {0, 5, 10, 15})
            stroke(0, {alongSide(corners[edge], edge, -back), alongSide(corners[edge], edge, -back - 1)});
    if (marks != Mark::A) {
        const double left = marks == Mark::B ? 8.5 : 11;
        stroke(left, {{0, 10}, {2.5, 10}, {3.5, 11.5}, {2.5, 13}, {0, 13}, {0, 7}, {2, 7}, {3, 8.5}, {2, 10}});
        if (marks != Mark::B) stroke(5, {{0, 13}, {2, 7}, {4, 13}, {3.4, 11.2}, {0.6, 11.2}});
    }
    // A white edge, so that it shows on a mark of its own colour too.
    return {CellShape{shape.outline, 0xFFFFFFFF, 1.8 * shape.pen}, shape};
}

std::vector<CellSpot> flagCloth(std::optional<RobugType> holder) {
    if (holder == RobugType::Green) return {{0, 0}, {0.68, 0}, {1, 0.36}, {0.68, 0.72}, {0, 0.72}};
    if (holder == RobugType::Red) return {{0, -0.06}, {1.1, 0.36}, {0, 0.78}};
    if (holder == RobugType::Blue) return {{0, 0}, {1, 0}, {0.66, 0.36}, {1, 0.72}, {0, 0.72}};
    if (holder == RobugType::Yellow) return {{0, 0}, {1.05, 0}, {0.6, 0.72}, {0, 0.72}};
    return {{0, 0}, {0.92, 0}, {0.92, 0.72}, {0, 0.72}};
}

}  // namespace robugs
