#include "tests/support/plain_mutation.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

#include "core/circuit/paths.h"

namespace robugs::test {
namespace {

// These lists are part of the rules: a new kind of part must not join them, or old playfields would evolve otherwise.
constexpr std::array kMutantGates{PartKind::And,  PartKind::Or,  PartKind::Xor,    PartKind::Nand, PartKind::Nor,
                                  PartKind::Xnor, PartKind::Not, PartKind::Toggle, PartKind::Delay};
constexpr int kMutationTries = 64;

/// Each change returns false, having done nothing, if the circuit gives it no chance.
/// No call may have two arguments that throw the dice: compilers work out arguments in different orders.
class Mutator {
public:
    Mutator(Circuit& circuit, Dice& dice, const MutationLimits& limits)
        : parts_(circuit.parts), dice_(dice), limits_(limits) {}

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
    using Entry = std::pair<const std::string, Part>;

    struct Socket {
        Entry* owner = nullptr;
        std::size_t input = 0;

        std::string source() const { return std::string(owner->second.input(input)); }
        void wire(std::string source) const { owner->second.setInput(input, std::move(source)); }
    };

    bool moveWire() {
        const Socket socket = anySocket();
        if (socket.owner == nullptr) return false;
        const std::string source = anySourceFor(*socket.owner);
        if (source.empty() || source == socket.source()) return false;
        socket.wire(source);
        return true;
    }

    bool changeGate() {
        Entry* gate = anyPart([](const Entry& entry) { return isLogic(entry.second); });
        const PartKind kind = anyOf(kMutantGates);
        if (gate == nullptr || kind == gate->second.kind) return false;
        Part& part = gate->second;
        const Part before = part;
        part.kind = kind;
        if (info(kind).inputs == 1) part.setInput(1, {});
        if (info(before.kind).role == PartRole::Memory && isFedByItself(*gate)) {
            part = before;
            return false;
        }
        if (info(kind).inputs > info(before.kind).inputs) part.setInput(1, anySourceFor(*gate));
        return true;
    }

    bool addGate() {
        const Socket socket = anySocket();
        if (socket.owner == nullptr || !hasRoomFor(1)) return false;
        const std::string source = anySourceFor(*socket.owner);
        splice(socket, anyOf(kMutantGates), source);
        return true;
    }

    // It takes over an input, or joins the wire that is there through a new gate.
    bool addSensor() {
        const Socket socket = anySocket();
        const PartKind kind = anyOf(sensors());
        const bool joins = dice_.percent(50);
        if (socket.owner == nullptr || !hasRoomFor(joins ? 2 : 1) || isFixed(kind)) return false;
        const std::string sensor = add(kind);
        if (joins) {
            splice(socket, anyOf(std::span(kMutantGates).first(6)), sensor);
        } else {
            socket.wire(sensor);
        }
        return true;
    }

    bool addEffector() {
        if (limits_.keepsBody || !hasRoomFor(1)) return false;
        Entry& effector = *parts_.find(add(anyOf(effectors())));
        effector.second.setInput(0, anySourceFor(effector));
        return true;
    }

    // What it fed is fed by one of its own inputs instead.
    bool removePart() {
        const Entry* doomed = anyPart([&](const Entry& entry) { return !isFixed(entry.second.kind); });
        if (doomed == nullptr) return false;
        const std::string name = doomed->first;
        std::string heir(doomed->second.input(dice_.below(std::max(1, info(doomed->second.kind).inputs))));
        if (heir == name) heir.clear();
        parts_.erase(name);
        for (Entry& entry : parts_) {
            for (const std::size_t input : {0, 1}) {
                if (entry.second.input(input) != name) continue;
                entry.second.setInput(input, gatesFedBy(entry).contains(heir) ? std::string() : heir);
            }
        }
        return true;
    }

    bool turnPart() {
        Entry* part = anyPart([](const Entry& entry) { return info(entry.second.kind).directed; });
        if (part == nullptr || limits_.keepsBody) return false;
        Facing& facing = part->second.facing;
        facing = static_cast<Facing>((static_cast<int>(facing) + dice_.between(1, 3)) % 4);
        return true;
    }

