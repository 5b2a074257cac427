#include "circuits/board/board_picking.h"

#include <QLineF>

#include "circuits/render/board_space.h"
#include "core/board/frames.h"

namespace robugs {
namespace {

QRectF symbolAreaOf(const BoardPart& part) {
    if (part.shape.isBox) return chipBoxOf(part.shape);
    const Point further{0, std::max(part.part->width / 2 - 1, 0)};
    return toBoard(Rect::spanning(part.shape.centre - further, part.shape.centre + further), 25);
}

double pinDistance(PinPlace pin, const BoardPointer& pointer) {
    return QLineF(toBoard(pin.at), pointer.at).length();
}

}  // namespace

std::optional<Pin> pinAt(const Board& board, const BoardPointer& pointer) {
    std::optional<Pin> nearest;
    // However small the board is drawn, the middle of a part is not one of its pins.
    double least = std::clamp(pointer.reach, 8.0, kGridStep);
    const Point place = nearestGridPoint(pointer.at);
    for (const BoardPart& part : board.parts()) {
        if (gridDistance(part.shape.centre, place) > part.shape.body.width() + part.shape.body.height()) continue;
        for (const PinSide side : {PinSide::Input, PinSide::Output}) {
            for (int index = 0; index < std::ssize(part.shape.pins(side)); ++index) {
                const double distance = pinDistance(part.shape.pins(side)[index], pointer);
                if (distance >= least) continue;
                least = distance;
                nearest = Pin{std::string(part.name), side, index};
            }
        }
    }
    return nearest;
}

const BoardPart* partAt(const Board& board, const BoardPointer& pointer) {
    const Point place = nearestGridPoint(pointer.at);
    const BoardPart* found = nullptr;
    for (const BoardPart& part : board.parts())
        if ((part.shape.isBox || part.part->width > 3 || gridDistance(part.shape.centre, place) < kPartPitch) &&
            symbolAreaOf(part).contains(pointer.at))
            found = &part;
    return found;
}

const Wire* wireAt(const Board& board, const BoardPointer& pointer) {
    const double reach = std::min(0.75 * pointer.reach, kGridStep / 2);
    for (const Wire& wire : board.wires()) {
        if (!toBoard(board.extent(wire), reach).contains(pointer.at)) continue;
        if (wire.path.empty()) return &wire;
        for (std::size_t i = 1; i < wire.path.size(); ++i)
            if (toBoard(Rect::spanning(wire.path[i - 1], wire.path[i]), reach).contains(pointer.at)) return &wire;
    }
    return nullptr;
}

std::optional<int> noteAt(const Board& board, const BoardPointer& pointer) {
    const NoteNumbers under = notesTouching(board, {pointer.at, pointer.at});
    return under.empty() ? std::nullopt : std::optional(*under.rbegin());
}

std::optional<int> frameCornerAt(const Board& board, const BoardPointer& pointer) {
    const std::vector<Note>& notes = board.circuit().notes;
    for (auto number = static_cast<int>(notes.size()); number-- > 0;) {
        const QPointF corner = toBoard(notes[number].at + notes[number].size) - QPointF(8, 8);
        if (notes[number].isFrame() && QLineF(corner, pointer.at).length() < std::max(pointer.reach, kGridStep))
            return number;
    }
    return std::nullopt;
}

std::optional<Pin> dropTargetAt(const Board& board, const BoardPointer& pointer, PinSide wanted) {
    if (auto pin = pinAt(board, pointer)) return pin;
    if (const BoardPart* part = partAt(board, pointer)) {
        const std::vector<PinPlace>& pins = part->shape.pins(wanted);
        if (pins.empty()) return std::nullopt;
        const auto freeThenNear = [&](int index) {
            return std::pair(wanted == PinSide::Input && !part->part->input(index).empty(),
                             pinDistance(pins[index], pointer));
        };
        int best = 0;
        for (int index = 1; index < std::ssize(pins); ++index)
            if (freeThenNear(index) < freeThenNear(best)) best = index;
        return Pin{std::string(part->name), wanted, best};
    }
    const Wire* wire = wanted == PinSide::Output ? wireAt(board, pointer) : nullptr;
    if (wire == nullptr) return std::nullopt;
    return board.output(*wire);
}

PartNames partsTouching(const Board& board, const QRectF& box) {
    PartNames names;
    const QRectF area = box.adjusted(0, 0, 1, 1);  // a box without height touches things too
    for (const BoardPart& part : board.parts())
        if (symbolAreaOf(part).intersects(area)) names.emplace_hint(names.end(), part.name);
    return names;
}

NoteNumbers notesTouching(const Board& board, const QRectF& box) {
    NoteNumbers numbers;
    const std::vector<Note>& notes = board.circuit().notes;
    for (int number = 0; number < std::ssize(notes); ++number)
        if (toBoard(gripOf(notes[number]), 0).intersects(box.adjusted(0, 0, 1, 1))) numbers.insert(number);
    return numbers;
}

}  // namespace robugs
