#include "core/states/exploration.h"

#include <fmt/format.h>

#include "core/analysis/nodes.h"
#include "core/base/words.h"
#include "core/circuit/machines.h"
#include "core/simplifier/machine.h"
#include "core/states/language.h"

namespace robugs {
namespace {

using ConditionId = Conditions::Id;

class MemoryExplorer {
public:
    MemoryExplorer(ExploredMachine& machine, const Circuit& circuit, const Netlist& netlist)
        : machine_(machine),
          conditions_(machine.conditions),
          netlist_(netlist),
          live_(liveNodes(circuit, netlist)),
          values_(netlist.nodes.size()) {
        for (const int node : netlist.remembered)
            if (live_[node]) machine.bits.push_back(netlist.nodes[node].memoryBit);
        findInputs(pinsOf(circuit));
        findOutputs();
    }

    void run(const Poll& poll) {
        numberOf(std::vector<bool>(machine_.bits.size()));
        for (std::size_t state = 0; state < machine_.states.size(); ++state) {
            if (poll) poll();
            settle(machine_.states[state].memories.front());
            machine_.states[state].acts = acts();
            findSuccessors(state);
        }
    }

private:
    /// A drawn state counts even if it makes no difference.
    static std::vector<bool> liveNodes(const Circuit& circuit, const Netlist& netlist) {
        const std::vector<RunningMachine> drawn =
            circuit.states.empty() ? std::vector<RunningMachine>() : machinesOf(circuit, netlist);
        return findLiveNodes(netlist.nodes, drawn.empty() ? std::vector<int>() : drawn.front().delays);
    }

    void addInput(int node, const std::string& word) {
        const Netlist::Node& part = netlist_.nodes[node];
        values_[node] = conditions_.variable(word);
        if (conditions_.words().size() > machine_.inputs.size())
            machine_.inputs.push_back(
                {word, part.kind == PartKind::Input ? netlist_.names[node] : std::string(), part.kind, part.facing});
    }

    void findInputs(const Circuit& pins) {
        if (std::max(netlist_.inputPins.size(), netlist_.outputPins.size()) > kMaxMachinePins)
            throw Error(fmt::format("it has more than {} inputs or outputs", kMaxMachinePins));
        for (const int node : netlist_.inputPins) addInput(node, expressionWord(pins, netlist_.names[node]));
        std::vector<int> sensed;
        for (int node = 0; node < std::ssize(values_); ++node) {
            const PartKind kind = netlist_.nodes[node].kind;
            if (kind == PartKind::On) values_[node] = Conditions::kAlways;
            if (live_[node] && (kind == PartKind::Random || info(kind).role == PartRole::Detector))
                sensed.push_back(node);
        }
        std::ranges::stable_sort(sensed, {}, [this](int node) {
            const Netlist::Node& part = netlist_.nodes[node];
            return std::tuple(part.kind == PartKind::Random, part.kind, part.facing);
        });
        int coins = 0;
        for (const int node : sensed) {
            std::string word = detectorName(netlist_.nodes[node].kind, netlist_.nodes[node].facing);
            while (
                netlist_.nodes[node].kind == PartKind::Random &&
                (word == "random" || pins.parts.contains(word) || std::ranges::count(conditions_.words(), word) != 0))
                word = "coin" + std::to_string(++coins);
            if (coins > kNamedCoins) throw Error(fmt::format("it has more than {} random parts", kNamedCoins));
            addInput(node, word);
        }
    }

    void findOutputs() {
        for (const int node : netlist_.outputPins) {
            machine_.outputs.push_back({netlist_.names[node], netlist_.names[node], PartKind::Output});
            drivers_.push_back({node});
        }
        std::map<std::pair<PartKind, Facing>, std::vector<int>> effectors;
        for (int node = 0; node < std::ssize(values_); ++node) {
            const Netlist::Node& part = netlist_.nodes[node];
            if (part.kind == PartKind::RotateLeft || part.kind == PartKind::RotateRight)
                rotators_.push_back(node);
            else if (info(part.kind).role == PartRole::Effector)
                effectors[{part.kind, part.facing}].push_back(node);
        }
        const auto addEffector = [this](PartKind kind, Facing facing) {
            const std::string word = detectorName(kind, facing);
            if (std::ranges::count(machine_.outputs, word, &ExploredMachine::Terminal::pin) != 0)
                throw Error(fmt::format("the output {} is named like one of its effectors", inQuotes(word)));
            machine_.outputs.push_back({word, {}, kind, facing});
        };
        for (auto& [organ, nodes] : effectors) {
            addEffector(organ.first, organ.second);
            drivers_.push_back(std::move(nodes));
        }
        if (rotators_.empty()) return;
        for (const PartKind kind : {PartKind::RotateRight, PartKind::RotateLeft, PartKind::RotateLeft})
            addEffector(kind, Facing::Front);
    }

    ConditionId input(int node, int pin) const {
        const int source = netlist_.nodes[node].inputs[pin];
        return source == Netlist::kNone ? Conditions::kNever : values_[source];
    }

