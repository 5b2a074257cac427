#include "core/world/landscapes.h"

#include <array>

#include "core/base/chance.h"

namespace robugs {
namespace {

constexpr std::array<Point, 4> kLandscapeSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Map mapWhere(int width, int height, const auto& isFree) {
    Map map(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            if (x == 0 || y == 0 || x == width - 1 || y == height - 1 || !isFree(Point{x, y}))
                map.set({x, y}, Cell::Wall);
    return map;
}

int wallsAround(const Map& map, Point cell) {
    int walls = 0;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x) walls += map.at(cell + Point{x, y}) == Cell::Wall ? 1 : 0;
    return walls;
}

/// Walls up the hollow that a cell is in, and lists it.
std::vector<Point> fillHollow(Map& map, Point start) {
    std::vector<Point> hollow{start};
    map.set(start, Cell::Wall);
    for (std::size_t i = 0; i < hollow.size(); ++i) {
        for (const Point step : kLandscapeSteps) {
            const Point next = hollow[i] + step;
            if (map.at(next) == Cell::Wall) continue;
            map.set(next, Cell::Wall);
            hollow.push_back(next);
        }
    }
    return hollow;
}

}  // namespace

Map mazeMap(int width, int height, std::uint64_t seed) {
    Map map = mapWhere(width, height, [](Point cell) { return cell == Point{1, 1}; });
    const Rect inner{1, 1, width - 1, height - 1};
    Dice dice(seed);
    for (std::vector<Point> trail{{1, 1}}; !trail.empty();) {
        const Point here = trail.back();
        std::vector<Point> ways;
        for (const Point step : kLandscapeSteps)
            if (inner.contains(here + step + step) && map.at(here + step + step) == Cell::Wall) ways.push_back(step);
        if (ways.empty()) {
            trail.pop_back();
            continue;
        }
        const Point step = ways[dice.below(static_cast<int>(ways.size()))];
        map.set(here + step, Cell::Empty);
        map.set(trail.emplace_back(here + step + step), Cell::Empty);
    }
    return map;
}

Map caveMap(int width, int height, std::uint64_t seed) {
    constexpr int kFreePercent = 58;
    constexpr int kSmoothings = 4;
    constexpr int kMajorityOfNine = 5;
    Dice dice(seed);
    Map map = mapWhere(width, height, [&](Point /*cell*/) { return dice.percent(kFreePercent); });
    for (int round = 0; round < kSmoothings; ++round)
        map = mapWhere(width, height, [&](Point cell) { return wallsAround(map, cell) < kMajorityOfNine; });
    std::vector<Point> largest;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            if (map.at({x, y}) != Cell::Wall)
                if (std::vector<Point> hollow = fillHollow(map, {x, y}); hollow.size() > largest.size())
                    largest = std::move(hollow);
    if (largest.empty()) return mapWhere(width, height, [](Point /*cell*/) { return true; });
    for (const Point cell : largest) map.set(cell, Cell::Empty);
    return map;
}

}  // namespace robugs
