#include "core/board/layout.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "core/board/band.h"
#include "core/board/columns.h"
#include "core/board/notes.h"
#include "core/board/room.h"
#include "core/board/shape.h"

namespace robugs {
namespace layout {
namespace {

/// Places items in columns, and folds a very long run of columns into bands, like lines of text.
class Arranger {
public:
    explicit Arranger(std::vector<Item> items)
        : items_(std::move(items)), columnOf_(assignColumns(items_)), places_(items_.size()) {
        members_.resize(std::ranges::max(columnOf_) + 1);
        loopTracks_.resize(members_.size() + 1);
        long long passedColumns = 0;
        for (int item = 0; item < std::ssize(items_); ++item) {
            members_[columnOf_[item]].push_back(item);
            for (const Feed& feed : items_[item].feeds) {
                const int span = columnOf_[item] - columnOf_[feed.source];
                passedColumns += std::max(0, span - 1);
                if (span > 0) continue;
                ++loopTracks_[columnOf_[item]];
                ++loopTracks_[columnOf_[feed.source] + 1];
            }
        }
        crowded_ = passedColumns > kMostPassedColumns;
    }

    std::vector<Point> places() {
        const int count = static_cast<int>(members_.size());
        const double area = 1.3 * static_cast<double>(items_.size() + members_.size());
        const int perBand = std::max(kFewestPerBand, static_cast<int>(std::sqrt(area)));
        int top = 0;
        for (int first = 0; first < count; first += perBand)
            top = placeBand(first, std::min(count, first + perBand), top) + kPartPitch;
        return places_;
    }

private:
    static constexpr int kFewestPerBand = 32;
    /// Past this the router shows long wires by name, so they need no room.
    static constexpr int kMostPassedColumns = 700;
    static constexpr int kLongestCrowdedSpan = 3;

    Band bandOf(int first, int end) const {
        Band band;
        band.columns.resize(end - first);
        std::map<std::pair<int, int>, int> slotOf;  // by item and column: the part itself, or its wire passing
        const auto addSlot = [&](int item, int column, Band::Slot slot) {
            const int index = slotOf[{item, column}] = static_cast<int>(band.slots.size());
            band.columns[column - first].push_back(index);
            band.slots.push_back(std::move(slot));
            return index;
        };
        const auto link = [&band](int from, int to, int pinRow) {
            band.slots[from].right.push_back({to, 0, pinRow});
            band.slots[to].left.push_back({from, pinRow, 0});
        };
        for (int column = first; column < end; ++column) {
            const bool inLoop = loopTracks_[column] + loopTracks_[column + 1] > 0;
            for (const int item : members_[column]) {
                const int rows = items_[item].rowsAround;
                const int slot = addSlot(item, column, {.item = item, .above = rows + (inLoop ? 1 : 0), .below = rows});
                for (const Feed& feed : items_[item].feeds) {
                    const int start = columnOf_[feed.source];
                    if (start < first || start >= column || (crowded_ && column - start > kLongestCrowdedSpan))
                        continue;
                    int from = slotOf.at({feed.source, start});
                    for (int passed = start + 1; passed < column; ++passed) {
                        if (!slotOf.contains({feed.source, passed})) link(from, addSlot(feed.source, passed, {}), 0);
                        from = slotOf.at({feed.source, passed});
                    }
                    link(from, slot, feed.pinRow);
                }
            }
        }
        return band;
    }

    /// Returns its last row.
    int placeBand(int first, int end, int top) {
        Band band = bandOf(first, end);
        untangle(band);
        assignRows(band);
        int x = 0;
        int bottom = top;
        for (int column = first; column < end; ++column) {
            if (members_[column].empty()) continue;
            for (const int index : band.columns[column - first]) {
                const Band::Slot& slot = band.slots[index];
                if (slot.item != Band::Slot::kWire) places_[slot.item] = {x, top + slot.row};
                bottom = std::max(bottom, top + slot.row + slot.below);
            }
            const int tracks = tracksAfter(band, column - first) + loopTracks_[column + 1];
            const int roomForNames = crowded_ ? 2 : 0;
            x += kPartPitch + roomForNames + std::clamp(tracks + 1, members_.size() > 3 ? 2 : 3, 16);
        }
        return bottom;
    }

    std::vector<Item> items_;
    std::vector<int> columnOf_;
    std::vector<Point> places_;
    std::vector<std::vector<int>> members_;  // of each column
    std::vector<int> loopTracks_;            // wires that turn back, in the gap before each column
    bool crowded_ = false;
};

}  // namespace
}  // namespace layout

void layOut(Circuit& circuit) {
    std::vector<Part*> loose;
    std::vector<Point> taken;
    std::unordered_map<std::string_view, int> numbers;
    for (auto& [name, part] : circuit.parts) {
        if (part.at) {
            taken.push_back(*part.at);
        } else {
            numbers[name] = static_cast<int>(loose.size());
            loose.push_back(&part);
        }
    }
    if (loose.empty()) return;

    std::vector<layout::Item> items;
    for (const Part* part : loose) {
        const PartShape shape = shapeOf(*part);
        // Wires need room to reach the pins of a part that is turned upright.
        layout::Item item{info(part->kind).role, {}, shape.body.height() / 2 + (shape.turns % 2 == 1 ? 2 : 1)};
        for (std::size_t pin = 0; pin < shape.inputs.size(); ++pin)
            if (const auto source = numbers.find(part->input(pin)); source != numbers.end())
                item.feeds.push_back({source->second, shape.inputs[pin].at.y});
        items.push_back(std::move(item));
    }
    const std::vector<Point> places = layout::Arranger(std::move(items)).places();

    Point corner{2, 2};
    if (!taken.empty()) {
        const Rect bounds = boundsOf(taken);
        corner = {bounds.left, bounds.bottom + kPartPitch};
    }
    const Point shift = Room(std::move(taken)).shiftFor(places, corner);
    for (std::size_t i = 0; i < loose.size(); ++i) loose[i]->at = places[i] + shift;
}

void tidy(Circuit& circuit) {
    for (auto& [name, part] : circuit.parts) {
        part.at.reset();
        if (!info(part.kind).directed) part.facing = Facing::Front;
    }
    layOut(circuit);
    arrangeNotes(circuit);
}

}  // namespace robugs
