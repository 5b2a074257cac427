#include "core/breeding/race.h"

#include "core/host/parallel.h"

namespace robugs::breeding {

Race::Race(const Task& task, DesignPtr holder, DesignPtr challenger, std::span<const DesignPtr> hallOfFame, Seeds seeds)
    : task_(task), runners_{std::move(holder), std::move(challenger)}, hallOfFame_(hallOfFame), seeds_(seeds) {}

void Race::run(std::size_t lots, int threads, const Poll& poll) {
    const std::size_t before = this->lots();
    for (std::vector<double>& scores : scores_) scores.resize(before + lots);
    inParallel(2 * lots, threads, [&](std::size_t job) {
        const std::size_t lot = before + job / 2;
        const Seeds seeds{seeds_.first + lot * seeds_.count, seeds_.count};
        scores_[job % 2][lot] = task_.run(runners_[job % 2], seeds, hallOfFame_, poll).score;
    });
}

}  // namespace robugs::breeding
