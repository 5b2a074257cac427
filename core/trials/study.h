#pragma once

#include <functional>
#include <string>

#include "core/base/progress.h"
#include "core/world/playfield.h"

namespace robugs {

class World;

/// How often and how long each treatment is run.
struct Replicates {
    std::uint64_t firstSeed = 0;
    std::uint64_t seeds = 1;
    std::uint64_t ticks = 0;
    std::uint64_t every = 0;  ///< 0 leaves only the first tick and the last
};

/// Treatments on seeds, as one long CSV table: an Experiment or a Competition. Runs are numbered from 0 by treatment,
/// and then by seed. It may be used on many threads at once.
class Study {
public:
    static constexpr std::uint64_t kMaxRuns = 4'000'000;

    virtual ~Study() = default;

    const Replicates& replicates() const { return replicates_; }
    std::uint64_t firstTick() const { return playfield_.tick; }
    std::uint64_t treatments() const { return treatments_; }
    std::uint64_t runs() const { return treatments_ * replicates_.seeds; }
    std::uint64_t treatmentOf(std::uint64_t run) const { return run / replicates_.seeds; }
    std::uint64_t seedOf(std::uint64_t run) const { return replicates_.firstSeed + run % replicates_.seeds; }

    /// It and the rows end in a line break. Among its columns are `seed`, `tick` and `population`.
    virtual std::string header() const = 0;
    /// The playfield that a run begins with. Saved and opened again, it still makes that run.
    Playfield start(std::uint64_t run) const;
    /// Polls before each tick.
    void run(std::uint64_t number, const std::function<void(const std::string&)>& takeRow, const Poll& poll = {}) const;

protected:
    using RowMaker = std::function<std::string(const World&)>;

    /// Throws Error if there would be no run or too many, or if the last seed is out of range.
    Study(Playfield playfield, std::uint64_t treatments, const Replicates& replicates);

    const Playfield& playfield() const { return playfield_; }

private:
    /// Makes the start of a run of a copy of the playfield that has its seed.
    virtual void treat(Playfield& copy, std::uint64_t run) const = 0;
    /// It is called for each row of one run, in order.
    virtual RowMaker rowMaker(std::uint64_t run) const = 0;

    Playfield playfield_;
    std::uint64_t treatments_;
    Replicates replicates_;
};

}  // namespace robugs
