#include <algorithm>
#include <array>

#include "core/logic/wiring.h"
#include "core/world/engine/phases.h"

namespace robugs::engine {
namespace {

// One step, in a single pass. A robug moves at once and stamps the cell that it left, which keeps others out of it
// for the rest of the step. One that finds its way taken by a robug that arrived in this same step draws against it,
// and the loser stands where it started. So the order of the pass decides nothing.
class Step {
public:
    Step(State& state, int step, Occupant stamp)
        : state_(state),
          grid_(state.grid.view()),
          place_(state.robugs.place.data()),
          heading_(state.robugs.heading.data()),
          motion_(state.robugs.motion.data()),
          step_(step),
          stamp_(stamp),
          wraps_(state.wraps()) {}

    unsigned directionOf(std::uint32_t robug) const {
        return (heading_[robug] + step_ + (motion_[robug] >> (logic::reverseStepBit(step_) - 1) & 2)) & 3;
    }

    /// Where a robug that has moved came from.
    Place originOf(std::uint32_t robug) const {
        Place origin = place_[robug];
        grid_.advance(origin, directionOf(robug) ^ 2, true);
        return origin;
    }

    /// `mayTouch(from, to)` can put the move off.
    template <class MayTouch>
    void move(std::uint32_t robug, std::vector<Place>& foodEntered, const MayTouch& mayTouch) const {
        const Place from = place_[robug];
        Place to = from;
        if (!grid_.advance(to, directionOf(robug), wraps_) || !mayTouch(from, to)) return;
        const Occupant there = grid_[to];
        if (there >= stamp_) {
            if (occupant::isRobug(there) && (motion_[occupant::indexOf(there)] & movedFlag()) != 0) [[unlikely]]
                contest(state_, step_, stamp_, robug, occupant::indexOf(there));
            return;
        }
        if (there == occupant::kFood) [[unlikely]] {
            grid_.flipFixed(to);
            foodEntered.push_back(to);
        }
        shift(robug, from, to);
    }

private:
    // The top two bits of the motion byte are free for this.
    std::uint8_t movedFlag() const { return static_cast<std::uint8_t>(0x40 << step_); }

    void shift(std::uint32_t robug, Place from, Place to) const {
        grid_[to] = grid_[from];
        grid_[from] = stamp_;
        grid_.flipSolid(from);
        grid_.flipSolid(to);
        place_[robug] = to;
        motion_[robug] ^= movedFlag();
    }

    // Static and apart, so that the loop's own Step can live in registers.
    [[gnu::noinline]] static void contest(State& state, int step, Occupant stamp, std::uint32_t challenger,
                                          std::uint32_t holder) {
        const Draw draw = state.draw(Purpose::Move);
        if (draw(state.robugs.id[challenger]) < draw(state.robugs.id[holder])) return;
        const Step rules(state, step, stamp);
        const Place prize = rules.place_[holder];
        rules.shift(holder, prize, rules.originOf(holder));
        rules.shift(challenger, rules.place_[challenger], prize);
    }

    State& state_;
    GridView grid_;
    Place* place_;
    const std::uint8_t* heading_;
    std::uint8_t* motion_;
    int step_;
    Occupant stamp_;
    bool wraps_;
};

constexpr auto kAnywhere = [](Place /*from*/, Place /*to*/) { return true; };

// The first row of each slice's band of the grid, and then the height. Any rising multiples of eight would be
// correct; these put most robugs in their own slice's band.
std::vector<unsigned> bandEdges(const State& state) {
    std::vector<unsigned> edges{0};
    for (std::size_t slice = 1; slice < state.slices; ++slice) {
        const std::size_t first = state.share(slice, state.robugs.count).begin;
        std::array<unsigned, 9> rows{};
        for (std::size_t i = 0; i < rows.size(); ++i)
            if (first + i < state.robugs.count) rows[i] = state.robugs.place[first + i].y;
        std::ranges::sort(rows);
        edges.push_back(std::max(edges.back(), rows[rows.size() / 2] / 8 * 8));
    }
    edges.push_back(state.grid.height());
    return edges;
}

// Each thread moves the robugs of its slice that stay within its band. The few others move afterwards.
void moveInBands(State& state, int number, Occupant stamp) {
    const std::vector<unsigned> edges = bandEdges(state);
    state.forEachSlice([&](std::size_t slice, auto path) {
        Workspace& work = state.scratch.workspaces[slice];
        const Step step(state, number, stamp);
        const unsigned top = edges[slice];
        const unsigned rows = edges[slice + 1] - top;
        forEachFlagged(path, state.robugs.motion.data(), state.share(slice, state.robugs.count),
                       logic::takesStepBit(number), [&](std::uint32_t robug) {
                           step.move(robug, work.foodEntered, [&](Place from, Place to) {
                               if (from.y - top < rows && to.y - top < rows) [[likely]]
                                   return true;
                               work.deferred.push_back(robug);
                               return false;
                           });
                       });
    });
    const Step step(state, number, stamp);
    for (std::size_t slice = 0; slice < state.slices; ++slice) {
        Workspace& work = state.scratch.workspaces[slice];
        for (const std::uint32_t robug : work.deferred) step.move(robug, work.foodEntered, kAnywhere);
        work.deferred.clear();
    }
}

template <int Number>
void takeStep(State& state) {
    const Occupant stamp = state.grid.nextStamp();
    if (state.slices > 1) {
        moveInBands(state, Number, stamp);
    } else {
        processor::onBestPath([&](auto path) {
            const Step step(state, Number, stamp);
            std::vector<Place>& foodEntered = state.scratch.workspaces[0].foodEntered;
            forEachFlagged(path, state.robugs.motion.data(), {0, state.robugs.count}, logic::takesStepBit(Number),
                           [&](std::uint32_t robug) { step.move(robug, foodEntered, kAnywhere); });
        });
    }

    // Only now is it known who stayed in each cell of food.
    std::vector<Meal>& meals = state.scratch.meals;
    meals.clear();
    for (std::size_t slice = 0; slice < state.slices; ++slice) {
        std::vector<Place>& foodEntered = state.scratch.workspaces[slice].foodEntered;
        for (const Place place : foodEntered) {
            const std::uint32_t robug = occupant::indexOf(state.grid[place]);
            meals.push_back({state.robugs.id[robug], robug, Step(state, Number, stamp).originOf(robug)});
        }
        foodEntered.clear();
    }
    if (!meals.empty()) eatAndGiveBirth(state);
}

}  // namespace

void thrust(State& state) {
    takeStep<0>(state);
    takeStep<1>(state);
}

}  // namespace robugs::engine
