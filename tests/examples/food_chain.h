#pragma once

#include <vector>

#include "core/world/world.h"

namespace robugs::test {

/// Who lives how in a world, with an entry for each robug.
struct FoodChain {
    explicit FoodChain(const Playfield& playfield);

    std::vector<DesignPtr> hunters;  ///< they shoot, and use an enemy radar
    std::vector<DesignPtr> grazers;  ///< they have no gun, and steer by a food radar
    std::size_t population = 0;
    double meanParts = 0;

    double share(const std::vector<DesignPtr>& some) const {
        return population == 0 ? 0 : static_cast<double>(some.size()) / static_cast<double>(population);
    }
};

/// How many of 400 grazers 40 hunters kill in 100 ticks, on the map and under the rules of `stage`, but with no births
/// and no costs. It is the mean of eight such hunts. The two may come from different ages of a world.
double catchOf(const std::vector<DesignPtr>& hunters, const std::vector<DesignPtr>& grazers, const Playfield& stage);

}  // namespace robugs::test
