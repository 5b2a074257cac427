#include <map>

#include "core/circuit/design.h"
#include "core/circuit/paths.h"

namespace robugs {
namespace {

std::optional<int> nodeNamed(const Netlist& netlist, const std::string& name) {
    const auto node = netlist.find(name);
    return node && netlist.names[*node] == name ? node : std::nullopt;
}

/// A part that remembers, and whose name the other netlist lacks.
struct Stray {
    int node = 0;
    std::string path;
    bool isPaired = false;
};
using Strays = std::vector<Stray>;
/// The names by which a path may be recognised.
using Aliases = std::vector<std::string> (*)(const std::string& path);

Strays straysOf(const Netlist& netlist, const Netlist& other) {
    Strays strays;
    for (const int node : netlist.remembered)
        if (!nodeNamed(other, netlist.names[node])) strays.push_back({node, netlist.names[node]});
    return strays;
}

std::vector<std::string> asItIs(const std::string& path) {
    return {path};
}

std::vector<std::string> withOneChipFewer(const std::string& path) {
    std::vector<std::string> paths;
    for (std::size_t start = 0, slash = path.find('/'); slash != std::string::npos;
         start = slash + 1, slash = path.find('/', start))
        paths.push_back(path.substr(0, start) + path.substr(slash + 1));
    return paths;
}

std::vector<std::string> asOrderKey(const std::string& path) {
    return {orderKey(path)};
}

/// Where even the order key is taken, unpacking adds dashes to it.
std::vector<std::string> asOrderKeyWithoutAddedDashes(const std::string& path) {
    std::string plain;
    for (const char letter : orderKey(path))
        if (letter != '-' || !plain.ends_with(kOrderKeyJoint)) plain += letter;
    if (plain.find(kOrderKeyJoint) == std::string::npos) return {};
    return {plain.substr(0, plain.find_last_not_of('-') + 1)};
}

/// Pairs each of `gone` with the first of `come` that shares an alias with it.
template <class Use>
void pairStrays(Strays& gone, Aliases ofGone, Strays& come, Aliases ofCome, const Use& use) {
    std::multimap<std::string, Stray*> unpaired;
    for (Stray& stray : come)
        if (!stray.isPaired)
            for (std::string& alias : ofCome(stray.path)) unpaired.emplace(std::move(alias), &stray);
    for (Stray& stray : gone) {
        for (const std::string& alias : ofGone(stray.path)) {
            auto found = unpaired.lower_bound(alias);
            for (; !stray.isPaired && found != unpaired.end() && found->first == alias; found = unpaired.erase(found)) {
                if (found->second->isPaired) continue;
                use(stray.node, found->second->node);
                stray.isPaired = found->second->isPaired = true;
            }
        }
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
    pairStrays(gone, asItIs, come, withOneChipFewer, carry);
    pairStrays(gone, withOneChipFewer, come, asItIs, carry);
    for (const Aliases aliases : {asOrderKey, asOrderKeyWithoutAddedDashes})
        pairStrays(gone, aliases, come, aliases, carry);
    return carried;
}

}  // namespace robugs
