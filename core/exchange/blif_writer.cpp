#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/exchange/blif.h"
#include "core/exchange/clocked_logic.h"

namespace robugs {
namespace {

using exchange::ClockedLogic;

std::string nearestBlifName(std::string_view text) {
    std::string name(text);
    std::ranges::replace_if(name, [](unsigned char c) { return c <= ' ' || c == '#'; }, '_');
    if (name.ends_with('\\')) name.back() = '_';
    return name;
}

/// `truth` is as in PartInfo. Inputs without a wire, and a second use of one wire, get no column.
std::string blifTable(unsigned truth, const std::array<std::string, 2>& inputs, const std::string& output) {
    std::vector<std::string> columns;
    for (const std::string& wire : inputs)
        if (!wire.empty() && std::ranges::count(columns, wire) == 0) columns.push_back(wire);
    std::string rows;
    for (unsigned values = 0; values < 1U << columns.size(); ++values) {
        std::string row;
        unsigned entry = 0;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const bool isTrue = (values >> i & 1) != 0;
            row += isTrue ? '1' : '0';
            if (isTrue) entry |= (inputs[0] == columns[i] ? 1 : 0) | (inputs[1] == columns[i] ? 2 : 0);
        }
        if ((truth >> entry & 1) != 0) rows += row + (row.empty() ? "1\n" : " 1\n");
    }
    if (rows.empty()) columns.clear();  // ABC takes no rows only from a table without inputs
    columns.push_back(output);
    return fmt::format(".names {}\n{}", fmt::join(columns, " "), rows);
}

}  // namespace

std::string blifText(const Circuit& circuit) {
    constexpr unsigned kCopy = 0b1010;
    constexpr unsigned kAlways = 0b1111;
    const ClockedLogic logic(circuit, {.nearest = nearestBlifName, .sharesPassedNames = true});

    std::string out = fmt::format("# Written by Robugs. One tick is one cycle of the clock.\n.model {}\n", logic.name);
    if (!logic.inputs.empty()) out += fmt::format(".inputs {}\n", fmt::join(logic.inputs, " "));
    if (!logic.outputs.empty()) {
        out += ".outputs";
        for (const ClockedLogic::Sink& port : logic.outputs) out += ' ' + port.name;
        out += '\n';
    }
    const std::string edge = logic.hasClockPin ? " re " + logic.clock : "";
    for (const ClockedLogic::Sink& latch : logic.registers)
        out += fmt::format(".latch {} {}{} 0\n", latch.source, latch.name, edge);
    for (const ClockedLogic::Gate& gate : logic.gates)
        out += blifTable(gate.kind == PartKind::On ? kAlways : info(gate.kind).truth, gate.inputs, gate.output);
    for (const ClockedLogic::Sink& port : logic.outputs)
        if (port.source != port.name) out += blifTable(kCopy, {port.source, ""}, port.name);
    return out + ".end\n";
}

}  // namespace robugs
