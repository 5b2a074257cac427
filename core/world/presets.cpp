#include "core/world/presets.h"

#include <algorithm>
#include <array>

#include "core/base/phrases.h"

namespace robugs {
namespace {

Rules firstGameRules(std::int64_t /*cells*/) {
    return {};
}

Rules livingRules(std::int64_t cells) {
    // A try in each cell every 2,000 ticks feeds about one robug to twenty cells.
    return {.edges = Edges::Wrap,
            .maxRobugs = static_cast<int>(std::clamp<std::int64_t>(cells / 4, 1024, kMaxRobugs)),
            .starveAfter = 100,
            .foodGrowthThousandths = static_cast<int>(std::max<std::int64_t>(cells / 2, 100))};
}

Rules evolvingRules(std::int64_t cells) {
    Rules rules = livingRules(cells);
    // Otherwise one mutant with a gun can empty a small world.
    rules.death = Death::None;
    rules.mutationThousandths = 100;
    rules.upkeepThousandths = 5;
    return rules;
}

Rules foodChainRules(std::int64_t cells) {
    Rules rules = livingRules(cells);
    rules.starveAfter = 0;
    rules.foodGrowthThousandths = static_cast<int>(std::min<std::int64_t>(cells * 4, 1'000'000'000));
    rules.radarRange = 8;
    rules.missileRange = 6;
    rules.missileSpeed = 3;
    rules.mutationThousandths = 100;
    rules.mutantMaxParts = 48;
    rules.foodEnergy = 200;
    rules.childEnergy = 600;
    rules.livingCost = rules.moveCost = 4;
    rules.partCostThousandths = 70;
    rules.shotCost = 20;
    rules.killShareThousandths = 800;
    rules.armedShareThousandths = 0;
    return rules;
}

constexpr std::array<Preset, 4> kPresetTable{{
    {"1992", phrase("The first game: nobody starves, and there is only the food that you draw."), firstGameRules},
    {phrase("Living world"), phrase("Food grows and the hungry starve, so populations rise and fall by themselves."),
     livingRules},
    {phrase("Evolving world"),
     phrase(
         "A living world in which one child in ten is a mutant, and every part costs a little. Missiles do no harm."),
     evolvingRules},
    {phrase("Food chain"), phrase("An evolving world with energy, in which a robug with a gun must live by hunting."),
     foodChainRules},
}};

}  // namespace

std::span<const Preset> allPresets() {
    return kPresetTable;
}

}  // namespace robugs
