#include <algorithm>

#include "core/arena/standing.h"
#include "core/base/chance.h"
#include "core/breeding/judge.h"
#include "core/files/files.h"
#include "core/matches/venue.h"

namespace robugs::breeding {
namespace {

Playfield endingWithin(Playfield playfield, std::uint64_t ticks) {
    constexpr std::uint64_t kLatest = 1'000'000'000;
    Rules& rules = playfield.rules;
    if (!hasEnding(rules)) rules.lastTeamWins = true;
    const auto limit =
        static_cast<int>(std::min(kLatest, std::min(kLatest, playfield.tick) + std::min(kLatest, ticks)));
    rules.timeLimit = rules.timeLimit == 0 ? limit : std::min(rules.timeLimit, limit);
    return playfield;
}

class MatchJudge : public Judge {
public:
    MatchJudge(Playfield playfield, std::vector<DesignPtr> opponents, const BreedSettings& settings)
        : venue_(endingWithin(std::move(playfield), settings.ticks)),
          opponents_(std::move(opponents)),
          seeds_(settings.seeds) {}

    double score(const DesignPtr& candidate, const std::function<void()>& poll) const override {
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
        for (const DesignPtr& opponent : opponents_) hash = hashed(hash, hashed(fileText(opponent->circuit())));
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
