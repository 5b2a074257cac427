#include "tests/examples/food_chain.h"

#include "core/base/chance.h"
#include "core/logic/traits.h"

namespace robugs::test {

FoodChain::FoodChain(const Playfield& playfield) : population(playfield.robugs.size()) {
    std::vector<Robug> robugs = playfield.robugs;
    std::ranges::sort(robugs, {}, &Robug::id);
    for (const Robug& robug : robugs) {
        const DesignPtr& design = playfield.designs[robug.design].design;
        meanParts += static_cast<double>(design->partCount()) / static_cast<double>(population);
        if (hasTrait(*design, Trait::Shoots) && hasTrait(*design, Trait::UsesEnemyRadar)) hunters.push_back(design);
        if (!hasTrait(*design, Trait::Armed) && hasTrait(*design, Trait::SteersByFoodRadar)) grazers.push_back(design);
    }
}

double catchOf(const std::vector<DesignPtr>& hunters, const std::vector<DesignPtr>& grazers, const Playfield& stage) {
    constexpr int kHunts = 8;
    constexpr RobugId kHunters = 40;
    constexpr RobugId kGrazers = 400;
    if (hunters.empty() || grazers.empty()) return 0;
    Playfield empty{.rules = stage.rules, .map = stage.map, .arena = stage.arena};
    Rules& rules = empty.rules;
    rules.births = false;
    rules.livingCost = rules.partCostThousandths = rules.moveCost = rules.shotCost = 0;
    std::int64_t caught = 0;
    for (empty.seed = 0; empty.seed < kHunts; ++empty.seed) {
        World world(empty);
        Dice dice(empty.seed);
        while (world.population() < kHunters + kGrazers) {
            const std::vector<DesignPtr>& pool = world.population() < kHunters ? hunters : grazers;
            world.addRobug({.at = {dice.below(stage.map.width()), dice.below(stage.map.height())},
                            .heading = turned(Heading::North, dice.below(4)),
                            .type = stage.robugs.front().type,
                            .design = world.addDesign(pool[dice.below(pool.size())])});
        }
        while (world.tick() < 100) world.step();
        const auto isGrazer = [](const Robug& robug) { return robug.id > kHunters; };
        caught += std::int64_t{kGrazers} - std::ranges::count_if(world.snapshot().robugs, isGrazer);
    }
    return static_cast<double>(caught) / kHunts;
}

}  // namespace robugs::test
