#include "core/chronicle/chronicle.h"

#include <algorithm>

#include "core/chronicle/pruning.h"
#include "core/world/playfield.h"

namespace robugs {
namespace {

// A census takes about half as long as a tick, which a large world should not pay every time even at first.
constexpr std::size_t kWorkOfLargeWorld = 20'000;
constexpr std::size_t kCellsCountedPerWork = 64;
constexpr std::uint64_t kFirstIntervalOfLargeWorld = 16;

// In order of key, since the order of the list does not survive saving.
void addFounders(FamilyTree& tree, std::span<const KeyedDesign> designs, std::uint64_t tick) {
    if (tree.size() == FamilyTree::kMostSpecies) return;
    std::vector<const KeyedDesign*> unknown;
    for (const KeyedDesign& keyed : designs)
        if (!tree.find(keyed.design->species())) unknown.push_back(&keyed);
    std::ranges::sort(unknown, {}, &KeyedDesign::key);
    for (const KeyedDesign* keyed : unknown) tree.addFounder(keyed->design, keyed->key, tick);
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

Chronicle Chronicle::upTo(const Headcount& present, std::span<const KeyedDesign> designs) const {
    Chronicle all = *this;
    addFounders(all.tree_, designs, present.tick);
    Census census = takeCensus(present, designs, all.tree_);
    census.totals = totals_;
    all.present_ = std::make_shared<const Census>(std::move(census));
    return all;
}

void Chronicle::addSample(const Headcount& count, std::span<const KeyedDesign> designs, std::size_t cells) {
    addFounders(tree_, designs, count.tick);
    Census census = takeCensus(count, designs, tree_);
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

void Chronicle::prune(std::span<const KeyedDesign> designs) {
    const auto kept = speciesWorthKeeping(tree_, *samples_, designs);
    if (!kept) return;
    foldIntoAncestors(samples_.edit(), tree_, *kept);
    tree_ = tree_.keepingOnly(*kept);
}

Chronicle chronicleUpToNow(const Playfield& playfield) {
    return playfield.chronicle.upTo(headcountOf(playfield), playfield.designs);
}

FamilyTree familyTreeOf(const Playfield& playfield) {
    FamilyTree tree = playfield.chronicle.tree();
    addFounders(tree, playfield.designs, playfield.tick);
    return tree;
}

std::vector<int> designHues(const Playfield& playfield) {
    const FamilyTree tree = familyTreeOf(playfield);
    std::vector<int> hues;
    hues.reserve(playfield.designs.size());
    for (const KeyedDesign& keyed : playfield.designs) {
        const auto place = tree.find(keyed.design->species());
        hues.push_back(place ? tree[*place].hue : static_cast<int>(keyed.design->species() % 360));
    }
    return hues;
}

double estimatedAge(const Playfield& playfield, RobugId id) {
    const Chronicle& chronicle = playfield.chronicle;
    const std::size_t count = chronicle.sampleCount();
    if (count == 0 || id >= playfield.nextId) return 0;
    std::size_t after = 0;
    for (std::size_t end = count; after < end;) {
        const std::size_t middle = (after + end) / 2;
        if (chronicle.sample(middle).nextId <= id) {
            after = middle + 1;
        } else {
            end = middle;
        }
    }
    if (after == 0) return static_cast<double>(playfield.tick - chronicle.sample(0).tick);
    const Census& before = chronicle.sample(after - 1);
    const std::uint64_t endTick = after < count ? chronicle.sample(after).tick : playfield.tick;
    const RobugId endId = after < count ? chronicle.sample(after).nextId : playfield.nextId;
    const double bornLater = static_cast<double>(endId - 1 - id) / static_cast<double>(endId - before.nextId);
    return static_cast<double>(playfield.tick - endTick) + bornLater * static_cast<double>(endTick - before.tick);
}

}  // namespace robugs
