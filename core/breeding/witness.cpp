#include "core/breeding/witness.h"

#include <algorithm>

#include "core/engine/robug_view.h"

namespace robugs::breeding {
namespace {

constexpr std::size_t kLongestDiary = 4096;

Needs needsOfSenses(const Kit& kit) {
    Needs needs = need::kNothing;
    for (const Organ& sense : kit.senses()) needs |= info(sense.kind).needs;
    return needs;
}

}  // namespace

Witness::Witness(const Kit& kit, const Design& design, Brief brief)
    : Tap(brief.diaries > 0 ? needsOfSenses(kit) : need::kNothing), kit_(kit), design_(design), brief_(brief) {}

void Witness::see(engine::State& state) {
    const engine::Population& robugs = state.robugs;
    const std::size_t width = state.grid.width();
    if (isTrodden_.empty()) isTrodden_.resize(width * state.grid.height());
    const bool hasEaten = std::exchange(eaten_, state.totals.eaten) != state.totals.eaten;
    for (std::size_t i = 0; i < robugs.count; ++i) {
        if (state.roster.designs()[robugs.design[i]].design.get() != &design_) continue;
        const Point cell = robugs.place[i].point();
        const bool isNew = !isTrodden_[cell.y * width + cell.x];
        if (isNew) {
            isTrodden_[cell.y * width + cell.x] = true;
            cells_.push_back(cell);
        }
        const bool hasGained = brief_.countsMeals ? hasEaten : isNew;
        if (brief_.endsCircles) watchForCircles(state, i, hasEaten || isNew);
        write(state, i, hasGained);
    }
}

void Witness::watchForCircles(const engine::State& state, std::size_t robug, bool hasGained) {
    // Memory in lanes, marks and calls are more than a pose holds.
    if ((state.traitsOf(robug).needs & (need::kLanes | need::kCoins | need::kMarking | need::kRadio)) != 0) return;
    const engine::Population& robugs = state.robugs;
    const Point cell = robugs.place[robug].point();
    const std::uint64_t pose =
        std::uint64_t{robugs.memory[robug]} << 32 | robugs.heading[robug] << 28 | cell.y << 14 | cell.x;
    if (!hasGained && pose == pose_) endRun();
    if (!hasGained && ++poseAge_ < poseLife_) return;
    poseLife_ = hasGained ? 4 : 2 * poseLife_;
    poseAge_ = 0;
    pose_ = pose;
}

void Witness::write(engine::State& state, std::size_t robug, bool hasGained) {
    const RobugId id = state.robugs.id[robug];
    const std::size_t writer = std::ranges::find(writers_, id) - writers_.begin();
    if (writer == writers_.size()) {
        if (writer == brief_.diaries) return;
        writers_.push_back(id);
        diaries_.emplace_back();
    }
    Diary& diary = diaries_[writer];
    if (diary.glimpses.size() == kLongestDiary) return;
    if (hasGained) diary.lastGain = diary.glimpses.size();
    engine::RobugView view(state);
    view.turnTo(robug);
    const auto heading = static_cast<Heading>(state.robugs.heading[robug]);
    Glimpse glimpse = state.has(need::kCoins) ? state.draw(Purpose::RandomPart)(id) << Kit::kMostSenses : 0;
    for (std::size_t bit = 0; const Organ& sense : kit_.senses())
        glimpse |= Glimpse{engine::readDetector(sense.kind, view, pointing(heading, sense.facing)).value} << bit++;
    diary.glimpses.push_back(glimpse);
}

}  // namespace robugs::breeding
