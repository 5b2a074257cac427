#include "core/board/router.h"

#include <algorithm>
#include <map>

#include "core/board/effort.h"
#include "core/board/maze.h"

namespace robugs {
namespace {

// The limits count work, not time, so that a circuit looks the same on every machine.
constexpr std::size_t kMostPartsToRoute = 10'000;
constexpr int kAlwaysRoutedLength = 40;
constexpr int kLongestRoutedWire = 1'000;
constexpr int kTotalRoutedLength = 12'000;
constexpr long long kMostRoutingSteps = 2'000'000;
constexpr long long kStepsWorthPolishing = 60'000;
constexpr int kPolishingPasses = 2;
constexpr long long kStepsWorthFreshStart = 200'000;
constexpr int kFreshStarts = 3;

std::vector<Point> cornersOf(const std::vector<Point>& way) {
    std::vector<Point> corners;
    for (std::size_t i = 0; i < way.size(); ++i)
        if (i == 0 || i + 1 == way.size() || way[i] - way[i - 1] != way[i + 1] - way[i]) corners.push_back(way[i]);
    return corners;
}

class WireRouter {
public:
    WireRouter(const std::vector<BoardPart>& parts, std::vector<Wire>& wires, const Poll& poll)
        : parts_(parts), effort_(poll) {
        for (const BoardPart& part : parts) {
            maze_.block(part.shape.body);
            maze_.discourage(part.shape.caption);
        }
        gatherNets(wires);
    }

    void run() {
        for (Net& net : nets_) route(net);
        // A pin that earlier nets have walled in is reached by starting over with its net first.
        for (int attempt = 0; attempt < kFreshStarts && maze_.steps() < kStepsWorthFreshStart; ++attempt) {
            if (std::ranges::none_of(nets_, &Net::isStuck)) break;
            std::ranges::stable_partition(nets_, &Net::isStuck);
            for (const Net& net : nets_) maze_.lift(net.laid, net.source);
            for (Net& net : nets_) route(net);
        }
        // The first nets were laid knowing nothing of the later ones.
        if (maze_.steps() > kStepsWorthPolishing) return;
        for (int pass = 0; pass < kPolishingPasses; ++pass)
            for (Net& net : nets_) route(net);
    }

private:
    struct Net {
        int source = 0;
        std::vector<Wire*> wires;
        std::vector<Point> laid;

        bool isStuck() const {
            return std::ranges::any_of(wires, [](const Wire* wire) { return wire->path.empty(); });
        }
    };

    PinPlace outputOf(const Wire& wire) const { return parts_[wire.source].shape.outputs[wire.output]; }
    PinPlace inputOf(const Wire& wire) const { return parts_[wire.sink].shape.inputs[wire.pin]; }
    int lengthOf(const Wire& wire) const { return gridDistance(outputOf(wire).at, inputOf(wire).at); }

    /// Short wires first: they have the fewest good ways, and they are the ones to keep on a crowded board.
    void gatherNets(std::vector<Wire>& wires) {
        std::vector<Wire*> byLength;
        for (Wire& wire : wires) byLength.push_back(&wire);
        std::ranges::stable_sort(byLength, {}, [this](const Wire* wire) { return lengthOf(*wire); });

        std::map<int, std::size_t> netOf;
        long long total = 0;
        for (Wire* wire : byLength) {
            const int length = lengthOf(*wire);
            total += wire->isLink ? 0 : length;
            if (wire->isLink ||
                (length > kAlwaysRoutedLength && (length > kLongestRoutedWire || total > kTotalRoutedLength))) {
                keepClearForTag(inputOf(*wire), wire->tagLength());
                continue;
            }
            const int signal = parts_[wire->source].signal + wire->output;
            const auto [entry, isNew] = netOf.try_emplace(signal, nets_.size());
            if (isNew) nets_.push_back({signal, {}, {}});
            nets_[entry->second].wires.push_back(wire);
            maze_.openPin(outputOf(*wire), signal);
            maze_.openPin(inputOf(*wire), signal);
        }
    }

    void keepClearForTag(PinPlace pin, int length) {
        const Point step = unitStep(pin.outward);
        maze_.discourage(Rect::spanning(pin.at, pin.at + Point{step.x * (length - 1), step.y * (length - 1)}));
    }

    void route(Net& net) {
        maze_.lift(net.laid, net.source);
        net.laid.clear();
        std::vector<Point> branchPoints{outputOf(*net.wires.front()).at};
        for (Wire* wire : net.wires) {
            std::vector<Point> way;
            const long long stepsBefore = maze_.steps();
            if (maze_.steps() < kMostRoutingSteps)
                way = maze_.findWay(net.source, branchPoints, inputOf(*wire).at, 4'000 + 400 * lengthOf(*wire));
            effort_.spend(static_cast<std::size_t>(maze_.steps() - stepsBefore));
            wire->path = cornersOf(way);
            wire->startsAtJunction = !way.empty() && !net.laid.empty();
            if (way.empty()) continue;
            maze_.lay(way, net.source);
            net.laid.insert(net.laid.end(), way.begin(), way.end());
            branchPoints.insert(branchPoints.end(), way.begin() + 1, way.end() - 1);
        }
    }

    const std::vector<BoardPart>& parts_;
    Effort effort_;
    Maze maze_;
    std::vector<Net> nets_;
};

}  // namespace

void routeWires(const std::vector<BoardPart>& parts, std::vector<Wire>& wires, const Poll& poll) {
    if (parts.size() <= kMostPartsToRoute) WireRouter(parts, wires, poll).run();
}

}  // namespace robugs
