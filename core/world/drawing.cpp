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

/// Draws with any ink but a Cell. The world changes only at `finish`.
class UnderPainter {
public:
    explicit UnderPainter(World& world) : world_(world), ground_(world.arena().ground), marks_(world.marks()) {}

    /// What a cell has in the layer of `like`.
    Ink inkAt(Point p, Ink like) const {
        if (std::holds_alternative<Mark>(like)) return marks_.at(p);
        const Plot plot = ground_.at(p);
        if (std::holds_alternative<Terrain>(like)) return Terrain{plot.terrain};
        return std::holds_alternative<Zone>(like) ? Ink(Zone{plot.zone}) : Ink(plot.soil);
    }

    /// Whether the cell then has something else.
    bool draw(Point p, Ink ink) {
        const Ink before = inkAt(p, ink);
        if (const Mark* mark = std::get_if<Mark>(&ink)) {
            *mark == Mark::None ? marks_.erase(p, Mark::Both) : marks_.lay(p, *mark);
        } else {
            Plot plot = ground_.at(p);
            if (const Terrain* terrain = std::get_if<Terrain>(&ink)) plot.terrain = *terrain;
            if (const Zone* zone = std::get_if<Zone>(&ink)) plot.zone = *zone;
            if (const Soil* soil = std::get_if<Soil>(&ink)) plot.soil = *soil;
            ground_.set(p, plot);
        }
        return inkAt(p, ink) != before;
    }

    bool clear(Point p) {
        const bool wasPainted = ground_.at(p) != Plot() || marks_.at(p) != Mark::None;
        ground_.set(p, Plot());
        marks_.erase(p, Mark::Both);
        return wasPainted;
    }

    void finish() {
        Arena arena = world_.arena();
        arena.ground = ground_.finish();
        if (arena.ground != world_.arena().ground) world_.setArena(std::move(arena));
        world_.setMarks(std::move(marks_));
    }

private:
    World& world_;
    GroundPainter ground_;
    Marks marks_;
};

/// What a flood has yet to change under the cells.
struct UnderLayer {
    const World& world;
    UnderPainter& painter;
    Ink from;
    bool isUnderWalls;
    Ink to;

    bool isOpen(Point p) const { return painter.inkAt(p, to) == from && (world.cell(p) == Cell::Wall) == isUnderWalls; }
    bool fill(Point p) const { return painter.draw(p, to); }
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
    UnderPainter painter(world);
    for (const Rect block : blocks) {
        const Rect inside = overlap(block, world.bounds());
        for (int y = inside.top; y < inside.bottom; ++y)
            for (int x = inside.left; x < inside.right; ++x) changed += painter.draw({x, y}, ink);
    }
    painter.finish();
    return changed;
}

std::size_t floodFill(World& world, Point start, Ink ink, const Progress& progress) {
    if (!world.bounds().contains(start)) return 0;
    if (const Cell* cell = std::get_if<Cell>(&ink)) {
        CellLayer layer{world, world.cell(start), *cell, {}};
        return layer.from == layer.to ? 0 : Flood(layer, world.bounds()).spreadFrom(start, progress);
    }
    UnderPainter painter(world);
    if (!UnderPainter(world).draw(start, ink)) return 0;
    UnderLayer layer{world, painter, painter.inkAt(start, ink), world.cell(start) == Cell::Wall, ink};
    const std::size_t changed = Flood(layer, world.bounds()).spreadFrom(start, progress);
    painter.finish();
    return changed;
}

std::size_t eraseRegion(World& world, Rect region) {
    const Rect inside = overlap(region, world.bounds());
    UnderPainter painter(world);
    std::size_t changed = 0;
    for (int y = inside.top; y < inside.bottom; ++y) {
        for (int x = inside.left; x < inside.right; ++x) {
            const bool wasPainted = painter.clear({x, y});
            changed += world.takeRobug({x, y}) || changeCell(world, {x, y}, Cell::Empty) || wasPainted;
        }
    }
    painter.finish();
    Arena arena = world.arena();
    std::erase_if(arena.locations, [&](const VictoryLocation& location) { return inside.contains(location.at); });
    world.setArena(std::move(arena));
    return changed;
}

}  // namespace robugs
