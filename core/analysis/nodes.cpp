#include "core/analysis/nodes.h"

#include <algorithm>
#include <map>

#include "core/base/phrases.h"
#include "core/board/automatic_name.h"

namespace robugs {

std::string_view boardPartOf(std::string_view name) {
    return name.substr(0, name.find_first_of("/."));
}

std::string detectorName(PartKind kind, Facing facing) {
    std::string name(info(kind).word);
    if (info(kind).directed) name.append(".").append(word(facing));
    return name;
}

std::string variableName(const Netlist& netlist, int node) {
    const Netlist::Node& part = netlist.nodes[node];
    if (info(part.kind).role == PartRole::Detector) return detectorName(part.kind, part.facing);
    const std::string& name = netlist.names[node];
    const bool isTaken = std::ranges::any_of(allParts(), [&name](const PartInfo& kind) {
        return kind.role == PartRole::Detector && !kind.directed && kind.word == name;
    });
    return isTaken ? '"' + name + '"' : name;
}

std::string kindTitle(const Part& part) {
    const PartInfo& kind = info(part.kind);
    return kind.directed ? say("{0}, {1}", {say(kind.title), say(word(part.facing))}) : say(kind.title);
}

bool goesByKind(std::string_view name, const Part& part) {
    const PartRole role = info(part.kind).role;
    return hasAutomaticName(name, part) &&
           (role == PartRole::Detector || role == PartRole::Effector || part.kind == PartKind::On);
}

std::string captionOf(const Circuit& circuit, std::string_view name) {
    const auto found = circuit.parts.find(name);
    if (found == circuit.parts.end()) return std::string(name);
    const Part& part = found->second;
    if (goesByKind(name, part)) return kindTitle(part);
    return part.label.empty() ? std::string(name) : part.label;
}

std::string captionOfSource(const Circuit& circuit, std::string_view source) {
    const auto part = circuit.parts.find(sourcePart(source));
    if (part == circuit.parts.end() || part->second.kind != PartKind::Chip) return captionOf(circuit, source);
    return captionOf(circuit, part->first) + '.' +
           captionOf(*circuit.chips.at(part->second.chip), sourceOutput(source));
}

bool isOutcome(PartKind kind) {
    return kind == PartKind::Output || info(kind).role == PartRole::Effector;
}

std::uint64_t evaluationSteps(const Netlist& netlist) {
    std::uint64_t steps = netlist.nodes.size();
    for (const Netlist::Stage& stage : netlist.stages)
        steps += static_cast<std::uint64_t>(stage.end - stage.begin) * (stage.rounds() - 1);
    for (const Netlist::Network& network : netlist.networks) steps += network.gates.size() * network.steps();
    return steps;
}

Variables::Variables(const Netlist& netlist, const std::vector<int>& nodes)
    : variableOf_(netlist.nodes.size(), Netlist::kNone) {
    std::map<std::string, int> known;
    for (const int node : nodes) {
        const auto [entry, isNew] = known.try_emplace(variableName(netlist, node), static_cast<int>(nodes_.size()));
        if (isNew) nodes_.push_back(node);
        variableOf_[node] = entry->second;
    }
}

bool Variables::valueIn(std::uint64_t combination, int variable) const {
    return (combination >> (nodes_.size() - 1 - variable) & 1) != 0;
}

Signals Variables::evaluate(const Netlist& netlist, std::uint64_t combination) const {
    const auto read = [&](int node) {
        return variableOf_[node] != Netlist::kNone && valueIn(combination, variableOf_[node]);
    };
    Memory memory;
    for (const int node : nodes_)
        if (const int bit = netlist.nodes[node].memoryBit; bit != Netlist::kNone) memory.set(bit, read(node));
    return robugs::evaluate(netlist, memory, read);
}

}  // namespace robugs
