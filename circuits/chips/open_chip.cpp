#include "circuits/chips/open_chip.h"

#include "circuits/circuit_document.h"
#include "core/board/board_signals.h"
#include "core/board/chip_edits.h"

namespace robugs {

std::unique_ptr<OpenChip> OpenChip::along(const Circuit& circuit, Path path, const Poll& poll) {
    std::vector<std::string> keys;
    const Circuit* holder = &circuit;
    for (const std::string& name : path) {
        const auto part = holder->parts.find(name);
        if (part == holder->parts.end() || part->second.kind != PartKind::Chip) break;
        keys.push_back(part->second.chip);
        holder = circuit.chips.at(keys.back()).get();
    }
    if (keys.empty()) return nullptr;
    path.resize(keys.size());
    return std::make_unique<OpenChip>(circuit, std::move(path), std::move(keys), poll);
}

OpenChip::OpenChip(const Circuit& circuit, Path path, std::vector<std::string> keys, const Poll& poll)
    : path_(std::move(path)), keys_(std::move(keys)), board_(openChip(circuit, keys_.back()), poll) {}

std::string OpenChip::prefix() const {
    std::string prefix;
    for (const std::string& name : path_) prefix += name + '/';
    return prefix;
}

void OpenChip::followLiveSignals(const CircuitDocument& document) {
    if (liveDesign_ != document.liveDesign()) {
        liveDesign_ = document.liveDesign();
        liveNodes_ = liveDesign_ ? nodesOfSignals(board_, liveDesign_->netlist(), prefix()) : std::vector<int>();
    }
    lit_ = valuesOfNodes(liveNodes_, document.liveValues());
}

}  // namespace robugs
