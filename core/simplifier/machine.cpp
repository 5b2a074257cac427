#include "core/simplifier/machine.h"

#include <algorithm>

#include "core/base/chance.h"
#include "core/simplifier/truth_tables.h"

namespace robugs {
namespace {

// More than a machine may have, since many may turn out alike.
constexpr std::size_t kMostStatesExplored = 128;

/// Runs a circuit on every reading at once: bit r of a node's word is its value for reading r.
class StateExplorer {
public:
    explicit StateExplorer(const Netlist& netlist)
        : netlist_(netlist), live_(findLiveNodes(netlist.nodes)), values_(netlist.nodes.size()) {}

    std::optional<Machine> explore() && {
        for (int node = 0; node < std::ssize(values_); ++node) classify(node);
        if (machine_.senses.size() > Machine::kMaxSenses || effectors_.size() > Machine::kMaxEffectors ||
            remembered_.size() > 64)
            return std::nullopt;
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile
        for (std::size_t state = 0; state < memories_.size(); ++state) {
            if (memories_.size() > kMostStatesExplored) return std::nullopt;
            settle(memories_[state]);
            for (std::size_t reading = 0; reading < machine_.readings(); ++reading) addStep(reading);
        }
        return std::move(machine_);
    }

private:
    void classify(int index) {
        const Netlist::Node& node = netlist_.nodes[index];
        const PartRole role = info(node.kind).role;
        if (node.kind == PartKind::On) values_[index] = ~std::uint64_t{0};
        if (node.memoryBit != Netlist::kNone && live_[index]) remembered_.push_back(index);
        if (!info(node.kind).hasOutput()) {
            effectors_.push_back(index);
            machine_.effectors.push_back({netlist_.names[index], node.kind, node.facing});
        } else if (role == PartRole::Detector || role == PartRole::Pin || node.kind == PartKind::Random) {
            addSense(index, {netlist_.names[index], node.kind, node.facing});
        }
    }

    void addSense(int node, Organ organ) {
        std::vector<Organ>& senses = machine_.senses;
        const auto twin = std::ranges::find_if(senses, [&](const Organ& sense) {
            return info(sense.kind).role == PartRole::Detector && sense.isLike(organ);
        });
        const auto bit = static_cast<std::size_t>(twin - senses.begin());
        for (std::uint64_t reading = 0; reading < 64 && bit < Machine::kMaxSenses; ++reading)
            values_[node] |= (reading >> bit & 1) << reading;
        (live_[node] && twin == senses.end() ? senses : machine_.unread).push_back(std::move(organ));
    }

    std::uint64_t input(int node, int pin) const {
        const int source = netlist_.nodes[node].inputs[pin];
        return source == Netlist::kNone ? 0 : values_[source];
    }

    void settle(std::uint64_t memory) {
        for (std::size_t bit = 0; bit < remembered_.size(); ++bit) values_[remembered_[bit]] = 0 - (memory >> bit & 1);
        propagate(netlist_, values_, [&](int gate, bool /*isLast*/) {
            return gateOutputs(netlist_.nodes[gate].kind, input(gate, 0), input(gate, 1));
        });
    }

    std::uint64_t nextValue(int node) const {
        const PartKind kind = netlist_.nodes[node].kind;
        if (kind == PartKind::Delay) return input(node, 0);
        return kind == PartKind::Toggle ? values_[node] ^ input(node, 0) : values_[node];
    }

    void addStep(std::size_t reading) {
        std::uint64_t memory = 0;
        for (std::size_t bit = 0; bit < remembered_.size(); ++bit)
            memory |= (nextValue(remembered_[bit]) >> reading & 1) << bit;
        std::uint64_t actions = 0;
        for (std::size_t bit = 0; bit < effectors_.size(); ++bit)
            actions |= (input(effectors_[bit], 0) >> reading & 1) << bit;
        const auto next = std::ranges::find(memories_, memory) - memories_.begin();
        if (next == std::ssize(memories_)) memories_.push_back(memory);
        machine_.steps.push_back({static_cast<std::uint16_t>(next), static_cast<std::uint16_t>(actions)});
    }

