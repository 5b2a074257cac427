#include "core/rules/marks.h"

#include <limits>

#include "core/base/error.h"

namespace robugs {
namespace {

// Owned by nobody, so it is never written and costs no counting.
std::shared_ptr<Marks::Square> clearSquare() {
    static Marks::Square clear{};
    return {std::shared_ptr<void>(), &clear};
}

}  // namespace

void Marks::cover(int width, int height) {
    const unsigned across = std::max(across_, (width + kSide - 1) / kSide);
    const unsigned down = std::max(down_, (height + kSide - 1) / kSide);
    if (across == across_ && down == down_) return;
    std::vector squares(std::size_t{across} * down, clearSquare());
    for (std::size_t i = 0; i < squares_.size(); ++i)
        squares[i / across_ * across + i % across_] = std::move(squares_[i]);
    squares_ = std::move(squares);
    across_ = across;
    down_ = down;
}

void Marks::unshare(std::shared_ptr<Square>& square) {
    square = std::make_shared<Square>(*square);
}

void Marks::lay(Point p, Mark layers, int age) {
    if (layers == Mark::None) return;
    cover(p.x + 1, p.y + 1);
    for (const Mark layer : kMarkLayers)
        if (includes(layers, layer)) ownStampsAt(p.x, p.y)[layer == Mark::B] = std::max(clock_ - age, horizon_ + 1);
}

void Marks::erase(Point p, Mark layers) {
    if (includes(at(p), layers)) changeWithin(p.x, p.y, Mark::None, layers);
}

void Marks::fade(int life) {
    if (clock_ == std::numeric_limits<std::uint32_t>::max()) rewind();
    // The horizon never goes back, so that a longer life revives nothing.
    horizon_ = std::max(horizon_, ++clock_ - life);
}

// Once in four billion ticks.
void Marks::rewind() {
    Marks rewound;
    rewound.cover(reach().right, reach().bottom);
    forEachIn(reach(), [&](Point p, Mark marks) {
        for (const Mark layer : kMarkLayers)
            if (includes(marks, layer)) rewound.lay(p, layer, ageOf(p, layer));
    });
    *this = std::move(rewound);
}

bool Marks::anyIn(Rect region) const {
    region = overlap(region, reach());
    bool found = false;
    for (int top = region.top; top < region.bottom && !found; top += kSide)
        forEachIn(overlap(region, {region.left, top, region.right, top + int{kSide}}),
                  [&](Point /*cell*/, Mark /*marks*/) { found = true; });
    return found;
}

std::uint64_t Marks::count() const {
    const auto isMarked = [horizon = horizon_](const Stamps& stamps) {
        return std::max(stamps[0], stamps[1]) > horizon;
    };
    std::uint64_t cells = 0;
    for (const std::shared_ptr<Square>& square : squares_)
        if (square.use_count() != 0) cells += std::ranges::count_if(*square, isMarked);
    return cells;
}

void checkMarks(const Marks& marks, Rect map) {
    const Rect reach = marks.reach();
    if (marks.anyIn({map.right, 0, reach.right, reach.bottom}) ||
        marks.anyIn({0, map.bottom, reach.right, reach.bottom}))
        throw Error("a mark lies outside the map");
}

bool operator==(const Marks& a, const Marks& b) {
    const bool areInStep = a.clock_ == b.clock_ && a.horizon_ == b.horizon_ && a.reach() == b.reach();
    const auto isWithin = [areInStep](const Marks& these, const Marks& those) {
        bool isAlike = true;
        for (std::size_t i = 0; i < these.squares_.size() && isAlike; ++i) {
            if (areInStep && these.squares_[i] == those.squares_[i]) continue;
            const auto left = static_cast<int>(i % these.across_ * Marks::kSide);
            const auto top = static_cast<int>(i / these.across_ * Marks::kSide);
            these.forEachIn({left, top, left + int{Marks::kSide}, top + int{Marks::kSide}}, [&](Point p, Mark marks) {
                isAlike = isAlike && those.at(p) == marks && std::ranges::all_of(kMarkLayers, [&](Mark layer) {
                              return !includes(marks, layer) || these.ageOf(p, layer) == those.ageOf(p, layer);
                          });
            });
        }
        return isAlike;
    };
    return isWithin(a, b) && isWithin(b, a);
}

}  // namespace robugs
