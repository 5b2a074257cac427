#include "core/chronicle/story.h"
#include "core/rules/energy.h"

#include <algorithm>

namespace robugs {
namespace {

/// Fewer robugs than this make no foothold, majority or sweep.
constexpr std::uint32_t kFewestWorthTelling = 10;
constexpr std::uint64_t kRobugsPerFoothold = 20;
/// Traits that make no difference drift in and out for ever, so one that was lost must come back stronger.
constexpr std::uint64_t kRobugsPerComeback = 3;
constexpr std::uint64_t kRobugsPerRemnant = 10;

bool isMajority(std::uint32_t robugs, std::uint32_t population) {
    return robugs >= kFewestWorthTelling && robugs > population / 2;
}

bool livesOn(const Design& design, const Headcount& count, std::span<const KeyedDesign> designs) {
    for (std::size_t i = 0; i < designs.size(); ++i)
        if (count.byDesign[i] != 0 && designs[i].design->species() == design.species()) return true;
    return false;
}

}  // namespace

std::string StoryLine::sentence() const {
    const std::string habit = say(info(trait).habit);
    const std::string some = std::to_string(robugs);
    const std::string all = std::to_string(population);
    switch (kind) {
    case Kind::First: return say(info(trait).first, {name});
    case Kind::Foothold: return say("{0} of {1} robugs now {2}.", {some, all, habit});
    case Kind::Majority: return say("Most robugs now {2}: {0} of {1}.", {some, all, habit});
    case Kind::Decline: return say("Few robugs still {2}: {0} of {1}.", {some, all, habit});
    case Kind::Loss: return say("No robugs {0} any more.", {habit});
    case Kind::FirstKill: return say("The first kill.");
    case Kind::Sweep:
        return say("A sweep: {0}, which arose at tick {1}, and its silent mutants are {2} of {3} robugs.",
                   {name, std::to_string(born), some, all});
    case Kind::Extinction: return say("{0} has died out.", {name});
    case Kind::End: break;
    }
    return say("The last robug has died.");
}

Story::Story(std::vector<StoryLine> lines, const Stages& stages) : stages_(stages) {
    lines_.edit() = std::move(lines);
}

void Story::add(StoryLine line) {
    std::vector<StoryLine>& lines = lines_.edit();
    lines.push_back(std::move(line));
    if (lines.size() <= kMostLines) return;
    const auto mayGo = [](const StoryLine& old) {
        return old.kind != StoryLine::Kind::First && old.kind != StoryLine::Kind::FirstKill;
    };
    lines.erase(std::find_if(lines.begin(), lines.end() - 1, mayGo));
}

void Story::missBeginning() {
    std::ranges::replace(stages_, Stage::Unseen, Stage::Seen);
}

void Story::noteMutant(const Design& design, std::string_view name, std::uint64_t tick,
                       std::span<const KeyedDesign> designs) {
    const TraitSet possible = possibleTraits(design);
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        const auto trait = static_cast<Trait>(i);
        if (stages_[i] != Stage::Unseen || !possible[i] || info(trait).first.empty() || !hasTrait(design, trait))
            continue;
        stages_[i] = Stage::Seen;
        // Someone may have brought it in since the last census.
        const auto hasIt = [&](const KeyedDesign& keyed) { return !keyed.isMutant && hasTrait(*keyed.design, trait); };
        if (std::ranges::any_of(designs, hasIt)) continue;
        add({.tick = tick, .kind = StoryLine::Kind::First, .trait = trait, .born = tick, .name = std::string(name)});
    }
}

void Story::noteCensus(const Census& census, bool isFirst, const FamilyTree& tree, const Headcount& count,
                       std::span<const KeyedDesign> designs) {
    using Kind = StoryLine::Kind;
    for (std::size_t i = 0; i < stages_.size(); ++i)
        followTrait(static_cast<Trait>(i), census, count.rules, isFirst || count.rules.mutationThousandths == 0);
    for (const StrainCount& strain : census.byStrain) {
        const SpeciesRecord& record = tree[tree.find(strain.origin).value_or(0)];
        const bool isFounder = !record.parentDesign;
        const bool sweeps = !isFounder && !isFirst && isMajority(strain.count, census.population());
        const bool hasGone = isFounder && strain.count == 0 && !livesOn(*record.design, count, designs);
        if ((sweeps && !hasTold(Kind::Sweep, record)) || (hasGone && census.population() != 0))
            add({.tick = census.tick,
                 .kind = sweeps ? Kind::Sweep : Kind::Extinction,
                 .robugs = strain.count,
                 .population = census.population(),
                 .born = record.born,
                 .name = record.name});
    }
}

// It must fall well below a stage before it can reach that again, or chance would fill the story.
void Story::followTrait(Trait trait, const Census& census, const Rules& rules, bool isQuiet) {
    using Kind = StoryLine::Kind;
    const std::uint32_t robugs = census.vitals->byTrait[static_cast<std::size_t>(trait)];
    const std::uint32_t population = census.population();
    Stage& stage = stages_[static_cast<std::size_t>(trait)];
    if (robugs != 0) stage = std::max(stage, Stage::Seen);
    const bool isLiving = trait == Trait::Shoots && killsPay(rules);
    const std::uint64_t perFoothold = stage == Stage::Lost && !isLiving ? kRobugsPerComeback : kRobugsPerFoothold;
    const auto reach = [&](Stage next, Kind kind) {
        stage = next;
        if (!isQuiet && population != 0 && !info(trait).habit.empty())
            add({.tick = census.tick, .kind = kind, .trait = trait, .robugs = robugs, .population = population});
    };
    if (stage < Stage::Majority && isMajority(robugs, population)) {
        reach(Stage::Majority, Kind::Majority);
    } else if (stage < Stage::Foothold && robugs >= kFewestWorthTelling && robugs * perFoothold >= population) {
        reach(Stage::Foothold, Kind::Foothold);
    } else if (stage >= Stage::Foothold && robugs == 0) {
        reach(Stage::Lost, Kind::Loss);
    } else if (stage == Stage::Majority && robugs * kRobugsPerRemnant < population) {
        reach(Stage::Foothold, Kind::Decline);
    }
}

bool Story::hasTold(StoryLine::Kind kind, const SpeciesRecord& record) const {
    return std::ranges::any_of(lines(), [&](const StoryLine& line) {
        return line.kind == kind && line.born == record.born && line.name == record.name;
    });
}

}  // namespace robugs
