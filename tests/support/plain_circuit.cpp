#include "tests/support/plain_circuit.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <utility>

namespace robugs::test {

namespace {

using enum PartKind;

bool isPlainGate(PartKind kind) {
    return std::set{And, Or, Xor, Nand, Nor, Xnor, Not}.contains(kind);
}

std::optional<int> sourceNumber(const Circuit& circuit, const Part& part, int pin) {
    const auto source = circuit.parts.find(part.input(pin));
    if (source == circuit.parts.end()) return std::nullopt;
    return static_cast<int>(std::distance(circuit.parts.begin(), source));
}

/// Numbers the values so that equal ones, and only they, get equal numbers.
template <class Value>
std::vector<int> numberAlike(const std::vector<Value>& values) {
    std::map<Value, int> seen;
    std::vector<int> numbers;
    numbers.reserve(values.size());
    for (const Value& value : values) numbers.push_back(seen.emplace(value, seen.size()).first->second);
    return numbers;
}

}  // namespace

PlainCircuit::PlainCircuit(const Circuit& circuit) {
    int randoms = 0;
    for (const auto& [name, part] : circuit.parts) {
        parts_.push_back(part);
        sources_.push_back({sourceNumber(circuit, part, 0), sourceNumber(circuit, part, 1)});
        randomsBefore_.push_back(randoms);
        if (part.kind == Random) ++randoms;
    }

    std::vector<std::set<int>> feeding(parts_.size());
    for (int part = 0; part < std::ssize(parts_); ++part)
        if (isPlainGate(parts_[part].kind)) feeding[part] = gatesFeeding(part);
    loopOf_.resize(parts_.size());
    for (int part = 0; part < std::ssize(parts_); ++part)
        for (const int other : feeding[part])
            if (feeding[other].contains(part)) loopOf_[part].push_back(other);
    findNetworks(feeding);
}

void PlainCircuit::findNetworks(const std::vector<std::set<int>>& feeding) {
    const int count = static_cast<int>(parts_.size());
    const auto isClock = [&](int gate) {
        return loopOf_[gate].size() == 1 && parts_[gate].kind != And && parts_[gate].kind != Or;
    };
    const auto holds = [&](int gate) { return !loopOf_[gate].empty() && !isClock(gate); };

    const auto isInLatch = [&](int gate) {
        const PartKind kind = parts_[gate].kind;
        return (kind == Nand || kind == Nor) && std::ranges::any_of(sources_[gate], [&](std::optional<int> other) {
                   return other && other != gate && parts_[*other].kind == kind &&
                          std::ranges::count(sources_[*other], gate) > 0;
               });
    };

    // A gate is fed by more gates than any that feeds it from outside its loop, so that order is from first to last.
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int gate) { return feeding[gate].size() + (loopOf_[gate].empty() ? 1 : 0); });
    std::vector<int> depth(count);
    for (const int gate : order)
        for (const int other : feeding[gate])
            if (other != gate && (holds(other) || std::ranges::any_of(feeding[other], holds)))
                depth[gate] = std::max(depth[gate], depth[other] + (isClock(gate) ? 1 : 0));

    // Every gate on the way from one holding loop to another of its depth.
    std::map<int, std::set<int>> byDepth;
    for (int last = 0; last < count; ++last) {
        if (!holds(last) || loopOf_[last].front() != last) continue;
        if (std::ranges::count_if(loopOf_[last], isInLatch) >= 8)
            byDepth[depth[last]].insert(loopOf_[last].begin(), loopOf_[last].end());
        for (const int first : feeding[last]) {
            if (!holds(first) || loopOf_[first].front() != first || first == last || depth[first] != depth[last])
                continue;
            for (const int gate : feeding[last])
                if (feeding[gate].contains(first)) byDepth[depth[last]].insert(gate);
        }
    }
    for (const auto& [ignored, gates] : byDepth)
        std::ranges::copy_if(order, std::back_inserter(networks_.emplace_back()),
                             [all = &gates](int gate) { return all->contains(gate); });
}

void PlainCircuit::runNetwork(const std::vector<int>& network, Thought& thought) const {
    for (const int gate : network)
        if (!loopOf_[gate].empty()) thought.known[gate] = thought.memory[gate];
    for (const int gate : network)
        if (loopOf_[gate].empty()) thought.known[gate] = compute(gate, thought);
    std::vector<bool> next(network.size());
    for (std::size_t step = 0; step < std::min<std::size_t>(2 * network.size(), 128); ++step) {
        for (std::size_t i = 0; i < network.size(); ++i) next[i] = compute(network[i], thought);
        for (std::size_t i = 0; i < network.size(); ++i) thought.known[network[i]] = next[i];
    }
    for (const int gate : network) thought.afterNetwork[gate] = *std::exchange(thought.known[gate], std::nullopt);
}

