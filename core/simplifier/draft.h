#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/circuit/genome.h"

namespace robugs {

/// Whether the simplifier made a part. No user can give such a name.
constexpr bool isMadeUpName(std::string_view name) {
    return name.starts_with('~');
}

/// A genome in the course of changes, whose nodes keep their numbers meanwhile.
class Draft {
public:
    explicit Draft(const Genome& genome);

    /// It takes the name of `heirTo`, which must be replaced; or else gets a made-up one.
    int add(const Graph::Node& node, int heirTo = Graph::kNone);
    /// Drops a node. What read it reads `other`, or whatever replaces that.
    void replace(int node, int other = Graph::kNone);
    void rename(int node) { names_[node] = madeUpName(); }
    Genome finish() &&;

private:
    std::string madeUpName();

    const Genome& original_;
    std::vector<Graph::Node> nodes_;
    std::vector<std::string> names_;
    std::vector<int> standIns_;
    int lastNumber_ = 0;
};

}  // namespace robugs
