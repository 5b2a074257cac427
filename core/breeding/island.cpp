#include "core/breeding/island.h"

#include <algorithm>
#include <limits>

namespace robugs::breeding {
namespace {

constexpr std::uint64_t kLeastPatience = 12;
constexpr std::uint64_t kLeadersAllowance = 3;

// In generations. A larger genome has more changes to try.
std::uint64_t patienceWith(const Contender& best) {
    return std::max<std::uint64_t>(kLeastPatience,
                                   best.machine ? best.machine->steps.size() : 3 * best.design->netlist().nodes.size());
}

}  // namespace

const Contender& Island::anyParent(Dice& dice) const {
    const std::size_t one = dice.below(members.size());
    return members[std::min(one, dice.below(members.size()))];
}

// No two members have one score, which keeps them various, and the newer stays, which lets them drift over plateaus.
void Island::admit(const DesignPtr& design, double score) {
    if (members.empty() || score > members.front().score) stuckGenerations = 0;
    const auto place = std::ranges::find_if(members, [&](const Contender& member) { return member.score <= score; });
    if (place != members.end() && place->score == score) {
        *place = Contender(design, score);
    } else if (place != members.end() || members.size() < kMostMembers) {
        members.emplace(place, design, score);
        if (members.size() > kMostMembers) members.pop_back();
    }
}

const Island& leaderOf(std::span<const Island> islands) {
    return *std::ranges::max_element(islands, {}, [](const Island& island) {
        return island.members.empty() ? -std::numeric_limits<double>::infinity() : island.members.front().score;
    });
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