std::set<int> PlainCircuit::gatesFeeding(int gate) const {
    std::set<int> found;
    for (std::vector<int> open{gate}; !open.empty();) {
        const int next = open.back();
        open.pop_back();
        for (const std::optional<int>& source : sources_[next])
            if (source && isPlainGate(parts_[*source].kind) && found.insert(*source).second) open.push_back(*source);
    }
    return found;
}

bool PlainCircuit::remembers(int part) const {
    return parts_[part].kind == Toggle || parts_[part].kind == Delay || !loopOf_[part].empty();
}

std::vector<bool> PlainCircuit::think(std::vector<bool>& memory, const Reader& read) const {
    Thought thought{memory, read, std::vector<std::optional<bool>>(parts_.size())};
    for (const std::vector<int>& network : networks_) runNetwork(network, thought);
    std::vector<bool> outputs(parts_.size());
    std::vector<bool> next(parts_.size());
    for (int part = 0; part < std::ssize(parts_); ++part) {
        outputs[part] = output(part, thought);
        if (parts_[part].kind == Toggle) next[part] = memory[part] != input(part, 0, thought);
        if (parts_[part].kind == Delay) next[part] = input(part, 0, thought);
        if (!loopOf_[part].empty()) next[part] = outputs[part];
    }
    memory = next;
    return outputs;
}

bool PlainCircuit::input(int part, int pin, Thought& thought) const {
    const std::optional<int>& source = sources_[part][pin];
    return source && output(*source, thought);
}

bool PlainCircuit::output(int part, Thought& thought) const {
    if (!thought.known[part]) {
        if (loopOf_[part].empty())
            thought.known[part] = compute(part, thought);
        else
            settleLoop(loopOf_[part], thought);
    }
    return thought.known[part] == true;
}

void PlainCircuit::settleLoop(const std::vector<int>& loop, Thought& thought) const {
    for (const int gate : loop)
        thought.known[gate] =
            thought.afterNetwork.contains(gate) ? thought.afterNetwork.at(gate) : thought.memory[gate];
    for (std::size_t round = 0; round < std::min<std::size_t>(loop.size(), 32); ++round)
        for (const int gate : loop) thought.known[gate] = compute(gate, thought);
}

bool PlainCircuit::compute(int part, Thought& thought) const {
    const auto in = [&](int pin) { return input(part, pin, thought); };
    const PartKind kind = parts_[part].kind;
    if (info(kind).role == PartRole::Detector || kind == Random)
        return thought.read(parts_[part], randomsBefore_[part]);
    switch (kind) {
    case And: return in(0) && in(1);
    case Or: return in(0) || in(1);
    case Xor: return in(0) != in(1);
    case Nand: return !(in(0) && in(1));
    case Nor: return !(in(0) || in(1));
    case Xnor: return in(0) == in(1);
    case Not: return !in(0);
    case On: return true;
    case Toggle:
    case Delay: return thought.memory[part];
    case Input: return false;
    default: return in(0);
    }
}

std::vector<int> plainSpecies(const std::vector<const Circuit*>& circuits) {
    // All the circuits are refined as one graph, so that a colour means the same in each.
    std::vector<std::size_t> owners;
    std::vector<std::pair<int, int>> wires;
    std::vector<std::pair<PartKind, Facing>> looks;
    for (std::size_t owner = 0; owner < circuits.size(); ++owner) {
        const int first = static_cast<int>(owners.size());
        for (const auto& [name, part] : circuits[owner]->parts) {
            for (const int pin : {0, 1})
                if (const auto source = sourceNumber(*circuits[owner], part, pin))
                    wires.emplace_back(first + *source, owners.size());
            owners.push_back(owner);
            looks.emplace_back(part.kind, info(part.kind).directed ? part.facing : Facing::Front);
        }
    }

    struct Surroundings {
        int own = 0;
        std::multiset<int> inputs;
        std::multiset<int> outputs;
        auto operator<=>(const Surroundings&) const = default;
    };
    std::vector<int> colours = numberAlike(looks);
    for (std::vector<int> before; before != colours;) {
        before = colours;
        std::vector<Surroundings> around(colours.size());
        for (std::size_t part = 0; part < colours.size(); ++part) around[part].own = colours[part];
        for (const auto& [from, to] : wires) {
            around[to].inputs.insert(colours[from]);
            around[from].outputs.insert(colours[to]);
        }
        colours = numberAlike(around);
    }

    std::vector<std::multiset<int>> palettes(circuits.size());
    for (std::size_t part = 0; part < colours.size(); ++part) palettes[owners[part]].insert(colours[part]);
    return numberAlike(palettes);
}

}  // namespace robugs::test
