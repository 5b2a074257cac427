#include "web/engine/field_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/arena/formulas.h"
#include "core/base/chance.h"
#include "core/world/challenge.h"
#include "playfields/render/life_colours.h"

namespace robugs::web {
namespace {

constexpr double kLeastScaleForFigures = 6;
/// A canvas draws about so many in the time of a frame or two.
constexpr std::size_t kMostThings = 16'000;
/// Evolution keeps bringing new colours.
constexpr std::size_t kMostFigures = 4000;
constexpr int kMostPixels = 1 << 20;
/// That of the sprites' own drawings.
constexpr double kFigureSide = 64;

enum class Subject : std::uint8_t { Terrain, Soil, Zone, Wall, Food, Robug, HitPoints, Missile, WantedMark };

template <class... Details>
std::uint64_t keyOf(Subject subject, Details... details) {
    auto key = static_cast<std::uint64_t>(subject);
    ((key = hashed(key, static_cast<std::uint64_t>(details))), ...);
    return key;
}

Json describeLayer(const CellShape& shape) {
    std::string path;
    for (const auto& [verb, to, via] : shape.outline) {
        path += static_cast<char>(verb);
        if (verb == CellShape::Verb::Curve) path += fmt::format("{} {} ", via.x, via.y);
        path += fmt::format("{} {}", to.x, to.y);
    }
    return jsonObject({{"path", jsonText(path)}, {"colour", jsonColour(shape.colour)}, {"pen", jsonNumber(shape.pen)}});
}

Json describeLayer(const Sprite& sprite) {
    return jsonObject({{"sprite", jsonText(sprite.name)},
                       {"body", jsonNumber(sprite.dyes.body)},
                       {"accent", jsonNumber(sprite.dyes.accent)},
                       {"angle", jsonNumber(sprite.angle)},
                       {"width", jsonNumber(sprite.width)},
                       {"opacity", jsonNumber(sprite.opacity)}});
}

Json describeFlags(const Arena& arena) {
    std::vector<Json> flags;
    for (const auto& [at, points, holder] : arena.locations) {
        std::string cloth = "M";
        for (const CellSpot spot : flagCloth(holder)) cloth += fmt::format("{} {} ", spot.x, spot.y);
        flags.push_back(jsonObject({{"x", jsonNumber(at.x)},
                                    {"y", jsonNumber(at.y)},
                                    {"cloth", jsonText(cloth + 'Z')},
                                    {"colour", jsonColour(typeColour(holder.value_or(RobugType::Independent)))}}));
    }
    return jsonList(flags);
}

template <class Item>
Json describeStorage(const std::vector<Item>& items) {
    return jsonList({jsonNumber(static_cast<double>(reinterpret_cast<std::uintptr_t>(items.data()))),
                     jsonNumber(static_cast<double>(items.size() * sizeof(Item)))});
}

template <class Use>
void forEachCell(Rect cells, const Use& use, int step = 1) {
    for (int y = cells.top; y < cells.bottom; y += step)
        for (int x = cells.left; x < cells.right; x += step) use(Point{x, y});
}

}  // namespace

FieldView::FieldView(const Playfield& start) : wantedMarks_(start.challenge ? start.challenge->pattern : Marks()) {}

Json FieldView::describe(const Playfield& playfield, const Sight& sight, const Scenery& scenery) {
    if (std::exchange(scenery_, scenery) != scenery || figureNumbers_.size() > kMostFigures) figureNumbers_.clear();
    const std::size_t figuresKnown = figureNumbers_.size();
    newFigures_.clear();
    things_.clear();
    if (const std::uint64_t last = std::exchange(tick_, playfield.tick); last != tick_) {
        posesBefore_ = std::exchange(poses_, {});
        if (tick_ != last + 1) posesBefore_.clear();
    }
    cells_ = overlap(sight.cells, playfield.map.bounds());
    for (shift_ = 0; (cells_.width() >> shift_) * (cells_.height() >> shift_) > kMostPixels;) ++shift_;
    const int block = 1 << shift_;
    cells_.left -= cells_.left % block;
    cells_.top -= cells_.top % block;
    pixelsAcross_ = (cells_.width() + block - 1) / block;
    pixels_.assign(static_cast<std::size_t>(pixelsAcross_) * ((cells_.height() + block - 1) / block), 0);

    const bool isNear = sight.scale >= kLeastScaleForFigures && shift_ == 0 && !isCrowded(playfield);
    if (isNear)
        listGround(playfield);
    else
        shadeMap(playfield);
    const std::size_t underPixels = things_.size();
    shadeMarks(playfield);
    if (isNear) {
        listMap(playfield);
        listWantedMarks();
        listRobugs(playfield);
        listMissiles(playfield);
    } else {
        shadeRobugs(playfield);
    }
    // A canvas wants red in the first byte.
    for (Rgb& pixel : pixels_) pixel = (pixel & 0xFF00FF00) | std::rotl(pixel & 0x00FF00FF, 16);

    return jsonObject({{"left", jsonNumber(cells_.left)},
                       {"top", jsonNumber(cells_.top)},
                       {"block", jsonNumber(block)},
                       {"across", jsonNumber(pixelsAcross_)},
                       {"pixelsAt", describeStorage(pixels_)},
                       {"thingsAt", describeStorage(things_)},
                       {"underPixels", jsonNumber(static_cast<double>(underPixels))},
                       {"figuresKnown", jsonNumber(static_cast<double>(figuresKnown))},
                       {"figures", jsonList(newFigures_)},
                       {"flags", describeFlags(playfield.arena)},
                       {"ground", jsonColour(scenery.ground)},
                       {"grid", jsonColour(scenery.grid)},
                       {"rim", jsonColour(playfield.rules.edges == Edges::Wrap ? scenery.wallLight : scenery.wall)},
                       {"ring", jsonColour(scenery.tracking)}});
}

bool FieldView::isCrowded(const Playfield& playfield) const {
    std::size_t count =
        std::ranges::count_if(playfield.robugs, [&](const Robug& robug) { return cells_.contains(robug.at); });
    forEachCell(cells_, [&](Point cell) {
        count += (playfield.map.at(cell) != Cell::Empty) + (playfield.arena.ground.at(cell) != Plot());
    });
    return count > kMostThings;
}

Rgb& FieldView::pixelOf(Point cell) {
    return pixels_[((cell.y - cells_.top) >> shift_) * pixelsAcross_ + ((cell.x - cells_.left) >> shift_)];
}

void FieldView::shadeMap(const Playfield& playfield) {
    // As much as its sprite covers, or less where a robug might have the same colour.
    const unsigned foodWeight = usualColourBy(playfield.rules) == ColourBy::Type ? 170 : 80;
    const bool isBare = playfield.arena.ground.isBare();
    const auto shade = [&](Point cell) {
        const Plot plot = isBare ? Plot() : playfield.arena.ground.at(cell);
        const Rgb ground =
            plot == Plot() ? scenery_.ground : plotColour(plot, scenery_, lushness(playfield, plot.soil));
        const Cell content = playfield.map.at(cell);
        pixelOf(cell) = content == Cell::Wall   ? scenery_.wall
                        : content == Cell::Food ? blended(ground, scenery_.food, foodWeight)
                                                : ground;
    };
    forEachCell(cells_, shade, 1 << shift_);
}

void FieldView::shadeMarks(const Playfield& playfield) {
    playfield.marks.forEachIn(cells_, [&](Point cell, Mark marks) {
        const Tint tint = markTint(playfield, cell, marks, scenery_);
        Rgb& pixel = pixelOf(cell);
        pixel = pixel == 0 ? withAlpha(tint.colour, tint.weight) : blended(pixel, tint.colour, tint.weight >> shift_);
    });
}

void FieldView::shadeRobugs(const Playfield& playfield) {
    const RobugColouring colouring = RobugColouring(playfield, {usualColourBy(playfield.rules)}).fromAfar(scenery_);
    const auto tint = [&](Point cell, Rgb colour, unsigned weight) {
        if (cells_.contains(cell)) pixelOf(cell) = blended(pixelOf(cell), colour, weight);
    };
    for (const Missile& missile : playfield.missiles) tint(missile.at, typeColour(missile.type), 96 >> 2 * shift_);
    for (const Robug& robug : playfield.robugs) tint(robug.at, colouring.body(robug), shift_ == 0 ? 256 : 160);
}

void FieldView::add(std::uint64_t key, const std::function<CellFigure()>& figure, Pose pose,
                    std::optional<Pose> before) {
    const auto [known, isNew] = figureNumbers_.try_emplace(key, static_cast<std::int32_t>(figureNumbers_.size()));
    things_.push_back({known->second, pose, before.value_or(pose)});
    if (!isNew) return;
    std::vector<Json> layers;
    for (const auto& layer : figure())
        layers.push_back(std::visit([](const auto& which) { return describeLayer(which); }, layer));
    newFigures_.push_back(jsonList(layers));
}

void FieldView::listGround(const Playfield& playfield) {
    forEachCell(cells_, [&](Point cell) {
        if (playfield.arena.ground.at(cell) == Plot()) return;
        const GroundTile tile = groundTile(playfield, cell);
        if (tile.plot.terrain != Terrain::Open)
            add(keyOf(Subject::Terrain, tile.plot.terrain, tile.terrainSides, tile.isMirrored),
                [&] { return terrainFigure(kFigureSide, tile, scenery_); }, {cell});
        if (tile.plot.soil != Soil::Plain)
            add(keyOf(Subject::Soil, tile.plot.soil, tile.soilSides, tile.lushness, tile.isMirrored),
                [&] { return soilFigure(kFigureSide, tile, scenery_); }, {cell});
        if (tile.plot.zone != Zone::None)
            add(keyOf(Subject::Zone, tile.plot.zone, tile.zoneSides),
                [&] { return zoneFigure(kFigureSide, tile, scenery_); }, {cell});
    });
}

void FieldView::listMap(const Playfield& playfield) {
    forEachCell(cells_, [&](Point cell) {
        const Cell content = playfield.map.at(cell);
        if (content == Cell::Food) add(keyOf(Subject::Food), [&] { return foodFigure(scenery_); }, {cell});
        if (content != Cell::Wall) return;
        const unsigned neighbours = wallNeighbours(playfield.map, cell);
        add(keyOf(Subject::Wall, neighbours), [&] { return wallFigure(kFigureSide, neighbours, scenery_); }, {cell});
    });
}

void FieldView::listWantedMarks() {
    wantedMarks_.forEachIn(cells_, [&](Point cell, Mark marks) {
        if (things_.size() > 2 * kMostThings) return;
        add(keyOf(Subject::WantedMark, marks), [&] { return wantedMarkFigure(kFigureSide, marks); }, {cell});
    });
}

void FieldView::listRobugs(const Playfield& playfield) {
    const RobugColouring colouring(playfield, {usualColourBy(playfield.rules)});
    for (const Robug& robug : playfield.robugs) {
        if (!cells_.contains(robug.at)) continue;
        const Pose pose = poses_[robug.id] = {robug.at, static_cast<int>(robug.heading)};
        const auto found = posesBefore_.find(robug.id);
        Pose before = found == posesBefore_.end() ? pose : found->second;
        const Point way = pose.at - before.at;
        if (std::abs(way.x) > 1 || std::abs(way.y) > 1) before.at = pose.at;                  // round an edge
        before.quarters = pose.quarters - (((pose.quarters - before.quarters + 1) & 3) - 1);  // the short way
        const RobugLook look = colouring.look(robug);
        const bool isMidStride = (robug.at.x + robug.at.y) % 2 != 0;
        add(
            keyOf(Subject::Robug, look.shape, look.body, look.accent, look.hasShield, look.gear.number(),
                  look.anatomy.number(), look.girth, isMidStride),
            [&] { return robugFigure(look, 0, isMidStride); }, pose, before);
        if (robug.condition.damage > 0)
            add(
                keyOf(Subject::HitPoints, robug.condition.damage, orPlain(playfield.chassisOf(robug.design)).hitPoints),
                [&] { return hitPointsFigure(kFigureSide, robug, playfield); }, {pose.at}, Pose{before.at});
    }
}

void FieldView::listMissiles(const Playfield& playfield) {
    for (const Missile& missile : playfield.missiles) {
        if (!cells_.contains(missile.at) || things_.size() > 2 * kMostThings) continue;
        const int range = weaponRange(playfield.chassisOf(missile.design), playfield.rules);
        const int flown = std::clamp(range - missile.cellsLeft, 0, playfield.rules.missileSpeed);
        const Point step = unitStep(missile.heading);
        const int quarters = static_cast<int>(missile.heading);
        add(
            keyOf(Subject::Missile, missile.type), [&] { return missileFigure(missile.type); }, {missile.at, quarters},
            Pose{missile.at - Point{step.x * flown, step.y * flown}, quarters});
    }
}

}  // namespace robugs::web
