#include "core/states/warnings.h"

#include "core/analysis/nodes.h"
#include "core/base/words.h"
#include "core/states/conditions.h"

namespace robugs {
namespace {

class StateInspector {
public:
    StateInspector(const Circuit& machine, const StateLanguage& language, int state,
                   std::vector<DiagramWarning>& warnings)
        : states_(machine.states), state_(state), language_(language), warnings_(warnings) {}

    /// Returns the states to which it can lead.
    std::vector<int> inspect() {
        const std::vector<DrawnArrow>& arrows = states_[state_].arrows;
        std::vector<int> exits;
        Conditions::Id decided = Conditions::kNever;
        for (int arrow = 0; arrow < std::ssize(arrows); ++arrow) {
            const Conditions::Id applies = conditionOf(language_.condition(arrows[arrow].when));
            const Conditions::Id taken = taken_.emplace_back(conditions_.without(applies, decided));
            decided = conditions_.either(decided, applies);
            if (taken != Conditions::kNever) exits.push_back(arrows[arrow].to);
            if (applies == Conditions::kNever)
                warn(arrow, say("The arrow from {0} to {1} is never taken: its condition cannot be true.",
                                {nameOf(state_), targetOf(arrow)}));
            else if (taken == Conditions::kNever)
                warn(arrow, say("The arrow from {0} to {1} is never taken: an earlier one always wins.",
                                {nameOf(state_), targetOf(arrow)}));
            // One without a condition is meant for all other cases.
            else if (taken != applies && applies != Conditions::kAlways)
                warnOfOverlap(arrow, applies);
        }
        return exits;
    }

private:
    Conditions::Id conditionOf(const Expression& expression) {
        std::vector<Conditions::Id> values;
        for (const Term& term : expression) {
            const auto operand = [&](int i) {
                return term.operands[i] == Term::kOff ? Conditions::kNever : values[term.operands[i]];
            };
            if (!term.source.empty())
                values.push_back(conditions_.variable(term.source));
            else if (term.kind == PartKind::Random)
                values.push_back(conditions_.variable(say("throw {0}", {std::to_string(++throws_)})));
            else if (info(term.kind).role == PartRole::Detector)
                values.push_back(conditions_.variable(detectorName(term.kind, term.facing)));
            else
                values.push_back(term.kind == PartKind::On ? Conditions::kAlways
                                                           : conditions_.gate(term.kind, operand(0), operand(1)));
        }
        return values.empty() ? Conditions::kNever : values.back();
    }

    void warnOfOverlap(int arrow, Conditions::Id applies) {
        const std::vector<DrawnArrow>& arrows = states_[state_].arrows;
        for (int earlier = 0; earlier < arrow; ++earlier) {
            if (arrows[earlier].to == arrows[arrow].to && arrows[earlier].does == arrows[arrow].does) continue;
            const Conditions::Id shared = conditions_.both(taken_[earlier], applies);
            if (shared == Conditions::kNever) continue;
            warn(arrow, say("Arrows {0} and {1} from {2} both apply when {3}. Then {0} is taken, to {4}.",
                            {std::to_string(earlier + 1), std::to_string(arrow + 1), nameOf(state_),
                             conditions_.example(shared), targetOf(earlier)}));
            return;
        }
    }

    std::string nameOf(int state) const { return inQuotes(states_[state].name); }
    std::string targetOf(int arrow) const { return nameOf(states_[state_].arrows[arrow].to); }
    void warn(int arrow, std::string text) { warnings_.push_back({{state_, arrow}, std::move(text)}); }

    const std::vector<DrawnState>& states_;
    int state_;
    const StateLanguage& language_;
    std::vector<DiagramWarning>& warnings_;
    Conditions conditions_;
    std::vector<Conditions::Id> taken_;
    int throws_ = 0;
};

}  // namespace

std::vector<DiagramWarning> warningsOf(const Circuit& machine) {
    const std::vector<DrawnState>& states = machine.states;
    const StateLanguage language(machine);
    std::vector<DiagramWarning> warnings;
    std::vector<std::vector<int>> exits(states.size());
    for (int state = 0; state < std::ssize(states); ++state) {
        try {
            exits[state] = StateInspector(machine, language, state, warnings).inspect();
        } catch (const TooIntricate&) {
            warnings.push_back(
                {{state}, say("The arrows from {0} are too intricate to be checked.", {inQuotes(states[state].name)})});
            for (const DrawnArrow& arrow : states[state].arrows) exits[state].push_back(arrow.to);
        }
    }
    std::vector<bool> isReached(states.size());
    for (std::vector<int> open(states.empty() ? 0 : 1); !open.empty();) {
        const int state = open.back();
        open.pop_back();
        if (!isReached[state]) open.insert(open.end(), exits[state].begin(), exits[state].end());
        isReached[state] = true;
    }
    for (int state = 0; state < std::ssize(states); ++state)
        if (!isReached[state])
            warnings.push_back({{state}, say("{0} cannot be reached from the start.", {inQuotes(states[state].name)})});
    return warnings;
}

}  // namespace robugs
