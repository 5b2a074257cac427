#include "core/circuit/mutation.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/circuit/readers.h"

namespace robugs {
namespace {

constexpr int kMutationTries = 64;

/// Each change returns false, having done nothing, if the genome gives it no chance.
/// No call may have two arguments that throw the dice: compilers work out arguments in different orders.
class Mutator {
public:
    Mutator(Genome& genome, Dice& dice, const MutationLimits& limits)
        : genome_(genome), nodes_(genome.nodes), dice_(dice), limits_(limits) {}

    bool tryOneChange() {
        struct Change {
            int share;
            bool (Mutator::*make)();
        };
        static constexpr std::array<Change, 7> kChanges{{{20, &Mutator::moveWire},
                                                         {15, &Mutator::changeGate},
                                                         {10, &Mutator::addGate},
                                                         {12, &Mutator::addSensor},
                                                         {8, &Mutator::addEffector},
                                                         {25, &Mutator::removePart},
                                                         {10, &Mutator::turnPart}}};
        return (this->*dice_.byShare(kChanges).make)();
    }

private:
    static constexpr int kNone = Graph::kNone;

    struct Socket {
        int owner = kNone;
        int input = 0;
    };

    bool moveWire() {
        const Socket socket = anySocket();
        if (socket.owner == kNone) return false;
        const int source = anySourceFor(socket.owner);
        return source != kNone && std::exchange(sourceOf(socket), source) != source;
    }

    bool changeGate() {
        const int gate = anyPart([&](int node) { return isGate(node) || infoOf(node).role == PartRole::Memory; });
        const PartKind kind = anyOf(kGenesOf<GenePool::Gates>);
        if (gate == kNone || kind == nodes_[gate].kind) return false;
        Graph::Node& part = nodes_[gate];
        const PartInfo& before = info(std::exchange(part.kind, kind));
        if (before.role == PartRole::Memory && feeds(gate, part.inputs[0])) {
            part.kind = before.kind;
            return false;
        }
        if (info(kind).inputs == 1) part.inputs[1] = kNone;
        if (info(kind).inputs > before.inputs) part.inputs[1] = anySourceFor(gate);
        return true;
    }

    bool addGate() {
        Socket socket = anySocket();
        if (socket.owner == kNone || !hasRoomFor(1)) return false;
        const int source = anySourceFor(socket.owner);
        splice(socket, anyOf(kGenesOf<GenePool::Gates>), source);
        return true;
    }

    // It takes over an input, or joins the wire that is there through a new gate.
    bool addSensor() {
        Socket socket = anySocket();
        const PartKind kind = anyOrgan(kGenesOf<GenePool::Sensors>);
        const bool joins = dice_.percent(50);
        if (socket.owner == kNone || !hasRoomFor(joins ? 2 : 1) || isFixed(kind)) return false;
        const int sensor = addBeside(socket, {.kind = kind});
        if (joins) {
            splice(socket, anyOf(std::span(kGenesOf<GenePool::Gates>).first(6)), sensor);
        } else {
            sourceOf(socket) = sensor;
        }
        return true;
    }

    bool addEffector() {
        if (limits_.keepsBody || !hasRoomFor(1)) return false;
        const int effector = add({.kind = anyOrgan(kGenesOf<GenePool::Effectors>)});
        nodes_[effector].inputs[0] = anySourceFor(effector);
        return true;
    }

    // What it fed is fed by one of its own inputs instead.
    bool removePart() {
        const int doomed = anyPart([&](int node) { return !isFixed(nodes_[node].kind); });
        if (doomed == kNone) return false;
        int heir = nodes_[doomed].inputs[dice_.below(std::max(1, infoOf(doomed).inputs))];
        if (heir == doomed) heir = kNone;
        nodes_[doomed].inputs = {kNone, kNone};
        for (int reader = 0; reader < size(); ++reader)
            for (int& source : nodes_[reader].inputs)
                if (source == doomed) source = feeds(reader, heir) ? kNone : heir;
        genome_.remove(doomed);
        return true;
    }

    bool turnPart() {
        const int part = anyPart([&](int node) { return infoOf(node).directed; });
        if (part == kNone || limits_.keepsBody) return false;
        Facing& facing = nodes_[part].facing;
        facing = static_cast<Facing>((static_cast<int>(facing) + dice_.between(1, 3)) % 4);
        return true;
    }