    void settle(const Memory& memory) {
        for (const int bit : machine_.bits)
            values_[netlist_.remembered[bit]] = memory.test(bit) ? Conditions::kAlways : Conditions::kNever;
        propagate(netlist_, values_, [&](int gate, bool /*isLast*/) {
            return live_[gate] ? conditions_.gate(netlist_.nodes[gate].kind, input(gate, 0), input(gate, 1))
                               : Conditions::kNever;
        });
    }

    std::vector<ConditionId> acts() {
        std::vector<ConditionId> acts;
        for (const std::vector<int>& nodes : drivers_) {
            ConditionId any = Conditions::kNever;
            for (const int node : nodes) any = conditions_.either(any, input(node, 0));
            acts.push_back(any);
        }
        if (rotators_.empty()) return acts;
        std::array<ConditionId, 4> quarters{Conditions::kAlways};  // when it turns so far to the right
        for (const int node : rotators_) {
            const std::array before = quarters;
            const int turn = netlist_.nodes[node].kind == PartKind::RotateRight ? 1 : 3;
            for (int i = 0; i < 4; ++i)
                quarters[i] = conditions_.choice(input(node, 0), before[(i + 4 - turn) % 4], before[i]);
        }
        acts.insert(acts.end(), {quarters[1], conditions_.either(quarters[3], quarters[2]), quarters[2]});
        return acts;
    }

    ConditionId nextValue(int node) {
        const PartKind kind = netlist_.nodes[node].kind;
        if (kind == PartKind::Delay) return input(node, 0);
        return kind == PartKind::Toggle ? conditions_.gate(PartKind::Xor, values_[node], input(node, 0))
                                        : values_[node];
    }

    void findSuccessors(std::size_t state) {
        std::vector<std::pair<ConditionId, std::vector<bool>>> cases{{Conditions::kAlways, {}}};
        for (const int bit : machine_.bits) {
            const ConditionId isSet = nextValue(netlist_.remembered[bit]);
            for (std::size_t i = cases.size(); i-- > 0;) {
                const ConditionId on = conditions_.both(cases[i].first, isSet);
                cases[i].second.push_back(on == cases[i].first);
                if (on == Conditions::kNever || on == cases[i].first) continue;
                cases[i].first = conditions_.without(cases[i].first, isSet);
                std::vector<bool> other = cases[i].second;
                other.back() = true;
                cases.emplace_back(on, std::move(other));
            }
            requireRoomFor(cases.size());
        }
        for (const auto& [when, next] : cases) {
            const int number = numberOf(next);
            machine_.states[state].reaches[number] = when;
        }
    }

    static void requireRoomFor(std::size_t memories) {
        if (memories > ExploredMachine::kMostMemories)
            throw Error(fmt::format("its memory can be in more than {} states", ExploredMachine::kMostMemories));
    }

    int numberOf(const std::vector<bool>& bits) {
        const auto [entry, isNew] = numbers_.try_emplace(bits, static_cast<int>(numbers_.size()));
        if (!isNew) return entry->second;
        requireRoomFor(numbers_.size());
        Memory memory;
        for (std::size_t i = 0; i < bits.size(); ++i) memory.set(machine_.bits[i], bits[i]);
        machine_.states.push_back({{std::move(memory)}});
        return entry->second;
    }

    ExploredMachine& machine_;
    Conditions& conditions_;
    const Netlist& netlist_;
    std::vector<bool> live_;
    std::vector<ConditionId> values_;
    std::vector<std::vector<int>> drivers_;  // of each output but the turns
    std::vector<int> rotators_;
    std::map<std::vector<bool>, int> numbers_;
};

}  // namespace

ExploredMachine::ExploredMachine(const Circuit& circuit, const Netlist& netlist, const Poll& poll) {
    MemoryExplorer(*this, circuit, netlist).run(poll);
}

// Moore's refinement.
void ExploredMachine::minimise(std::size_t most, const Poll& poll) {
    std::vector<int> groups(states.size());
    const auto reachesOf = [&](const State& state) {
        std::map<int, ConditionId> reaches;
        for (const auto& [next, when] : state.reaches)
            reaches[groups[next]] = conditions.either(reaches[groups[next]], when);
        return reaches;
    };
    for (std::vector<int> finer(states.size());; groups.swap(finer)) {
        if (poll) poll();
        std::map<std::tuple<int, std::vector<ConditionId>, std::map<int, ConditionId>>, int> numbers;
        for (std::size_t i = 0; i < states.size(); ++i)
            finer[i] =
                numbers.try_emplace({groups[i], states[i].acts, reachesOf(states[i])}, static_cast<int>(numbers.size()))
                    .first->second;
        if (numbers.size() > most) throw Error(fmt::format("it needs more than {} states", most));
        if (finer == groups) break;
    }
    std::vector<State> joined;
    for (std::size_t i = 0; i < states.size(); ++i) {
        if (groups[i] == std::ssize(joined)) joined.push_back({{}, states[i].acts, reachesOf(states[i])});
        joined[groups[i]].memories.push_back(states[i].memories.front());
    }
    states = std::move(joined);
}

}  // namespace robugs
