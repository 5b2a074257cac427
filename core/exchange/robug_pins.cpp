#include "core/exchange/robug_pins.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/words.h"

namespace robugs {
namespace {

std::string_view withoutPinNumber(std::string_view name) {
    const bool isIndexed = name.ends_with(']');
    const std::size_t mark = name.rfind(isIndexed ? '[' : '_');
    if (mark == std::string_view::npos) return name;
    const std::string_view number = name.substr(mark + 1, name.size() - mark - (isIndexed ? 2 : 1));
    return parseWhole(number) ? name.substr(0, mark) : name;
}

bool becomeNamedPart(Part& pin, std::string_view name) {
    for (const PartInfo& kind : allParts()) {
        if (!hasRobugPin(kind.kind) || kind.hasOutput() != (pin.kind == PartKind::Input)) continue;
        for (const Facing facing : {Facing::Front, Facing::Right, Facing::Back, Facing::Left}) {
            if (!isWord(name, kind.word) && !isWord(name, robugPinName(kind.kind, facing))) continue;
            // The new part has another shape, so it is laid out afresh.
            pin = {.kind = kind.kind, .facing = facing, .inputs = pin.inputs};
            return true;
        }
    }
    return false;
}

}  // namespace

bool hasRobugPin(PartKind kind) {
    return kind == PartKind::Random || info(kind).role == PartRole::Detector || info(kind).role == PartRole::Effector;
}

std::string robugPinName(PartKind kind, Facing facing) {
    return info(kind).directed ? fmt::format("{}_{}", info(kind).word, word(facing)) : std::string(info(kind).word);
}

bool isClockName(std::string_view name) {
    return isWord(name, "clk") || isWord(name, "clock");
}

WiredRobug wireRobugPins(Circuit chip) {
    WiredRobug robug{.circuit = std::move(chip)};
    auto& parts = robug.circuit.parts;
    std::erase_if(parts, [&](const auto& pin) {
        const auto reads = [&](const auto& other) { return std::ranges::count(other.second.inputs, pin.first) != 0; };
        return pin.second.kind == PartKind::Input && isClockName(pinTitle(robug.circuit, pin.first)) &&
               std::ranges::none_of(parts, reads);
    });
    for (auto& [partName, part] : parts) {
        if (info(part.kind).role != PartRole::Pin) continue;
        const std::string name = pinTitle(robug.circuit, partName);
        if (becomeNamedPart(part, withoutPinNumber(name)))
            ++robug.pinsWired;
        else
            robug.pinsLeft.push_back(name);
    }
    if (robug.pinsWired > 0) robug.circuit.states.clear();
    return robug;
}

}  // namespace robugs
