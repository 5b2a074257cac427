#include "core/world/drawing.h"

#include <cmath>
#include <cstdlib>
#include <limits>
#include <unordered_set>

namespace robugs {
namespace {

bool changeCell(World& world, Point p, Cell cell) {
    return world.cell(p) != cell && world.setCell(p, cell);
}

std::size_t drawSolid(World& world, Rect rect, Cell cell) {
    const Rect inside = overlap(rect, world.bounds());
    std::size_t changed = 0;
    for (int y = inside.top; y < inside.bottom; ++y) {
        for (int x = inside.left; x < inside.right; ++x) changed += changeCell(world, {x, y}, cell);
    }
    return changed;
}

/// The walls and food that a flood has yet to change.
struct CellLayer {
    World& world;
    Cell from;
    Cell to;
    std::unordered_set<int> passedRobugs;  ///< their cells stay as they are, so nothing else shows that they are done

    int number(Point p) const { return p.y * world.bounds().width() + p.x; }
    bool isOpen(Point p) const {
        return world.cell(p) == from && !(world.hasRobugAt(p) && passedRobugs.contains(number(p)));
    }
    bool fill(Point p) {
        if (world.setCell(p, to)) return true;
        passedRobugs.insert(number(p));
        return false;
    }
};

/// `ink` is a terrain or a zone.
Plot inked(Plot plot, Ink ink) {
    if (const Terrain* terrain = std::get_if<Terrain>(&ink))
        plot.terrain = *terrain;
    else
        plot.zone = std::get<Zone>(ink);
    return plot;
}

bool inkPlot(GroundPainter& painter, Point p, Ink ink) {
    const Plot before = painter.at(p);
    const Plot after = inked(before, ink);
    painter.set(p, after);
    return after != before;
}

void layGround(World& world, const GroundPainter& painter) {
    Arena arena = world.arena();
    arena.ground = painter.finish();
    world.setArena(std::move(arena));
}

/// The terrain or zone that a flood has yet to change.
struct GroundCanvas {
    const World& world;
    GroundPainter painter;
    Plot from;
    bool isUnderWalls;
    Ink to;

    bool isOpen(Point p) const {
        const Plot plot = painter.at(p);
        const bool isAlike =
            std::holds_alternative<Terrain>(to) ? plot.terrain == from.terrain : plot.zone == from.zone;
        return isAlike && (world.cell(p) == Cell::Wall) == isUnderWalls;
    }
    bool fill(Point p) { return inkPlot(painter, p, to); }
};

/// Fills a row's run at a time, and keeps one seed for each run that it sees above and below.
template <class Layer>
class Flood {
public:
    Flood(Layer& layer, Rect map) : layer_(layer), map_(map) {}

    std::size_t spreadFrom(Point start, const Progress& progress) {
        const double area = static_cast<double>(map_.width()) * map_.height();
        seeds_.push_back(start);
        while (!seeds_.empty()) {
            const Point seed = seeds_.back();
            seeds_.pop_back();
            if (!layer_.isOpen(seed)) continue;
            fillRun(seed);
            report(progress, static_cast<double>(changed_) / area);
        }
        return changed_;
    }

private:
    void fillRun(Point seed) {
        int left = seed.x;
        int right = seed.x + 1;
        while (left > 0 && layer_.isOpen({left - 1, seed.y})) --left;
        while (right < map_.width() && layer_.isOpen({right, seed.y})) ++right;
        for (int x = left; x < right; ++x) changed_ += layer_.fill({x, seed.y});
        if (seed.y > 0) sowRow(left, right, seed.y - 1);
        if (seed.y + 1 < map_.height()) sowRow(left, right, seed.y + 1);
    }

    void sowRow(int left, int right, int y) {
        bool wasOpen = false;
        for (int x = left; x < right; ++x) {
            const bool open = layer_.isOpen({x, y});
            if (open && !wasOpen) seeds_.push_back({x, y});
            wasOpen = open;
        }
    }

