#include "core/circuit/species.h"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>
#include <utility>

#include "core/base/chance.h"
#include "core/circuit/readers.h"

namespace robugs {
namespace {

/// A colour, as the hashes that are made of it.
struct Tint {
    static Tint of(std::uint64_t colour) { return {mix(colour + kGolden), hashed(colour, 1), hashed(colour, 2)}; }
    /// `hashed(colour, value)`, of which half is done already.
    std::uint64_t with(std::uint64_t value) const { return mix(half + value); }

    std::uint64_t half;
    std::uint64_t toSources;
    std::uint64_t toReaders;
};

/// A kind of part in one facing.
struct Look {
    std::uint64_t own;
    std::uint64_t firstColour;  ///< what the first round makes of it
    Tint firstTint;
};

std::size_t lookOf(const Graph::Node& node) {
    return 4 * static_cast<std::size_t>(node.kind) + static_cast<std::size_t>(node.facing);
}

const std::vector<Look>& looks() {
    static const std::vector<Look> table = [] {
        std::vector<Look> all;
        for (std::size_t look = 0; look < 4 * allParts().size(); ++look) {
            // By word, not by number, so that new kinds of part never change a species.
            const std::uint64_t own = hashed(hashed(allParts()[look / 4].word), look % 4);
            const std::uint64_t colour = hashed(hashed(0, 1), own);
            all.push_back({own, colour, Tint::of(colour)});
        }
        return all;
    }();
    return table;
}

// Colour refinement in which only the parts that changed colour tell their neighbours, and the largest piece of a
// split class keeps its colour. Whole rounds would take 50,000 passes over a chain of 100,000 gates. Every choice
// depends on colours and counts alone, never on a part's number, so the colours can be compared between circuits.
class Refinement {
public:
    explicit Refinement(std::span<const Graph::Node> nodes)
        : nodes_(nodes), readers_(nodes), parts_(nodes_.size()), order_(nodes_.size()) {
        classes_.push_back({0, std::ssize(nodes_), 0});
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            order_[node] = node;
            parts_[node].place = node;
            tell(node, ownColour(node));
        }
    }

    std::uint64_t run() {
        for (round_ = 1; !told_.empty(); ++round_) {
            splitAll();
            for (const int node : changed_) {
                const std::uint64_t colour = colourOf(node);
                forEachSource(node, [&](int source) { tell(source, hashed(colour, 1)); });
                readers_.forEach(node, [&](int reader) { tell(reader, hashed(colour, 2)); });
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
    std::uint64_t ownColour(int node) const { return looks()[lookOf(nodes_[node])].own; }

    template <class Use>
    void forEachSource(int node, const Use& use) const {
        for (const int source : nodes_[node].inputs)
            if (source != Graph::kNone) use(source);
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

    std::span<const Graph::Node> nodes_;
    Readers readers_;
    std::vector<PartState> parts_;
    std::vector<int> order_;
    std::vector<Class> classes_;
    std::vector<Class> pieces_;
    std::vector<int> told_;
    std::vector<int> changed_;
    std::uint64_t round_ = 0;
};

// The very same colours for a circuit whose parts fit the bits of a word, as those of mutants mostly do. Its arrays
// begin with an entry for the source of no wire.
class SmallRefinement {
public:
    static constexpr std::size_t kMostParts = 64;

    explicit SmallRefinement(std::span<const Graph::Node> nodes) : nodes_(nodes) {
        const ScratchArray<Piece, 256> byLook(looks_.size());
        for (const Graph::Node& node : nodes) byLook[lookOf(node)] = {0, looks_[lookOf(node)].firstColour, 0};
        Piece largest{};
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            Piece& piece = byLook[lookOf(nodes[i])];
            piece.parts |= std::uint64_t{1} << i;
            ++piece.size;
            if (piece.beats(largest)) largest = piece;
            tints_[i + 1] = looks_[lookOf(nodes[i])].firstTint;
        }
        tints_[0] = {};
        paint(largest.parts, 0);
        for (const Graph::Node& node : nodes) keepIfShared(std::exchange(byLook[lookOf(node)], {}));
    }

    std::uint64_t run() {
        for (std::uint64_t round = 2; sharedCount_ > 0 && std::exchange(hasNews_, false); ++round) {
            std::fill_n(heard_.begin(), nodes_.size() + 1, 0);
            for (std::size_t i = 0; i < nodes_.size(); ++i) {
                for (const int source : nodes_[i].inputs) {
                    heard_[source + 1] += tints_[i + 1].toSources;
                    heard_[i + 1] += tints_[source + 1].toReaders;
                }
            }
            for (std::size_t i = 1; i <= nodes_.size(); ++i) tints_[i] = {.half = tints_[i].half};
            const auto wholes = shared_;
            for (const std::uint64_t whole : std::span(wholes).first(std::exchange(sharedCount_, 0)))
                split(whole, round);
        }
        heard_[0] = 0;
        for (std::size_t i = 1; i <= nodes_.size(); ++i) heard_[i] = tints_[i].with(3);
        std::uint64_t hash = 0;
        for (std::size_t i = 1; const Graph::Node& node : nodes_)
            hash += hashed(tints_[i++].with(looks_[lookOf(node)].own),
                           heard_[node.inputs[0] + 1] + heard_[node.inputs[1] + 1]);
        return hash;
    }

private:
    struct Piece {
        int size;
        std::uint64_t colour;
        std::uint64_t parts;

        bool beats(const Piece& other) const { return size + (colour > other.colour ? 1 : 0) > other.size; }
    };

    static int firstOf(std::uint64_t parts) { return std::countr_zero(parts) + 1; }

    void keepIfShared(const Piece& piece) {
        shared_[sharedCount_] = piece.parts;
        sharedCount_ += piece.size > 1 ? 1 : 0;
    }

    void paint(std::uint64_t parts, std::uint64_t colour) {
        const Tint tint = Tint::of(colour);
        for (; parts != 0; parts &= parts - 1) tints_[firstOf(parts)] = tint;
        hasNews_ = true;
    }

    void split(std::uint64_t rest, std::uint64_t round) {
        const std::uint64_t base = tints_[firstOf(rest)].with(round);
        for (Piece largest{}; rest != 0;) {
            const std::uint64_t heard = heard_[firstOf(rest)];
            Piece piece{0, hashed(base, heard), 0};
            for (std::uint64_t others = rest; others != 0; others &= others - 1) {
                const std::uint64_t isAlike = heard_[firstOf(others)] == heard ? 1 : 0;
                piece.parts |= isAlike << std::countr_zero(others);
                piece.size += static_cast<int>(isAlike);
            }
            rest &= ~piece.parts;
            keepIfShared(piece);
            if (piece.beats(largest)) std::swap(piece, largest);
            if (piece.size > 0) paint(piece.parts, piece.colour);
        }
    }

    std::span<const Graph::Node> nodes_;
    std::span<const Look> looks_ = looks();
    std::array<Tint, kMostParts + 1> tints_;  ///< a part that kept its colour has nothing to tell
    std::array<std::uint64_t, kMostParts + 1> heard_;
    std::array<std::uint64_t, kMostParts / 2 + 1> shared_{};  ///< the classes of more than one part
    std::size_t sharedCount_ = 0;
    bool hasNews_ = false;
};

}  // namespace

std::uint64_t speciesOf(std::span<const Graph::Node> nodes) {
    return nodes.size() <= SmallRefinement::kMostParts ? SmallRefinement(nodes).run() : Refinement(nodes).run();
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
