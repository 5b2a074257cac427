#pragma once

#include <map>

#include "core/descent/descent.h"
#include "core/history/frame.h"
#include "ui/live_job.h"

namespace robugs {

/// The worths of mutations in one snapshot.
using KnownWorths = std::map<Origin, Worth>;

/// Traces a line of descent, and then tries its steps, oldest first.
class DescentJob : public LiveJob {
public:
    struct Plan {
        PlayfieldPtr playfield;
        FamilyTree tree;
        std::size_t place = 0;
        KnownWorths known;  ///< these are not tried again
        bool tries = true;
    };

    explicit DescentJob(Plan plan);

    /// Empty until it has been traced.
    const Descent& descent() const { return descent_; }

private:
    Descent descent_;
};

}  // namespace robugs
