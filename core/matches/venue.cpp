#include "core/matches/venue.h"

#include <algorithm>
#include <map>

#include "core/arena/standing.h"
#include "core/base/error.h"
#include "core/world/polled_stepper.h"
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

std::array<RobugType, 2> Venue::sidesOf(const Playfield& playfield) {
    std::vector<RobugType> teams;
    for (const Standing& standing : standingsOf(playfield))
        if (standing.robugs > 0) teams.push_back(standing.team);
    if (teams.size() < 2)
        throw Error("a match needs robugs of two teams (green, red, blue or yellow) on the playfield");
    const int limit = playfield.rules.timeLimit;
    if (playfield.tick >= (limit != 0 ? static_cast<std::uint64_t>(limit) : kLatestGameStart))
        throw Error("this playfield is past its time limit already; use it as it was at its start");
    return {teams[0], teams[1]};
}

Venue::Venue(Playfield playfield, std::optional<std::uint64_t> mostTicks)
    : playfield_(std::move(playfield)), sides_(sidesOf(playfield_)) {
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

GameResult Venue::play(const std::array<DesignPtr, 2>& players, std::uint64_t seed, const Poll& poll) const {
    Playfield game = setUp(players, seed);
    game.chronicle = Chronicle(Chronicle::Mode::Never);
    World world(game);
    PolledStepper stepper(world, poll);
    while (!world.arena().verdict) stepper.step();
    world.snapshotInto(game);
    const Standings standings = standingsOf(game);
    GameResult result{.ticks = game.tick - playfield_.tick};
    for (const int side : {0, 1}) {
        if (game.arena.verdict.value_or(Verdict()).winner == sides_[side]) result.winner = side;
        result.points[side] = standings[teamNumber(sides_[side])].points;
        result.hitPoints[side] = standings[teamNumber(sides_[side])].hitPoints;
    }
    if (!result.winner && game.arena.verdict.value_or(Verdict()).winner) {
        const auto [first, second] =
            std::pair(standings[teamNumber(sides_[0])].score(), standings[teamNumber(sides_[1])].score());
        if (first != second) result.winner = first > second ? 0 : 1;
    }
    return result;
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
