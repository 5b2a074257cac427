#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/chronicle/census.h"
#include "core/chronicle/family_tree.h"
#include "core/chronicle/shared_value.h"
#include "core/chronicle/story.h"

namespace robugs {

using CensusPtr = std::shared_ptr<const Census>;

/// A chronicle's watch over single robugs, each of which carries its own Life.
struct LifeWatch {
    std::uint64_t since = 0;  ///< the tick from which generations count
    RobugId firstId = 0;      ///< those before it were born unseen, so how long they live is not known
    RobugId nextId = 0;       ///< those from it on have come by edits since the last tick, and their lives begin anew
    VitalTotals totals;
};

/// What a world remembers of its past: censuses, a family tree and a story, each within a budget. It is a pure function
/// of the run and never shapes the future. Only ticks change it, never edits: a census is taken as a tick begins, so
/// the present is not in it yet (see chronicleUpToNow). Copies are cheap, and may be read on any thread.
class Chronicle {
public:
    /// Whether a world keeps it. This is no part of a file.
    enum class Mode : std::uint8_t {
        AsNeeded,  ///< if it has begun, or the playfield has mutation
        Always,
        Never,
    };

    /// On passing this, every other census goes and the interval doubles.
    static constexpr std::size_t kMostSamples = 1024;
    /// Elders are the extinct species that living robugs come from or that a strain in a census goes by. The tree
    /// keeps them all up to these bounds. Then a quarter go: silent steps first, strains last, and the oldest first.
    static constexpr std::size_t kMostElders = 10'000;
    static constexpr std::size_t kMostElderParts = 1'000'000;
    /// It holds up to twice this many other extinct species, and is then pruned to the most important.
    static constexpr std::size_t kExtinctKept = 400;

    Chronicle() = default;
    /// For a world that must not record: `playfield.chronicle = Chronicle(Chronicle::Mode::Never)`.
    explicit Chronicle(Mode mode) : mode_(mode) {}
    /// As read from a file.
    Chronicle(FamilyTree tree, std::vector<CensusPtr> samples, std::uint64_t interval, LifeTotals totals,
              std::optional<LifeWatch> watch, Story story);

    void switchOn() { mode_ = Mode::Always; }
    bool isKept(bool hasMutation) const {
        return mode_ == Mode::Always || (mode_ == Mode::AsNeeded && (hasMutation || hasBegun()));
    }
    bool hasBegun() const { return interval_ != 0; }

    /// In order of tick: the first tick, and then the multiples of `interval`.
    std::size_t sampleCount() const { return samples_->size() + (present_ ? 1 : 0); }
    const Census& sample(std::size_t i) const { return i < samples_->size() ? *(*samples_)[i] : *present_; }
    /// A power of two; 0 until it has begun.
    std::uint64_t interval() const { return interval_; }
    const LifeTotals& totals() const { return totals_; }
    const FamilyTree& tree() const { return tree_; }
    const Story& story() const { return story_; }
    /// Nothing before its first tick, or its first since it was read from an old file.
    const std::optional<LifeWatch>& watch() const { return watch_; }
    /// The Life of a robug counts only if its id is less.
    RobugId firstUnwatched() const { return watch_ ? watch_->nextId : 0; }
    /// At most about so much memory is its own, without the designs.
    std::size_t bytes() const;

    /// Its tree, in which those designs that it lacks are founders.
    FamilyTree treeWith(std::span<const KeyedDesign> designs, std::uint64_t tick) const;
    /// A copy for looking at, with every design in its tree and the present as its last sample.
    Chronicle upTo(const Headcount& present, std::span<const KeyedDesign> designs) const;

    // For the engine.

    bool wantsSample(std::uint64_t tick) const { return !hasBegun() || (tick & (interval_ - 1)) == 0; }
    /// `places` spares it a search for the first designs, if it has seen them before. It adds the others.
    void addSample(const Headcount& count, std::span<const KeyedDesign> designs, DesignPlaces& places,
                   std::size_t cells);
    /// The mutant is the last of the designs.
    void addMutant(std::span<const KeyedDesign> designs, DesignIndex parent, std::uint64_t tick);
    /// Before all else in a tick.
    void beginTick(std::uint64_t tick, RobugId nextId);
    /// With what the tick has added, and the world as it leaves it.
    void endTick(const LifeTotals& more, const VitalTotals& moreVitals, std::uint64_t tick, RobugId nextId,
                 std::size_t population);
    /// Seldom, unless species arise quickly.
    bool wantsPruning(std::uint64_t tick) const;
    /// If there are too many species that none of the designs has, folds the least important into their ancestors.
    void prune(std::span<const KeyedDesign> designs, DesignPlaces& places, const Rules& rules);

private:
    Census censusOf(const Headcount& count, std::span<const KeyedDesign> designs, DesignPlaces& places);

    FamilyTree tree_;
    SharedValue<std::vector<CensusPtr>> samples_;
    CensusPtr present_;
    std::uint64_t interval_ = 0;
    LifeTotals totals_;
    std::optional<LifeWatch> watch_;
    Story story_;
    Mode mode_ = Mode::AsNeeded;
};

}  // namespace robugs
