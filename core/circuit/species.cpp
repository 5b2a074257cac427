#include "core/circuit/species.h"

#include <bit>
#include <utility>

#include "core/base/chance.h"
#include "core/circuit/readers.h"

namespace robugs {
namespace {

// By word, not by number, so that new kinds of part never change a species.
const std::vector<std::uint64_t>& coloursByKindAndFacing() {
    static const std::vector<std::uint64_t> colours = [] {
        std::vector<std::uint64_t> all;
        for (const PartInfo& part : allParts())
            for (std::uint64_t facing = 0; facing < 4; ++facing) all.push_back(hashed(hashed(part.word), facing));
        return all;
    }();
    return colours;
}

// Colour refinement in which only the parts that changed colour tell their neighbours, and the largest piece of a
// split class keeps its colour. Whole rounds would take 50,000 passes over a chain of 100,000 gates. Every choice
// depends on colours and counts alone, never on a part's number, so the colours can be compared between circuits.
class Refinement {
public:
    explicit Refinement(std::span<const Graph::Node> nodes)
        : nodes_(nodes), size_(static_cast<int>(nodes.size())), readers_(nodes) {
        // The source of no wire is alone in its class, like a part that has nothing left to learn.
        partOf(Graph::kNone) = {.group = addClass(0, 1)};
        const int all = addClass(0, size_);
        for (int node = 0; node < size_; ++node) {
            link(node, all);
            partOf(node) = {.heard = ownColour(node), .group = all, .isTold = true};
            told_[toldCount_++] = node;
        }
    }

    std::uint64_t run() {
        for (round_ = 1; toldCount_ > 0; ++round_) {
            findPieces();
            for (int i = 0; i < pieceCount_; ++i) house(i);
            const int changes = moveToldParts();
            for (int i = 0; i < changes; ++i) tellNeighbours(changed_[i]);
        }
        std::uint64_t hash = 0;
        for (int node = 0; node < size_; ++node) {
            std::uint64_t sources = 0;
            for (const int source : nodes_[node].inputs)
                sources += source != Graph::kNone ? hashed(classOf(source).colour, 3) : 0;
            hash += hashed(hashed(classOf(node).colour, ownColour(node)), sources);
        }
        return hash;
    }

private:
    static constexpr int kNoPiece = -1;

    struct PartState {
        std::uint64_t heard;
        int group;
        int piece;
        bool isTold;
    };
    struct Class {
        std::uint64_t colour;
        int size;     ///< while it is being split, of the rest: the parts that have heard nothing
        int largest;  ///< of its pieces
    };
    /// The parts of one class that have heard the same.
    struct Piece {
        std::uint64_t colour;
        int size;
        int group;  ///< where they are, and then where they go
        std::size_t slot;

        bool beats(const Piece& other) const { return std::pair(size, colour) > std::pair(other.size, other.colour); }
    };
    /// The parts of a class form a ring, with the link `size_ + group` for its head.
    struct Link {
        int previous;
        int next;
    };

    PartState& partOf(int node) const { return parts_[node + 1]; }
    Class& classOf(int node) const { return classes_[partOf(node).group]; }

    std::uint64_t ownColour(int node) const {
        return ownColours_[4 * static_cast<int>(nodes_[node].kind) + static_cast<int>(nodes_[node].facing)];
    }

    int addClass(std::uint64_t colour, int size) {
        classes_[classCount_] = {colour, size, kNoPiece};
        links_[size_ + classCount_] = {size_ + classCount_, size_ + classCount_};
        return classCount_++;
    }

    void link(int node, int group) {
        const int head = size_ + group;
        links_[node] = {head, links_[head].next};
        links_[std::exchange(links_[head].next, node)].previous = node;
    }