    Layer& layer_;
    Rect map_;
    std::vector<Point> seeds_;
    std::size_t changed_ = 0;
};

}  // namespace

Ink eraserFor(Ink ink) {
    return std::visit([](auto value) { return Ink(decltype(value){}); }, ink);
}

std::vector<Point> lineCells(Point from, Point to) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<Point> cells{from};
    for (Point p = from; p != to; cells.push_back(p)) {
        // Step across whichever side of this cell the true line meets first.
        const std::int64_t doneAcross = std::abs(p.x - from.x);
        const std::int64_t doneDown = std::abs(p.y - from.y);
        if ((2 * doneAcross + 1) * down < (2 * doneDown + 1) * across) {
            p.x += to.x > from.x ? 1 : -1;
        } else {
            p.y += to.y > from.y ? 1 : -1;
        }
    }
    return cells;
}

std::vector<Rect> strokeBlocks(Point from, Point to, int width) {
    const int radius = width / 2;
    const int top = std::min(from.y, to.y) - radius;
    std::vector<Rect> rows;
    for (int y = top; y <= std::max(from.y, to.y) + radius; ++y)
        rows.push_back({std::numeric_limits<int>::max(), y, std::numeric_limits<int>::min(), y + 1});
    const std::vector<Point> line = lineCells(from, to);
    for (int dy = -radius; dy <= radius; ++dy) {
        const auto reach = static_cast<int>(std::sqrt(radius * (radius + 1) - dy * dy));
        for (const Point p : line) {
            Rect& row = rows[p.y + dy - top];
            row.left = std::min(row.left, p.x - reach);
            row.right = std::max(row.right, p.x + reach + 1);
        }
    }
    return rows;
}

std::size_t drawBlocks(World& world, std::span<const Rect> blocks, Ink ink) {
    std::size_t changed = 0;
    if (const Cell* cell = std::get_if<Cell>(&ink)) {
        for (const Rect block : blocks) changed += drawSolid(world, block, *cell);
        return changed;
    }
    GroundPainter painter(world.arena().ground);
    for (const Rect block : blocks) {
        const Rect inside = overlap(block, world.bounds());
        for (int y = inside.top; y < inside.bottom; ++y)
            for (int x = inside.left; x < inside.right; ++x) changed += inkPlot(painter, {x, y}, ink);
    }
    if (changed > 0) layGround(world, painter);
    return changed;
}

std::size_t floodFill(World& world, Point start, Ink ink, const Progress& progress) {
    if (!world.bounds().contains(start)) return 0;
    if (const Cell* cell = std::get_if<Cell>(&ink)) {
        CellLayer layer{world, world.cell(start), *cell, {}};
        return layer.from == layer.to ? 0 : Flood(layer, world.bounds()).spreadFrom(start, progress);
    }
    const Ground& ground = world.arena().ground;
    GroundCanvas layer{world, GroundPainter(ground), ground.at(start), world.cell(start) == Cell::Wall, ink};
    if (inked(layer.from, ink) == layer.from) return 0;
    const std::size_t changed = Flood(layer, world.bounds()).spreadFrom(start, progress);
    layGround(world, layer.painter);
    return changed;
}

std::size_t eraseRegion(World& world, Rect region) {
    const Rect inside = overlap(region, world.bounds());
    Arena arena = world.arena();
    GroundPainter painter(arena.ground);
    std::size_t changed = 0;
    for (int y = inside.top; y < inside.bottom; ++y) {
        for (int x = inside.left; x < inside.right; ++x) {
            const bool wasPainted = arena.ground.at({x, y}) != Plot();
            if (wasPainted) painter.set({x, y}, Plot());
            changed += world.takeRobug({x, y}) || changeCell(world, {x, y}, Cell::Empty) || wasPainted;
        }
    }
    arena.ground = painter.finish();
    std::erase_if(arena.locations, [&](const VictoryLocation& location) { return inside.contains(location.at); });
    world.setArena(std::move(arena));
    return changed;
}

}  // namespace robugs
