#include "core/trials/study.h"

#include <fmt/format.h>

#include "core/world/world.h"

namespace robugs {

Study::Study(Playfield playfield, std::uint64_t treatments, const Replicates& replicates)
    : playfield_(std::move(playfield)), treatments_(treatments), replicates_(replicates) {
    playfield_.challenge = nullptr;
    playfield_.experiment.reset();
    playfield_.wantsFreshSeed = false;
    if (treatments == 0 || replicates.seeds == 0 || replicates.seeds > kMaxRuns / treatments)
        throw Error(fmt::format("an experiment must have 1 to {} runs", kMaxRuns));
    if (replicates.firstSeed > kMaxSeed - (replicates.seeds - 1))
        throw Error(fmt::format("the last seed would be past {}", kMaxSeed));
}

Playfield Study::start(std::uint64_t run) const {
    Playfield copy = playfield_;
    changeSeed(copy, seedOf(run));
    treat(copy, run);
    return copy;
}

void Study::run(std::uint64_t number, const std::function<void(const std::string&)>& takeRow, const Poll& poll) const {
    World world(start(number));
    const RowMaker rowOf = rowMaker(number);
    for (std::uint64_t done = 0;; ++done) {
        if (done == 0 || done == replicates_.ticks || (replicates_.every != 0 && done % replicates_.every == 0))
            takeRow(rowOf(world));
        if (done == replicates_.ticks) return;
        if (poll) poll();
        world.step();
    }
}

}  // namespace robugs
