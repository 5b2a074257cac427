#include "core/circuit/circuit.h"

#include <algorithm>
#include <stdexcept>

namespace robugs {

void Part::setInput(std::size_t index, std::string source) {
    if (inputs.size() <= index) inputs.resize(index + 1);
    if (source.empty()) setLinked(index, false);
    inputs[index] = std::move(source);
    while (!inputs.empty() && inputs.back().empty()) inputs.pop_back();
}

bool operator==(const Circuit& a, const Circuit& b) {
    const auto sameChip = [](const auto& x, const auto& y) {
        return x.first == y.first && (x.second == y.second || *x.second == *y.second);
    };
    const auto unplaced = [](std::pair<std::string, Part> named) {
        named.second.at.reset();
        return named;
    };
    return a.name == b.name && a.about == b.about && a.notes == b.notes && a.states == b.states &&
           (a.states.empty() ? a.parts == b.parts : std::ranges::equal(a.parts, b.parts, {}, unplaced, unplaced)) &&
           std::ranges::equal(a.chips, b.chips, sameChip);
}

Pinout pinoutOf(const Circuit& circuit) {
    std::vector<std::pair<int, std::string_view>> inputs;
    std::vector<std::pair<int, std::string_view>> outputs;
    for (const auto& [name, part] : circuit.parts) {
        if (part.kind == PartKind::Input) inputs.emplace_back(part.pin, name);
        if (part.kind == PartKind::Output) outputs.emplace_back(part.pin, name);
    }
    std::ranges::sort(inputs);
    std::ranges::sort(outputs);
    Pinout pinout;
    for (const auto& pin : inputs) pinout.inputs.emplace_back(pin.second);
    for (const auto& pin : outputs) pinout.outputs.emplace_back(pin.second);
    return pinout;
}

const std::string& pinTitle(const Circuit& circuit, const std::string& name) {
    const auto found = circuit.parts.find(name);
    if (found == circuit.parts.end()) throw std::out_of_range("no such pin");
    return found->second.label.empty() ? found->first : found->second.label;
}

std::string_view sourcePart(std::string_view source) {
    return source.substr(0, source.find('.'));
}

std::string_view sourceOutput(std::string_view source) {
    const std::size_t dot = source.find('.');
    return dot == std::string_view::npos ? std::string_view() : source.substr(dot + 1);
}

}  // namespace robugs
