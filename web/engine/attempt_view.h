#pragma once

#include "core/trials/trial.h"
#include "web/engine/json.h"

namespace robugs::web {

/// How a challenge's own design fares on its first case, tick by tick.
class AttemptView {
public:
    /// The playfield must have a challenge.
    explicit AttemptView(const Playfield& start);

    /// Does nothing once the attempt is over.
    void step();
    bool isOver() const { return isOnBench() ? row_ + 1 >= rowsGiven_.size() : run_.isRunOver(); }
    bool isOnBench() const { return trial_.aim.goal == Goal::Table; }
    const KeyedDesign& tried() const { return trial_.playfield.designs[trial_.design]; }
    /// On the bench, the values of the design's nodes in the present row.
    const std::vector<bool>& benchValues() const { return wires_[row_]; }
    Json describe() const;

private:
    Json describeTable() const;

    Trial trial_;
    TrialRun run_;
    std::vector<std::vector<bool>> wires_;
    std::vector<std::string> rowsGiven_;
    std::size_t row_ = 0;
};

}  // namespace robugs::web
