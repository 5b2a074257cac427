#include "core/breeding/symmetry.h"

#include <algorithm>

namespace robugs::breeding {
namespace {

constexpr std::size_t kQuarters = 4;
constexpr std::size_t kMostStates = 3 * kQuarters;
constexpr std::size_t kUnmapped = ~std::size_t{0};

std::optional<std::vector<std::size_t>> placesAfterTurn(const std::vector<Organ>& organs) {
    std::vector<std::size_t> places;
    for (Organ organ : organs) {
        if (organ.kind == PartKind::RotateLeft || organ.kind == PartKind::RotateRight) return std::nullopt;
        const bool isDirected = info(organ.kind).directed;
        organ.facing = turned(organ.facing, isDirected ? 1 : 0);
        const auto isHeir = [&](const Organ& other) { return other.isLike(organ); };
        if (isDirected && std::ranges::count_if(organs, isHeir) != 1) return std::nullopt;
        places.push_back(isDirected ? std::ranges::find_if(organs, isHeir) - organs.begin() : places.size());
    }
    return places;
}

std::size_t withBitsMoved(std::size_t bits, const std::vector<std::size_t>& places) {
    std::size_t moved = 0;
    for (std::size_t bit = 0; bit < places.size(); ++bit) moved |= (bits >> bit & 1) << places[bit];
    return moved;
}

}  // namespace

std::optional<Symmetry> Symmetry::inFours(const Machine& machine) {
    auto effectors = placesAfterTurn(machine.effectors);
    auto senses = placesAfterTurn(machine.senses);
    if (!effectors || !senses || std::ranges::is_sorted(*effectors)) return std::nullopt;
    Symmetry symmetry;
    symmetry.senses_ = std::move(*senses);
    symmetry.effectors_ = std::move(*effectors);
    for (std::size_t state = 0; state < machine.states(); ++state)
        symmetry.states_.push_back(state - state % kQuarters + (state + 1) % kQuarters);
    return symmetry;
}

std::optional<Symmetry> Symmetry::of(const Machine& machine) {
    std::optional<Symmetry> symmetry = inFours(machine);
    for (std::size_t heir = 1; symmetry && heir < machine.states(); ++heir)
        if (symmetry->mapStates(machine, heir)) return symmetry;
    return std::nullopt;
}

// A minimised machine numbers its states as they are first reached, so each is mapped before its turn comes.
bool Symmetry::mapStates(const Machine& machine, std::size_t heirOfFirst) {
    states_.assign(machine.states(), kUnmapped);
    states_[0] = heirOfFirst;
    for (std::size_t state = 0; state < machine.states(); ++state) {
        if (states_[state] == kUnmapped) return false;
        for (std::size_t reading = 0; reading < machine.readings(); ++reading) {
            const Machine::Step step = machine.at(state, reading);
            const Machine::Step image = machine.at(states_[state], withBitsMoved(reading, senses_));
            if (states_[step.next] == kUnmapped) states_[step.next] = image.next;
            if (turned(step) != image) return false;
        }
    }
    return true;
}

Machine::Step Symmetry::turned(Machine::Step step) const {
    return {static_cast<std::uint16_t>(states_[step.next]),
            static_cast<std::uint16_t>(withBitsMoved(step.actions, effectors_))};
}

void Symmetry::spread(Machine& machine, std::size_t step) const {
    for (std::size_t quarter = 1; quarter < kQuarters; ++quarter) {
        const Machine::Step image = turned(machine.steps[step]);
        step =
            states_[step / machine.readings()] * machine.readings() + withBitsMoved(step % machine.readings(), senses_);
        machine.steps[step] = image;
    }
}

bool Symmetry::spreadChanges(const Machine& original, Machine& changed) const {
    if (changed.senses != original.senses || changed.effectors != original.effectors) return false;
    const std::size_t added = changed.states() - original.states();
    const std::size_t states = original.states() + kQuarters * added;
    if (states > kMostStates || states * changed.readings() > Machine::kMaxSteps) return false;
    Symmetry wider = *this;
    for (std::size_t state = original.states(); state < states; ++state)
        wider.states_.push_back(state + added < states ? state + added : state + added - kQuarters * added);
    std::vector<std::size_t> steps;
    for (std::size_t step = 0; step < changed.steps.size(); ++step)
        if (step >= original.steps.size() || changed.steps[step] != original.steps[step]) steps.push_back(step);
    changed.steps.resize(states * changed.readings());
    for (const std::size_t step : steps) wider.spread(changed, step);
    return true;
}

}  // namespace robugs::breeding
