#pragma once

#include <cstdint>

#include "core/breeding/task.h"
#include "core/trials/difference.h"

namespace robugs::breeding {

/// Scores two designs side by side, on one lot of seeds after another, to tell skill from luck.
class Race {
public:
    /// The first lot is `seeds`. All that it is given must outlive it.
    Race(const Task& task, DesignPtr holder, DesignPtr challenger, std::span<const DesignPtr> hallOfFame, Seeds seeds);

    /// Runs both on so many more lots.
    void run(std::size_t lots, int threads, const Poll& poll);

    std::size_t lots() const { return scores_[0].size(); }
    double holdersMean() const { return meanOf(scores_[0]); }
    double challengersMean() const { return meanOf(scores_[1]); }
    Difference challengersLead() const { return Difference::between(scores_[0], scores_[1]); }

private:
    const Task& task_;
    std::array<DesignPtr, 2> runners_;
    std::span<const DesignPtr> hallOfFame_;
    Seeds seeds_;
    std::array<std::vector<double>, 2> scores_;
};

}  // namespace robugs::breeding