    // The words of mutant_parts are guns, hungry, mark_a, mark_b, lookouts and radio.
    std::vector<PartKind> listed(std::vector<PartKind> kinds,
                                 std::initializer_list<std::pair<int, PartKind>> more) const {
        for (const auto& [word, kind] : more)
            if ((limits_.repertoire >> word & 1) != 0) kinds.push_back(kind);
        return kinds;
    }
    std::vector<PartKind> sensors() const {
        using enum PartKind;
        return listed({Bumper, FoodRadar, EnemyRadar, Random, On}, {{4, FriendRadar},
                                                                    {4, MissileSensor},
                                                                    {4, HitSensor},
                                                                    {4, Compass},
                                                                    {4, InCover},
                                                                    {4, Hurt},
                                                                    {4, GunReady},
                                                                    {5, HearA},
                                                                    {5, HearB},
                                                                    {5, HearC},
                                                                    {1, Hungry},
                                                                    {2, OnMarkA},
                                                                    {3, OnMarkB},
                                                                    {2, MarkSensorA},
                                                                    {3, MarkSensorB}});
    }
    std::vector<PartKind> effectors() const {
        using enum PartKind;
        return listed({Thruster, RotateLeft, RotateRight},
                      {{0, Gun}, {5, CallA}, {5, CallB}, {5, CallC}, {2, MarkA}, {3, MarkB}, {2, EraseA}, {3, EraseB}});
    }

    static bool isLogic(const Part& part) {
        return info(part.kind).role == PartRole::Gate || info(part.kind).role == PartRole::Memory;
    }
    bool isFixed(PartKind kind) const {
        return limits_.keepsBody && (info(kind).role == PartRole::Detector || info(kind).role == PartRole::Effector);
    }
    bool hasRoomFor(std::size_t more) const { return parts_.size() + more <= limits_.maxParts; }

    PartKind anyOf(std::span<const PartKind> kinds) { return kinds[dice_.below(kinds.size())]; }

    template <class Fits>
    Entry* anyPart(const Fits& fits) {
        std::vector<Entry*> fitting;
        for (Entry& entry : parts_)
            if (fits(entry)) fitting.push_back(&entry);
        return fitting.empty() ? nullptr : fitting[dice_.below(fitting.size())];
    }

    Socket anySocket() {
        Entry* owner = anyPart([](const Entry& entry) { return info(entry.second.kind).inputs > 0; });
        if (owner == nullptr) return {};
        return {owner, dice_.below<std::size_t>(info(owner->second.kind).inputs)};
    }

    // Empty if there is none.
    std::string anySourceFor(const Entry& reader) {
        const std::set<std::string_view> downstream = gatesFedBy(reader);
        const Entry* source = anyPart([&](const Entry& entry) {
            return info(entry.second.kind).hasOutput() && !downstream.contains(entry.first);
        });
        return source == nullptr ? std::string() : source->first;
    }

    // The gates that a gate reaches within one tick, and itself. Wiring one of them into it would make a loop.
    std::set<std::string_view> gatesFedBy(const Entry& start) const {
        if (info(start.second.kind).role != PartRole::Gate) return {};
        std::multimap<std::string_view, std::string_view> readers;
        for (const auto& [name, part] : parts_)
            if (info(part.kind).role == PartRole::Gate)
                for (const std::string& source : part.inputs) readers.emplace(source, name);
        std::set<std::string_view> reached{start.first};
        for (std::vector<std::string_view> open{start.first}; !open.empty();) {
            const auto [first, last] = readers.equal_range(open.back());
            open.pop_back();
            for (auto reader = first; reader != last; ++reader)
                if (reached.insert(reader->second).second) open.push_back(reader->second);
        }
        return reached;
    }

    bool isFedByItself(const Entry& gate) const { return gatesFedBy(gate).contains(gate.second.input(0)); }

    std::string add(PartKind kind) {
        Part part{.kind = kind};
        if (info(kind).directed) part.facing = static_cast<Facing>(dice_.below(4));
        for (int number = 1;; ++number) {
            std::string name = std::string(info(kind).word) + std::to_string(number);
            if (parts_.try_emplace(name, part).second) return name;
        }
    }

    void splice(const Socket& socket, PartKind kind, const std::string& otherSource) {
        const std::string name = add(kind);
        Part& gate = parts_.at(name);
        gate.setInput(0, socket.source());
        if (info(kind).inputs == 2) gate.setInput(1, otherSource);
        socket.wire(name);
    }

