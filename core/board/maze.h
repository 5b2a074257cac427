#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/board/shape.h"

namespace robugs {

/// The board's grid as wires see it, and the search for a way across it. A net is the number of the signal that
/// the wires carry. Only the regions that are visited take memory.
class Maze {
public:
    /// No wire may enter, but at a pin that is opened afterwards.
    void block(Rect area);
    /// Wires keep out if there is another way.
    void discourage(Rect area);
    /// Lets one net reach a pin, and keeps others from running along the point in front of it.
    void openPin(PinPlace pin, int net);

    /// Every point of a cheap way from one of `starts` to `goal`: short, with few bends and crossings. Empty if
    /// there is none, or none is found within `patience` steps.
    std::vector<Point> findWay(int net, std::span<const Point> starts, Point goal, int patience);
    /// Gives the points of a way to a net.
    void lay(std::span<const Point> way, int net);
    /// Frees the points that a net has along a way.
    void lift(std::span<const Point> way, int net);

    /// The steps of all searches so far.
    long long steps() const { return steps_; }

private:
    static constexpr int kNoNet = -1;
    static constexpr int kTileBits = 3;

    struct Cell {
        std::array<int, 2> laid{kNoNet, kNoNet};  // upright, level; a corner or a junction takes both
        std::array<int, 2> kept{kNoNet, kNoNet};
        bool blocked = false;
        bool discouraged = false;
        bool isPin = false;
        // What the search numbered `search` knows, for each heading of arrival.
        int search = 0;
        std::array<int, 4> cost{};
        std::array<std::uint8_t, 4> before{};

        bool admits(int net, int axis) const;
        bool admitsCorner(int net) const { return admits(net, 0) && admits(net, 1); }
        int toll(int net, int axis) const;
    };
    using Tile = std::array<Cell, 1 << 2 * kTileBits>;

    Cell& cell(Point at);
    std::vector<Point> traceBack(Point goal, int heading);

    std::unordered_map<std::uint64_t, std::unique_ptr<Tile>> tiles_;
    std::uint64_t lastKey_ = 0;
    Tile* lastTile_ = nullptr;
    int search_ = 0;
    long long steps_ = 0;
};

}  // namespace robugs
