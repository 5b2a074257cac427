#include "core/board/layout.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "core/board/band.h"
#include "core/board/columns.h"
#include "core/board/frames.h"
#include "core/board/notes.h"
#include "core/board/room.h"
#include "core/board/shape.h"
#include "core/board/state_layout.h"

namespace robugs {
namespace layout {
namespace {

/// Places items in columns, and folds a very long run of columns into bands, like lines of text.
class Arranger {
public:
    Arranger(std::vector<Item> items, const Poll& poll)
        : effort_(poll), items_(std::move(items)), columnOf_(assignColumns(items_)), places_(items_.size()) {
        members_.resize(std::ranges::max(columnOf_) + 1);
        loopTracks_.resize(members_.size() + 1);
        long long passedColumns = 0;
        for (int item = 0; item < std::ssize(items_); ++item) {
            members_[columnOf_[item]].push_back(item);
            for (const Feed& feed : items_[item].feeds) {
                if (feed.isLink) continue;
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
        // By item, column and the row of an output: the part itself (at row 0), or that output's wire passing.
        std::map<std::tuple<int, int, int>, int> slotOf;
        const auto addSlot = [&](int item, int column, int row, Band::Slot slot) {
            const int index = slotOf[{item, column, row}] = static_cast<int>(band.slots.size());
            band.columns[column - first].push_back(index);
            band.slots.push_back(std::move(slot));
            return index;
        };
        const auto link = [&band](int from, int fromRow, int to, int pinRow) {
            band.slots[from].right.push_back({to, fromRow, pinRow});
            band.slots[to].left.push_back({from, pinRow, fromRow});
        };
        for (int column = first; column < end; ++column) {
            const bool inLoop = loopTracks_[column] + loopTracks_[column + 1] > 0;
            for (const int item : members_[column]) {
                const int rows = items_[item].rowsAround;
                const int slot =
                    addSlot(item, column, 0, {.item = item, .above = rows + (inLoop ? 1 : 0), .below = rows});
                for (const Feed& feed : items_[item].feeds) {
                    const int start = columnOf_[feed.source];
                    if (feed.isLink || start < first || start >= column ||
                        (crowded_ && column - start > kLongestCrowdedSpan))
                        continue;
                    int from = slotOf.at({feed.source, start, 0});
                    int fromRow = feed.sourceRow;
                    for (int passed = start + 1; passed < column; ++passed) {
                        if (!slotOf.contains({feed.source, passed, feed.sourceRow}))
                            link(from, fromRow, addSlot(feed.source, passed, feed.sourceRow, {}), 0);
                        from = slotOf.at({feed.source, passed, feed.sourceRow});
                        fromRow = 0;
                    }
                    link(from, fromRow, slot, feed.pinRow);
                }
            }
        }
        return band;
    }

    /// Returns its last row.
    int placeBand(int first, int end, int top) {
        Band band = bandOf(first, end);
        untangle(band, effort_);
        assignRows(band, effort_);
        int x = 0;
        int bottom = top;
        for (int column = first; column < end; ++column) {
            if (members_[column].empty()) continue;
            int extraWidth = 0;
            int roomBefore = 0;
            for (const int item : members_[column]) {
                extraWidth = std::max(extraWidth, items_[item].extraWidth);
                roomBefore = std::max(roomBefore, items_[item].roomBefore);
            }
            x += extraWidth + roomBefore;
            for (const int index : band.columns[column - first]) {
                const Band::Slot& slot = band.slots[index];
                if (slot.item != Band::Slot::kWire) places_[slot.item] = {x, top + slot.row};
                bottom = std::max(bottom, top + slot.row + slot.below);
            }
            const int tracks = tracksAfter(band, column - first) + loopTracks_[column + 1];
            const int roomForNames = crowded_ ? 2 : 0;
            x += extraWidth + kPartPitch + roomForNames + std::clamp(tracks + 1, members_.size() > 3 ? 2 : 3, 16);
        }
        return bottom;
    }

    Effort effort_;
    std::vector<Item> items_;
    std::vector<int> columnOf_;
    std::vector<Point> places_;
    std::vector<std::vector<int>> members_;  // of each column
    std::vector<int> loopTracks_;            // wires that turn back, in the gap before each column
    bool crowded_ = false;
};

/// How far below a chip's centre each output is, by the chip's key and the output's name.
std::map<std::pair<std::string_view, std::string>, int> outputRowsOf(const ChipTable& chips) {
    std::map<std::pair<std::string_view, std::string>, int> rows;
    for (const auto& [key, chip] : chips) {
        const Pinout pinout = pinoutOf(*chip);
        const PartShape shape = shapeOf({.kind = PartKind::Chip, .chip = key}, chips);
        for (std::size_t pin = 0; pin < pinout.outputs.size(); ++pin)
            rows[{key, pinout.outputs[pin]}] = shape.outputs[pin].at.y;
    }
    return rows;
}

}  // namespace
}  // namespace layout

void layOut(Circuit& circuit, const Poll& poll) {
    placeLooseStates(circuit.states);
    std::vector<Part*> loose;
    std::vector<Point> taken;
    std::unordered_map<std::string_view, int> numbers;
    for (auto& [name, part] : circuit.parts) {
        if (part.at) {
            addFootprint(taken, part, circuit.chips);
        } else {
            numbers[name] = static_cast<int>(loose.size());
            loose.push_back(&part);
        }
    }
    if (loose.empty()) return;

    const auto outputRows = layout::outputRowsOf(circuit.chips);
    std::vector<layout::Item> items;
    for (const Part* part : loose) {
        const PartShape shape = shapeOf(*part, circuit.chips);
        // Wires need room to reach the pins of a part that is turned upright.
        layout::Item item{info(part->kind).role, {}, shape.body.height() / 2 + (shape.turns % 2 == 1 ? 2 : 1)};
        if (part->kind == PartKind::Chip) item.extraWidth = (shape.body.width() - kPartPitch) / 2;
        item.roomBefore = part->linked != 0 ? kLinkLength - 2 : 0;
        item.isFirst = part->kind == PartKind::Input;
        item.isLast = part->kind == PartKind::Output;
        for (std::size_t pin = 0; pin < shape.inputs.size(); ++pin) {
            const auto source = numbers.find(sourcePart(part->input(pin)));
            if (source == numbers.end()) continue;
            const auto row =
                outputRows.find({loose[source->second]->chip, std::string(sourceOutput(part->input(pin)))});
            item.feeds.push_back({source->second, shape.inputs[pin].at.y, row == outputRows.end() ? 0 : row->second,
                                  part->isLinked(pin)});
        }
        items.push_back(std::move(item));
    }
    const std::vector<Point> places = layout::Arranger(std::move(items), poll).places();

    Point corner{2, 2};
    if (!taken.empty()) {
        const Rect bounds = boundsOf(taken);
        corner = {bounds.left, bounds.bottom + kPartPitch};
    }
    std::vector<Point> covered;
    for (std::size_t i = 0; i < loose.size(); ++i) {
        loose[i]->at = places[i];
        addFootprint(covered, *loose[i], circuit.chips);
    }
    const Point shift = Room(std::move(taken)).shiftFor(covered, corner);
    for (std::size_t i = 0; i < loose.size(); ++i) loose[i]->at = places[i] + shift;
}

void tidy(Circuit& circuit, const Poll& poll) {
    for (auto& [name, part] : circuit.parts)
        if (!info(part.kind).directed) part.facing = Facing::Front;
    if (std::ranges::any_of(circuit.notes, &Note::isFrame)) {
        tidyByFrames(circuit, poll);
    } else {
        for (auto& [name, part] : circuit.parts) part.at.reset();
        layOut(circuit, poll);
    }
    arrangeNotes(circuit);
}

bool isTidy(const Circuit& circuit) {
    constexpr std::size_t kMostPartsToTidy = 500;
    if (circuit.parts.size() > kMostPartsToTidy || !circuit.notes.empty()) return false;
    Circuit tidied = circuit;
    tidy(tidied);
    return tidied == circuit;
}

}  // namespace robugs
