#include "core/board/board.h"

#include <algorithm>

#include "core/board/layout.h"
#include "core/board/notes.h"
#include "core/board/room.h"
#include "core/board/router.h"

namespace robugs {

Board::Board(Circuit circuit) : circuit_(std::move(circuit)) {
    layOut(circuit_);
    parts_.reserve(circuit_.parts.size());
    for (const auto& [name, part] : circuit_.parts) parts_.push_back({name, &part, shapeOf(part)});
    for (int sink = 0; sink < std::ssize(parts_); ++sink)
        for (int pin = 0; pin < std::ssize(parts_[sink].shape.inputs); ++pin)
            if (const auto source = find(parts_[sink].part->input(pin))) wires_.push_back({*source, sink, pin});
    routeWires(parts_, wires_);

    if (!circuit_.notes.empty()) bounds_ = noteArea(circuit_.notes.front());
    if (!parts_.empty()) bounds_ = parts_.front().shape.body;
    for (const BoardPart& part : parts_) bounds_ = enclosing(bounds_, enclosing(part.shape.body, part.shape.caption));
    for (const Wire& wire : wires_) bounds_ = enclosing(bounds_, extent(wire));
    for (const Note& note : circuit_.notes) bounds_ = enclosing(bounds_, noteArea(note));
}

std::optional<int> Board::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(parts_, name, {}, &BoardPart::name);
    if (found == parts_.end() || found->name != name) return std::nullopt;
    return static_cast<int>(found - parts_.begin());
}

const PartShape& Board::shape(std::string_view name) const {
    return parts_.at(find(name).value_or(-1)).shape;
}

Rect Board::extent(const Wire& wire) const {
    if (!wire.path.empty()) return boundsOf(wire.path);
    const PinPlace pin = end(wire);
    const Point step = unitStep(pin.outward);
    return Rect::spanning(pin.at, pin.at + Point{step.x * kTagLength, step.y * kTagLength});
}

}  // namespace robugs
