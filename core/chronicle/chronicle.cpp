#include "core/chronicle/chronicle.h"

#include <algorithm>

#include "core/chronicle/pruning.h"

namespace robugs {
namespace {

// A census takes about half as long as a tick, which a large world should not pay every time even at first.
constexpr std::size_t kWorkOfLargeWorld = 20'000;
constexpr std::size_t kCellsCountedPerWork = 64;
constexpr std::uint64_t kFirstIntervalOfLargeWorld = 16;

// Completes `places`. Founders are added in order of key, since the order of the list does not survive saving.
void addFounders(FamilyTree& tree, std::span<const KeyedDesign> designs, DesignPlaces& places, std::uint64_t tick) {
    const std::size_t known = places.size();
    places.resize(designs.size());
    std::vector<std::size_t> unknown;
    for (std::size_t i = known; i < designs.size(); ++i) {
        places[i] = static_cast<std::uint32_t>(tree.placeOf(designs[i]).value_or(kUnrecorded));
        if (places[i] == kUnrecorded && tree.size() < FamilyTree::kMostSpecies) unknown.push_back(i);
    }
    std::ranges::sort(unknown, {}, [&](std::size_t i) -> const std::string& { return designs[i].key; });
    for (const std::size_t i : unknown)
        places[i] =
            static_cast<std::uint32_t>(tree.addFounder(designs[i].design, designs[i].key, tick).value_or(kUnrecorded));
}

}  // namespace

Chronicle::Chronicle(FamilyTree tree, std::vector<CensusPtr> samples, std::uint64_t interval, LifeTotals totals,
                     std::optional<LifeWatch> watch, Story story)
    : tree_(std::move(tree)), interval_(interval), totals_(totals), watch_(watch), story_(std::move(story)) {
    samples_.edit() = std::move(samples);
}

std::size_t Chronicle::bytes() const {
    if (sampleCount() == 0) return 0;
    const Census& last = sample(sampleCount() - 1);
    return tree_.bytes() + story_.lines().size() * sizeof(StoryLine) +
           sampleCount() *
               (sizeof last + std::span(last.bySpecies).size_bytes() + std::span(last.byStrain).size_bytes());
}

FamilyTree Chronicle::treeWith(std::span<const KeyedDesign> designs, std::uint64_t tick) const {
    FamilyTree tree = tree_;
    DesignPlaces places;
    addFounders(tree, designs, places, tick);
    return tree;
}

Census Chronicle::censusOf(const Headcount& count, std::span<const KeyedDesign> designs, DesignPlaces& places) {
    addFounders(tree_, designs, places, count.tick);
    Census census = takeCensus(count, designs, places, tree_, samples_->empty() ? nullptr : samples_->back().get());
    census.totals = totals_;
    if (watch_) census.vitals->totals = watch_->totals;
    return census;
}

Chronicle Chronicle::upTo(const Headcount& present, std::span<const KeyedDesign> designs) const {
    Chronicle all = *this;
    DesignPlaces places;
    all.present_ = std::make_shared<const Census>(all.censusOf(present, designs, places));
    return all;
}

void Chronicle::beginTick(std::uint64_t tick, RobugId nextId) {
    if (!watch_) {
        watch_ = LifeWatch{.since = tick, .firstId = tick == 0 ? 0 : nextId};
        if (tick != 0) story_.missBeginning();
    }
    watch_->nextId = nextId;
}

void Chronicle::addSample(const Headcount& count, std::span<const KeyedDesign> designs, DesignPlaces& places,
                          std::size_t cells) {
    Census census = censusOf(count, designs, places);
    story_.noteCensus(census, samples_->empty() || !samples_->back()->vitals, tree_, count, designs);
    if (!hasBegun())
        interval_ =
            census.population() + cells / kCellsCountedPerWork > kWorkOfLargeWorld ? kFirstIntervalOfLargeWorld : 1;

    std::vector<CensusPtr>& samples = samples_.edit();
    samples.push_back(std::make_shared<const Census>(std::move(census)));
    if (samples.size() <= kMostSamples) return;
    interval_ *= 2;
    const auto isBetween = [this](const CensusPtr& sample) { return sample->tick % interval_ != 0; };
    samples.erase(std::remove_if(samples.begin() + 1, samples.end(), isBetween), samples.end());
}

void Chronicle::addMutant(std::span<const KeyedDesign> designs, DesignIndex parent, std::uint64_t tick) {
    const KeyedDesign& mutant = designs.back();
    if (!tree_.placeOf(designs[parent])) tree_.addFounder(designs[parent].design, designs[parent].key, tick);
    const auto place = tree_.addMutant(mutant, designs[parent], tick);
    story_.noteMutant(*mutant.design, place ? tree_[*place].name : mutant.key, tick, designs);
}

void Chronicle::endTick(const LifeTotals& more, const VitalTotals& moreVitals, std::uint64_t tick, RobugId nextId,
                        std::size_t population) {
    totals_.births += more.births;
    totals_.deaths += more.deaths;
    totals_.eaten += more.eaten;
    LifeWatch& watch = watch_.value();
    if (moreVitals.killed != 0 && watch.totals.killed == 0 && watch.since == 0)
        story_.add({.tick = tick, .kind = StoryLine::Kind::FirstKill});
    if (more.deaths != 0 && population == 0) story_.add({.tick = tick, .kind = StoryLine::Kind::End});
    watch.nextId = nextId;
    for (const auto& [key, total] : kVitalTotals) watch.totals.*total += moreVitals.*total;
}

bool Chronicle::wantsPruning(std::uint64_t tick) const {
    constexpr std::uint64_t kShortWait = 64;
    constexpr std::uint64_t kLongWait = 512;
    constexpr std::size_t kMany = 256;
    if (tick % kShortWait != 0) return false;
    return tick % kLongWait == 0 || (tree_.size() > kMany && tree_[tree_.size() - kMany].born + kShortWait > tick);
}

void Chronicle::prune(std::span<const KeyedDesign> designs, DesignPlaces& places, const Rules& rules) {
    const auto kept = speciesWorthKeeping(tree_, *samples_, designs, rules);
    if (!kept) return;
    foldIntoAncestors(samples_.edit(), tree_, *kept);
    tree_.keepOnly(*kept);
    places.clear();
}

}  // namespace robugs
