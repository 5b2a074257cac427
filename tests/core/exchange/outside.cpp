#include "tests/core/exchange/outside.h"

#include <algorithm>
#include <cstdlib>

#include "core/base/chance.h"
#include "core/circuit/signals.h"
#include "core/files/disk.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

std::vector<int> portNodes(const Netlist& netlist, bool inputs) {
    std::vector<int> ports = inputs ? netlist.inputPins : netlist.outputPins;
    for (int node = 0; node < std::ssize(netlist.nodes); ++node) {
        const PartInfo& kind = info(netlist.nodes[node].kind);
        if (inputs ? kind.role == PartRole::Detector || kind.kind == PartKind::Random : kind.role == PartRole::Effector)
            ports.push_back(node);
    }
    return ports;
}

}  // namespace

bool haveTools(std::initializer_list<std::string> programs) {
    return std::ranges::all_of(programs, [](const std::string& program) {
        const bool found = std::system(("command -v " + program + " >/dev/null").c_str()) == 0;
        if (!found) skipForWantOf(program);
        return found;
    });
}

bool havePublicFiles() {
    const bool found = std::filesystem::is_directory(publicFile(""));
    if (!found) skip("there is no folder ../shared/public");
    return found;
}

std::filesystem::path publicFile(const std::string& name) {
    return sourcePath("../shared/public") / name;
}

std::string runTool(const ScratchFolder& folder, const std::string& command) {
    const int status = std::system(("cd '" + folder.path().string() + "' && (" + command + ") >log 2>&1").c_str());
    std::string printed = readFile(folder / "log");
    INFO(command << '\n' << printed);
    REQUIRE(status == 0);
    return printed;
}

std::vector<std::string> outputsFor(const Circuit& circuit, const std::vector<std::string>& inputs) {
    const Netlist netlist(circuit);
    const std::vector<int> inputNodes = portNodes(netlist, true);
    const std::vector<int> outputNodes = portNodes(netlist, false);
    std::vector<std::string> outputs;
    Memory memory;
    for (const std::string& tick : inputs) {
        const Signals signals = evaluate(netlist, memory, [&](int node) {
            return tick.at(std::ranges::find(inputNodes, node) - inputNodes.begin()) == '1';
        });
        memory = signals.nextMemory;
        std::string& row = outputs.emplace_back();
        for (const int node : outputNodes) row += signals.values[node] ? '1' : '0';
    }
    return outputs;
}

std::vector<std::string> randomInputs(const Circuit& circuit, std::uint64_t seed, int ticks) {
    Dice dice(seed);
    std::vector<std::string> inputs(ticks, std::string(portNodes(Netlist(circuit), true).size(), '0'));
    for (std::string& tick : inputs)
        for (char& bit : tick) bit = dice.percent(50) ? '1' : '0';
    return inputs;
}

}  // namespace robugs::test