    decltype(Circuit::parts)& parts_;
    Dice& dice_;
    MutationLimits limits_;
};

constexpr std::array<std::string_view, 32> kGenusStems{"Ald", "Bel",  "Bram", "Cal", "Cor",  "Dor",  "Eld", "Fen",
                                                       "Gal", "Glim", "Hal",  "Ish", "Jor",  "Kel",  "Lum", "Mar",
                                                       "Mor", "Nim",  "Nor",  "Orl", "Pell", "Quil", "Ros", "Sol",
                                                       "Syl", "Tam",  "Tor",  "Ul",  "Vel",  "Wim",  "Yar", "Zeph"};
constexpr std::array<std::string_view, 8> kGenusEndings{"ora", "ina", "ella", "odon", "ix", "opus", "aria", "ium"};
constexpr std::array<std::string_view, 32> kEpithetStems{
    "alb",  "aur",  "brev", "cael", "cand", "celer", "clar", "curv", "dulc", "ferr", "flav",
    "fort", "glob", "grac", "lent", "long", "luc",   "magn", "min",  "mir",  "nov",  "pall",
    "parv", "plac", "rot",  "rub",  "sag",  "ten",   "vag",  "var",  "vir",  "viv"};
constexpr std::array<std::string_view, 24> kEpithetEndings{
    "a",      "ax",    "ens",   "ata",    "osa",     "ilis",    "ula",    "ifer",  "iceps", "ipes", "oides", "ensis",
    "ifrons", "ipila", "iella", "issima", "icornis", "iformis", "escens", "ivaga", "ivora", "etta", "ior",   "imana"};
constexpr int kBirthsToAGenus = 6;

template <std::size_t Count>
std::string anyWord(Dice& dice, const std::array<std::string_view, Count>& words) {
    return std::string(words[dice.below(Count)]);
}

// Two words in the manner of Linnaeus. The first is mostly the parent's, so that kin sound alike.
std::string mutantName(std::string_view parentName, Dice& dice) {
    std::string name(parentName.substr(0, parentName.find(' ')));
    if (name.empty() || dice.below(kBirthsToAGenus) == 0) {
        name = anyWord(dice, kGenusStems);
        name += anyWord(dice, kGenusEndings);
    }
    name += ' ';
    name += anyWord(dice, kEpithetStems);
    name += anyWord(dice, kEpithetEndings);
    return name;
}

}  // namespace

Circuit plainFlattened(const Netlist& netlist) {
    // An input pin is always false, as an unwired input is, and an output pin does nothing.
    const auto isKept = [&](int node) {
        return node != Netlist::kNone && info(netlist.nodes[node].kind).role != PartRole::Pin;
    };
    Circuit circuit;
    std::vector<std::pair<const std::string, Part>*> entries(netlist.nodes.size());
    for (int node = 0; node < std::ssize(entries); ++node) {
        if (!isKept(node)) continue;
        std::string name = orderKey(netlist.names[node]);
        while (circuit.parts.contains(name)) name += '-';
        const Part part{.kind = netlist.nodes[node].kind, .facing = netlist.nodes[node].facing};
        entries[node] = &*circuit.parts.emplace(std::move(name), part).first;
    }
    for (int node = 0; node < std::ssize(entries); ++node) {
        if (!isKept(node)) continue;
        for (const std::size_t input : {0, 1})
            if (const int source = netlist.nodes[node].inputs[input]; isKept(source))
                entries[node]->second.setInput(input, entries[source]->first);
    }
    return circuit;
}

bool plainMutate(Circuit& circuit, Dice& dice, const MutationLimits& limits) {
    Mutator mutator(circuit, dice, limits);
    for (int i = 0; i < kMutationTries; ++i)
        if (mutator.tryOneChange()) return true;
    return false;
}

DesignPtr plainMutantOf(const Design& parent, const Rules& rules, std::uint64_t seed) {
    if (parent.netlist().nodes.size() > 5000) return nullptr;
    Dice dice(seed);
    Circuit circuit = plainFlattened(parent.netlist());
    if (!plainMutate(circuit, dice,
                     {.maxParts = static_cast<std::size_t>(rules.mutantMaxParts), .repertoire = rules.mutantParts}))
        return nullptr;
    circuit.name = mutantName(parent.circuit().name, dice);
    return makeDesign(std::move(circuit));
}

}  // namespace robugs::test