    void findPieces() {
        pieceCount_ = 0;
        for (int i = 0; i < toldCount_; ++i) {
            PartState& part = partOf(told_[i]);
            Class& whole = classes_[part.group];
            const std::uint64_t colour = hashed(hashed(whole.colour, round_), part.heard);
            std::size_t slot = colour & (slotCount_ - 1);
            while (slots_[slot] != kNoPiece && pieces_[slots_[slot]].colour != colour)
                slot = (slot + 1) & (slotCount_ - 1);
            if (slots_[slot] == kNoPiece) pieces_[slots_[slot] = pieceCount_++] = {colour, 0, part.group, slot};
            Piece& piece = pieces_[part.piece = slots_[slot]];
            ++piece.size;
            --whole.size;
            if (whole.largest == kNoPiece || piece.beats(pieces_[whole.largest])) whole.largest = part.piece;
        }
    }

    // Gives a piece a class of its own. But one that is the largest stays, and then the rest has to go.
    void house(int index) {
        Piece& piece = pieces_[index];
        slots_[piece.slot] = kNoPiece;
        if (Class& whole = classes_[piece.group]; whole.largest == index) {
            whole.largest = kNoPiece;
            const Piece rest{hashed(hashed(whole.colour, round_), 0), whole.size, piece.group, piece.slot};
            if (piece.beats(rest)) {
                whole.size = piece.size;
                if (rest.size > 0) expel(rest);
                return;
            }
        }
        piece.group = addClass(piece.colour, piece.size);
    }

    void expel(const Piece& rest) {
        for (int node = links_[size_ + rest.group].next; node < size_; node = links_[node].next) {
            if (partOf(node).isTold) continue;
            partOf(node).piece = pieceCount_;
            told_[toldCount_++] = node;
        }
        pieces_[pieceCount_++] = rest;
    }

    // Returns how many changed colour. In the first round all do, since no neighbour has heard any colour yet.
    int moveToldParts() {
        int changes = 0;
        for (int i = 0; i < toldCount_; ++i) {
            const int node = told_[i];
            const int group = pieces_[partOf(node).piece].group;
            changed_[changes] = node;
            changes += group != partOf(node).group || round_ == 1 ? 1 : 0;
            partOf(node) = {.group = group};
            links_[links_[node].previous].next = links_[node].next;
            links_[links_[node].next].previous = links_[node].previous;
            link(node, group);
        }
        toldCount_ = 0;
        return changes;
    }

    void tellNeighbours(int node) {
        const std::uint64_t toSources = hashed(classOf(node).colour, 1);
        const std::uint64_t toReaders = hashed(classOf(node).colour, 2);
        for (const int source : nodes_[node].inputs) tell(source, toSources);
        readers_.forEach(node, [&](int reader) { tell(reader, toReaders); });
    }

    void tell(int node, std::uint64_t news) {
        PartState& part = partOf(node);
        const int isNews = static_cast<int>(!part.isTold) & static_cast<int>(classOf(node).size > 1);
        told_[toldCount_] = node;
        toldCount_ += isNews;
        part.isTold = true;
        part.heard += news;
    }

    std::span<const Graph::Node> nodes_;
    const int size_;
    const Readers readers_;
    const std::uint64_t* const ownColours_ = coloursByKindAndFacing().data();
    const std::size_t slotCount_ = std::bit_ceil(4 * nodes_.size());
    ScratchArray<int, 256> slots_{slotCount_, kNoPiece};  ///< finds this round's pieces by colour
    ScratchArray<PartState> parts_{nodes_.size() + 1};
    ScratchArray<Class> classes_{nodes_.size() + 2};
    ScratchArray<Piece> pieces_{nodes_.size()};
    ScratchArray<Link> links_{2 * nodes_.size() + 2};
    ScratchArray<int> told_{nodes_.size() + 1};
    ScratchArray<int> changed_{nodes_.size()};
    int classCount_ = 0;
    int pieceCount_ = 0;
    int toldCount_ = 0;
    std::uint64_t round_ = 0;
};

}  // namespace

std::uint64_t speciesOf(std::span<const Graph::Node> nodes) {
    return Refinement(nodes).run();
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
