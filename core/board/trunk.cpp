#include "core/board/trunk.h"

namespace robugs {
namespace {

/// The corners of the wire that passes through a junction, as far as there. Empty at the output.
std::vector<Point> cornersBefore(Point junction, const std::vector<const Wire*>& net) {
    for (const Wire* wire : net) {
        const std::vector<Point>& path = wire->path;
        if (path.front() == junction) continue;
        for (auto corner = path.begin() + 1; corner != path.end(); ++corner)
            if (Rect::spanning(corner[-1], *corner).contains(junction)) return {path.begin(), corner};
    }
    return {};
}

}  // namespace

std::vector<Point> wayFromOutput(const Board& board, const Wire& wire) {
    std::vector<Point> way = wire.path;
    if (!wire.startsAtJunction) return way;
    std::vector<const Wire*> net;
    for (const Wire& other : board.wires())
        if (!other.path.empty() && board.signalOf(other) == board.signalOf(wire)) net.push_back(&other);
    for (std::size_t hop = 0; hop < net.size() && way.front() != board.start(wire).at; ++hop) {
        const std::vector<Point> trunk = cornersBefore(way.front(), net);
        way.insert(way.begin(), trunk.begin(), trunk.end());
    }
    return way;
}

}  // namespace robugs
