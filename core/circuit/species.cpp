#include "core/circuit/species.h"

#include <algorithm>
#include <span>
#include <tuple>

#include "core/base/chance.h"

namespace robugs {
namespace {

// Colour refinement in which only the parts that changed colour tell their neighbours, and the largest piece of a
// split class keeps its colour. Whole rounds would take 50,000 passes over a chain of 100,000 gates. Every choice
// depends on colours and counts alone, never on a part's number, so the colours can be compared between circuits.
class Refinement {
public:
    explicit Refinement(const Netlist& netlist)
        : nodes_(netlist.nodes), readers_(nodes_.size()), parts_(nodes_.size()), order_(nodes_.size()) {
        classes_.push_back({0, std::ssize(nodes_), 0});
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            order_[node] = node;
            parts_[node].place = node;
            forEachSource(node, [&](int source) { readers_[source].push_back(node); });
            tell(node, ownColour(node));
        }
    }

    std::uint64_t run() {
        for (round_ = 1; !told_.empty(); ++round_) {
            splitAll();
            for (const int node : changed_) {
                const std::uint64_t colour = colourOf(node);
                forEachSource(node, [&](int source) { tell(source, hashed(colour, 1)); });
                for (const int reader : readers_[node]) tell(reader, hashed(colour, 2));
            }
            changed_.clear();
        }
        std::uint64_t hash = 0;
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            std::uint64_t sources = 0;
            forEachSource(node, [&](int source) { sources += hashed(colourOf(source), 3); });
            hash += hashed(hashed(colourOf(node), ownColour(node)), sources);
        }
        return hash;
    }

private:
    struct Class {
        std::ptrdiff_t begin;  // in order_
        std::ptrdiff_t end;
        std::uint64_t colour;
    };
    struct PartState {
        std::size_t group = 0;
        std::ptrdiff_t place = 0;  // in order_
        std::uint64_t heard = 0;
        bool isTold = false;
    };

    std::uint64_t colourOf(int node) const { return classes_[parts_[node].group].colour; }

    // By word, not by number, so that new kinds of part never change a species.
    std::uint64_t ownColour(int node) const {
        return hashed(hashed(info(nodes_[node].kind).word), static_cast<std::uint64_t>(nodes_[node].facing));
    }

    template <class Use>
    void forEachSource(int node, const Use& use) const {
        for (const int source : nodes_[node].inputs)
            if (source != Netlist::kNone) use(source);
    }

    void tell(int node, std::uint64_t news) {
        PartState& part = parts_[node];
        if (!part.isTold) told_.push_back(node);
        part.isTold = true;
        part.heard += news;
    }

    void splitAll() {
        std::ranges::sort(told_, {}, [&](int node) { return std::tuple(parts_[node].group, parts_[node].heard); });
        for (auto first = told_.begin(); first != told_.end();) {
            const std::size_t group = parts_[*first].group;
            const auto last = std::find_if(first, told_.end(), [&](int node) { return parts_[node].group != group; });
            split(group, {first, last});
            first = last;
        }
        for (const int node : told_) {
            parts_[node].heard = 0;
            parts_[node].isTold = false;
        }
        told_.clear();
    }

    void split(std::size_t group, std::span<const int> told) {
        const Class whole = classes_[group];
        pieces_.clear();
        std::ptrdiff_t place = whole.begin;
        for (const int node : told) {
            moveTo(node, place);
            const std::uint64_t colour = hashed(hashed(whole.colour, round_), parts_[node].heard);
            if (pieces_.empty() || pieces_.back().colour != colour) pieces_.push_back({place, place, colour});
            pieces_.back().end = ++place;
        }
        if (place < whole.end) pieces_.push_back({place, whole.end, hashed(hashed(whole.colour, round_), 0)});

        const Class largest =
            std::ranges::max(pieces_, {}, [](const Class& c) { return std::tuple(c.end - c.begin, c.colour); });
        classes_[group] = {largest.begin, largest.end, whole.colour};
        for (const Class& piece : pieces_) {
            const bool isNew = piece.begin != largest.begin;
            if (isNew) classes_.push_back(piece);
            // In the first round no neighbour has heard any colour yet.
            if (!isNew && round_ > 1) continue;
            for (std::ptrdiff_t i = piece.begin; i < piece.end; ++i) {
                if (isNew) parts_[order_[i]].group = classes_.size() - 1;
                changed_.push_back(order_[i]);
            }
        }
    }

    void moveTo(int node, std::ptrdiff_t place) {
        const int other = order_[place];
        std::swap(order_[place], order_[parts_[node].place]);
        std::swap(parts_[other].place, parts_[node].place);
    }

    const std::vector<Netlist::Node>& nodes_;
    std::vector<std::vector<int>> readers_;
    std::vector<PartState> parts_;
    std::vector<int> order_;
    std::vector<Class> classes_;
    std::vector<Class> pieces_;
    std::vector<int> told_;
    std::vector<int> changed_;
    std::uint64_t round_ = 0;
};

}  // namespace

std::uint64_t speciesOf(const Netlist& netlist) {
    return Refinement(netlist).run();
}

std::uint64_t hashWithNames(const Netlist& netlist) {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < netlist.nodes.size(); ++i) {
        const Netlist::Node& node = netlist.nodes[i];
        hash = hashed(hashed(hash, hashed(netlist.names[i])), hashed(info(node.kind).word));
        for (const int fact : {static_cast<int>(node.facing), node.inputs[0], node.inputs[1]})
            hash = hashed(hash, fact);
    }
    return hash;
}

}  // namespace robugs
