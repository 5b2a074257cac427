#include "core/circuit/circuit.h"

#include <fmt/format.h>

#include "core/base/words.h"

namespace robugs {
namespace {

std::optional<std::string> wireFault(const Circuit& circuit, const std::string& source) {
    const auto found = circuit.parts.find(source);
    if (found == circuit.parts.end()) {
        std::vector<std::string_view> outputs;
        for (const auto& [name, part] : circuit.parts)
            if (info(part.kind).hasOutput()) outputs.emplace_back(name);
        return "is wired to an " + unknownWord("part", source, outputs);
    }
    const PartInfo& kind = info(found->second.kind);
    if (!kind.hasOutput()) return fmt::format("is wired to {}, but a {} has no output", inQuotes(source), kind.word);
    return std::nullopt;
}

std::optional<std::string> partFault(const Circuit& circuit, const std::string& name, const Part& part) {
    if (!isName(name)) return "needs a name of ASCII letters, digits, _ and -";
    const PartInfo& kind = info(part.kind);
    if (std::ssize(part.inputs) > kind.inputs)
        return fmt::format("has too many inputs: {}, where \"{}\" takes {}", part.inputs.size(), kind.word,
                           kind.inputs);
    constexpr Rect kBoard{-kMaxBoardCoordinate, -kMaxBoardCoordinate, kMaxBoardCoordinate + 1, kMaxBoardCoordinate + 1};
    if (part.at && !kBoard.contains(*part.at)) return "is off the board";
    for (const std::string& source : part.inputs) {
        if (source.empty()) continue;
        if (auto fault = wireFault(circuit, source)) return fault;
    }
    return std::nullopt;
}

}  // namespace

void Part::setInput(std::size_t pin, std::string source) {
    if (inputs.size() <= pin) inputs.resize(pin + 1);
    inputs[pin] = std::move(source);
    while (!inputs.empty() && inputs.back().empty()) inputs.pop_back();
}

std::optional<CircuitFault> findFault(const Circuit& circuit) {
    if (circuit.parts.size() > kMaxParts)
        return CircuitFault{"",
                            fmt::format("{} parts are past the limit of 100,000 in a design", circuit.parts.size())};
    for (const auto& [name, part] : circuit.parts)
        if (auto fault = partFault(circuit, name, part))
            return CircuitFault{name, fmt::format("part {} {}", inQuotes(name), *fault)};
    return std::nullopt;
}

}  // namespace robugs
