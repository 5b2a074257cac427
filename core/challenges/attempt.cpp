#include "core/challenges/attempt.h"

#include "core/base/phrases.h"
#include "core/trials/bench_trial.h"

namespace robugs {
namespace {

constexpr std::size_t kMostPathsShown = 8;
constexpr std::size_t kLongestRound = 2000;
constexpr std::size_t kTicksThatMeanStuck = 4;

struct GoalWords {
    std::string_view aim;     ///< with the target and the ticks
    std::string_view result;  ///< with the target and the score
};

// clang-format off
constexpr std::array<GoalWords, kGoalWords.size()> kGoalSentences{{
    {phrase("Eat {0} food within {1} ticks."), phrase("Food eaten: {1} of {0}.")},
    {phrase("Have {0} alive after {1} ticks."), phrase("Alive at the end: {1} of {0}.")},
    {phrase("Score {0} hits within {1} ticks."), phrase("Hits: {1} of {0}.")},
    {phrase("Live {0} ticks in all within {1} ticks."), phrase("Ticks lived: {1} of {0}.")},
    {phrase("Win the game within {1} ticks."), {}},
    {phrase("Reach {0} of the flags within {1} ticks."), phrase("Flags reached: {1} of {0}.")},
    {phrase("Stand on {0} of the flags when {1} ticks are up."), phrase("Flags stood on at the end: {1} of {0}.")},
    {phrase("Visit {0} cells within {1} ticks."), phrase("Cells visited: {1} of {0}.")},
    {phrase("Leave the outlined marks, and no others, when {1} ticks are up."), phrase("Cells that are right: {1} of {0}.")},
    {phrase("Match {0} rows of the table, one row to a tick."), phrase("Rows that are right: {1} of {0}.")},
    {phrase("Defeat {0} enemies within {1} ticks, and lose none of your team."), phrase("Enemies defeated: {1} of {0}.")},
    {phrase("Have {0} mutants alive after {1} ticks."), phrase("Mutants alive: {1} of {0}.")},
}};
// clang-format on

/// Where a path ends by going round: the tick at which that begins, and the ticks of one round.
struct Rut {
    std::size_t start = 0;
    std::size_t round = 0;
};

std::optional<Rut> rutOf(const std::vector<Point>& path, std::size_t earliest) {
    std::optional<Rut> longest;
    for (std::size_t round = 1; round <= kLongestRound && earliest + 2 * round < path.size(); ++round) {
        std::size_t start = path.size() - round;
        while (start > earliest && path[start - 1] == path[start - 1 + round]) --start;
        if (path.size() - start > std::max(2 * round, kTicksThatMeanStuck) && (!longest || start < longest->start))
            longest = {start, round};
        if (longest && longest->start == earliest) break;
    }
    return longest;
}

std::vector<Point> missedBy(const TrialRun& run, const Trial& trial) {
    const Playfield end = run.world().snapshot();
    const Goal goal = trial.aim.goal;
    std::vector<Point> missed;
    for (int y = 0; y < end.map.height(); ++y) {
        for (int x = 0; x < end.map.width(); ++x) {
            const Point cell{x, y};
            if (end.map.at(cell) == Cell::Wall) continue;
            if ((goal == Goal::Eaten && end.map.at(cell) == Cell::Food) ||
                (goal == Goal::Visited && !run.hasTrodden(cell)) ||
                (goal == Goal::Pattern && end.marks.at(cell) != trial.playfield.challenge->pattern.at(cell)))
                missed.push_back(cell);
        }
    }
    const std::vector<Point> places = run.places();
    for (const VictoryLocation& location : end.arena.locations)
        if ((goal == Goal::Reach && !run.hasTrodden(location.at)) ||
            (goal == Goal::Parked && std::ranges::count(places, location.at) == 0))
            missed.push_back(location.at);
    const RobugType team = std::ranges::find(trial.playfield.robugs, trial.design, &Robug::design)->type;
    for (const Robug& robug : end.robugs)
        if ((goal == Goal::Defeated || goal == Goal::Wins) && robug.type != team) missed.push_back(robug.at);
    return missed;
}

/// Runs a trial, and notes what an account of it needs.
class AttemptWatch {
public:
    AttemptWatch(const Trial& trial, const Poll& poll) : trial_(trial), run_(trial) {
        std::vector<RobugId> watched;
        for (const Robug& robug : trial.playfield.robugs) {
            if (robug.design != trial.design || watched.size() == kMostPathsShown) continue;
            watched.push_back(robug.id);
            paths_.push_back({robug.at});
        }
        const bool grows = !isJudgedAtEnd(trial.aim.goal) && trial.aim.goal != Goal::Survival;
        for (std::uint64_t best = run_.count(); run_.step();) {
            if (poll) poll();
            if (grows && run_.count() > std::exchange(best, run_.count())) lastGain_ = run_.ticks();
            for (std::size_t i = 0; i < watched.size(); ++i)
                for (const Point place : run_.world().locate(std::array{watched[i]})) paths_[i].push_back(place);
            for (const Event& event : run_.world().events())
                if ((event.kind == EventKind::Killed || event.kind == EventKind::Starved) &&
                    std::ranges::count(watched, event.robug) > 0)
                    death_ = {event.kind == EventKind::Killed, run_.ticks()};
        }
    }

