#include "core/base/chance.h"
#include "core/breeding/judge.h"
#include "core/circuit/species.h"
#include "core/matches/venue.h"

namespace robugs::breeding {
namespace {

class MatchJudge : public Judge {
public:
    MatchJudge(Playfield playfield, std::vector<DesignPtr> opponents, const BreedSettings& settings)
        : venue_(std::move(playfield), settings.ticks), opponents_(std::move(opponents)), seeds_(settings.seeds) {}

    double score(const DesignPtr& candidate, const Poll& poll) const override {
        const Playfield& arena = venue_.playfield();
        Tally tally;
        for (const DesignPtr& opponent : opponents_) {
            for (int run = 0; run < seeds_; ++run) {
                const std::uint64_t seed = (arena.seed + run) & kMaxSeed;
                tally.add(venue_.play({candidate, opponent}, seed, poll),
                          venue_.play({opponent, candidate}, seed, poll), arena.rules.twoRounds);
            }
        }
        return static_cast<double>(2 * tally.wins[0] + tally.draws) / static_cast<double>(2 * tally.games());
    }

    std::uint64_t fingerprint() const override {
        std::uint64_t hash = digest(venue_.playfield());
        for (const DesignPtr& opponent : opponents_) hash = hashed(hash, hashWithNames(opponent->netlist()));
        return hash;
    }

private:
    Venue venue_;
    std::vector<DesignPtr> opponents_;
    int seeds_;
};

}  // namespace

std::unique_ptr<Judge> makeMatchJudge(Playfield playfield, std::vector<DesignPtr> opponents,
                                      const BreedSettings& settings) {
    return std::make_unique<MatchJudge>(std::move(playfield), std::move(opponents), settings);
}

}  // namespace robugs::breeding
