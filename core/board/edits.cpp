#include "core/board/edits.h"

#include <fmt/format.h>

#include <map>

#include "core/base/error.h"
#include "core/board/layout.h"
#include "core/circuit/chips.h"

namespace robugs {
namespace {

void requireSpaceForParts(const Circuit& circuit, std::size_t more) {
    if (circuit.parts.size() + more > kMaxParts)
        throw Error(fmt::format("a robug can have {} parts at most", kMaxParts));
}

/// The first of "stem2", "stem3"... that is not taken. `last` is the number to go on from.
template <class IsTaken>
std::string nextNumberedName(const std::string& stem, int& last, const IsTaken& isTaken) {
    std::string name;
    do {
        last = std::max(last, 1) + 1;
        name = stem + std::to_string(last);
    } while (isTaken(name));
    return name;
}

/// Pins that arrive come after those that are there.
int nextPinNumber(const Circuit& circuit, PartKind kind) {
    int next = 0;
    for (const auto& [name, part] : circuit.parts)
        if (part.kind == kind) next = std::max(next, part.pin + 1);
    return next;
}

void shiftPart(Part& part, Point shift) {
    part.at = part.at.value_or(Point{}) + shift;
}

constexpr int kJoiningGateSetback = 4;

/// Where there is no room for a gate in front of an input, pushes back its part and everything beyond.
void makeRoomBefore(Circuit& circuit, const Pin& input) {
    const PartShape sink = shapeOf(circuit.parts.at(input.part), circuit.chips);
    const PinPlace pin = sink.inputs.at(input.index);
    const Point step = unitStep(pin.outward);
    const auto outward = [step](int distance) { return Point{step.x * distance, step.y * distance}; };
    PartNames beyond;
    for (const auto& [name, part] : circuit.parts) {
        const Point apart = part.at.value_or(Point{}) - sink.centre;
        if (apart.x * step.x + apart.y * step.y <= 0) beyond.insert(name);
    }
    const Room room = roomAround(circuit, beyond);
    for (int push = 0; push <= 3 * kPartPitch; ++push) {
        const Point gate = pin.at + outward(kJoiningGateSetback - push);
        // The second place is for the wires that lead to the gate.
        if (!room.isFree(gate) || !room.isFree(gate + outward(2))) continue;
        moveParts(circuit, beyond, outward(-push));
        return;
    }
}

/// An OR gate in front of an input, turned as that input is, with the upper of two sources on its upper pin.
Part joiningGate(const Circuit& circuit, const Pin& input, std::string first, std::string second) {
    const PartShape sink = shapeOf(circuit.parts.at(input.part), circuit.chips);
    const PinPlace pin = sink.inputs.at(input.index);
    const Point step = unitStep(pin.outward);
    Part gate;
    gate.kind = PartKind::Or;
    gate.facing = turned(Facing::Front, sink.turns);
    gate.at = pin.at + Point{step.x * kJoiningGateSetback, step.y * kJoiningGateSetback};

    const auto centreOf = [&circuit](const std::string& source) {
        return circuit.parts.at(std::string(sourcePart(source))).at.value_or(Point{});
    };
    const PartShape shape = shapeOf(gate);
    const Point across = shape.inputs[1].at - shape.inputs[0].at;
    const Point apart = centreOf(second) - centreOf(first);
    if (across.x * apart.x + across.y * apart.y < 0) std::swap(first, second);
    gate.inputs = {std::move(first), std::move(second)};
    return gate;
}

}  // namespace

void changeEveryInput(Circuit& circuit, const std::function<std::string(const std::string&)>& change) {
    for (auto& [name, part] : circuit.parts)
        for (std::size_t pin = 0; pin < part.inputs.size(); ++pin)
            if (!part.inputs[pin].empty()) part.setInput(pin, change(part.inputs[pin]));
}

Room roomAround(const Circuit& circuit, const PartNames& except) {
    std::vector<Point> taken;
    for (const auto& [name, part] : circuit.parts)
        if (part.at && !except.contains(name)) addFootprint(taken, part, circuit.chips);
    return Room(std::move(taken));
}

std::string addPart(Circuit& circuit, Part part) {
    requireSpaceForParts(circuit, 1);
    const auto isTaken = [&circuit](const std::string& name) { return circuit.parts.contains(name); };
    std::string name(part.kind == PartKind::Chip ? part.chip : info(part.kind).word);
    int last = 0;
    if (isTaken(name)) name = nextNumberedName(name, last, isTaken);
    if (info(part.kind).role == PartRole::Pin) part.pin = nextPinNumber(circuit, part.kind);
    std::vector<Point> covered;
    addFootprint(covered, part, circuit.chips);
    shiftPart(part, roomAround(circuit).shiftFor(covered, {}));
    circuit.parts.emplace(name, std::move(part));
    return name;
}

void removeParts(Circuit& circuit, const PartNames& names) {
    for (const std::string& name : names) circuit.parts.erase(name);
    changeEveryInput(circuit,
                     [&names](const std::string& source) { return names.contains(sourcePart(source)) ? "" : source; });
}

Point moveParts(Circuit& circuit, const PartNames& names, Point shift) {
    if (shift == Point{}) return shift;
    std::vector<Point> group;
    for (const std::string& name : names) addFootprint(group, circuit.parts.at(name), circuit.chips);
    shift = roomAround(circuit, names).shiftFor(group, shift);
    for (const std::string& name : names) shiftPart(circuit.parts.at(name), shift);
    return shift;
}

void rotateParts(Circuit& circuit, const PartNames& names, int quarters) {
    for (const std::string& name : names) {
        Part& part = circuit.parts.at(name);
        if (part.kind != PartKind::Chip && part.width <= 3) part.facing = turned(part.facing, quarters);
    }
}

void connectWire(Circuit& circuit, const std::string& source, const Pin& input) {
    const std::string before = sourceOf(circuit, input);
    if (before == source) return;
    std::string feeder = source;
    if (!before.empty()) {
        requireSpaceForParts(circuit, 1);
        makeRoomBefore(circuit, input);
        feeder = addPart(circuit, joiningGate(circuit, input, before, source));
    }
    circuit.parts.at(input.part).setInput(input.index, std::move(feeder));
}

void disconnectWire(Circuit& circuit, const Pin& input) {
    circuit.parts.at(input.part).setInput(input.index, {});
    circuit.parts.at(input.part).setInverted(input.index, false);
}

std::string sourceOf(const Circuit& circuit, const Pin& input) {
    return std::string(circuit.parts.at(input.part).input(input.index));
}

Circuit copyParts(const Circuit& circuit, const PartNames& names) {
    Circuit copy;
    for (const std::string& name : names) copy.parts.emplace(name, circuit.parts.at(name));
    changeEveryInput(copy,
                     [&names](const std::string& source) { return names.contains(sourcePart(source)) ? source : ""; });
    copy.chips = circuit.chips;
    dropUnusedChips(copy);
    return copy;
}

PartNames pasteParts(Circuit& circuit, Circuit pasted, Point centre) {
    if (pasted.parts.empty() && pasted.notes.empty()) return {};
    requireSpaceForParts(circuit, pasted.parts.size());
    layOut(pasted);
    adoptChips(circuit, pasted);
    const int firstInput = nextPinNumber(circuit, PartKind::Input);
    const int firstOutput = nextPinNumber(circuit, PartKind::Output);

    PartNames names;
    std::map<std::string, std::string> newNames;
    std::map<std::string, int> lastNumbers;
    std::vector<Point> group;
    const auto isTaken = [&](const std::string& name) {
        return circuit.parts.contains(name) || pasted.parts.contains(name) || names.contains(name);
    };
    for (const auto& [name, part] : pasted.parts) {
        const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
        newNames[name] = circuit.parts.contains(name) ? nextNumberedName(stem, lastNumbers[stem], isTaken) : name;
        names.insert(newNames[name]);
        addFootprint(group, part, circuit.chips);
    }
    changeEveryInput(pasted, [&newNames](const std::string& source) {
        const std::string part(sourcePart(source));
        return newNames.at(part) + source.substr(part.size());
    });

    for (const Note& note : pasted.notes) group.push_back(note.at);
    const Rect bounds = boundsOf(group);
    const Point middle{bounds.left + bounds.width() / 2, bounds.top + bounds.height() / 2};
    const Point shift = roomAround(circuit).shiftFor(group, centre - middle);
    for (auto& [name, part] : pasted.parts) {
        shiftPart(part, shift);
        if (info(part.kind).role == PartRole::Pin) part.pin += part.kind == PartKind::Input ? firstInput : firstOutput;
        circuit.parts.emplace(newNames.at(name), std::move(part));
    }
    for (Note& note : pasted.notes) circuit.notes.push_back({note.at + shift, std::move(note.text), note.size});
    return names;
}

}  // namespace robugs
