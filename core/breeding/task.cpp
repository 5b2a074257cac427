#include "core/breeding/task.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/chance.h"
#include "core/base/words.h"
#include "core/breeding/nearness.h"
#include "core/challenges/grading.h"
#include "core/circuit/species.h"
#include "core/rules/energy.h"
#include "core/simplifier/lean.h"
#include "core/trials/bench_trial.h"

namespace robugs::breeding {
namespace {

constexpr int kSeedsWithDiaries = 2;
constexpr std::size_t kDiariesOfARun = 3;
/// In counts, or in games won.
constexpr double kWorthOfNearness = 0.5;

void requireSoundSettings(const BreedSettings& settings) {
    if (settings.ticks == 0 || settings.evaluations == 0)
        throw Error("breeding needs at least one tick and one evaluation");
    if (settings.seeds < 1 || settings.seeds > kMaxBreedSeeds)
        throw Error(fmt::format("the number of seeds must be 1 to {}", kMaxBreedSeeds));
    if (settings.target && !std::isfinite(*settings.target)) throw Error("the target must be a finite number");
    if (settings.scoresShares() && settings.target > 1.0)
        throw Error("wins and challenges are scored from 0 to 1, so the target can be at most 1");
    if (!settings.against.empty() && !settings.playsMatches()) throw Error("opponents are only for the goal wins");
}

DesignPtr startingDesign(const std::vector<Playfield>& playfields, const BreedSettings& settings) {
    requireSoundSettings(settings);
    if (settings.isChallenge) {
        if (playfields.size() != 1) throw Error("a challenge brings its own cases, so it takes no further playfields");
        const Trial first = Grader(playfields.front()).trialOf(0, 0, nullptr);
        return first.playfield.designs[first.design].design;
    }
    return playfields.front().designs[designToBreed(playfields.front(), settings)].design;
}

std::uint64_t wantedHash(const Challenge& challenge) {
    std::uint64_t hash = 0;
    challenge.pattern.forEachIn(challenge.pattern.reach(), [&](Point p, Mark marks) {
        hash += hashed(hashed(p.x, p.y), static_cast<std::uint64_t>(marks));
    });
    for (const auto* texts : {&challenge.table.inputs, &challenge.table.outputs, &challenge.table.rows})
        for (const std::string& text : *texts) hash = hashed(hash, hashed(text));
    return hash;
}

std::uint64_t hashOfTrial(const Trial& trial) {
    // The digest does not say which of two designs of one species a robug has.
    std::uint64_t family = 0;
    for (const Robug& robug : trial.playfield.robugs)
        if (robug.design == trial.design) family += mix(robug.id);
    if (trial.aim.goal == Goal::Pattern || trial.aim.goal == Goal::Table)
        family += wantedHash(*trial.playfield.challenge);
    if (trial.aim.target != 0) family += hashed(trial.aim.target, trial.aim.ticks);
    return hashed(digest(trial.playfield), family);
}

/// Nothing in it draws a lot, or moves but for one robug.
bool isLonely(const Trial& trial) {
    const Playfield& playfield = trial.playfield;
    const Rules& rules = playfield.rules;
    return playfield.robugs.size() == 1 && playfield.missiles.empty() && rules.foodGrowthThousandths == 0 &&
           !rules.births;
}

bool endsWithCircles(const Trial& trial) {
    const Goal goal = trial.aim.goal;
    const Playfield& playfield = trial.playfield;
    return (goal == Goal::Eaten || goal == Goal::Reach || goal == Goal::Visited) && isLonely(trial) &&
           !canStarve(playfield.rules) && playfield.rules.markLife == 0 && playfield.rules.reloadTime == 0 &&
           playfield.arena.chassis.empty() && !playfield.arena.ground.hasTerrain();
}

void hear(Witness& witness, Outcome& outcome) {
    outcome.roaming += static_cast<double>(witness.cellsTrodden().size());
    std::ranges::move(witness.takeDiaries(), std::back_inserter(outcome.diaries));
}

}  // namespace

Task::Task(const std::vector<Playfield>& playfields, const BreedSettings& settings)
    : kit_(startingDesign(playfields, settings), settings, playfields),
      isChallenge_(settings.isChallenge),
      against_(settings.against) {
    if (isChallenge_) {
        const Grader grader(playfields.front());
        for (std::size_t number = 0; number < grader.challenge().caseCount(); ++number)
            trials_.push_back(grader.trialOf(number, 0, nullptr));
    } else {
        for (Playfield playfield : playfields) {
            const DesignIndex design = designToBreed(playfield, settings);
            playfield.chronicle = {};
            if (settings.playsMatches()) {
                venues_.emplace_back(std::move(playfield), settings.ticks);
            } else {
                trials_.push_back(
                    {std::move(playfield), design, nullptr, {.goal = settings.goal, .ticks = settings.ticks}});
            }
        }
    }
    isLeftToChance_ = !venues_.empty() || kit_.mostCoins() > 0 ||
                      (settings.goal != Goal::Table && !std::ranges::all_of(trials_, isLonely));
}

std::vector<DesignPtr> Task::opponents(std::span<const DesignPtr> hallOfFame) const {
    if (!against_.empty()) return against_;
    std::vector<DesignPtr> all(hallOfFame.begin(), hallOfFame.end());
    all.push_back(kit_.start());
    return all;
}

std::uint64_t Task::fingerprint() const {
    std::vector<std::uint64_t> hashes;
    std::ranges::transform(trials_, std::back_inserter(hashes), hashOfTrial);
    for (const Venue& venue : venues_) {
        std::uint64_t& hash = hashes.emplace_back(digest(venue.playfield()));
        for (const DesignPtr& opponent : opponents({})) hash = hashed(hash, hashWithNames(opponent->netlist()));
    }
    hashes.push_back(hashWithNames(netlistOf(kit_.genomeOf(*kit_.start()))));
    if (isChallenge_) hashes.push_back(kit_.hashOfLimits());
    return std::accumulate(hashes.begin() + 1, hashes.end(), hashes.front(),
                           [](std::uint64_t a, std::uint64_t b) { return hashed(a, b); });
}

Outcome Task::run(const DesignPtr& candidate, Seeds seeds, std::span<const DesignPtr> hallOfFame,
                  const Poll& poll) const {
    Outcome outcome;
    const auto runCase = [&](std::uint64_t ownSeed, double unit, const auto& runOne) {
        Run sum;
        for (int number = 0; number < seeds.count; ++number) {
            const Run one = runOne((ownSeed + seeds.first + number) & kMaxSeed, number < kSeedsWithDiaries);
            sum = {sum.score + one.score, sum.nearness + one.nearness};
        }
        outcome.score += sum.score;
        outcome.merits.push_back((sum.score + unit * kWorthOfNearness * sum.nearness) / seeds.count);
    };
    for (const Trial& trial : trials_)
        runCase(trial.playfield.seed, scoreOf(trial.aim, 1), [&](std::uint64_t seed, bool keepsDiaries) {
            return runTrial(trial, candidate, seed, outcome, keepsDiaries, poll);
        });
    for (const Venue& venue : venues_)
        for (const DesignPtr& opponent : opponents(hallOfFame))
            runCase(venue.playfield().seed, 1, [&](std::uint64_t seed, bool keepsDiaries) {
                return playGames(venue, {candidate, opponent}, seed, outcome, keepsDiaries, poll);
            });
    outcome.score /= static_cast<double>(outcome.merits.size()) * seeds.count;
    return outcome;
}

double Task::scoreOf(const Aim& aim, std::uint64_t count) const {
    if (!isChallenge_) return static_cast<double>(count);
    return static_cast<double>(std::min(count, aim.target)) / static_cast<double>(aim.target);
}

Task::Run Task::runTrial(const Trial& given, const DesignPtr& candidate, std::uint64_t seed, Outcome& outcome,
                         bool keepsDiaries, const Poll& poll) const {
    if (given.aim.goal == Goal::Table) {
        if (poll) poll();
        return runOnBench(given, *candidate, seed, outcome, keepsDiaries);
    }
    Witness witness(kit_, *candidate,
                    {keepsDiaries ? kDiariesOfARun : 0, given.aim.goal == Goal::Eaten, endsWithCircles(given)});
    Trial trial = given;
    trial.playfield.seed = seed;
    trial.candidate = candidate;
    trial.tap = &witness;
    TrialRun run(std::move(trial));
    run.finish(poll);
    const Run result{scoreOf(given.aim, run.count()) / (run.hasLostRobug() ? 2 : 1),
                     nearnessOf(given, run, witness.cellsTrodden())};
    hear(witness, outcome);
    return result;
}

Task::Run Task::runOnBench(const Trial& trial, const Design& candidate, std::uint64_t seed, Outcome& outcome,
                           bool keepsDiaries) const {
    const BenchTable& table = trial.playfield.challenge->table;
    Diary diary{std::vector<Glimpse>(table.rows.size()), table.rows.size()};
    std::uint64_t right = 0;
    for (std::size_t row = 0; const std::string& given : rowsGiven(table, candidate, seed)) {
        if (isRowRight(given, table.rows[row])) {
            ++right;
        } else {
            diary.lastGain = std::min(diary.lastGain, row);
        }
        ++row;
    }
    const double rightAtFirst =
        static_cast<double>(diary.lastGain) / static_cast<double>(std::max<std::size_t>(1, table.rows.size()));
    for (std::size_t bit = 0; bit < kit_.senses().size(); ++bit)
        if (const auto column = benchColumnOf(table, *kit_.start(), kit_.senses()[bit]))
            for (std::size_t row = 0; row < table.rows.size(); ++row)
                diary.glimpses[row] |= Glimpse{table.rows[row][*column] == '1'} << bit;
    if (keepsDiaries) outcome.diaries.push_back(std::move(diary));
    return {scoreOf(trial.aim, right), rightAtFirst};
}

Task::Run Task::playGames(const Venue& venue, const std::array<DesignPtr, 2>& players, std::uint64_t seed,
                          Outcome& outcome, bool keepsDiaries, const Poll& poll) const {
    Witness witness(kit_, *players[0], {.diaries = kDiariesOfARun});
    // The witness tells the sides apart by their designs.
    const DesignPtr rival = players[1] == players[0] ? makeDesign(players[1]->circuit()) : players[1];
    const GameResult home = venue.play({players[0], rival}, seed, poll, keepsDiaries ? &witness : nullptr);
    const GameResult away = venue.play({players[1], players[0]}, seed, poll);
    hear(witness, outcome);
    Tally tally;
    tally.add(home, away, venue.playfield().rules.twoRounds);
    const auto leadIn = [&](auto GameResult::* measure) {
        return leadOf(static_cast<double>((home.*measure)[0] + (away.*measure)[1]),
                      static_cast<double>((home.*measure)[1] + (away.*measure)[0]));
    };
    return {tally.share(), (leadIn(&GameResult::points) + leadIn(&GameResult::hitPoints)) / 2};
}

}  // namespace robugs::breeding
