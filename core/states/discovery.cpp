#include "core/states/discovery.h"

#include <fmt/format.h>

#include "core/analysis/nodes.h"
#include "core/board/automatic_name.h"
#include "core/board/state_layout.h"
#include "core/circuit/unique_names.h"
#include "core/states/compile.h"
#include "core/states/exploration.h"

namespace robugs {
namespace {

/// A deed that goes with just some arrows is written on those, and any other in the state.
DrawnState drawnState(ExploredMachine& explored, int number) {
    const ExploredMachine::State& state = explored.states[number];
    Conditions& conditions = explored.conditions;
    DrawnState drawn;
    std::vector<Conditions::Id> whens;
    for (const auto& [next, when] : state.reaches) {
        if (next == number) continue;
        drawn.arrows.push_back({next, when == Conditions::kAlways ? std::string() : conditions.text(when)});
        whens.push_back(when);
    }
    for (std::size_t i = 0; i < state.acts.size(); ++i) {
        const std::string& word = explored.outputs[i].word;
        const Conditions::Id acts = state.acts[i];
        Conditions::Id onArrows = Conditions::kNever;
        for (const Conditions::Id when : whens)
            if (conditions.without(when, acts) == Conditions::kNever) onArrows = conditions.either(onArrows, when);
        if (acts == Conditions::kAlways) {
            drawn.does.push_back(word);
        } else if (onArrows != acts) {
            drawn.does.push_back(word + " if " + conditions.text(acts));
        } else {
            for (std::size_t arrow = 0; arrow < whens.size(); ++arrow)
                if (conditions.both(whens[arrow], acts) != Conditions::kNever) drawn.arrows[arrow].does.push_back(word);
        }
    }
    return drawn;
}

/// After the parts that are on, if people have named those and that is short.
std::string nameOfState(const Circuit& circuit, const std::vector<std::string>& parts, const std::vector<bool>& bits,
                        std::size_t number) {
    constexpr std::size_t kLongest = 48;
    if (number == 0) return say("start");
    std::string name;
    bool isTelling = true;
    for (std::size_t i = 0; i < bits.size(); ++i) {
        if (!bits[i]) continue;
        const auto part = circuit.parts.find(parts[i]);
        isTelling = isTelling && part != circuit.parts.end() && !hasAutomaticName(parts[i], part->second);
        name += (name.empty() ? "" : " + ") + captionOf(circuit, parts[i]);
    }
    return isTelling && name.size() <= kLongest ? name : say("state {0}", {std::to_string(number + 1)});
}

}  // namespace

DiscoveredStates::DiscoveredStates(const Circuit& circuit, const Poll& poll) : machine_(pinsOf(circuit)) {
    const Netlist netlist(circuit);
    ExploredMachine explored(circuit, netlist, poll);
    explored.minimise(kMostStates, poll);
    machine_.name = circuit.name;
    machine_.about = circuit.about;
    for (const int bit : explored.bits) memories_.push_back(netlist.names[netlist.remembered[bit]]);
    UniqueNames names(" ");
    for (int number = 0; number < std::ssize(explored.states); ++number) {
        if (poll) poll();
        DrawnState& state = machine_.states.emplace_back(drawnState(explored, number));
        for (const Memory& memory : explored.states[number].memories) {
            std::vector<bool> bits;
            for (const int bit : explored.bits) bits.push_back(memory.test(bit));
            if (state.name.empty()) state.name = names.take(nameOfState(circuit, memories_, bits, number));
            states_.emplace(std::move(bits), number);
        }
    }
    compileStates(machine_);
    arrangeStates(machine_.states, poll);
}

std::optional<int> DiscoveredStates::stateOf(const std::vector<bool>& bits) const {
    const auto found = states_.find(bits);
    return found == states_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace robugs
