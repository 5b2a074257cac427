#include "app/cli/scoring.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/base/words.h"
#include "core/breeding/settings.h"

namespace robugs::cli {

void Scoring::declare(Arguments& arguments, Arguments::Need need) {
    arguments.text("--goal", "GOAL", goal_, fmt::format("What is scored: {}", fmt::join(kBreedGoalWords, ", ")), need);
    arguments.whole("--ticks", ticks_, 1, std::numeric_limits<std::int64_t>::max(), "How many ticks each run takes",
                    need);
    arguments.whole(
        "--seeds", seeds_, 1, kMaxBreedSeeds,
        fmt::format("Score by the mean of so many world seeds; 1 unless given, or {} for wins", kUsualSeedsForWins));
}

std::uint64_t Scoring::ticks() const {
    if (!ticks_) throw UsageError("--ticks is required");
    return *ticks_;
}

Goal Scoring::goal() const {
    if (goal_.empty()) throw UsageError("--goal is required");
    const std::optional<std::size_t> found = findWord(goal_, kBreedGoalWords);
    if (!found) throw UsageError("--goal: " + unknownWord("goal", goal_, kBreedGoalWords));
    return static_cast<Goal>(*found);
}

int Scoring::seeds() const {
    return static_cast<int>(seeds_.value_or(goal() == Goal::Wins ? kUsualSeedsForWins : 1));
}

nlohmann::ordered_json scoreJson(double score) {
    if (score == std::floor(score)) return static_cast<std::uint64_t>(score);
    return score;
}

}  // namespace robugs::cli