    int size() const { return static_cast<int>(nodes_.size()); }
    const PartInfo& infoOf(int node) const { return info(nodes_[node].kind); }
    bool isGate(int node) const { return node != kNone && infoOf(node).role == PartRole::Gate; }
    int& sourceOf(Socket socket) { return nodes_[socket.owner].inputs[socket.input]; }
    bool isFixed(PartKind kind) const {
        const PartRole role = info(kind).role;
        return role == PartRole::Pin ||
               (limits_.keepsBody && (role == PartRole::Detector || role == PartRole::Effector));
    }
    bool hasRoomFor(std::size_t more) const { return nodes_.size() + more <= limits_.maxParts; }

    PartKind anyOf(std::span<const PartKind> kinds) { return kinds[dice_.below(kinds.size())]; }

    // One of a pool of the first game, or of the later kinds that are effectors just if those are.
    PartKind anyOrgan(std::span<const PartKind> pool) {
        if (limits_.repertoire == kOnlyGuns) return anyOf(pool);
        std::array<PartKind, kPartTable.size()> kinds{};
        std::size_t count = 0;
        for (const PartKind kind : pool)
            if (isInRepertoire(info(kind), limits_.repertoire)) kinds[count++] = kind;
        for (const PartInfo& part : allParts())
            if (part.gene.pool >= GenePool::ArenaSensors && part.hasOutput() == info(pool.front()).hasOutput() &&
                isInRepertoire(part, limits_.repertoire))
                kinds[count++] = part.kind;
        return anyOf(std::span(kinds).first(count));
    }

    template <class Fits>
    int anyPart(const Fits& fits) {
        const ScratchArray<int> fitting(size());
        int count = 0;
        for (int node = 0; node < size(); ++node) {
            fitting[count] = node;
            count += fits(node) ? 1 : 0;
        }
        return count == 0 ? kNone : fitting[dice_.below(count)];
    }

    Socket anySocket() {
        const int owner = anyPart([&](int node) { return infoOf(node).inputs > 0; });
        return {owner, owner == kNone ? 0 : dice_.below(infoOf(owner).inputs)};
    }

    int anySourceFor(int reader) {
        const ScratchArray<bool> isFed(size(), false);
        markGatesFedBy(reader, isFed);
        return anyPart([&](int node) { return infoOf(node).hasOutput() && !isFed[node]; });
    }

    bool feeds(int gate, int other) const {
        if (!isGate(gate) || !isGate(other)) return false;
        const ScratchArray<bool> isFed(size(), false);
        markGatesFedBy(gate, isFed);
        return isFed[other];
    }

    // The gates that a gate reaches within one tick, and itself. Wiring one of them into it would make a loop.
    void markGatesFedBy(int start, const ScratchArray<bool>& isFed) const {
        if (!isGate(start)) return;
        const Readers readers(nodes_);
        const ScratchArray<int> open(size());
        isFed[open[0] = start] = true;
        for (int count = 1; count > 0;) {
            readers.forEach(open[--count], [&](int reader) {
                if (isGate(reader) && !std::exchange(isFed[reader], true)) open[count++] = reader;
            });
        }
    }

    int add(Graph::Node node) {
        if (info(node.kind).directed) node.facing = static_cast<Facing>(dice_.below(4));
        for (int number = 1;; ++number) {
            const std::string name = std::string(info(node.kind).word) + std::to_string(number);
            if (!genome_.names.contains(name)) return genome_.add(name, node);
        }
    }

    // The socket follows its owner, which the new part may push along.
    int addBeside(Socket& socket, const Graph::Node& node) {
        const int added = add(node);
        if (socket.owner >= added) ++socket.owner;
        return added;
    }

    void splice(Socket& socket, PartKind kind, int otherSource) {
        const int gate = addBeside(
            socket, {.kind = kind, .inputs = {sourceOf(socket), info(kind).inputs == 2 ? otherSource : kNone}});
        sourceOf(socket) = gate;
    }

    Genome& genome_;
    std::vector<Graph::Node>& nodes_;
    Dice& dice_;
    MutationLimits limits_;
};

}  // namespace

bool mutate(Genome& genome, Dice& dice, const MutationLimits& limits) {
    Mutator mutator(genome, dice, limits);
    for (int i = 0; i < kMutationTries; ++i)
        if (mutator.tryOneChange()) return true;
    return false;
}

}  // namespace robugs
