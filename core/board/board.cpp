#include "core/board/board.h"

#include <algorithm>

#include "core/board/layout.h"
#include "core/board/notes.h"
#include "core/board/room.h"
#include "core/board/router.h"

namespace robugs {

Board::Board(Circuit circuit, const Poll& poll) : circuit_(std::move(circuit)) {
    layOut(circuit_, poll);
    parts_.reserve(circuit_.parts.size());
    signalCount_ = static_cast<int>(circuit_.parts.size());
    for (const auto& [name, part] : circuit_.parts) {
        parts_.push_back({name, &part, shapeOf(part, circuit_.chips), static_cast<int>(parts_.size())});
        if (part.kind != PartKind::Chip) continue;
        BoardPart& chip = parts_.back();
        chip.chip = circuit_.chips.at(part.chip).get();
        chip.pinout = pinoutOf(*chip.chip);
        chip.signal = signalCount_;
        for (const std::string& output : chip.pinout.outputs)
            outputNumbers_.try_emplace({chip.chip, output}, signalCount_++ - chip.signal);
    }
    const Pinout ownPins = pinoutOf(circuit_);
    for (const auto* names : {&ownPins.inputs, &ownPins.outputs})
        for (int pin = 0; pin < std::ssize(*names); ++pin)
            parts_.at(find((*names)[pin]).value_or(-1)).pinNumber = pin + 1;

    for (int sink = 0; sink < std::ssize(parts_); ++sink) {
        for (int pin = 0; pin < std::ssize(parts_[sink].shape.inputs); ++pin) {
            const std::string_view name = parts_[sink].part->input(pin);
            if (const auto source = find(sourcePart(name)))
                wires_.push_back({.source = *source,
                                  .sink = sink,
                                  .pin = pin,
                                  .output = outputNumber(*source, name),
                                  .isLink = parts_[sink].part->isLinked(pin)});
        }
    }
    routeWires(parts_, wires_, poll);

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

std::optional<Pin> Board::outputNamed(std::string_view source) const {
    const auto part = find(sourcePart(source));
    if (!part) return std::nullopt;
    return Pin{std::string(sourcePart(source)), PinSide::Output, outputNumber(*part, source)};
}

std::string Board::sourceName(const Pin& output) const {
    const BoardPart& part = parts_.at(find(output.part).value_or(-1));
    return part.chip == nullptr ? output.part : output.part + '.' + part.pinout.outputs.at(output.index);
}

std::optional<int> Board::signalNamed(std::string_view source) const {
    const auto part = find(sourcePart(source));
    if (!part) return std::nullopt;
    return parts_[*part].signal + outputNumber(*part, source);
}

int Board::outputNumber(int part, std::string_view source) const {
    return parts_[part].chip == nullptr ? 0 : outputNumbers_.at({parts_[part].chip, sourceOutput(source)});
}

Rect Board::extent(const Wire& wire) const {
    if (!wire.path.empty()) return boundsOf(wire.path);
    const PinPlace pin = end(wire);
    const Point step = unitStep(pin.outward);
    return Rect::spanning(pin.at, pin.at + Point{step.x * wire.tagLength(), step.y * wire.tagLength()});
}

}  // namespace robugs
