#include "core/matches/tournament.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "core/base/chance.h"
#include "core/base/phrases.h"
#include "core/base/words.h"
#include "core/circuit/species.h"
#include "core/host/parallel.h"

namespace robugs {

Schedule::Schedule(std::size_t entrants, std::uint64_t seeds, std::uint64_t firstSeed)
    : entrants_(entrants), seeds_(seeds), firstSeed_(firstSeed) {
    if (entrants < 2 || entrants > kMaxEntrants)
        throw Error(fmt::format("a tournament takes 2 to {} robugs", kMaxEntrants));
    if (seeds == 0 || seeds > kMaxGames || games() > kMaxGames)
        throw Error("a tournament needs at least one seed, and can have at most 4,000,000 games");
}

Fixture Schedule::fixture(std::size_t game) const {
    std::size_t pair = game / (2 * seeds_);
    std::size_t first = 0;
    for (; pair >= entrants_ - 1 - first; ++first) pair -= entrants_ - 1 - first;
    Fixture fixture{{first, first + 1 + pair}, (firstSeed_ + game / 2 % seeds_) & kMaxSeed};
    if (game % 2 == 1) std::swap(fixture.players[0], fixture.players[1]);
    return fixture;
}

std::size_t Schedule::firstGameOf(std::size_t one, std::size_t other) const {
    const auto [first, second] = std::minmax(one, other);
    return (first * (2 * entrants_ - first - 1) / 2 + second - first - 1) * 2 * seeds_;
}

Tournament::Tournament(Playfield arena, std::vector<DesignPtr> entrants, std::uint64_t seeds, std::uint64_t firstSeed)
    : venue_(std::move(arena)), entrants_(std::move(entrants)), schedule_(entrants_.size(), seeds, firstSeed) {
    const int supply = venue_.playfield().rules.supplyLimit;
    for (const DesignPtr& entrant : entrants_)
        if (const std::ptrdiff_t parts = std::ssize(entrant->netlist().nodes); supply != 0 && parts > supply)
            throw Error(fmt::format("the supply limit of {} does not cover one robug {} of {} parts", supply,
                                    inQuotes(entrant->circuit().name), parts));
}

std::uint64_t Tournament::fingerprint() const {
    std::uint64_t hash = hashed(hashed(digest(venue_.playfield()), schedule_.seeds()), schedule_.firstSeed());
    for (const DesignPtr& entrant : entrants_) hash = hashed(hash, hashWithNames(entrant->netlist()));
    return hash;
}

Playfield Tournament::replay(std::size_t game) const {
    if (game >= schedule_.games())
        throw Error(fmt::format("there is no game {}; they are numbered 0 to {}", game, schedule_.games() - 1));
    const auto [players, seed] = schedule_.fixture(game);
    Playfield start = venue_.setUp({entrants_[players[0]], entrants_[players[1]]}, seed);
    std::array<std::string, 2> names;
    for (const std::size_t side : {0, 1}) {
        names[side] = entrants_[players[side]]->name();
        if (names[side].empty()) names[side] = say("Robug {0}", {std::to_string(players[side] + 1)});
    }
    // The arena's own text may speak of the robugs that these have replaced.
    start.name = say("{0} v {1}, seed {2}", {names[0], names[1], std::to_string(seed)});
    start.about = say("{0} plays {1}, and {2} plays {3}.",
                      {names[0], say(word(venue_.sides()[0])), names[1], say(word(venue_.sides()[1]))});
    start.wantsFreshSeed = false;  // even if the arena is a handout
    return start;
}

std::vector<GameResult> Tournament::play(std::span<const std::size_t> games, int threads,
                                         const Progress& progress) const {
    std::vector<GameResult> results(games.size());
    std::atomic<std::size_t> finished = 0;
    const Poll poll =
        sharedPoll(progress, [&] { return static_cast<double>(finished) / static_cast<double>(games.size()); });
    inParallel(games.size(), threads, [&](std::size_t i) {
        const auto [players, seed] = schedule_.fixture(games[i]);
        results[i] = venue_.play({entrants_[players[0]], entrants_[players[1]]}, seed, poll);
        ++finished;
    });
    return results;
}

GameResults Tournament::playShard(std::size_t shard, std::size_t shards, int threads, const Progress& progress) const {
    std::vector<std::size_t> games;
    for (std::size_t game = shard % shards; game < schedule_.games(); game += shards) games.push_back(game);
    const std::vector<GameResult> played = play(games, threads, progress);
    GameResults results(schedule_.games());
    for (std::size_t i = 0; i < games.size(); ++i) results[games[i]] = played[i];
    return results;
}

}  // namespace robugs
