#pragma once

#include <vector>

#include "core/breeding/settings.h"
#include "core/history/frame.h"
#include "ui/live_job.h"

namespace robugs {

class Breeder;

/// One search, which begins at once. A pause changes nothing about what it finds.
class BreedJob : public LiveJob {
public:
    struct Sample {
        double evaluations;
        double best;
        double mean;
    };

    BreedJob(PlayfieldPtr playfield, BreedSettings settings, std::vector<PlayfieldPtr> others = {});

    const PlayfieldPtr& playfield() const { return playfield_; }
    const BreedSettings& settings() const { return settings_; }
    /// As of the last `changed`. It has no champion until the starting design has been scored.
    const BreedStatus& status() const { return status_; }
    /// Of generations spread over the whole search, up to the last.
    const std::vector<Sample>& samples() const { return samples_; }

private:
    void search(Breeder& breeder, QPromise<void>& promise);

    PlayfieldPtr playfield_;
    BreedSettings settings_;
    BreedStatus status_;
    std::vector<Sample> samples_;
};

}  // namespace robugs
