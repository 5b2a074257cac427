#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <queue>

#include "core/board/band.h"

namespace robugs::layout {
namespace {

int rowsBetween(const Band& band, int upper, int lower) {
    return band.slots[upper].below + 1 + band.slots[lower].above;
}

/// The row at which the slot that has a link would make it straight.
int straightRow(const Band& band, const Band::Link& link) {
    return band.slots[link.slot].row + link.otherPin - link.ownPin;
}

/// The rows that some slots wish for, in two heaps that keep the median at hand.
class Wishes {
public:
    std::size_t size() const { return lower_.size() + upper_.size(); }
    int median() const { return lower_.top(); }

    void add(int row) {
        lower_.push(row);
        upper_.push(lower_.top());
        lower_.pop();
        if (upper_.size() <= lower_.size()) return;
        lower_.push(upper_.top());
        upper_.pop();
    }

    /// Takes as many steps as the smaller of the two has wishes.
    void merge(Wishes other, Effort& effort) {
        if (other.size() > size()) std::swap(*this, other);
        effort.spend(other.size());
        for (; !other.lower_.empty(); other.lower_.pop()) add(other.lower_.top());
        for (; !other.upper_.empty(); other.upper_.pop()) add(other.upper_.top());
    }

private:
    std::priority_queue<int> lower_;
    std::priority_queue<int, std::vector<int>, std::greater<>> upper_;
};

/// Moves a column's slots as near as their order allows to the rows that would straighten their links on one side.
/// Neighbours that would collide are pooled, and each pool goes to the median of its wishes.
void alignColumn(Band& band, const std::vector<int>& column, std::vector<Band::Link> Band::Slot::* side,
                 Effort& effort) {
    struct Pool {
        std::size_t first;
        Wishes wishes;
    };
    std::vector<Pool> pools;
    std::vector<int> offsets(column.size());
    for (std::size_t i = 0; i < column.size(); ++i) {
        if (i > 0) offsets[i] = offsets[i - 1] + rowsBetween(band, column[i - 1], column[i]);
        const Band::Slot& slot = band.slots[column[i]];
        Pool pool{i, {}};
        for (const Band::Link& link : slot.*side) pool.wishes.add(straightRow(band, link) - offsets[i]);
        if ((slot.*side).empty()) pool.wishes.add(slot.row - offsets[i]);
        effort.spend(pool.wishes.size());
        while (!pools.empty() && pools.back().wishes.median() > pool.wishes.median()) {
            pool.first = pools.back().first;
            pool.wishes.merge(std::move(pools.back().wishes), effort);
            pools.pop_back();
        }
        pools.push_back(std::move(pool));
    }
    auto pool = pools.rbegin();
    for (std::size_t i = column.size(); i-- > 0;) {
        if (i < pool->first) ++pool;
        band.slots[column[i]].row = pool->wishes.median() + offsets[i];
    }
}

/// The length of all upright wire, and something for each link that has to bend.
int crookedness(const Band& band) {
    constexpr int kBend = 5;
    int total = 0;
    for (const Band::Slot& slot : band.slots)
        for (const Band::Link& link : slot.left)
            if (const int off = std::abs(straightRow(band, link) - slot.row); off != 0) total += kBend + off;
    return total;
}

/// The slots that must move with one: those in its way, and those that straight links tie to them, but for `anchor`.
std::vector<int> draggedAlong(const Band& band, const std::vector<int>& nextInWay, int first, int anchor, int shift) {
    std::vector<int> moving{first};
    std::vector<bool> isMoving(band.slots.size());
    isMoving[first] = isMoving[anchor] = true;
    const auto add = [&](int slot) {
        if (!isMoving[slot]) moving.push_back(slot);
        isMoving[slot] = true;
    };
    for (std::size_t done = 0; done < moving.size();) {
        const int current = moving[done++];
        const Band::Slot& slot = band.slots[current];
        for (const auto* links : {&slot.left, &slot.right})
            for (const Band::Link& link : *links)
                if (straightRow(band, link) == slot.row) add(link.slot);
        const int next = nextInWay[current];
        if (next < 0) continue;
        const int needed = shift > 0 ? rowsBetween(band, current, next) : rowsBetween(band, next, current);
        if (std::abs(band.slots[next].row - slot.row) - std::abs(shift) >= needed) continue;
        if (next == anchor) return {};
        add(next);
    }
    return moving;
}

/// Tries to make each bent link straight, and keeps what makes the whole less crooked.
void straighten(Band& band, Effort& effort) {
    std::vector<int> nextBelow(band.slots.size(), -1);
    std::vector<int> nextAbove(band.slots.size(), -1);
    for (const std::vector<int>& column : band.columns) {
        for (std::size_t i = 1; i < column.size(); ++i) {
            nextBelow[column[i - 1]] = column[i];
            nextAbove[column[i]] = column[i - 1];
        }
    }
    int best = crookedness(band);
    const std::size_t stepsPerTry = band.slots.size() + band.linkCount();
    const auto tryShift = [&](int slot, int anchor, int shift) {
        const std::vector<int> moving = draggedAlong(band, shift > 0 ? nextBelow : nextAbove, slot, anchor, shift);
        for (const int moved : moving) band.slots[moved].row += shift;
        effort.spend(stepsPerTry);
        const int now = crookedness(band);
        if (now < best) {
            best = now;
            return true;
        }
        for (const int moved : moving) band.slots[moved].row -= shift;
        return false;
    };
    for (int pass = 0; pass < 4; ++pass) {
        for (int slot = 0; slot < std::ssize(band.slots); ++slot) {
            for (const auto* links : {&band.slots[slot].left, &band.slots[slot].right}) {
                for (const Band::Link& link : *links) {
                    // Half way is still a gain where the whole way is blocked.
                    int shift = straightRow(band, link) - band.slots[slot].row;
                    while (shift != 0 && !tryShift(slot, link.slot, shift)) shift /= 2;
                }
            }
        }
    }
}

/// Takes out the rows that no slot needs, which also brings the top to row 0.
void dropEmptyRows(Band& band) {
    std::vector<Band::Slot*> slots;
    for (Band::Slot& slot : band.slots) slots.push_back(&slot);
    const auto top = [](const Band::Slot* slot) { return slot->row - slot->above; };
    std::ranges::sort(slots, {}, top);
    if (slots.empty()) return;
    int dropped = top(slots.front());
    int firstUnused = dropped;
    for (Band::Slot* slot : slots) {
        dropped += std::max(0, top(slot) - firstUnused);
        firstUnused = std::max(firstUnused, slot->row + slot->below + 1);
        slot->row -= dropped;
    }
}

}  // namespace

void assignRows(Band& band, Effort& effort) {
    // Straightening looks at the whole band for each link.
    constexpr std::size_t kMostSlotsToPolish = 300;
    constexpr std::size_t kMostLinksToPolish = 2 * kMostSlotsToPolish;
    const bool polish = band.slots.size() <= kMostSlotsToPolish && band.linkCount() <= kMostLinksToPolish;
    for (int sweep = 0; sweep < 2; ++sweep) {
        for (auto column = band.columns.rbegin(); column != band.columns.rend(); ++column)
            alignColumn(band, *column, &Band::Slot::right, effort);
        for (const std::vector<int>& column : band.columns) alignColumn(band, column, &Band::Slot::left, effort);
    }
    if (polish) straighten(band, effort);
    dropEmptyRows(band);
}

int tracksAfter(const Band& band, int column) {
    std::map<int, int> changes;
    for (const int index : band.columns[column]) {
        const Band::Slot& slot = band.slots[index];
        int top = slot.row;
        int bottom = slot.row;
        for (const Band::Link& link : slot.right) {
            top = std::min(top, straightRow(band, link));
            bottom = std::max(bottom, straightRow(band, link));
        }
        if (top == bottom) continue;
        ++changes[top];
        --changes[bottom + 1];
    }
    int open = 0;
    int most = 0;
    for (const auto& [row, change] : changes) most = std::max(most, open += change);
    return most;
}

}  // namespace robugs::layout
