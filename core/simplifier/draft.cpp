#include "core/simplifier/draft.h"

#include <numeric>

namespace robugs {

Draft::Draft(const Genome& genome)
    : original_(genome), nodes_(genome.nodes), names_(genome.names.all()), standIns_(nodes_.size()) {
    std::iota(standIns_.begin(), standIns_.end(), 0);
}

int Draft::add(const Graph::Node& node, int heirTo) {
    names_.push_back(heirTo == Graph::kNone ? madeUpName() : std::string(original_.names[heirTo]));
    nodes_.push_back(node);
    return standIns_.emplace_back(static_cast<int>(standIns_.size()));
}

void Draft::replace(int node, int other) {
    standIns_[node] = other == Graph::kNone ? other : standIns_[other];
    names_[node].clear();
}

Genome Draft::finish() && {
    for (Graph::Node& node : nodes_)
        for (int& source : node.inputs)
            while (source != Graph::kNone && standIns_[source] != source) source = standIns_[source];
    return genomeOf(nodes_, names_);
}

std::string Draft::madeUpName() {
    while (true)
        if (std::string name = '~' + std::to_string(++lastNumber_); !original_.names.contains(name)) return name;
}

}  // namespace robugs
