#include "core/breeding/island.h"

#include <algorithm>

namespace robugs::breeding {
namespace {

constexpr std::uint64_t kLeastPatience = 12;
constexpr std::uint64_t kLeadersAllowance = 3;

// In generations. A larger genome has more changes to try.
std::uint64_t patienceWith(const Contender& best) {
    return std::max<std::uint64_t>(kLeastPatience,
                                   best.machine ? best.machine->steps.size() : 3 * best.design->partCount());
}

}  // namespace

double Island::bestFitness() const {
    return members.empty() ? -1 : members.front().fitness;
}

const Contender& Island::anyParent(Dice& dice) const {
    const std::size_t one = dice.below(members.size());
    return members[std::min(one, dice.below(members.size()))];
}

// No two members have one fitness, which keeps them various, and the newer stays, which lets them drift over plateaus.
void Island::admit(const DesignPtr& design, double fitness) {
    if (fitness > bestFitness()) stuckGenerations = 0;
    const auto place =
        std::ranges::find_if(members, [&](const Contender& member) { return member.fitness <= fitness; });
    if (place != members.end() && place->fitness == fitness) {
        *place = Contender(design, fitness);
    } else if (place != members.end() || members.size() < kMostMembers) {
        members.emplace(place, design, fitness);
        if (members.size() > kMostMembers) members.pop_back();
    }
}

const Island& leaderOf(std::span<const Island> islands) {
    return *std::ranges::max_element(islands, {}, &Island::bestFitness);
}

void ageIslands(std::span<Island> islands) {
    const Island* leader = &leaderOf(islands);
    for (Island& island : islands) {
        if (island.members.empty()) continue;
        const std::uint64_t allowance = &island == leader ? kLeadersAllowance : 1;
        if (++island.stuckGenerations > allowance * patienceWith(island.members.front())) island = {};
    }
}

}  // namespace robugs::breeding
