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

/// Fills a row's run at a time, and keeps one seed for each run that it sees above and below.
class Flood {
public:
    Flood(World& world, Cell from, Cell to) : world_(world), width_(world.bounds().width()), from_(from), to_(to) {}

    std::size_t spreadFrom(Point start, const Progress& progress) {
        const double area = static_cast<double>(width_) * world_.bounds().height();
        seeds_.push_back(start);
        while (!seeds_.empty()) {
            const Point seed = seeds_.back();
            seeds_.pop_back();
            if (!isOpen(seed)) continue;
            fillRun(seed);
            report(progress, static_cast<double>(changed_) / area);
        }
        return changed_;
    }

private:
    bool isOpen(Point p) const {
        return world_.cell(p) == from_ && !(world_.hasRobugAt(p) && passedRobugs_.contains(p.y * width_ + p.x));
    }

    void fillRun(Point seed) {
        int left = seed.x;
        int right = seed.x + 1;
        while (left > 0 && isOpen({left - 1, seed.y})) --left;
        while (right < width_ && isOpen({right, seed.y})) ++right;
        for (int x = left; x < right; ++x) {
            if (world_.setCell({x, seed.y}, to_)) {
                ++changed_;
            } else {
                passedRobugs_.insert(seed.y * width_ + x);
            }
        }
        if (seed.y > 0) sowRow(left, right, seed.y - 1);
        if (seed.y + 1 < world_.bounds().height()) sowRow(left, right, seed.y + 1);
    }

    void sowRow(int left, int right, int y) {
        bool wasOpen = false;
        for (int x = left; x < right; ++x) {
            const bool open = isOpen({x, y});
            if (open && !wasOpen) seeds_.push_back({x, y});
            wasOpen = open;
        }
    }

    World& world_;
    int width_;
    Cell from_;
    Cell to_;
    std::vector<Point> seeds_;
    std::unordered_set<int> passedRobugs_;  // their cells stay as they are, so nothing else shows that they are done
    std::size_t changed_ = 0;
};

}  // namespace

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

std::size_t drawLine(World& world, Point from, Point to, Cell cell) {
    std::size_t changed = 0;
    for (const Point p : lineCells(from, to)) changed += changeCell(world, p, cell);
    return changed;
}

std::size_t drawRectangle(World& world, Rect rect, RectangleStyle style, Cell cell) {
    if (style == RectangleStyle::Solid || rect.width() < 3 || rect.height() < 3) return drawSolid(world, rect, cell);
    return drawSolid(world, {rect.left, rect.top, rect.right, rect.top + 1}, cell) +
           drawSolid(world, {rect.left, rect.bottom - 1, rect.right, rect.bottom}, cell) +
           drawSolid(world, {rect.left, rect.top, rect.left + 1, rect.bottom}, cell) +
           drawSolid(world, {rect.right - 1, rect.top, rect.right, rect.bottom}, cell);
}

std::size_t floodFill(World& world, Point start, Cell cell, const Progress& progress) {
    if (!world.bounds().contains(start) || world.cell(start) == cell) return 0;
    return Flood(world, world.cell(start), cell).spreadFrom(start, progress);
}

std::size_t eraseRegion(World& world, Rect region) {
    const Rect inside = overlap(region, world.bounds());
    std::size_t changed = 0;
    for (int y = inside.top; y < inside.bottom; ++y) {
        for (int x = inside.left; x < inside.right; ++x) {
            changed +=
                world.hasRobugAt({x, y}) ? world.takeRobug({x, y}).has_value() : changeCell(world, {x, y}, Cell::Empty);
        }
    }
    return changed;
}

}  // namespace robugs
