#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/circuit/netlist.h"

namespace robugs {

/// Names in byte order, end to end in one string, so that copying them all is cheap.
class SortedNames {
public:
    int size() const { return static_cast<int>(ends_.size()); }
    std::string_view operator[](int i) const { return {letters_.data() + beginOf(i), ends_[i] - beginOf(i)}; }
    /// Where a name is, or else would go.
    int placeOf(std::string_view name) const;
    bool contains(std::string_view name) const;
    std::vector<std::string> all() const;

    /// Returns its place.
    int insert(std::string_view name);
    void erase(int i);

private:
    std::uint32_t beginOf(int i) const { return i == 0 ? 0 : ends_[i - 1]; }

    std::string letters_;
    std::vector<std::uint32_t> ends_;
};

/// A circuit in plain parts, as evolution changes it: no chips, pins, places, labels or notes.
struct Genome {
    /// Returns its place. The nodes from there on move up, and all wires follow, its own too.
    int add(std::string_view name, const Graph::Node& node);
    /// Nothing may be wired to it.
    void remove(int place);
    Circuit circuit() const;

    std::vector<Graph::Node> nodes;  ///< in the order of `names`; only their kinds, facings and inputs count
    SortedNames names;
};

/// Of nodes in any order, no two with the same name. One whose name is empty is left out, with its wires.
Genome genomeOf(std::span<const Graph::Node> nodes, std::span<const std::string> names);

/// It behaves like the netlist, tick for tick.
Genome flattened(const Netlist& netlist);

}  // namespace robugs