    const Netlist& netlist_;
    std::vector<bool> live_;
    std::vector<std::uint64_t> values_;
    std::vector<int> remembered_;
    std::vector<int> effectors_;
    std::vector<std::uint64_t> memories_{0};  ///< of each state
    Machine machine_;
};

// For each state, the first that no readings can tell from it. Moore's refinement.
std::vector<std::size_t> firstStatesAlike(const Machine& machine) {
    std::vector<std::size_t> group(machine.states());
    const auto staysWith = [&](std::size_t a, std::size_t b) {
        if (group[a] != group[b]) return false;
        for (std::size_t reading = 0; reading < machine.readings(); ++reading) {
            const Machine::Step x = machine.at(a, reading);
            const Machine::Step y = machine.at(b, reading);
            if (x.actions != y.actions || group[x.next] != group[y.next]) return false;
        }
        return true;
    };
    for (std::vector<std::size_t> finer(group.size());; group.swap(finer)) {
        for (std::size_t state = 0; state < group.size(); ++state)
            for (finer[state] = 0; !staysWith(finer[state], state);) ++finer[state];
        if (finer == group) return group;
    }
}

bool senseMatters(const Machine& machine, std::size_t sense) {
    for (std::size_t i = 0; i < machine.steps.size(); ++i)
        if (machine.steps[i] != machine.steps[i ^ std::size_t{1} << sense]) return true;
    return false;
}

}  // namespace

std::vector<Organ> organsOf(const Netlist& netlist) {
    std::vector<Organ> organs;
    for (std::size_t i = 0; i < netlist.nodes.size(); ++i) {
        const Netlist::Node& node = netlist.nodes[i];
        const PartRole role = info(node.kind).role;
        if (role == PartRole::Detector || role == PartRole::Effector || role == PartRole::Pin ||
            node.kind == PartKind::Random)
            organs.push_back({netlist.names[i], node.kind, node.facing});
    }
    return organs;
}

void Machine::stopReading(std::size_t sense, bool value) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < steps.size(); ++i)
        if (((i >> sense & 1) != 0) == value) steps[kept++] = steps[i];
    steps.resize(kept);
    unread.push_back(std::move(senses[sense]));
    senses.erase(senses.begin() + static_cast<std::ptrdiff_t>(sense));
}

std::optional<Machine> machineOf(const Netlist& netlist) {
    std::optional<Machine> machine = StateExplorer(netlist).explore();
    if (!machine) return std::nullopt;
    minimise(*machine);
    if (machine->states() > Machine::kMaxStates || machine->steps.size() > Machine::kMaxSteps) return std::nullopt;
    return machine;
}

void minimise(Machine& machine) {
    const std::vector<std::size_t> alike = firstStatesAlike(machine);
    std::vector<std::size_t> order{0};
    std::vector<Machine::Step> steps;
    steps.reserve(machine.steps.size());
    for (std::size_t done = 0; done < order.size(); ++done) {
        for (std::size_t reading = 0; reading < machine.readings(); ++reading) {
            const Machine::Step step = machine.at(order[done], reading);
            const auto next = std::ranges::find(order, alike[step.next]) - order.begin();
            if (next == std::ssize(order)) order.push_back(alike[step.next]);
            steps.push_back({static_cast<std::uint16_t>(next), step.actions});
        }
    }
    machine.steps = std::move(steps);
    for (std::size_t sense = machine.senses.size(); sense-- > 0;)
        if (!senseMatters(machine, sense)) machine.stopReading(sense, false);
}

std::uint64_t fingerprint(const Machine& machine) {
    std::uint64_t hash = 0;
    for (const std::vector<Organ>* organs : {&machine.senses, &machine.effectors})
        for (const Organ& organ : *organs)
            hash = hashed(hash, hashed(organ.isPin() ? organ.name : info(organ.kind).word) +
                                    static_cast<std::uint64_t>(organ.facing));
    for (const Machine::Step step : machine.steps) hash = hashed(hash, std::uint64_t{step.next} << 16 | step.actions);
    return hash;
}

std::vector<bool> findLiveNodes(const std::vector<Netlist::Node>& nodes, std::vector<int> open) {
    std::vector<bool> live(nodes.size());
    for (int node = 0; node < std::ssize(nodes); ++node)
        if (!info(nodes[node].kind).hasOutput()) open.push_back(node);
    while (!open.empty()) {
        const int node = open.back();
        open.pop_back();
        if (node == Netlist::kNone || live[node]) continue;
        live[node] = true;
        open.insert(open.end(), nodes[node].inputs.begin(), nodes[node].inputs.end());
    }
    return live;
}

}  // namespace robugs
