#include <algorithm>
#include <limits>
#include <ranges>

#include "core/base/chance.h"
#include "core/board/band.h"

namespace robugs::layout {
namespace {

/// The barycentre method, with swaps of neighbours, from several starts.
class Untangler {
public:
    Untangler(Band& band, Effort& effort)
        : band_(band), effort_(effort), heights_(band.slots.size()), keys_(band.slots.size()) {}

    void run() {
        constexpr int kEffort = 3000;  // slots times starts
        // A chip with many pins is as much work as many parts.
        const std::size_t size = std::max(band_.slots.size(), band_.linkCount() / 4);
        const int starts = std::min(40, kEffort / static_cast<int>(size + 1));
        if (starts == 0) {
            settle(1);
            return;
        }
        Dice dice(0);
        auto best = band_.columns;
        long long fewest = std::numeric_limits<long long>::max();
        for (int start = 0; start < starts && fewest > 0; ++start) {
            settle(3);
            if (const long long count = allCrossings(); count < fewest) {
                fewest = count;
                best = band_.columns;
            }
            for (std::vector<int>& column : band_.columns)
                for (std::size_t i = column.size(); i > 1; --i) std::swap(column[i - 1], column[dice.below(i)]);
        }
        band_.columns = std::move(best);
    }

private:
    using Side = std::vector<Band::Link> Band::Slot::*;
    /// Leaves room between two slots for the order of their pins.
    static constexpr int kSlotHeight = 8;

    void settle(int sweeps) {
        for (const std::vector<int>& column : band_.columns) measure(column);
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (std::vector<int>& column : std::views::reverse(band_.columns)) sortBy(column, &Band::Slot::right);
            for (std::vector<int>& column : band_.columns) sortBy(column, &Band::Slot::left);
        }
        for (int pass = 0; pass < 2 * sweeps; ++pass)
            for (std::vector<int>& column : band_.columns) swapNeighbours(column, pass % 2 == 0 && pass < sweeps);
    }

    void measure(const std::vector<int>& column) {
        for (int place = 0; place < std::ssize(column); ++place) heights_[column[place]] = place * kSlotHeight;
    }

    int farHeight(const Band::Link& link) const { return heights_[link.slot] + link.otherPin; }

    /// Slots with no link on that side stay where they are.
    void sortBy(std::vector<int>& column, Side side) {
        std::vector<int> linked;
        for (const int slot : column) {
            const auto& links = band_.slots[slot].*side;
            if (links.empty()) continue;
            effort_.spend(links.size());
            long long sum = 0;
            for (const Band::Link& link : links) sum += farHeight(link);
            keys_[slot] = sum * 60 / std::ssize(links);
            linked.push_back(slot);
        }
        std::ranges::stable_sort(linked, {}, [this](int slot) { return keys_[slot]; });
        auto next = linked.begin();
        for (int& slot : column)
            if (!(band_.slots[slot].*side).empty()) slot = *next++;
        measure(column);
    }

    long long crossingsOn(Side side, int upper, int lower) const {
        constexpr std::size_t kMostToPairOff = 8;
        const std::vector<Band::Link>& above = band_.slots[upper].*side;
        const std::vector<Band::Link>& below = band_.slots[lower].*side;
        long long count = 0;
        if (std::min(above.size(), below.size()) <= kMostToPairOff) {
            effort_.spend(above.size() * below.size());
            for (const Band::Link& a : above)
                for (const Band::Link& b : below) count += farHeight(a) > farHeight(b) ? 1 : 0;
            return count;
        }
        effort_.spend(above.size() + below.size());
        std::vector<int> ends;
        ends.reserve(below.size());
        for (const Band::Link& link : below) ends.push_back(farHeight(link));
        std::ranges::sort(ends);
        for (const Band::Link& link : above) count += std::ranges::lower_bound(ends, farHeight(link)) - ends.begin();
        return count;
    }

    /// Swapping those that tie gets out of many a dead end.
    void swapNeighbours(std::vector<int>& column, bool alsoTies) {
        const auto crossings = [this](int upper, int lower) {
            return crossingsOn(&Band::Slot::left, upper, lower) + crossingsOn(&Band::Slot::right, upper, lower);
        };
        for (std::size_t i = 1; i < column.size(); ++i) {
            const long long now = crossings(column[i - 1], column[i]);
            const long long swapped = crossings(column[i], column[i - 1]);
            if (swapped < now || (alsoTies && swapped == now && now > 0)) std::swap(column[i - 1], column[i]);
        }
        measure(column);
    }

    long long allCrossings() const {
        long long count = 0;
        for (const std::vector<int>& column : band_.columns)
            for (std::size_t lower = 1; lower < column.size(); ++lower)
                for (std::size_t upper = 0; upper < lower; ++upper)
                    count += crossingsOn(&Band::Slot::right, column[upper], column[lower]);
        return count;
    }

    Band& band_;
    Effort& effort_;
    std::vector<int> heights_;
    std::vector<long long> keys_;
};

}  // namespace

void untangle(Band& band, Effort& effort) {
    Untangler(band, effort).run();
}

}  // namespace robugs::layout
