#include "core/analysis/behaviour_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "core/base/csv.h"
#include "core/base/error.h"

namespace robugs {
namespace {

std::vector<int> tableInputs(const Netlist& netlist) {
    std::vector<int> sensed;
    for (int node = 0; node < std::ssize(netlist.nodes); ++node) {
        const PartKind kind = netlist.nodes[node].kind;
        if (info(kind).role == PartRole::Detector || kind == PartKind::Random) sensed.push_back(node);
    }
    std::ranges::stable_sort(sensed, {},
                             [&](int node) { return std::pair(netlist.nodes[node].kind, netlist.nodes[node].facing); });
    sensed.insert(sensed.begin(), netlist.inputPins.begin(), netlist.inputPins.end());
    sensed.insert(sensed.end(), netlist.remembered.begin(), netlist.remembered.end());
    return sensed;
}

/// Gives pins, and perhaps all parts, their captions in place of their names, as far as that leaves no two headings
/// alike. `nodes` are those of the first columns.
void captionHeadings(std::vector<std::string>& headings, const std::vector<int>& nodes, const Circuit& circuit,
                     const Netlist& netlist, BehaviourTable::Parts parts) {
    const std::vector<std::string> names = headings;
    for (std::size_t column = 0; column < nodes.size(); ++column) {
        const PartKind kind = netlist.nodes[nodes[column]].kind;
        if (info(kind).role != PartRole::Pin && parts == BehaviourTable::Parts::ByName) continue;
        headings[column] = captionOf(circuit, netlist.names[nodes[column]]);
        std::ranges::replace_if(headings[column], [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    }
    // Going back to a name may clash with another column's caption in turn.
    for (std::vector<std::string> before; before != headings;) {
        before = headings;
        for (std::size_t column = 0; column < nodes.size(); ++column)
            if (std::ranges::count(before, before[column]) > 1) headings[column] = names[column];
    }
}

}  // namespace

BehaviourTable::BehaviourTable(const Circuit& circuit, Parts parts)
    : netlist_(circuit), inputs_(netlist_, tableInputs(netlist_)), outcomes_(netlist_.outputPins) {
    for (int node = 0; node < std::ssize(netlist_.nodes); ++node)
        if (info(netlist_.nodes[node].kind).role == PartRole::Effector) outcomes_.push_back(node);

    const std::size_t outputs = outcomes_.size() + netlist_.remembered.size();
    if (inputCount() > kMaxInputs)
        throw Error(
            fmt::format("a table has at most {} inputs (detectors, random parts, input pins and bits of memory); this "
                        "circuit has {}",
                        kMaxInputs, inputCount()));
    if (outputs > kMaxOutputs)
        throw Error(fmt::format("a table has at most {} outputs; this circuit has {}", kMaxOutputs, outputs));
    if (rowCount() * evaluationSteps(netlist_) > kMaxWork)
        throw Error(fmt::format("a table of {} rows can follow at most {} parts; this circuit counts as {}", rowCount(),
                                kMaxWork / rowCount(), evaluationSteps(netlist_)));
    if (inputCount() + outputs == 0) throw Error("a table needs a detector, an effector, a pin or some memory");

    std::vector<int> nodes = inputs_.nodes();
    nodes.insert(nodes.end(), outcomes_.begin(), outcomes_.end());
    for (const int node : nodes) headings_.push_back(variableName(netlist_, node));
    captionHeadings(headings_, nodes, circuit, netlist_, parts);
    for (const int node : netlist_.remembered) {
        const std::string heading =
            parts == Parts::ByName ? netlist_.names[node] : headings_[std::ranges::find(nodes, node) - nodes.begin()];
        headings_.push_back("next " + heading);
    }
}

std::vector<bool> BehaviourTable::row(std::size_t index) const {
    const Signals signals = inputs_.evaluate(netlist_, index);
    std::vector<bool> cells;
    cells.reserve(headings_.size());
    for (int input = 0; input < std::ssize(inputs_.nodes()); ++input) cells.push_back(inputs_.valueIn(index, input));
    for (const int node : outcomes_) cells.push_back(signals.values[node]);
    for (std::size_t bit = 0; bit < netlist_.remembered.size(); ++bit) cells.push_back(signals.nextMemory.test(bit));
    return cells;
}

void BehaviourTable::writeText(std::ostream& out) const {
    constexpr std::size_t kWidestColumn = 40;
    std::string line;
    std::vector<std::size_t> places;  // of each column's digit
    std::size_t width = 0;
    for (std::size_t column = 0; column < headings_.size(); ++column) {
        std::string_view gap = column == 0 ? "" : "  ";
        if (column == inputCount()) gap = column == 0 ? "| " : " | ";
        const std::string heading = fmt::format("{:.{}}", headings_[column], kWidestColumn);
        out << gap << heading;
        line.resize(width, ' ');
        line += gap;
        places.push_back(line.size());
        // Each byte of UTF-8 that does not continue a character begins one.
        width = line.size() + std::ranges::count_if(heading, [](char c) { return (c & 0xC0) != 0x80; });
        line += '0';
    }
    out << '\n';
    for (std::size_t index = 0; index < rowCount() && out; ++index) {
        const std::vector<bool> cells = row(index);
        for (std::size_t column = 0; column < cells.size(); ++column) line[places[column]] = cells[column] ? '1' : '0';
        out << line << '\n';
    }
}

void BehaviourTable::writeCsv(std::ostream& out) const {
    for (std::size_t column = 0; column < headings_.size(); ++column)
        out << (column == 0 ? "" : ",") << csvField(headings_[column]);
    out << '\n';
    for (std::size_t index = 0; index < rowCount() && out; ++index) {
        std::string line;
        for (const bool cell : row(index)) line += cell ? "1," : "0,";
        line.back() = '\n';
        out << line;
    }
}

}  // namespace robugs
