#pragma once

#include <functional>
#include <utility>

#include "playfields/playfield_document.h"
#include "ui/live_job.h"

namespace robugs {

/// Sets up and indexes the playfield of one trial, which for a large one takes too long for the window's thread.
class TrialJob : public LiveJob {
public:
    explicit TrialJob(std::function<Playfield()> setUp) {
        start([this, make = std::move(setUp)](QPromise<void>& /*promise*/) {
            publish([this, made = PlayfieldDocument::prepare(make())] { made_ = made; });
        });
    }

    /// Null until it is made, or if that failed.
    FieldIndexPtr take() { return std::move(made_); }

private:
    FieldIndexPtr made_;
};

}  // namespace robugs
