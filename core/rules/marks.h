#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/base/geometry.h"
#include "core/rules/rules.h"

namespace robugs {

/// What marks a cell has: a bit for each layer.
enum class Mark : std::uint8_t { None, A, B, Both };

inline constexpr std::array kMarkLayers{Mark::A, Mark::B};

constexpr bool includes(Mark marks, Mark layer) {
    return (static_cast<unsigned>(marks) & static_cast<unsigned>(layer)) != 0;
}

/// The marks on a playfield's ground, each with its age. It has no size: whatever was never marked is clear. A mark
/// holds the time at which it was laid, so fading touches no cell. Copies share the squares that neither has changed,
/// and may live on different threads.
class Marks {
public:
    static constexpr unsigned kSide = 32;
    using Stamps = std::array<std::uint32_t, kMarkLayers.size()>;
    using Square = std::array<Stamps, std::size_t{kSide} * kSide>;

    /// `p` may be anywhere.
    Mark at(Point p) const { return reach().contains(p) ? within(p.x, p.y) : Mark::None; }
    /// The ticks for which it has faded. The cell must have that layer's mark.
    int ageOf(Point p, Mark layer) const { return static_cast<int>(clock_ - stampsAt(p.x, p.y)[layer == Mark::B]); }

    /// Neither coordinate may be negative. `age` is less than kMaxMarkLife.
    void lay(Point p, Mark layers, int age = 0);
    void erase(Point p, Mark layers);
    /// Makes every mark a tick older. Those whose age is then `life` or more are gone.
    void fade(int life);

    /// Calls `use(cell, marks)` for the marked cells of a region, square by square.
    template <class Use>
    void forEachIn(Rect region, const Use& use) const;
    /// Whether a region has any.
    bool anyIn(Rect region) const;
    /// Of the cells that have any.
    std::uint64_t count() const;
    /// No mark lies outside it.
    Rect reach() const { return {0, 0, static_cast<int>(across_ * kSide), static_cast<int>(down_ * kSide)}; }

    friend bool operator==(const Marks& a, const Marks& b);

    // For the engine, and for counting memory.

    /// Makes `reach` at least so large.
    void cover(int width, int height);
    /// These two take a cell within reach.
    Mark within(unsigned x, unsigned y) const {
        const Stamps& stamps = stampsAt(x, y);
        return static_cast<Mark>(unsigned{stamps[0] > horizon_} | unsigned{stamps[1] > horizon_} << 1);
    }
    /// The two sets must be apart.
    void changeWithin(unsigned x, unsigned y, Mark laid, Mark erased) {
        Stamps& stamps = ownStampsAt(x, y);
        for (std::size_t i = 0; i < stamps.size(); ++i)
            stamps[i] = (stamps[i] & allIf(!includes(laid, kMarkLayers[i]) && !includes(erased, kMarkLayers[i]))) |
                        (clock_ & allIf(includes(laid, kMarkLayers[i])));
    }
    /// Those that were never marked have a use_count of 0.
    std::span<const std::shared_ptr<Square>> squares() const { return squares_; }

private:
    static constexpr std::uint32_t allIf(bool condition) { return 0U - std::uint32_t{condition}; }
    static constexpr std::size_t inSquare(unsigned x, unsigned y) { return y % kSide * kSide + x % kSide; }
    std::size_t squareOf(unsigned x, unsigned y) const { return y / kSide * across_ + x / kSide; }

    const Stamps& stampsAt(unsigned x, unsigned y) const { return (*squares_[squareOf(x, y)])[inSquare(x, y)]; }
    Stamps& ownStampsAt(unsigned x, unsigned y) {
        std::shared_ptr<Square>& square = squares_[squareOf(x, y)];
        if (square.use_count() != 1) [[unlikely]]
            unshare(square);
        // A copy on another thread may have read the square until just now.
        std::atomic_thread_fence(std::memory_order_acquire);
        return (*square)[inSquare(x, y)];
    }
    static void unshare(std::shared_ptr<Square>& square);
    void rewind();

    std::vector<std::shared_ptr<Square>> squares_;
    unsigned across_ = 0;
    unsigned down_ = 0;
    std::uint32_t clock_ = kMaxMarkLife;
    std::uint32_t horizon_ = 0;  ///< a mark is there if its stamp is greater
};

/// Throws Error if any lies off the map.
void checkMarks(const Marks& marks, Rect map);

template <class Use>
void Marks::forEachIn(Rect region, const Use& use) const {
    constexpr int kStep = kSide;
    region = overlap(region, reach());
    if (region.width() <= 0 || region.height() <= 0) return;
    for (int top = region.top / kStep * kStep; top < region.bottom; top += kStep) {
        for (int left = region.left / kStep * kStep; left < region.right; left += kStep) {
            if (squares_[squareOf(left, top)].use_count() == 0) continue;
            const Rect cells = overlap(region, {left, top, left + kStep, top + kStep});
            for (int y = cells.top; y < cells.bottom; ++y)
                for (int x = cells.left; x < cells.right; ++x)
                    if (const Mark marks = within(x, y); marks != Mark::None) use(Point{x, y}, marks);
        }
    }
}

}  // namespace robugs
