#pragma once

#include <cstdint>
#include <vector>

#include "core/breeding/kit.h"
#include "core/engine/tap.h"

namespace robugs::breeding {

/// What a robug could sense in one tick: a bit for each of Kit::senses, and above those its first coins.
using Glimpse = std::uint64_t;

/// One robug's run, or the start of a long one.
struct Diary {
    std::vector<Glimpse> glimpses;
    std::size_t lastGain = 0;  ///< the first of them after it last got anywhere
};

/// Keeps the diaries of a few robugs of one design through one run, and notes where they go.
class Witness final : public engine::Tap {
public:
    struct Brief {
        std::size_t diaries = 0;   ///< the most to keep
        bool countsMeals = false;  ///< a gain is a meal, and not a new cell
        bool endsCircles = false;  ///< nothing else stirs, so a robug that is as it was will never get anywhere
    };

    Witness(const Kit& kit, const Design& design, Brief brief);

    void see(engine::State& state) override;

    std::vector<Diary> takeDiaries() { return std::move(diaries_); }
    /// Each once.
    const std::vector<Point>& cellsTrodden() const { return cells_; }

private:
    void watchForCircles(const engine::State& state, std::size_t robug, bool hasGained);
    void write(engine::State& state, std::size_t robug, bool hasGained);

    const Kit& kit_;
    const Design& design_;
    Brief brief_;
    std::vector<RobugId> writers_;
    std::vector<Diary> diaries_;
    std::vector<bool> isTrodden_;
    std::vector<Point> cells_;
    std::uint64_t eaten_ = 0;
    // Brent's way to find a cycle: a pose is kept, and renewed after twice as long each time.
    std::uint64_t pose_ = 0;
    std::uint64_t poseAge_ = 0;
    std::uint64_t poseLife_ = 0;
};

}  // namespace robugs::breeding
