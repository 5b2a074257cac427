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
        places[i] = static_cast<std::uint32_t>(tree.find(designs[i].design->species()).value_or(kUnrecorded));
        if (places[i] == kUnrecorded && tree.size() < FamilyTree::kMostSpecies) unknown.push_back(i);
    }
    std::ranges::sort(unknown, {}, [&](std::size_t i) -> const std::string& { return designs[i].key; });
    for (const std::size_t i : unknown)
        places[i] =
            static_cast<std::uint32_t>(tree.addFounder(designs[i].design, designs[i].key, tick).value_or(kUnrecorded));
}

}  // namespace

Chronicle::Chronicle(FamilyTree tree, std::vector<CensusPtr> samples, std::uint64_t interval, LifeTotals totals)
    : tree_(std::move(tree)), interval_(interval), totals_(totals) {
    samples_.edit() = std::move(samples);
}

std::size_t Chronicle::bytes() const {
    if (sampleCount() == 0) return 0;
    return tree_.bytes() +
           sampleCount() * (sizeof(Census) + sample(sampleCount() - 1).bySpecies.size() * sizeof(SpeciesCount));
}

FamilyTree Chronicle::treeWith(std::span<const KeyedDesign> designs, std::uint64_t tick) const {
    FamilyTree tree = tree_;
    DesignPlaces places;
    addFounders(tree, designs, places, tick);
    return tree;
}

Chronicle Chronicle::upTo(const Headcount& present, std::span<const KeyedDesign> designs) const {
    Chronicle all = *this;
    DesignPlaces places;
    addFounders(all.tree_, designs, places, present.tick);
    Census census = takeCensus(present, designs, places, all.tree_);
    census.totals = totals_;
    all.present_ = std::make_shared<const Census>(std::move(census));
    return all;
}

void Chronicle::addSample(const Headcount& count, std::span<const KeyedDesign> designs, DesignPlaces& places,
                          std::size_t cells) {
    addFounders(tree_, designs, places, count.tick);
    Census census = takeCensus(count, designs, places, tree_);
    census.totals = totals_;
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

void Chronicle::addMutant(const DesignPtr& mutant, const KeyedDesign& parent, std::uint64_t tick) {
    if (!tree_.find(parent.design->species())) tree_.addFounder(parent.design, parent.key, tick);
    tree_.addMutant(mutant, parent.design, tick);
}

void Chronicle::addToTotals(const LifeTotals& more) {
    totals_.births += more.births;
    totals_.deaths += more.deaths;
    totals_.eaten += more.eaten;
}

void Chronicle::prune(std::span<const KeyedDesign> designs, DesignPlaces& places) {
    const auto kept = speciesWorthKeeping(tree_, *samples_, designs);
    if (!kept) return;
    foldIntoAncestors(samples_.edit(), tree_, *kept);
    tree_.keepOnly(*kept);
    places.clear();
}

}  // namespace robugs
