#include "core/matches/venue.h"

#include <algorithm>
#include <map>

#include "core/arena/standing.h"
#include "core/base/error.h"
#include "core/trials/trial.h"
#include "core/world/survey.h"

namespace robugs {
namespace {

constexpr std::uint64_t kLatestGameStart = 900'000'000;
constexpr std::uint64_t kLatestGameEnd = 1'000'000'000;  // the greatest time limit

// Those with the lowest ids are fielded.
void leaveOutUnsupplied(Playfield& game, RobugType team) {
    std::int64_t drawn = 0;
    std::vector<Robug> fielded;
    for (Robug& robug : game.robugs) {
        if (robug.type == team) drawn += std::ssize(game.designOf(robug).netlist().nodes);
        if (robug.type != team || drawn <= game.rules.supplyLimit) fielded.push_back(std::move(robug));
    }
    game.robugs = std::move(fielded);
}

}  // namespace

std::array<RobugType, 2> Venue::sidesOf(const Playfield& playfield, const Headcount& headcount) {
    std::vector<RobugType> teams;
    for (const RobugType team : kTeams)
        if (headcount.byType[static_cast<std::size_t>(team)] > 0) teams.push_back(team);
    if (teams.size() < 2)
        throw Error("a match needs robugs of two teams (green, red, blue or yellow) on the playfield");
    const int limit = playfield.rules.timeLimit;
    if (playfield.tick >= (limit != 0 ? static_cast<std::uint64_t>(limit) : kLatestGameStart))
        throw Error("this playfield is past its time limit already; use it as it was at its start");
    return {teams[0], teams[1]};
}

Venue::Venue(Playfield playfield, std::optional<std::uint64_t> mostTicks)
    : playfield_(std::move(playfield)), sides_(sidesOf(playfield_, headcountOf(playfield_))) {
    Rules& rules = playfield_.rules;
    if (!hasEnding(rules)) rules.lastTeamWins = true;
    const auto end = static_cast<int>(playfield_.tick +
                                      std::min(mostTicks.value_or(kUsualGameTicks), kLatestGameEnd - playfield_.tick));
    if (rules.timeLimit == 0 || (mostTicks && end < rules.timeLimit)) rules.timeLimit = end;
    playfield_.arena.verdict.reset();
    playfield_.chronicle = {};
    std::ranges::sort(playfield_.robugs, {}, &Robug::id);
}

Playfield Venue::setUp(const std::array<DesignPtr, 2>& players, std::uint64_t seed) const {
    Playfield game = playfield_;
    game.seed = seed;
    game.designs.clear();
    std::map<std::pair<DesignIndex, int>, DesignIndex> renumbered;
    const auto recast = [&](DesignIndex& design, int side) {
        const auto [entry, isNew] =
            renumbered.try_emplace({design, side}, static_cast<DesignIndex>(game.designs.size()));
        if (isNew) {
            KeyedDesign keyed = playfield_.designs[design];
            if (side < 2) keyed = {.key = keyed.key, .design = players[side], .chassis = keyed.chassis};
            keyed.key = unusedKey(game.designs, keyed.key);
            game.designs.push_back(std::move(keyed));
        }
        design = entry->second;
    };
    for (Robug& robug : game.robugs) {
        const auto side = static_cast<int>(std::ranges::find(sides_, robug.type) - sides_.begin());
        if (side < 2) robug.memory = {};
        recast(robug.design, side);
    }
    for (Missile& missile : game.missiles) recast(missile.design, 2);
    if (game.rules.supplyLimit != 0)
        for (const RobugType team : sides_) leaveOutUnsupplied(game, team);
    return game;
}

GameResult Venue::play(const std::array<DesignPtr, 2>& players, std::uint64_t seed, const Poll& poll,
                       engine::Tap* tap) const {
    TrialRun run({.playfield = setUp(players, seed), .aim = {.goal = Goal::Wins, .ticks = kLatestGameEnd}, .tap = tap});
    run.finish(poll);
    const Playfield end = run.world().snapshot();
    const Standings standings = standingsOf(end);
    const Standing& first = standings[teamNumber(sides_[0])];
    const Standing& second = standings[teamNumber(sides_[1])];
    GameResult result{.points = {first.points, second.points},
                      .hitPoints = {first.hitPoints, second.hitPoints},
                      .ticks = run.ticks(),
                      .fame = {first.fame, second.fame}};
    const std::optional<RobugType> winner = end.arena.verdict.value_or(Verdict()).winner;
    if (winner == first.team || winner == second.team) {
        result.winner = winner == first.team ? 0 : 1;
    } else if (winner) {
        result.thirdWinner = winner;
        if (first.score() != second.score()) result.winner = first.score() > second.score() ? 0 : 1;
    }
    return result;
}

double Venue::shareOfWins(const DesignPtr& player, std::span<const DesignPtr> opponents, int seeds, const Poll& poll,
                          int seedsSkipped) const {
    Tally tally;
    for (const DesignPtr& opponent : opponents) {
        for (int run = 0; run < seeds; ++run) {
            const std::uint64_t seed = (playfield_.seed + seedsSkipped + run) & kMaxSeed;
            tally.add(play({player, opponent}, seed, poll), play({opponent, player}, seed, poll),
                      playfield_.rules.twoRounds);
        }
    }
    return tally.share();
}

void Tally::add(const GameResult& home, const GameResult& away, bool twoRounds) {
    if (twoRounds) {
        std::int64_t lead = home.points[0] + away.points[1] - home.points[1] - away.points[0];
        const auto wonBy = [](const GameResult& game, int side) {
            return !game.winner ? 0 : *game.winner == side ? 1 : -1;
        };
        if (lead == 0) lead = wonBy(home, 0) + wonBy(away, 1);
        ++(lead == 0 ? draws : wins[lead > 0 ? 0 : 1]);
        return;
    }
    ++(home.winner ? wins[*home.winner] : draws);
    ++(away.winner ? wins[1 - *away.winner] : draws);
}

}  // namespace robugs
