#include "core/analysis/hints.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/analysis/motion.h"
#include "core/analysis/nodes.h"
#include "core/base/chance.h"
#include "core/base/phrases.h"
#include "core/base/words.h"

namespace robugs {
namespace {

constexpr std::uint64_t kHintBudget = 1 << 20;  // of evaluationSteps, for each search

/// For each node, whether it is one of `open` or feeds one, within a tick or also through memory.
std::vector<bool> nodesFeeding(const Netlist& netlist, std::vector<int> open, bool throughMemory) {
    std::vector<bool> feeds(netlist.nodes.size());
    while (!open.empty()) {
        const int node = open.back();
        open.pop_back();
        if (node == Netlist::kNone || feeds[node]) continue;
        feeds[node] = true;
        const Netlist::Node& part = netlist.nodes[node];
        if (throughMemory || info(part.kind).role != PartRole::Memory)
            open.insert(open.end(), part.inputs.begin(), part.inputs.end());
    }
    return feeds;
}

template <class IsWanted>
std::vector<int> nodesWhere(const Netlist& netlist, const IsWanted& isWanted) {
    std::vector<int> nodes;
    for (int node = 0; node < std::ssize(netlist.nodes); ++node)
        if (isWanted(netlist.nodes[node])) nodes.push_back(node);
    return nodes;
}

std::vector<std::string> boardPartsOf(const Netlist& netlist, std::span<const int> nodes) {
    std::set<std::string_view> parts;
    for (const int node : nodes) parts.insert(boardPartOf(netlist.names[node]));
    return {parts.begin(), parts.end()};
}

/// Tries every combination of what the thrusters depend on, even memory that cannot come about.
bool alwaysCancel(const Netlist& netlist, const std::vector<int>& thrusters, Facing facing) {
    const std::vector<bool> feeds = nodesFeeding(netlist, thrusters, false);
    std::vector<int> free = nodesWhere(netlist, [](const Netlist::Node& node) {
        return node.memoryBit != Netlist::kNone || (info(node.kind).inputs == 0 && node.kind != PartKind::On);
    });
    std::erase_if(free, [&feeds](int node) { return !feeds[node]; });
    const Variables variables(netlist, free);
    const std::size_t count = variables.nodes().size();
    if (count > 20 || evaluationSteps(netlist) << count > kHintBudget) return false;
    bool everPushes = false;
    for (std::uint64_t combination = 0; combination >> count == 0; ++combination) {
        const Motion motion(netlist, variables.evaluate(netlist, combination).values);
        if (motion.pushes(facing) != motion.pushes(turned(facing, 2))) return false;
        everPushes = everPushes || motion.pushes(facing);
    }
    return everPushes;
}

void hintAtThrusters(const Netlist& netlist, std::vector<Hint>& hints) {
    for (const Facing facing : {Facing::Front, Facing::Right}) {
        const Facing opposite = turned(facing, 2);
        const std::vector<int> thrusters = nodesWhere(netlist, [&](const Netlist::Node& node) {
            return node.kind == PartKind::Thruster && (node.facing == facing || node.facing == opposite);
        });
        if (thrusters.size() < 2 || !alwaysCancel(netlist, thrusters, facing)) continue;
        hints.push_back({HintKind::ThrustersCancel, boardPartsOf(netlist, thrusters),
                         say("The {0} and {1} thrusters always push together, so they cancel.",
                             {say(word(facing)), say(word(opposite))})});
    }
}

bool isAtRest(const Netlist& netlist, std::span<const int> loop, const std::vector<bool>& values) {
    return std::ranges::all_of(loop, [&](int node) {
        const Netlist::Node& gate = netlist.nodes[node];
        const auto input = [&](int pin) { return gate.inputs[pin] != Netlist::kNone && values[gate.inputs[pin]]; };
        return info(gate.kind).gateOutput(input(0), input(1)) == values[node];
    });
}

/// Runs the circuit from its birth, with inputs that change now and then, and watches for a loop that is still
/// changing at the end of two ticks in a row. One such tick is no proof: a long loop may need a second.
void hintAtLoops(const Circuit& circuit, const Netlist& netlist, std::vector<Hint>& hints) {
    constexpr std::uint64_t kTicksHeld = 2;
    std::vector<std::span<const int>> loops;
    for (const Netlist::Stage& stage : netlist.stages)
        // A NOT wired to itself is how a clock is made.
        if (stage.isLoop &&
            (stage.end - stage.begin > 1 || netlist.nodes[netlist.gates[stage.begin]].kind != PartKind::Not))
            loops.push_back(std::span(netlist.gates).subspan(stage.begin, stage.end - stage.begin));
    if (loops.empty()) return;

    const std::uint64_t trials = std::clamp<std::uint64_t>(kHintBudget / kTicksHeld / evaluationSteps(netlist), 1, 256);
    std::vector<bool> isRestless(loops.size());
    Memory memory;
    for (std::uint64_t trial = 0; trial < trials; ++trial) {
        const auto read = [&](int node) { return (hashed(hashed(variableName(netlist, node)), trial) & 1) != 0; };
        std::vector<bool> rested(loops.size());
        for (std::uint64_t tick = 0; tick < kTicksHeld; ++tick) {
            Signals signals = evaluate(netlist, memory, read);
            for (std::size_t i = 0; i < loops.size(); ++i)
                if (isAtRest(netlist, loops[i], signals.values)) rested[i] = true;
            memory = std::move(signals.nextMemory);
        }
        for (std::size_t i = 0; i < loops.size(); ++i)
            if (!rested[i]) isRestless[i] = true;
    }
    for (std::size_t i = 0; i < loops.size(); ++i)
        if (isRestless[i])
            hints.push_back({HintKind::RestlessLoop, boardPartsOf(netlist, loops[i]),
                             say("The loop through {0} does not always settle. That is fine for a clock.",
                                 {inQuotes(captionOf(circuit, netlist.names[loops[i].front()]))})});
}

void hintAtUnwiredInputs(const Circuit& circuit, std::vector<Hint>& hints) {
    std::map<std::string_view, std::size_t> chipInputs;
    for (const auto& [key, chip] : circuit.chips) chipInputs[key] = pinoutOf(*chip).inputs.size();
    for (const auto& [name, part] : circuit.parts) {
        const std::size_t inputs = part.kind == PartKind::Chip ? chipInputs.at(part.chip) : part.inputCount();
        std::size_t unwired = 0;
        for (std::size_t pin = 0; pin < inputs; ++pin) unwired += part.input(pin).empty() ? 1 : 0;
        if (unwired == 0) continue;
        std::string_view finding = unwired == 1 ? phrase("{0} has an input without a wire, which counts as off.")
                                                : phrase("{0} has inputs without wires, which count as off.");
        if (info(part.kind).role == PartRole::Effector) finding = phrase("{0} has no wire, so it never acts.");
        hints.push_back({HintKind::UnwiredInput, {name}, say(finding, {inQuotes(captionOf(circuit, name))})});
    }
}

void hintAtIdleGates(const Circuit& circuit, const Netlist& netlist, std::vector<Hint>& hints) {
    const auto outcomes = nodesWhere(netlist, [](const Netlist::Node& node) { return isOutcome(node.kind); });
    const std::vector<bool> feeds = nodesFeeding(netlist, outcomes, true);
    std::map<std::string_view, bool> isUseful;
    for (std::size_t node = 0; node < feeds.size(); ++node) isUseful[boardPartOf(netlist.names[node])] |= feeds[node];
    // A chip may also be of use by handing a signal on without any gate.
    for (const auto& [name, part] : circuit.parts)
        for (const std::string& source : part.inputs)
            if (const auto driver = netlist.find(source);
                driver && boardPartOf(netlist.names[*driver]) != boardPartOf(source))
                isUseful[boardPartOf(source)] = true;
    for (const auto& [name, part] : circuit.parts) {
        const bool computes = part.kind == PartKind::Chip || info(part.kind).inputs > 0;
        if (computes && !isUseful[name])
            hints.push_back({HintKind::ReachesNothing,
                             {name},
                             say("{0} reaches no effector or output pin.", {inQuotes(captionOf(circuit, name))})});
    }
}

}  // namespace

std::vector<Hint> findHints(const Circuit& circuit) {
    const Netlist netlist(circuit);
    std::vector<Hint> hints;
    hintAtThrusters(netlist, hints);
    hintAtLoops(circuit, netlist, hints);
    hintAtUnwiredInputs(circuit, hints);
    hintAtIdleGates(circuit, netlist, hints);
    return hints;
}

}  // namespace robugs
