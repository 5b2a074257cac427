#include "core/descent/step_trial.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/chance.h"
#include "core/host/parallel.h"
#include "core/trials/audition.h"
#include "core/world/survey.h"
#include "core/world/world.h"

namespace robugs {
namespace {

constexpr std::uint64_t kTicksToSettle = 200;

/// Lets food and numbers find the level that suits these robugs. It also gives each seed a start of its own, without
/// which one lucky start would pass for an effect.
Playfield settledOnSeed(Playfield playfield, int run, const Poll& poll) {
    playfield.seed = (playfield.seed + run) & kMaxSeed;
    if (playfield.rules.foodGrowthThousandths == 0) return playfield;
    World world(playfield);
    for (std::uint64_t tick = 0; tick < kTicksToSettle; ++tick) {
        if (poll) poll();
        world.step();
    }
    return world.population() > 0 ? world.snapshot() : playfield;
}

/// That of a robug of its species, or else of the eldest robug.
std::string chassisFor(const Playfield& playfield, const Design& design) {
    const auto model = std::ranges::min_element(playfield.robugs, {}, [&](const Robug& robug) {
        return std::pair(playfield.designOf(robug).species() != design.species(), robug.id);
    });
    return model != playfield.robugs.end() ? playfield.designs[model->design].chassis : std::string();
}

/// In a share of the robugs, even where all are of its species, so that it has rivals.
Audition auditionOfParent(Playfield playfield, const DesignPtr& parent) {
    const auto place = static_cast<DesignIndex>(playfield.designs.size());
    playfield.designs.push_back({unusedKey(playfield.designs, "tried"), parent, false, chassisFor(playfield, *parent)});
    return {std::move(playfield), parent, place};
}

}  // namespace

Playfield amongAncestors(const Playfield& playfield, std::uint64_t tick) {
    const FamilyTree tree = familyTreeOf(playfield);
    std::vector<std::size_t> elders(tree.size());
    for (std::size_t place = 0; place < tree.size(); ++place) {
        const auto ancestor = tree.ancestorOf(place);
        elders[place] = ancestor && tree[place].born >= tick ? elders[*ancestor] : place;
    }

    Playfield past = playfield;
    past.chronicle = Chronicle(Chronicle::Mode::Never);
    past.rules.mutationThousandths = 0;
    past.missiles.clear();
    past.designs.clear();
    std::vector<DesignIndex> heirs;
    std::vector<bool> isLate;
    std::map<std::string, DesignIndex> known;
    for (KeyedDesign keyed : playfield.designs) {
        const auto place = tree.placeOf(keyed);
        if (place) {
            // Nothing may depend on the order of the designs, which saving changes.
            keyed.key = fmt::format("elder-{:x}", hashed(tree.origin(elders[*place]), hashed(keyed.chassis)));
            keyed.design = tree[elders[*place]].design;
        }
        const auto [entry, isNew] = known.try_emplace(keyed.key, static_cast<DesignIndex>(past.designs.size()));
        heirs.push_back(entry->second);
        isLate.push_back(place && tree[elders[*place]].born >= tick);
        if (isNew) past.designs.push_back(std::move(keyed));
    }
    const auto cameLater = [&](const Robug& robug) -> bool { return isLate[robug.design]; };
    if (!std::ranges::all_of(past.robugs, cameLater)) std::erase_if(past.robugs, cameLater);
    for (Robug& robug : past.robugs) {
        robug.design = heirs[robug.design];
        robug.memory = {};
    }
    return past;
}

Worth tryMutation(const Playfield& playfield, const SpeciesRecord& mutant, const StepTrialSettings& settings,
                  const Poll& poll) {
    const Playfield past = amongAncestors(playfield, mutant.born);
    const DesignPtr& parent = mutant.parentDesign;
    const Aim aim{.goal = Goal::Survival, .ticks = settings.ticks};
    std::vector<double> before(settings.seeds);
    std::vector<double> after(settings.seeds);
    inParallel(before.size(), settings.threads, [&](std::size_t run) {
        const Audition audition = auditionOfParent(settledOnSeed(past, static_cast<int>(run), poll), parent);
        before[run] = audition.score(parent, aim, 0, poll) / static_cast<double>(aim.ticks);
        after[run] = audition.score(mutant.design, aim, 0, poll) / static_cast<double>(aim.ticks);
    });
    if (meanOf(before) == 0) throw Error("the playfield has no robug in whose place the design could be tried");
    return {meanOf(before), Difference::between(before, after, Difference::Confidence::Strict)};
}

}  // namespace robugs
