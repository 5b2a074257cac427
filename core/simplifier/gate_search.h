#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/base/chance.h"
#include "core/circuit/netlist.h"

namespace robugs {

/// Finds few gates for truth tables that have gaps. It is greedy: it takes whatever signal settles the most rows by
/// itself, and looks for the rest in the same way. Every gate is on offer to later tables.
template <std::size_t Rows>
class GateSearch {
public:
    using Table = std::bitset<Rows>;

    /// With dice it is thorough: it also tries pairs of signals, and wavers between choices that are nearly as good.
    explicit GateSearch(Dice* dice) : dice_(dice) {}

    /// All of them before the first `build`. Together they must tell any two rows apart.
    void addInput(PartKind kind, const Table& table) {
        nodes_.push_back({.kind = kind});
        tables_.push_back(table);
        ++inputs_;
    }

    /// A node that is true in the rows `on` and false in the rows `off`. Netlist::kNone is always false.
    int build(const Table& on, const Table& off) {
        if (on.none()) return Netlist::kNone;
        if (const auto found = find(on, off)) return *found;
        if (off.none()) return add({PartKind::On});
        if (const auto opposite = find(off, on)) return add({PartKind::Not, *opposite});

        const Choice choice = choose(on, off);
        if (choice.isWhole) return add(choice.signal);
        if (choice.worth == 0) {
            // No signal settles anything, so one is made that settles a part.
            build(on & tables_[inputThatSplits(on)], off);
            return build(on, off);
        }
        const int first = choice.signal.kind == kExisting ? choice.signal.a : add(choice.signal);
        const Table open =
            choice.joint == PartKind::And || choice.joint == PartKind::Nand ? tables_[first] : ~tables_[first];
        const bool inverts = choice.joint == PartKind::Nand || choice.joint == PartKind::Nor;
        const int second = inverts ? build(off & open, on & open) : build(on & open, off & open);
        return add({choice.joint, first, second});
    }

    /// The inputs, and then the gates.
    const std::vector<Netlist::Node>& nodes() const { return nodes_; }

private:
    static constexpr PartKind kExisting = PartKind::Input;
    static constexpr int kMostRecentInPairs = 24;
    static constexpr std::array kPairGates{PartKind::And, PartKind::Or,  PartKind::Nand,
                                           PartKind::Nor, PartKind::Xor, PartKind::Xnor};

    struct Gate {
        PartKind kind = kExisting;
        int a = Netlist::kNone;
        int b = Netlist::kNone;
    };
    struct Choice {
        Gate signal;
        PartKind joint = PartKind::And;  ///< joins the signal to the rest
        std::size_t worth = 0;
        bool isWhole = false;  ///< the signal is the answer
    };

    int size() const { return static_cast<int>(tables_.size()); }

    static bool fits(const Table& table, const Table& on, const Table& off) { return (table & (on | off)) == on; }

    std::optional<int> find(const Table& on, const Table& off) const {
        for (int node = 0; node < size(); ++node)
            if (fits(tables_[node], on, off)) return node;
        return std::nullopt;
    }

    Table tableOf(Gate gate) const {
        const Table a = gate.a == Netlist::kNone ? Table() : tables_[gate.a];
        const Table b = gate.b == Netlist::kNone ? Table() : tables_[gate.b];
        switch (gate.kind) {
        case PartKind::And: return a & b;
        case PartKind::Or: return a | b;
        case PartKind::Xor: return a ^ b;
        case PartKind::Nand: return ~(a & b);
        case PartKind::Xnor: return ~(a ^ b);
        default: return ~(a | b);  // NOR, and with inputs missing NOT and ON
        }
    }

    int add(Gate gate) {
        nodes_.push_back({.kind = gate.kind, .inputs = {gate.a, gate.b}});
        tables_.push_back(tableOf(gate));
        return size() - 1;
    }

    int inputThatSplits(const Table& rows) {
        const auto evenness = [&](int input) {
            return std::min((rows & tables_[input]).count(), (rows & ~tables_[input]).count());
        };
        int best = dice_ != nullptr ? dice_->below(inputs_) : 0;
        for (int input = 0; input < inputs_; ++input)
            if (evenness(input) > evenness(best)) best = input;
        return best;
    }

    Choice choose(const Table& on, const Table& off) {
        Choice best;
        const std::size_t onCount = on.count();
        const std::size_t offCount = off.count();
        const auto weigh = [&](Gate signal, const Table& table, std::size_t weight) {
            const auto offer = [&](PartKind joint, const Table& settled, std::size_t among) {
                if (settled.none()) return;
                const std::size_t whim = dice_ != nullptr ? dice_->between(12, 20) : 1;
                const std::size_t worth = settled.count() * Rows / among * weight * whim;
                if (worth > best.worth) best = {signal, joint, worth};
            };
            if ((on & table) == on) offer(PartKind::And, off & ~table, offCount);
            if ((on & table).none()) offer(PartKind::Nor, off & table, offCount);
            if ((off & table) == off) offer(PartKind::Nand, on & ~table, onCount);
            if ((off & table).none()) offer(PartKind::Or, on & table, onCount);
        };
        for (int node = 0; node < size(); ++node) weigh({kExisting, node}, tables_[node], 5);
        if (dice_ == nullptr) return best;

        const auto after = [&](int node) {
            return node + 1 == inputs_ ? std::max(inputs_, size() - kMostRecentInPairs) : node + 1;
        };
        for (int a = 0; a < size(); a = after(a)) {
            for (int b = after(a); b < size(); b = after(b)) {
                for (const PartKind kind : kPairGates) {
                    const Table table = tableOf({kind, a, b});
                    if (fits(table, on, off)) return {.signal = {kind, a, b}, .isWhole = true};
                    weigh({kind, a, b}, table, 3);
                }
            }
        }
        return best;
    }

    Dice* dice_;
    int inputs_ = 0;
    std::vector<Netlist::Node> nodes_;
    std::vector<Table> tables_;
};

}  // namespace robugs
