#include "core/trials/audition.h"

#include <algorithm>
#include <tuple>

#include "core/base/chance.h"
#include "core/base/error.h"
#include "core/rules/energy.h"
#include "core/trials/trial.h"

namespace robugs {
namespace {

// The line of one robug mostly dies out by luck. A whole population has no rivals, and eats all that grows however bad
// it is. So the tried robugs are made up to a share of their like.
constexpr std::size_t kLikeRobugsToOneTried = 5;
constexpr std::size_t kFewestTried = 20;
constexpr std::uint64_t kUsualAuditionTicks = 300;

std::vector<std::size_t> wearersOf(const Playfield& playfield) {
    std::vector<std::size_t> wearers(playfield.designs.size());
    for (const Robug& robug : playfield.robugs) ++wearers[robug.design];
    return wearers;
}

/// The commonest of the designs that robugs have and for which `holds` does.
std::optional<DesignIndex> commonestThat(const Playfield& playfield, const auto& holds) {
    const std::vector<std::size_t> wearers = wearersOf(playfield);
    std::optional<DesignIndex> best;
    const auto rank = [&](DesignIndex i) { return std::pair(wearers[i], hashed(playfield.designs[i].key)); };
    for (DesignIndex i = 0; i < wearers.size(); ++i)
        if (wearers[i] > 0 && holds(*playfield.designs[i].design) && (!best || rank(i) > rank(*best))) best = i;
    return best;
}

/// Those that are to be given the design at `place`. They have the type and chassis of the robugs of `model`.
std::vector<Robug*> chooseStandIns(Playfield& playfield, DesignIndex place, DesignIndex model) {
    const Design& tried = *playfield.designs[place].design;
    const std::size_t own = wearersOf(playfield)[place];
    RobugType type = RobugType::Yellow;
    for (const Robug& robug : playfield.robugs)
        if (robug.design == model) type = std::min(type, robug.type);
    std::vector<bool> isUnlike;
    for (const KeyedDesign& keyed : playfield.designs)
        isUnlike.push_back(isArmed(keyed.design->graph()) != isArmed(tried.graph()));

    std::vector<Robug*> others;
    std::size_t like = own;
    for (Robug& robug : playfield.robugs) {
        const KeyedDesign& keyed = playfield.designs[robug.design];
        if (robug.design == place || robug.type != type || keyed.chassis != playfield.designs[model].chassis) continue;
        if (own > 0 && !keyed.isMutant) continue;
        others.push_back(&robug);
        like += isUnlike[robug.design] ? 0 : 1;
    }
    const std::size_t wanted =
        std::min(std::max(kFewestTried, like / kLikeRobugsToOneTried), (playfield.robugs.size() + 1) / 2);
    std::ranges::sort(others, {}, [&](const Robug* robug) {
        return std::tuple(playfield.designOf(*robug).species() != tried.species(), bool{isUnlike[robug->design]},
                          hashed(playfield.seed, robug->id));
    });
    others.resize(std::min(others.size(), wanted - std::min(wanted, own)));
    return others;
}

}  // namespace

Audition::Audition(Playfield playfield, const DesignPtr& design, std::optional<DesignIndex> place)
    : playfield_(std::move(playfield)),
      hasStoppedMutation_(std::exchange(playfield_.rules.mutationThousandths, 0) != 0) {
    playfield_.chronicle = {};
    if (!place) place = commonestThat(playfield_, [&](const Design& d) { return d.species() == design->species(); });
    robugs_ = place ? wearersOf(playfield_).at(*place) : 0;
    std::optional<DesignIndex> model = robugs_ > 0 ? place : std::nullopt;
    const bool hasGun = isArmed(design->graph());
    if (!model) model = commonestThat(playfield_, [&](const Design& d) { return isArmed(d.graph()) == hasGun; });
    if (!model) model = commonestThat(playfield_, [](const Design& /*any*/) { return true; });
    if (!model) throw Error("the playfield has no robug in whose place the design could be tried");

    place_ = place.value_or(static_cast<DesignIndex>(playfield_.designs.size()));
    if (!place)
        playfield_.designs.push_back(
            {unusedKey(playfield_.designs, "tried"), design, false, playfield_.designs[*model].chassis});
    substituteDesign(playfield_, place_, design);
    for (Robug* robug : chooseStandIns(playfield_, place_, *model)) {
        robug->design = place_;
        robug->memory = {};
        ++standIns_;
    }
    robugs_ += standIns_;
}

double Audition::score(const DesignPtr& candidate, const Aim& aim, int run, const Poll& poll) const {
    Trial trial{playfield_, place_, candidate, aim};
    trial.playfield.seed = (playfield_.seed + run) & kMaxSeed;
    return TrialRun(std::move(trial)).finish(poll);
}

Aim usualAim(const Playfield& playfield, const Design& design) {
    const Rules& rules = playfield.rules;
    // Where robugs must make a living, the size of the family weighs grazers and hunters alike.
    const bool isStruggle =
        hasEnergy(rules) || (rules.births && (rules.starveAfter != 0 || rules.mutationThousandths != 0));
    const bool isFight = isArmed(design.graph()) && rules.death != Death::None;
    return {.goal = isStruggle ? Goal::Survival : isFight ? Goal::Kills : Goal::Eaten, .ticks = kUsualAuditionTicks};
}

}  // namespace robugs
