#pragma once

#include <atomic>
#include <vector>

#include "core/engine/state.h"
#include "core/logic/wiring.h"

namespace robugs::engine {

/// One of a tick's two steps, taken in a single pass. A robug moves at once and stamps the cell that it left, which
/// keeps others out of it for the rest of the step. One that finds its way taken by a robug that arrived in this
/// same step draws against it, and the loser stands where it started. So the order of the pass decides nothing.
class Step {
public:
    Step(State& state, int number, Occupant stamp)
        : state_(state), grid_(state.grid.view()), number_(number), stamp_(stamp) {}

    State& state() const { return state_; }
    const GridView& grid() const { return grid_; }
    int number() const { return number_; }
    Occupant stamp() const { return stamp_; }

    /// For one robug or a vector of them. `number` is the step's, in the same type.
    template <class Whole>
    Whole direction(Whole heading, Whole motion, Whole number) const {
        return (heading + number + (motion >> (logic::reverseStepBit(number_) - 1) & 2)) & 3;
    }

    /// Moves one robug, unless that would touch a row outside `band`; then it is put off.
    void take(std::uint32_t robug, Range band, Workspace& work) const {
        const Place from = state_.robugs.place[robug];
        Place to = from;
        if (grid_.advance(to, directionOf(robug)) && !state_.wraps()) return;
        if (!band.contains(from.y) || !band.contains(to.y)) [[unlikely]] {
            work.deferred.push_back(robug);
            return;
        }
        const Occupant met = grid_[to];
        if (met >= stamp_) {
            if (occupant::isRobug(met) && hasMoved(occupant::indexOf(met))) contest(robug, to);
            return;
        }
        if (met == occupant::kFood) enterFood(to, work);
        shift(robug, to);
    }

    /// Settles who gets a cell that another robug has just entered.
    [[gnu::noinline]] void contest(std::uint32_t challenger, Place prize) const {
        const std::uint32_t holder = occupant::indexOf(grid_[prize]);
        const Draw draw = state_.draw(Purpose::Move);
        if (draw(state_.robugs.id[challenger]) < draw(state_.robugs.id[holder])) return;
        shift(holder, originOf(holder));
        shift(challenger, prize);
    }

    void enterFood(Place place, Workspace& work) const {
        grid_.flipFixed(place);
        work.foodEntered.push_back(place);
    }

    Place targetOf(std::uint32_t robug) const {
        Place target = state_.robugs.place[robug];
        grid_.advance(target, directionOf(robug));
        return target;
    }

    /// Where a robug that has moved came from.
    Place originOf(std::uint32_t robug) const {
        Place origin = state_.robugs.place[robug];
        grid_.advance(origin, directionOf(robug) ^ 2);
        return origin;
    }

    // Only a robug's own thread changes its bit, but another may read the word that holds it.
    bool hasMoved(std::size_t robug) const {
        return (movedWord(robug).load(std::memory_order_relaxed) >> robug % kBlock & 1) != 0;
    }
    void toggleMoved(std::size_t first, std::uint64_t robugs) const {
        const std::atomic_ref word = movedWord(first);
        word.store(word.load(std::memory_order_relaxed) ^ robugs << first % kBlock, std::memory_order_relaxed);
    }

private:
    std::atomic_ref<std::uint64_t> movedWord(std::size_t robug) const {
        return std::atomic_ref(state_.scratch.moved[robug / kBlock]);
    }

    unsigned directionOf(std::uint32_t robug) const {
        return direction<unsigned>(state_.robugs.heading[robug], state_.robugs.motion[robug], number_);
    }

    void shift(std::uint32_t robug, Place to) const {
        const Place from = std::exchange(state_.robugs.place[robug], to);
        grid_[to] = std::exchange(grid_[from], stamp_);
        grid_.flipSolid(from);
        grid_.flipSolid(to);
        toggleMoved(robug, 1);
    }

    State& state_;
    GridView grid_;
    int number_;
    Occupant stamp_;
};

}  // namespace robugs::engine
