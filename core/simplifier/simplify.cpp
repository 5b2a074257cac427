#include "core/simplifier/simplify.h"

#include <set>

#include "core/base/phrases.h"
#include "core/board/gate_edits.h"
#include "core/board/layout.h"
#include "core/simplifier/draft.h"
#include "core/simplifier/flat_circuit.h"
#include "core/simplifier/lean.h"

namespace robugs {
namespace {

/// Of two circuits with as many parts, the one with fewer inputs is simpler.
std::pair<std::size_t, int> bulkOf(const std::vector<Graph::Node>& nodes) {
    int inputs = 0;
    for (const Graph::Node& node : nodes) inputs += info(node.kind).inputs;
    return {nodes.size(), inputs};
}

std::size_t unwiredCoinsIn(const Genome& genome) {
    std::set<int> read;
    for (const Graph::Node& node : genome.nodes) read.insert(node.inputs.begin(), node.inputs.end());
    std::size_t coins = 0;
    for (int i = 0; i < std::ssize(genome.nodes); ++i)
        coins += genome.nodes[i].kind == PartKind::Random && !read.contains(i) ? 1 : 0;
    return coins;
}

bool hasNewMemory(const Genome& genome) {
    for (int i = 0; i < std::ssize(genome.nodes); ++i)
        if (info(genome.nodes[i].kind).role == PartRole::Memory && isMadeUpName(genome.names[i])) return true;
    return false;
}

std::string accountOf(const Circuit& original, const Netlist& before, const Genome& after, bool hasLostChips) {
    const std::string parts = std::to_string(after.nodes.size());
    std::string text =
        after.nodes.size() == before.nodes.size()
            ? say("Simplified, with as many parts as before. It acts as it did, but is another species.")
            : say("Simplified from {0} parts to {1}. It acts as it did, but is another species, and is cheaper "
                  "wherever parts have a cost.",
                  {std::to_string(before.nodes.size()), parts});
    const auto add = [&](bool holds, const std::string& sentence) { text += holds ? ' ' + sentence : ""; };
    add(isArmed(before) && !isArmed(Graph(after.nodes)),
        say("It never fired, so it is no longer armed: that changes what it can eat in some playfields."));
    add(hasNewMemory(after), say("Its memory is built anew, so a living robug starts again as if newborn."));
    add(!original.states.empty(), say("It is now gates, with no diagram of states."));
    add(hasLostChips, say("Chips in which something changed are unpacked."));
    add(unwiredCoinsIn(after) > 0, say("An unwired Random stays where the others would fall differently without it."));
    return text;
}

}  // namespace

std::string simplify(Circuit& circuit, const Poll& poll) {
    const FlatCircuit flat(circuit);
    const Genome lean = leanestGenome(flat.genome(), poll);
    if (bulkOf(lean.nodes) >= bulkOf(flat.netlist().nodes)) return say("No simpler circuit was found.");
    Circuit simple = flat.restored(lean);
    if (!std::ranges::all_of(circuit.parts, [](const auto& named) { return named.second.isPlain(); })) {
        PartNames all;
        for (const auto& [name, part] : simple.parts) all.insert(name);
        mergeGates(simple, all);
    }
    if (isTidy(circuit)) tidy(simple, poll);
    const auto chipsIn = [](const Circuit& board) {
        return std::ranges::count_if(board.parts, [](const auto& part) { return part.second.kind == PartKind::Chip; });
    };
    std::string account = accountOf(circuit, flat.netlist(), lean, chipsIn(simple) < chipsIn(circuit));
    circuit = std::move(simple);
    return account;
}

}  // namespace robugs
