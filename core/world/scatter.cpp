#include "core/world/scatter.h"

#include <cmath>

#include "core/base/chance.h"
#include "core/base/error.h"

namespace robugs {
namespace {

bool isFreeCell(const World& world, Point p) {
    return world.cell(p) == Cell::Empty && !world.hasRobugAt(p);
}

/// Calls `take` for `count` free cells, or for all that there are. `take` must fill the cell.
template <class Take>
void takeFreeCells(const World& world, std::size_t count, Dice& dice, const Progress& progress, const Take& take) {
    const Rect bounds = world.bounds();
    const auto takeNext = [&, wanted = static_cast<double>(count)](Point p) {
        constexpr std::size_t kCellsPerReport = 4096;
        take(p);
        if (--count % kCellsPerReport == 0) report(progress, 1 - static_cast<double>(count) / wanted);
    };
    // Throwing darts is quickest while few are wanted and most land. A sweep finishes the job at any density.
    const std::size_t mostThrows = static_cast<std::size_t>(bounds.width()) * bounds.height() / 16;
    for (std::size_t thrown = 0; count > 0 && thrown + count <= mostThrows; ++thrown) {
        const Point p{dice.below(bounds.width()), dice.below(bounds.height())};
        if (isFreeCell(world, p)) takeNext(p);
    }
    std::size_t ahead = count > 0 ? countFreeCells(world) : 0;
    for (int y = 0; y < bounds.height() && count > 0; ++y) {
        for (int x = 0; x < bounds.width(); ++x) {
            if (isFreeCell(world, {x, y}) && dice.below(ahead--) < count) takeNext({x, y});
        }
    }
}

/// Deals places at random to `count` robugs, whose numbers it gives to `put`. The sweep comes in reading order, so
/// without the shuffle the first robugs would gather in the north.
template <class Put>
void dealFreeCells(const World& world, std::size_t count, Dice& dice, const Progress& progress, const Put& put) {
    std::vector<std::size_t> numbers(count);
    for (std::size_t i = 0; i < count; ++i) {
        numbers[i] = i;
        std::swap(numbers[i], numbers[dice.below(i + 1)]);
    }
    auto next = numbers.begin();
    takeFreeCells(world, count, dice, progress, [&](Point p) { put(*next++, p); });
}

}  // namespace

std::size_t countFreeCells(const World& world) {
    const Rect bounds = world.bounds();
    std::size_t empty = 0;
    for (int y = 0; y < bounds.height(); ++y) {
        for (int x = 0; x < bounds.width(); ++x) empty += world.cell({x, y}) == Cell::Empty;
    }
    return empty - world.population();
}

std::size_t countForDensity(const World& world, double percent) {
    if (std::isnan(percent) || percent < 0 || percent > 100) throw Error("a density must be from 0 to 100%");
    return static_cast<std::size_t>(std::llround(static_cast<double>(countFreeCells(world)) * percent / 100));
}

std::size_t scatterCells(World& world, Cell cell, std::size_t count, std::uint64_t seed, const Progress& progress) {
    if (cell == Cell::Empty) return 0;
    Dice dice(seed);
    std::size_t placed = 0;
    takeFreeCells(world, count, dice, progress, [&](Point p) { placed += world.setCell(p, cell); });
    return placed;
}

std::vector<RobugId> scatterClones(World& world, std::span<const RobugId> models, std::size_t count, std::uint64_t seed,
                                   const Progress& progress) {
    std::vector<Robug> clones;
    for (const Point p : world.locate(models)) {
        if (const auto model = world.robugAt(p)) {
            clones.push_back({.type = model->type, .isProtected = model->isProtected, .design = model->design});
        }
    }
    if (clones.empty()) return {};
    Dice dice(seed);
    std::vector<RobugId> ids;
    count = std::min({count, kMaxRobugs - world.population(), countFreeCells(world)});
    dealFreeCells(world, count, dice, progress, [&](std::size_t number, Point p) {
        Robug& clone = clones[number % clones.size()];
        clone.at = p;
        clone.heading = turned(Heading::North, dice.below(4));
        if (const RobugId id = world.addRobug(clone)) ids.push_back(id);
    });
    return ids;
}

std::size_t scatterRobugs(World& world, std::span<const RobugId> ids, std::uint64_t seed, const Progress& progress) {
    std::vector<Robug> lifted;
    for (const Point p : world.locate(ids)) {
        if (auto robug = world.takeRobug(p)) lifted.push_back(std::move(*robug));
    }
    Dice dice(seed);
    dealFreeCells(world, lifted.size(), dice, progress, [&](std::size_t number, Point p) {
        lifted[number].at = p;
        world.addRobug(lifted[number]);
    });
    return lifted.size();
}

}  // namespace robugs
