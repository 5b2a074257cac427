#include "core/board/maze.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <tuple>

namespace robugs {
namespace {

constexpr int kStepCost = 10;
constexpr int kCornerCost = 24;
constexpr int kCrossingCost = 36;
constexpr int kDiscouragedCost = 70;
/// For a corner or a junction right at a pin, where it would be hard to see.
constexpr int kCrampedCost = 80;
/// From here on a search heads greedily for its goal, which saves most of the steps and costs a few bends.
constexpr long long kStepsBeforeHaste = 60'000;
/// The heading before the first step of a way.
constexpr std::uint8_t kSettingOut = 4;

struct Frontier {
    int estimate;
    int cost;
    Point at;
    int heading;

    // A total order, so that every standard library finds the same way.
    friend bool operator<(const Frontier& a, const Frontier& b) {
        return std::tie(b.estimate, a.cost, b.at, b.heading) < std::tie(a.estimate, b.cost, a.at, a.heading);
    }
};

Point stepOf(int heading) {
    return unitStep(static_cast<Heading>(heading));
}

int axisBetween(Point a, Point b) {
    return a.y == b.y ? 1 : 0;
}

int leastCostLeft(Point at, int heading, Point goal) {
    const Point ahead = goal - at;
    const bool inLine = (heading % 2 == 0 ? ahead.x : ahead.y) == 0;
    return kStepCost * gridDistance(at, goal) + (inLine ? 0 : kCornerCost);
}

}  // namespace

bool Maze::Cell::admits(int net, int axis) const {
    return !blocked && (laid[axis] == kNoNet || laid[axis] == net) && (kept[axis] == kNoNet || kept[axis] == net);
}

int Maze::Cell::toll(int net, int axis) const {
    return kStepCost + (discouraged ? kDiscouragedCost : 0) + (admits(net, 1 - axis) ? 0 : kCrossingCost);
}

Maze::Cell& Maze::cell(Point at) {
    const std::uint64_t key = std::uint64_t{static_cast<std::uint32_t>(at.x >> kTileBits)} << 32 |
                              static_cast<std::uint32_t>(at.y >> kTileBits);
    if (lastTile_ == nullptr || key != lastKey_) {
        std::unique_ptr<Tile>& tile = tiles_[key];
        if (!tile) tile = std::make_unique<Tile>();
        lastKey_ = key;
        lastTile_ = tile.get();
    }
    constexpr int kMask = (1 << kTileBits) - 1;
    return (*lastTile_)[(at.y & kMask) << kTileBits | (at.x & kMask)];
}

void Maze::block(Rect area) {
    for (int y = area.top; y < area.bottom; ++y)
        for (int x = area.left; x < area.right; ++x) cell({x, y}).blocked = true;
}

void Maze::discourage(Rect area) {
    for (int y = area.top; y < area.bottom; ++y)
        for (int x = area.left; x < area.right; ++x) cell({x, y}).discouraged = true;
}

void Maze::openPin(PinPlace pin, int net) {
    Cell& own = cell(pin.at);
    own.blocked = false;
    own.isPin = true;
    own.kept = {net, net};
    int& inFront = cell(pin.at + unitStep(pin.outward)).kept[static_cast<int>(pin.outward) % 2];
    if (inFront == kNoNet) inFront = net;
}

std::vector<Point> Maze::findWay(int net, std::span<const Point> starts, Point goal, int patience) {
    ++search_;
    const int haste = steps_ > kStepsBeforeHaste ? 2 : 1;
    std::priority_queue<Frontier> frontier;
    const auto stepFrom = [&](Point from, int heading, int cost, int before) {
        const Point at = from + stepOf(heading);
        const int axis = heading % 2;
        Cell& next = cell(at);
        // A way never runs into its own net, which would close a ring, nor through another pin of it.
        if (!next.admits(net, axis) || next.laid[0] == net || next.laid[1] == net || (next.isPin && at != goal)) return;
        if (next.search != search_) {
            next.search = search_;
            next.cost.fill(std::numeric_limits<int>::max());
        }
        cost += next.toll(net, axis);
        if (cost >= next.cost[heading]) return;
        next.cost[heading] = cost;
        next.before[heading] = static_cast<std::uint8_t>(before);
        frontier.push({cost + haste * leastCostLeft(at, heading, goal), cost, at, heading});
    };

    for (const Point start : starts) {
        const Cell& own = cell(start);
        if (!own.admitsCorner(net)) continue;
        const int cost = own.isPin && starts.size() > 1 ? kCrampedCost : 0;
        for (int heading = 0; heading < 4; ++heading) stepFrom(start, heading, cost, kSettingOut);
    }
    steps_ += std::ssize(starts);

    for (; !frontier.empty() && patience > 0; --patience, ++steps_) {
        const Frontier best = frontier.top();
        frontier.pop();
        const Cell& here = cell(best.at);
        if (best.cost > here.cost[best.heading]) continue;
        if (best.at == goal) return traceBack(goal, best.heading);
        stepFrom(best.at, best.heading, best.cost, best.heading);
        if (!here.admitsCorner(net)) continue;
        for (const int turn : {1, 3})
            stepFrom(best.at, (best.heading + turn) % 4, best.cost + kCornerCost, best.heading);
    }
    return {};
}

std::vector<Point> Maze::traceBack(Point goal, int heading) {
    std::vector<Point> way{goal};
    while (heading != kSettingOut) {
        const Point at = way.back();
        way.push_back(at - stepOf(heading));
        heading = cell(at).before[heading];
    }
    std::ranges::reverse(way);
    return way;
}

void Maze::lay(std::span<const Point> way, int net) {
    for (std::size_t i = 1; i < way.size(); ++i) {
        const int axis = axisBetween(way[i - 1], way[i]);
        cell(way[i - 1]).laid[axis] = net;
        cell(way[i]).laid[axis] = net;
    }
}

void Maze::lift(std::span<const Point> way, int net) {
    for (const Point at : way) std::ranges::replace(cell(at).laid, net, kNoNet);
}

}  // namespace robugs
