#include "core/trials/bench_trial.h"

#include "core/analysis/nodes.h"
#include "core/base/chance.h"

namespace robugs {

std::optional<std::size_t> benchColumnOf(const BenchTable& table, const Design& design, const Organ& organ) {
    const PartRole role = info(organ.kind).role;
    if (role != PartRole::Pin && role != PartRole::Detector && role != PartRole::Effector) return std::nullopt;
    const std::vector<std::string>& names = isOutcome(organ.kind) ? table.outputs : table.inputs;
    auto found = std::ranges::find(
        names, organ.isPin() ? pinTitle(design.circuit(), organ.name) : detectorName(organ.kind, organ.facing));
    if (found == names.end() && organ.isPin()) found = std::ranges::find(names, organ.name);
    if (found == names.end()) return std::nullopt;
    return (found - names.begin()) + (isOutcome(organ.kind) ? table.inputs.size() : 0);
}

std::vector<std::string> rowsGiven(const BenchTable& table, const Design& design, std::uint64_t seed,
                                   std::vector<std::vector<bool>>* wires) {
    const Netlist& netlist = design.netlist();
    std::vector<std::optional<std::size_t>> columns(netlist.nodes.size());
    for (std::size_t i = 0; i < columns.size(); ++i)
        columns[i] = benchColumnOf(table, design, {netlist.names[i], netlist.nodes[i].kind, netlist.nodes[i].facing});
    std::vector<std::string> rows;
    Memory memory;
    for (const std::string& wanted : table.rows) {
        const Signals signals = evaluate(netlist, memory, [&](int node) {
            if (columns[node]) return wanted[*columns[node]] == '1';
            const int coin = netlist.nodes[node].randomBit;
            return coin != Graph::kNone && (hashed(hashed(seed, rows.size()), coin) & 1) != 0;
        });
        std::string& row = rows.emplace_back(wanted.substr(0, table.inputs.size()));
        row.resize(wanted.size(), '0');
        for (std::size_t node = 0; node < columns.size(); ++node)
            if (columns[node] && signals.values[node]) row[*columns[node]] = '1';
        memory = signals.nextMemory;
        if (wires != nullptr) wires->push_back(signals.values);
    }
    return rows;
}

bool isRowRight(std::string_view given, std::string_view wanted) {
    return std::ranges::equal(given, wanted, [](char got, char asked) { return got == asked || asked == '-'; });
}

std::uint64_t rowsRight(const BenchTable& table, const Design& design, std::uint64_t seed) {
    std::uint64_t right = 0;
    for (std::size_t i = 0; const std::string& row : rowsGiven(table, design, seed))
        right += isRowRight(row, table.rows[i++]) ? 1 : 0;
    return right;
}

}  // namespace robugs
