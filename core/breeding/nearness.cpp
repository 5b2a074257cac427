#include "core/breeding/nearness.h"

#include <algorithm>

namespace robugs::breeding {
namespace {

/// Of the victory locations, by the steps that it takes to walk to each from the nearest of these cells.
double nearnessToLocations(const Playfield& playfield, std::span<const Point> from) {
    constexpr double kStepsThatHalve = 8;
    const Map& map = playfield.map;
    std::vector<int> steps(static_cast<std::size_t>(map.width()) * map.height(), -1);
    const auto stepsTo = [&](Point cell) -> int& { return steps[cell.y * map.width() + cell.x]; };
    std::vector<Point> open(from.begin(), from.end());
    for (const Point cell : open) stepsTo(cell) = 0;
    for (std::size_t done = 0; done < open.size(); ++done) {
        for (int heading = 0; heading < 4; ++heading) {
            Point next = open[done] + unitStep(static_cast<Heading>(heading));
            if (playfield.rules.edges == Edges::Wrap)
                next = {(next.x + map.width()) % map.width(), (next.y + map.height()) % map.height()};
            if (!map.bounds().contains(next) || map.at(next) == Cell::Wall || stepsTo(next) >= 0) continue;
            stepsTo(next) = stepsTo(open[done]) + 1;
            open.push_back(next);
        }
    }
    double sum = 0;
    for (const VictoryLocation& location : playfield.arena.locations)
        if (stepsTo(location.at) >= 0) sum += kStepsThatHalve / (kStepsThatHalve + stepsTo(location.at));
    return sum / static_cast<double>(playfield.arena.locations.size());
}

}  // namespace

double nearnessOf(const Trial& trial, const TrialRun& run, std::span<const Point> trodden) {
    switch (trial.aim.goal) {
    case Goal::Reach: return nearnessToLocations(trial.playfield, trodden);
    case Goal::Parked: return nearnessToLocations(trial.playfield, run.places());
    case Goal::Wins:
    case Goal::Defeated: {
        const auto own = static_cast<double>(run.places().size());
        return leadOf(own, static_cast<double>(run.world().population()) - own);
    }
    default: return 0;
    }
}

}  // namespace robugs::breeding
