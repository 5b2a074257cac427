#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "core/world/playfield.h"
#include "lab/lab_job.h"

namespace robugs {

/// Sets up the playfield of one trial, which for a large one takes too long for the window's thread.
class TrialJob : public LabJob {
public:
    explicit TrialJob(std::function<Playfield()> setUp) {
        start([this, make = std::move(setUp)](QPromise<void>& /*promise*/) {
            publish([this, made = std::make_shared<Playfield>(make())] { playfield_ = std::move(*made); });
        });
    }

    /// Nothing until it is made, or if that failed.
    std::optional<Playfield> take() { return std::exchange(playfield_, std::nullopt); }

private:
    std::optional<Playfield> playfield_;
};

}  // namespace robugs
