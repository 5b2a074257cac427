#pragma once

#include "core/world/world.h"
#include "web/engine/attempt_view.h"
#include "web/engine/board_view.h"
#include "web/engine/field_view.h"
#include "web/engine/scoreboard.h"

namespace robugs::web {

/// One run of a playfield, and all that the page shows of it. page/types.d.ts describes the JSON.
class Viewer {
public:
    explicit Viewer(Playfield start);

    /// Returns how many were run. That is fewer only if a game or an attempt ends, after which the world may go on.
    int advance(int ticks);
    /// Whether that has happened in the last tick.
    bool hasJustEnded() const { return hasJustEnded_; }
    /// The nearest robug within `reach` cells, or none.
    void choose(double x, double y, double reach);
    const Playfield& now();
    Json describe(const Sight& sight);

private:
    bool isOver() const { return attempt_ ? attempt_->isOver() : world_.arena().verdict.has_value(); }
    void showDesign(const DesignPtr& design);
    Json describeChosen();

    Playfield now_;
    World world_;
    std::uint64_t firstTick_;
    Scoreboard scoreboard_;
    FieldView field_;
    std::optional<AttemptView> attempt_;
    std::string verdict_;
    bool hasJustEnded_ = false;
    RobugId chosen_ = 0;
    DesignPtr design_;  ///< of the chosen robug, or the one on the bench
    std::optional<BoardView> board_;
    bool isBoardSent_ = false;
};

}  // namespace robugs::web
