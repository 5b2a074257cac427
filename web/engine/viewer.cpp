#include "web/engine/viewer.h"

#include <cmath>
#include <utility>

#include "core/world/senses.h"

namespace robugs::web {

Viewer::Viewer(Playfield start)
    : now_(std::move(start)),
      world_(now_),
      firstTick_(now_.tick),
      scoreboard_(now_),
      field_(now_),
      verdict_(scoreboard_.verdictOf(now_)) {
    if (!now_.challenge) return;
    const KeyedDesign& tried = attempt_.emplace(now_).tried();
    showDesign(tried.design);
    for (const Robug& robug : now_.robugs)
        if (chosen_ == 0 && !attempt_->isOnBench() && now_.designs[robug.design].key == tried.key) chosen_ = robug.id;
}

int Viewer::advance(int ticks) {
    const bool wasOver = isOver();
    for (int done = 1; done <= ticks; ++done) {
        if (attempt_) attempt_->step();
        world_.step();
        if (scoreboard_.wantsSample(world_.tick())) scoreboard_.addSample(now());
        hasJustEnded_ = !wasOver && isOver();
        if (!hasJustEnded_) continue;
        verdict_ = scoreboard_.verdictOf(now());
        return done;
    }
    return ticks;
}

const Playfield& Viewer::now() {
    if (now_.tick != world_.tick()) world_.snapshotInto(now_);
    return now_;
}

void Viewer::choose(double x, double y, double reach) {
    chosen_ = 0;
    showDesign(nullptr);
    for (const Robug& robug : now().robugs) {
        const double distance = std::hypot(robug.at.x + 0.5 - x, robug.at.y + 0.5 - y);
        if (distance >= reach) continue;
        reach = distance;
        chosen_ = robug.id;
    }
}

void Viewer::showDesign(const DesignPtr& design) {
    if (std::exchange(design_, design) == design) return;
    isBoardSent_ = false;
    board_ = design ? std::optional(BoardView(*design)) : std::nullopt;
}

Json Viewer::describeChosen() {
    const Robug* robug = chosen_ != 0 ? now_.findRobug(chosen_) : nullptr;
    if (robug != nullptr) showDesign(now_.designs[robug->design].design);
    if (!board_) return {};
    std::vector<bool> values;
    if (robug != nullptr) values = sampleWires(now_, chosen_).values;
    if (attempt_ && attempt_->isOnBench()) values = attempt_->benchValues();
    return jsonObject({{"name", jsonText(design_->name())},
                       {"about", jsonText(design_->circuit().about)},
                       {"parts", jsonNumber(static_cast<double>(design_->partCount()))},
                       {"isGone", jsonFlag(chosen_ != 0 && robug == nullptr)},
                       {"at", robug != nullptr ? jsonList({jsonNumber(robug->at.x), jsonNumber(robug->at.y)}) : Json()},
                       {"svg", std::exchange(isBoardSent_, true) ? Json() : jsonText(board_->svg())},
                       {"levels", jsonText(board_->levels(values))}});
}

Json Viewer::describe(const Sight& sight) {
    const Playfield& playfield = now();
    const Scenery scenery = Scenery::themed();
    return jsonObject({{"tick", jsonText(std::to_string(playfield.tick))},
                       {"ticksRun", jsonNumber(static_cast<double>(playfield.tick - firstTick_))},
                       {"seed", jsonText(std::to_string(playfield.seed))},
                       {"population", jsonNumber(static_cast<double>(playfield.robugs.size()))},
                       {"verdict", jsonText(verdict_)},
                       {"attempt", attempt_ ? attempt_->describe() : Json()},
                       {"chart", scoreboard_.describe(playfield, scenery)},
                       {"chosen", describeChosen()},
                       {"field", field_.describe(playfield, sight, scenery)}});
}

}  // namespace robugs::web
