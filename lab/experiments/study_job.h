#pragma once

#include <memory>

#include "core/trials/findings.h"
#include "ui/live_job.h"

namespace robugs {

/// Does the runs that some findings lack, and adds each to them on the window's thread.
class StudyJob : public LiveJob {
public:
    explicit StudyJob(std::shared_ptr<Findings> findings);

    /// Of the whole study, from 0 to 1.
    double done() const { return done_; }

private:
    std::shared_ptr<Findings> findings_;
    double done_;
};

}  // namespace robugs
