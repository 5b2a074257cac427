#include <map>

#include "core/circuit/design.h"

namespace robugs {
namespace {

/// The nodes of one netlist whose names the other lacks, by path.
using Strays = std::multimap<std::string, int>;

std::optional<int> nodeNamed(const Netlist& netlist, const std::string& name) {
    const auto node = netlist.find(name);
    return node && netlist.names[*node] == name ? node : std::nullopt;
}

Strays straysOf(const Netlist& netlist, const Netlist& other) {
    Strays strays;
    for (const int node : netlist.remembered)
        if (!nodeNamed(other, netlist.names[node])) strays.emplace(netlist.names[node], node);
    return strays;
}

/// Turns "a-2/b-3" into "a/b".
Strays withoutSuffixes(const Strays& strays) {
    Strays plain;
    for (auto [path, node] : std::vector<std::pair<std::string, int>>(strays.begin(), strays.end())) {
        for (std::size_t dash = path.rfind('-'); dash != std::string::npos && dash > 0;
             dash = path.rfind('-', dash - 1)) {
            const std::size_t end = std::min(path.find_first_not_of("0123456789", dash + 1), path.size());
            if (end == path.size() || path[end] == '/') path.erase(dash, end - dash);
        }
        plain.emplace(std::move(path), node);
    }
    return plain;
}

/// Takes out each pair of paths that differ by one more chip around the first, and hands their nodes to `use`.
template <class Use>
void pairStrays(Strays& deeper, Strays& shallower, const Use& use) {
    for (auto stray = deeper.begin(); stray != deeper.end();) {
        const std::string& path = stray->first;
        auto partner = shallower.end();
        for (std::size_t start = 0, slash = path.find('/'); slash != std::string::npos && partner == shallower.end();
             start = slash + 1, slash = path.find('/', start)) {
            const auto [first, last] = shallower.equal_range(path.substr(0, start) + path.substr(slash + 1));
            if (first != last) partner = first;
        }
        if (partner == shallower.end()) {
            ++stray;
            continue;
        }
        use(stray->second, partner->second);
        shallower.erase(partner);
        stray = deeper.erase(stray);
    }
}

}  // namespace

Memory carryMemory(const Memory& memory, const Design& from, const Design& to) {
    Memory carried;
    const Netlist& before = from.netlist();
    const Netlist& after = to.netlist();
    const auto carry = [&](int oldNode, int newNode) {
        const int bit = after.nodes[newNode].memoryBit;
        if (bit != Netlist::kNone && memory.test(before.nodes[oldNode].memoryBit)) carried.set(bit);
    };
    bool isAnyLost = false;
    for (const int node : before.remembered) {
        if (!memory.test(before.nodes[node].memoryBit)) continue;
        const auto same = nodeNamed(after, before.names[node]);
        if (same) carry(node, *same);
        isAnyLost = isAnyLost || !same;
    }
    if (!isAnyLost) return carried;

    Strays gone = straysOf(before, after);
    Strays come = straysOf(after, before);
    const auto follow = [&] {
        pairStrays(gone, come, carry);
        pairStrays(come, gone, [&](int newNode, int oldNode) { carry(oldNode, newNode); });
    };
    follow();
    gone = withoutSuffixes(gone);
    come = withoutSuffixes(come);
    follow();
    return carried;
}

}  // namespace robugs
