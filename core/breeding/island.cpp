#include "core/breeding/island.h"

#include <algorithm>
#include <numeric>

namespace robugs::breeding {
namespace {

using Member = Island::Member;

constexpr std::size_t kFittestKept = 8;
constexpr int kLexicasePercent = 40;
constexpr int kTournamentSize = 3;
// Without a price on parts, designs swell to hundreds of them and learn their cases by heart.
constexpr std::size_t kFreeParts = 28;
constexpr double kPartsThatHalveFitness = 250;
constexpr std::uint64_t kLeastPatience = 12;
constexpr std::uint64_t kLeadersAllowance = 3;

/// All but the contender, which takes time to make.
Member markedMember(const Design& design, const Outcome& outcome, const Kit& kit) {
    const std::size_t free = std::max(kFreeParts, kit.start()->partCount());
    const auto further = static_cast<double>(design.partCount() - std::min(design.partCount(), free));
    const double merit = std::accumulate(outcome.merits.begin(), outcome.merits.end(), 0.0);
    Member member{nullptr, outcome.score, merit * kPartsThatHalveFitness / (kPartsThatHalveFitness + further),
                  outcome.merits};
    member.merits.push_back(outcome.roaming);
    return member;
}

// In generations. One that has met more situations has more changes to try.
std::uint64_t patienceWith(const Contender& best) {
    return std::max<std::uint64_t>(kLeastPatience,
                                   best.machine ? best.experience.steps.size() : 3 * best.design->partCount());
}

std::size_t bulkOf(const Contender& contender) {
    return contender.machine ? contender.machine->states() : contender.design->partCount();
}

/// The best on one merit, and of those the best on another, and so on in a random order.
const Member& byLexicase(const std::vector<Member>& members, Dice& dice) {
    std::vector<const Member*> left;
    left.reserve(members.size());
    for (const Member& member : members) left.push_back(&member);
    std::vector<std::size_t> order(members.front().merits.size());
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t i = 0; i < order.size() && left.size() > 1; ++i) {
        std::swap(order[i], order[i + dice.below(order.size() - i)]);
        const auto merit = [&](const Member* member) { return member->merits[order[i]]; };
        const double best = merit(std::ranges::max(left, {}, merit));
        std::erase_if(left, [&](const Member* member) { return merit(member) < best; });
    }
    return *left[dice.below(left.size())];
}

void dropTheOutdone(std::vector<Member>& members) {
    std::vector<bool> isBestAtSomething(members.size());
    for (std::size_t on = 0; on < members.front().merits.size(); ++on) {
        const auto best =
            std::ranges::max_element(members, {}, [&](const Member& member) { return member.merits[on]; });
        isBestAtSomething[best - members.begin()] = true;
    }
    for (std::size_t i = members.size(); i-- > kFittestKept;)
        if (!isBestAtSomething[i]) members.erase(members.begin() + static_cast<std::ptrdiff_t>(i));
}

}  // namespace

Member Island::memberOf(const DesignPtr& design, const Outcome& outcome, const Kit& kit) {
    Member member = markedMember(*design, outcome, kit);
    member.contender = std::make_shared<const Contender>(design, outcome, kit);
    return member;
}

double Island::bestFitness() const {
    return members.empty() ? -1 : members.front().fitness;
}

const Contender& Island::anyParent(Dice& dice) const {
    if (dice.percent(kLexicasePercent)) return *byLexicase(members, dice).contender;
    std::size_t place = members.size();
    for (int i = 0; i < kTournamentSize; ++i) place = std::min(place, dice.below(members.size()));
    return *members[place].contender;
}

// No two members have the same merits, which keeps them various, and the newer stays, which lets them drift over
// plateaus.
void Island::admit(const DesignPtr& design, const Outcome& outcome, const Kit& kit) {
    Member child = markedMember(*design, outcome, kit);
    if (child.fitness > bestFitness()) stuckGenerations = 0;
    if (const auto twin = std::ranges::find(members, child.merits, &Member::merits); twin != members.end()) {
        if (twin->fitness > child.fitness) return;
        child = memberOf(design, outcome, kit);
        if (twin->fitness == child.fitness && bulkOf(*child.contender) > bulkOf(*twin->contender) + 1) return;
        members.erase(twin);
    }
    members.insert(std::ranges::lower_bound(members, child.fitness, std::greater(), &Member::fitness), child);
    dropTheOutdone(members);
    for (Member& member : members)
        if (!member.contender) member = memberOf(design, outcome, kit);
}

const Island& leaderOf(std::span<const Island> islands) {
    return *std::ranges::max_element(islands, {}, &Island::bestFitness);
}

void ageIslands(std::span<Island> islands) {
    const Island* leader = &leaderOf(islands);
    for (Island& island : islands) {
        if (island.members.empty()) continue;
        const std::uint64_t allowance = &island == leader ? kLeadersAllowance : 1;
        if (++island.stuckGenerations > allowance * patienceWith(*island.members.front().contender)) island = {};
    }
}

}  // namespace robugs::breeding
