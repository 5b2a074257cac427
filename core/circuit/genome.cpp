#include "core/circuit/genome.h"

#include <set>

#include "core/circuit/paths.h"

namespace robugs {

int SortedNames::placeOf(std::string_view name) const {
    const auto isBefore = [&](const std::uint32_t& end) {
        return (*this)[static_cast<int>(&end - ends_.data())] < name;
    };
    return static_cast<int>(std::ranges::partition_point(ends_, isBefore) - ends_.begin());
}

bool SortedNames::contains(std::string_view name) const {
    const int place = placeOf(name);
    return place < size() && (*this)[place] == name;
}

std::vector<std::string> SortedNames::all() const {
    std::vector<std::string> names(size());
    for (int i = 0; i < size(); ++i) names[i] = (*this)[i];
    return names;
}

int SortedNames::insert(std::string_view name) {
    const int place = placeOf(name);
    letters_.insert(beginOf(place), name);
    for (auto end = ends_.insert(ends_.begin() + place, beginOf(place)); end != ends_.end(); ++end)
        *end += static_cast<std::uint32_t>(name.size());
    return place;
}

void SortedNames::erase(int i) {
    const std::uint32_t length = ends_[i] - beginOf(i);
    letters_.erase(beginOf(i), length);
    for (auto end = ends_.erase(ends_.begin() + i); end != ends_.end(); ++end) *end -= length;
}

int Genome::add(std::string_view name, const Graph::Node& node) {
    const int place = names.insert(name);
    nodes.insert(nodes.begin() + place, node);
    for (Graph::Node& reader : nodes)
        for (int& source : reader.inputs) source += source >= place ? 1 : 0;
    return place;
}

void Genome::remove(int place) {
    names.erase(place);
    nodes.erase(nodes.begin() + place);
    for (Graph::Node& reader : nodes)
        for (int& source : reader.inputs) source -= source > place ? 1 : 0;
}

Circuit Genome::circuit() const {
    Circuit circuit;
    for (int i = 0; i < names.size(); ++i) {
        Part part{.kind = nodes[i].kind, .facing = nodes[i].facing};
        for (const std::size_t pin : {0, 1})
            if (const int source = nodes[i].inputs[pin]; source != Graph::kNone)
                part.setInput(pin, std::string(names[source]));
        circuit.parts.emplace_hint(circuit.parts.end(), names[i], std::move(part));
    }
    return circuit;
}

Genome genomeOf(std::span<const Graph::Node> nodes, std::span<const std::string> names) {
    std::vector<int> order;
    for (int i = 0; i < std::ssize(nodes); ++i)
        if (!names[i].empty()) order.push_back(i);
    std::ranges::sort(order, {}, [&](int i) -> const std::string& { return names[i]; });
    Genome genome;
    std::vector<int> places(nodes.size(), Graph::kNone);
    for (const int i : order) {
        places[i] = genome.names.insert(names[i]);
        genome.nodes.push_back(nodes[i]);
    }
    for (Graph::Node& reader : genome.nodes)
        for (int& source : reader.inputs)
            if (source != Graph::kNone) source = places[source];
    return genome;
}

Genome flattened(const Netlist& netlist) {
    std::vector<std::string> names(netlist.nodes.size());
    std::set<std::string_view> taken;
    for (std::size_t i = 0; i < names.size(); ++i) {
        // An input pin is always false, as an unwired input is, and an output pin does nothing.
        if (info(netlist.nodes[i].kind).role == PartRole::Pin) continue;
        names[i] = orderKey(netlist.names[i]);
        while (!taken.insert(names[i]).second) names[i] += '-';
    }
    return genomeOf(netlist.nodes, names);
}

}  // namespace robugs
