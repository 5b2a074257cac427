#include "core/world/regions.h"

#include <map>

namespace robugs {
namespace {

/// The part of a map that `region` covers, empty where it reaches beyond the map.
Map croppedMap(const Map& map, Rect region) {
    Map cropped(region.width(), region.height());
    const Rect shared = overlap(region, map.bounds());
    for (int y = shared.top; y < shared.bottom; ++y) {
        for (int x = shared.left; x < shared.right; ++x) {
            const Cell cell = map.at({x, y});
            if (cell != Cell::Empty) cropped.set({x - region.left, y - region.top}, cell);
        }
    }
    return cropped;
}

Ground croppedGround(const Ground& ground, Rect region) {
    GroundPainter painter;
    const Rect shared = overlap(region, ground.extent());
    for (int y = shared.top; y < shared.bottom; ++y)
        for (int x = shared.left; x < shared.right; ++x)
            painter.set({x - region.left, y - region.top}, ground.at({x, y}));
    return painter.finish();
}

Marks croppedMarks(const Marks& marks, Rect region) {
    Marks cropped;
    marks.forEachIn(region, [&](Point p, Mark here) {
        for (const Mark layer : kMarkLayers)
            if (includes(here, layer)) cropped.lay(p - Point{region.left, region.top}, layer, marks.ageOf(p, layer));
    });
    return cropped;
}

/// They are laid afresh.
void stampMarks(World& world, const Marks& piece, Point topLeft) {
    Marks marks = world.marks();
    piece.forEachIn(piece.reach(), [&](Point p, Mark here) {
        if (world.bounds().contains(topLeft + p)) marks.lay(topLeft + p, here);
    });
    world.setMarks(std::move(marks));
}

/// Brings a piece's terrain, zones, locations and chassis. A chassis of the same key that is there already stays.
void stampArena(World& world, const Arena& piece, Point topLeft) {
    if (piece == Arena()) return;
    Arena arena = world.arena();
    GroundPainter painter(arena.ground);
    for (int y = 0; y < piece.ground.extent().bottom; ++y) {
        for (int x = 0; x < std::ssize(piece.ground.row(y)); ++x) {
            const Point to = topLeft + Point{x, y};
            if (const Plot plot = piece.ground.at({x, y}); plot != Plot() && world.bounds().contains(to))
                painter.set(to, plot);
        }
    }
    arena.ground = painter.finish();
    for (VictoryLocation location : piece.locations) {
        location.at = location.at + topLeft;
        if (world.bounds().contains(location.at) &&
            std::ranges::count(arena.locations, location.at, &VictoryLocation::at) == 0)
            arena.locations.push_back(location);
    }
    for (const Chassis& chassis : piece.chassis)
        if (arena.findChassis(chassis.key) == nullptr) arena.chassis.push_back(chassis);
    world.setArena(std::move(arena));
}

/// Keeps the robugs, missiles or locations inside a region, and measures their places from its corner.
template <class Thing>
void cropThings(std::vector<Thing>& things, Rect region) {
    std::erase_if(things, [&](const Thing& thing) { return !region.contains(thing.at); });
    for (Thing& thing : things) thing.at = thing.at - Point{region.left, region.top};
}

template <class Chosen>
Playfield pieceWithRobugs(const Playfield& playfield, Rect region, const Chosen& chosen) {
    Playfield piece{.nextId = playfield.nextId, .rules = playfield.rules};
    piece.map = Map(std::max(region.width(), kMinSide), std::max(region.height(), kMinSide));
    std::ranges::copy_if(playfield.robugs, std::back_inserter(piece.robugs), chosen);
    cropThings(piece.robugs, region);
    std::ranges::sort(piece.robugs, {}, &Robug::id);
    std::map<DesignIndex, DesignIndex> renumbered;
    for (Robug& robug : piece.robugs) {
        const auto [entry, isNew] = renumbered.emplace(robug.design, static_cast<DesignIndex>(piece.designs.size()));
        if (isNew) piece.designs.push_back(playfield.designs[robug.design]);
        robug.design = entry->second;
    }
    std::ranges::copy_if(playfield.arena.chassis, std::back_inserter(piece.arena.chassis), [&](const Chassis& chassis) {
        return std::ranges::count(piece.designs, chassis.key, &KeyedDesign::chassis) > 0;
    });
    return piece;
}

}  // namespace

Rect resizedBounds(const Map& map, int width, int height, Anchor anchor) {
    const int left = (map.width() - width) * (static_cast<int>(anchor) % 3) / 2;
    const int top = (map.height() - height) * (static_cast<int>(anchor) / 3) / 2;
    return {left, top, left + width, top + height};
}

std::size_t robugsLostByResize(const Playfield& playfield, int width, int height, Anchor anchor) {
    const Rect kept = resizedBounds(playfield.map, width, height, anchor);
    return std::ranges::count_if(playfield.robugs, [&](const Robug& robug) { return !kept.contains(robug.at); });
}

Playfield resized(const Playfield& playfield, int width, int height, Anchor anchor) {
    const Rect kept = resizedBounds(playfield.map, width, height, anchor);
    Playfield result = playfield;
    result.map = croppedMap(playfield.map, kept);
    cropThings(result.robugs, kept);
    cropThings(result.missiles, kept);
    result.arena.ground = croppedGround(playfield.arena.ground, kept);
    cropThings(result.arena.locations, kept);
    result.marks = croppedMarks(playfield.marks, kept);
    return result;
}

Playfield extractRegion(const Playfield& playfield, Rect region) {
    region = overlap(region, playfield.map.bounds());
    Playfield piece = pieceWithRobugs(playfield, region, [&](const Robug& robug) { return region.contains(robug.at); });
    for (int y = 0; y < region.height(); ++y) {
        for (int x = 0; x < region.width(); ++x) {
            piece.map.set({x, y}, playfield.map.at({region.left + x, region.top + y}));
        }
    }
    piece.arena.ground = croppedGround(playfield.arena.ground, region);
    piece.arena.locations = playfield.arena.locations;
    cropThings(piece.arena.locations, region);
    piece.marks = croppedMarks(playfield.marks, region);
    return piece;
}

Playfield extractRobugs(const Playfield& playfield, std::span<const RobugId> ids) {
    std::vector<RobugId> sorted(ids.begin(), ids.end());
    std::ranges::sort(sorted);
    const auto chosen = [&](const Robug& robug) { return std::ranges::binary_search(sorted, robug.id); };
    Rect around{kMaxSide, kMaxSide, 0, 0};
    for (const Robug& robug : playfield.robugs) {
        if (!chosen(robug)) continue;
        around = {std::min(around.left, robug.at.x), std::min(around.top, robug.at.y),
                  std::max(around.right, robug.at.x + 1), std::max(around.bottom, robug.at.y + 1)};
    }
    return pieceWithRobugs(playfield, around, chosen);
}

std::vector<RobugId> stamp(World& world, const Playfield& piece, Point topLeft) {
    stampArena(world, piece.arena, topLeft);
    stampMarks(world, piece.marks, topLeft);
    for (int y = 0; y < piece.map.height(); ++y) {
        for (int x = 0; x < piece.map.width(); ++x) {
            const Cell cell = piece.map.at({x, y});
            if (cell != Cell::Empty) world.setCell(topLeft + Point{x, y}, cell);
        }
    }
    std::vector<RobugId> ids;
    std::vector<std::optional<DesignIndex>> adopted(piece.designs.size());
    for (Robug robug : piece.robugs) {
        robug.id = 0;
        robug.at = robug.at + topLeft;
        if (world.cell(robug.at) == Cell::Wall || world.hasRobugAt(robug.at)) continue;
        std::optional<DesignIndex>& design = adopted[robug.design];
        if (!design) design = world.addDesign(piece.designs[robug.design].design, piece.designs[robug.design].chassis);
        robug.design = *design;
        if (const RobugId id = world.addRobug(robug)) ids.push_back(id);
    }
    return ids;
}

}  // namespace robugs
