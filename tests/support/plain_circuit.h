#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs::test {

/// The "Parts" section of docs/rules.md, done the obvious way. Parts are numbered in byte order of their names.
class PlainCircuit {
public:
    /// The output of a detector, or of random part number `k`.
    using Reader = std::function<bool(const Part& part, int k)>;

    explicit PlainCircuit(const Circuit& circuit);

    const std::vector<Part>& parts() const { return parts_; }
    /// Whether a part is a toggle, a delay or a gate of a loop.
    bool remembers(int part) const;
    /// One tick. Returns each part's output, or for an effector whether it acts, and updates each part's memory.
    std::vector<bool> think(std::vector<bool>& memory, const Reader& read) const;

private:
    struct Thought {
        const std::vector<bool>& memory;
        const Reader& read;
        std::vector<std::optional<bool>> known;
        std::map<int, bool> afterNetwork{};  ///< for the gates of those networks that have run
    };

    std::set<int> gatesFeeding(int gate) const;
    void findNetworks(const std::vector<std::set<int>>& feeding);
    void runNetwork(const std::vector<int>& network, Thought& thought) const;
    bool input(int part, int pin, Thought& thought) const;
    bool output(int part, Thought& thought) const;
    bool compute(int part, Thought& thought) const;
    void settleLoop(const std::vector<int>& loop, Thought& thought) const;

    std::vector<Part> parts_;
    std::vector<std::vector<std::optional<int>>> sources_;  ///< of each part's two pins
    std::vector<int> randomsBefore_;
    std::vector<std::vector<int>> loopOf_;  ///< empty for a part in no loop
    std::vector<std::vector<int>> networks_;
};

/// A number for each circuit, equal for those that colour refinement cannot tell apart.
std::vector<int> plainSpecies(const std::vector<const Circuit*>& circuits);

}  // namespace robugs::test
