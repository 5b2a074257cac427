#include "core/simplifier/machine_reduction.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>

namespace robugs {
namespace {

/// A machine's table with gaps, some of whose states have been merged.
class GappedTable {
public:
    GappedTable(const Machine& machine, const std::vector<bool>& matters)
        : readings_(machine.readings()), asked_(readings_ - 1), steps_(machine.steps.size()), heirs_(machine.states()) {
        std::iota(heirs_.begin(), heirs_.end(), 0);
        for (std::size_t i = 0; i < steps_.size(); ++i)
            if (matters[i]) steps_[i] = machine.steps[i];
    }

    // These two return false, and leave the table of no use, if it would then do something else.
    bool ignoreSense(std::size_t sense) {
        const std::size_t bit = std::size_t{1} << sense;
        asked_ &= ~bit;
        for (std::size_t i = 0; i < steps_.size(); ++i)
            if ((i & bit) != 0 && !fold(i, i ^ bit)) return false;
        return true;
    }

    bool mergeStates(std::size_t a, std::size_t b) {
        a = heirOf(a);
        b = heirOf(b);
        if (a == b) return true;
        if (a > b) std::swap(a, b);
        heirs_[b] = a;
        for (std::size_t reading = 0; reading < readings_; ++reading)
            if (!fold(b * readings_ + reading, a * readings_ + reading)) return false;
        return true;
    }

    void fillIn(Machine& machine) const {
        for (std::size_t state = 0; state < heirs_.size(); ++state) fillIn(machine, state, 0, 0);
    }

private:
    std::size_t heirOf(std::size_t state) const { return heirs_[state] == state ? state : heirOf(heirs_[state]); }

    bool fold(std::size_t from, std::size_t into) {
        const std::optional<Machine::Step> moved = std::exchange(steps_[from], std::nullopt);
        if (!moved) return true;
        std::optional<Machine::Step>& kept = steps_[heirOf(into / readings_) * readings_ + (into & asked_)];
        if (!kept) kept = moved;
        return kept->actions == moved->actions && mergeStates(kept->next, moved->next);
    }

    /// The unlike steps of a state whose readings have these values in these bits, as actions and next states.
    std::set<std::pair<std::uint16_t, std::size_t>> stepsWhere(std::size_t state, std::size_t mask,
                                                               std::size_t value) const {
        std::set<std::pair<std::uint16_t, std::size_t>> found;
        for (std::size_t reading = 0; reading < readings_; ++reading)
            if (const auto& step = steps_[state * readings_ + reading]; step && (reading & mask) == value)
                found.emplace(step->actions, heirOf(step->next));
        return found;
    }

    // As a tree of questions, each of which is the one that leaves least to ask.
    void fillIn(Machine& machine, std::size_t state, std::size_t mask, std::size_t value) const {
        if (const auto steps = stepsWhere(state, mask, value); steps.size() <= 1) {
            const auto [actions, next] = steps.empty() ? std::pair<std::uint16_t, std::size_t>() : *steps.begin();
            for (std::size_t reading = 0; reading < readings_; ++reading)
                if ((reading & mask) == value) machine.at(state, reading) = {static_cast<std::uint16_t>(next), actions};
            return;
        }
        std::optional<std::pair<std::size_t, std::size_t>> best;
        for (std::size_t bit = 1; bit < readings_; bit <<= 1) {
            const std::size_t no = stepsWhere(state, mask | bit, value & ~bit).size();
            const std::size_t yes = stepsWhere(state, mask | bit, value | bit).size();
            if ((mask & bit) == 0 && no > 0 && yes > 0 && (!best || no + yes < best->first)) best = {no + yes, bit};
        }
        const std::size_t bit = best.value().second;
        fillIn(machine, state, mask | bit, value);
        fillIn(machine, state, mask | bit, value | bit);
    }

    std::size_t readings_;
    std::size_t asked_;  ///< the senses that are not ignored
    std::vector<std::optional<Machine::Step>> steps_;
    std::vector<std::size_t> heirs_;
};

}  // namespace

Machine reducedTo(const Machine& machine, const std::vector<bool>& matters) {
    GappedTable table(machine, matters);
    for (std::size_t later = 1; later < machine.states(); ++later)
        for (std::size_t earlier = 0; earlier < later; ++earlier)
            if (GappedTable tried = table; tried.mergeStates(earlier, later)) table = std::move(tried);
    for (std::size_t sense = 0; sense < machine.senses.size(); ++sense)
        if (GappedTable tried = table; tried.ignoreSense(sense)) table = std::move(tried);
    Machine reduced = machine;
    table.fillIn(reduced);
    minimise(reduced);
    return reduced;
}

}  // namespace robugs