    Attempt attempt() const {
        Attempt attempt{.hasPassed = run_.hasPassed(), .ticks = run_.ticks(), .paths = paths_};
        if (attempt.hasPassed) {
            attempt.account = say("It passes at tick {0}.", {std::to_string(attempt.ticks)});
            return attempt;
        }
        attempt.missed = missedBy(run_, trial_);
        attempt.account = mishap(attempt.ticks);
        return attempt;
    }

    std::uint64_t score() const { return run_.count(); }

private:
    struct Death {
        bool wasShot = false;
        std::uint64_t tick = 0;
    };

    /// May move `tick` back from the end, to where the harm was done.
    std::string mishap(std::uint64_t& tick) const {
        const Goal goal = trial_.aim.goal;
        const auto at = [&](std::string_view sentence, std::uint64_t when) {
            return say(sentence, {std::to_string(tick = when)});
        };
        if (run_.hasLostRobug() && !death_) return at(phrase("A robug of your team is lost at tick {0}."), tick);
        if (death_ && (run_.hasLostRobug() || run_.places().empty()) && goal != Goal::Population &&
            goal != Goal::Mutants)
            return at(
                death_->wasShot ? phrase("Your robug is shot at tick {0}.") : phrase("Your robug starves at tick {0}."),
                death_->tick);
        if (goal == Goal::Wins && run_.world().arena().verdict)
            return at(run_.world().arena().verdict->winner ? phrase("The game is lost at tick {0}.")
                                                           : phrase("The game is drawn at tick {0}."),
                      tick);
        if (tick < trial_.aim.ticks) return at(phrase("The family dies out at tick {0}."), tick);
        const bool isAboutMoving = goal == Goal::Eaten || (goal >= Goal::Reach && goal <= Goal::Visited);
        const std::optional<Rut> rut =
            isAboutMoving && paths_.size() == 1 && !death_ ? rutOf(paths_.front(), lastGain_) : std::nullopt;
        if (!rut) return at(phrase("The time runs out at tick {0}."), tick);
        if (rut->round == 1)
            return at(rut->start == 0 ? phrase("Your robug never leaves its cell.")
                                      : phrase("From tick {0} on, your robug stays in this cell."),
                      rut->start);
        tick = rut->start + rut->round;
        return say("From tick {0} on, your robug goes round the same {1} ticks again and again.",
                   {std::to_string(rut->start), std::to_string(rut->round)});
    }

    const Trial& trial_;
    TrialRun run_;
    std::vector<std::vector<Point>> paths_;
    std::uint64_t lastGain_ = 0;
    std::optional<Death> death_;  ///< the last among the watched
};

Attempt attemptOnBench(const Trial& trial, std::uint64_t& score) {
    const BenchTable& table = trial.playfield.challenge->table;
    const Design& design = *trial.playfield.designs[trial.design].design;
    score = rowsRight(table, design, trial.playfield.seed);
    Attempt attempt{.hasPassed = score >= trial.aim.target, .rows = rowsGiven(table, design, trial.playfield.seed)};
    attempt.ticks = std::ranges::mismatch(attempt.rows, table.rows, isRowRight).in1 - attempt.rows.begin();
    attempt.account = attempt.hasPassed
                          ? say("It matches the table.")
                          : say("Row {0} is the first that is wrong.", {std::to_string(attempt.ticks + 1)});
    return attempt;
}

}  // namespace

Attempt attemptOf(Trial trial, const Poll& poll) {
    trial.recordsEvents = true;
    std::uint64_t score = 0;
    Attempt attempt;
    if (trial.aim.goal == Goal::Table) {
        attempt = attemptOnBench(trial, score);
    } else {
        const AttemptWatch watch(trial, poll);
        attempt = watch.attempt();
        score = watch.score();
    }
    const std::string_view result = kGoalSentences[static_cast<int>(trial.aim.goal)].result;
    if (!attempt.hasPassed && !result.empty())
        attempt.account.append(" ").append(say(result, {std::to_string(trial.aim.target), std::to_string(score)}));
    return attempt;
}

std::string aimInWords(const Aim& aim) {
    if (aim.target == 1 && aim.goal == Goal::Reach)
        return say("Reach a flag within {0} ticks.", {std::to_string(aim.ticks)});
    if (aim.target == 1 && aim.goal == Goal::Parked)
        return say("Stand on a flag when {0} ticks are up.", {std::to_string(aim.ticks)});
    if (aim.target == 1 && aim.goal == Goal::Defeated)
        return say("Defeat an enemy within {0} ticks, and lose none of your team.", {std::to_string(aim.ticks)});
    return say(kGoalSentences[static_cast<int>(aim.goal)].aim, {std::to_string(aim.target), std::to_string(aim.ticks)});
}

}  // namespace robugs
