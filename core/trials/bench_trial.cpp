#include "core/trials/bench_trial.h"

#include "core/analysis/nodes.h"
#include "core/base/chance.h"

namespace robugs {
namespace {

/// For each node, its place in a row. A pin goes by its title or its name, and a detector or effector by its kind.
std::vector<std::optional<std::size_t>> benchColumnsOf(const BenchTable& table, const Design& design) {
    const Netlist& netlist = design.netlist();
    std::vector<std::optional<std::size_t>> columns(netlist.nodes.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Graph::Node& node = netlist.nodes[i];
        const PartRole role = info(node.kind).role;
        if (role != PartRole::Pin && role != PartRole::Detector && role != PartRole::Effector) continue;
        const std::vector<std::string>& names = isOutcome(node.kind) ? table.outputs : table.inputs;
        auto found = std::ranges::find(names, role == PartRole::Pin ? pinTitle(design.circuit(), netlist.names[i])
                                                                    : detectorName(node.kind, node.facing));
        if (found == names.end() && role == PartRole::Pin) found = std::ranges::find(names, netlist.names[i]);
        if (found != names.end())
            columns[i] = (found - names.begin()) + (isOutcome(node.kind) ? table.inputs.size() : 0);
    }
    return columns;
}

}  // namespace

std::vector<std::string> rowsGiven(const BenchTable& table, const Design& design, std::uint64_t seed) {
    const Netlist& netlist = design.netlist();
    const std::vector<std::optional<std::size_t>> columns = benchColumnsOf(table, design);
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
