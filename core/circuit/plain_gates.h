#pragma once

#include <array>
#include <bit>
#include <string>

#include "core/circuit/circuit.h"

// The ordinary parts that a wide gate and an inverted input stand for.

namespace robugs {

constexpr bool canBeWide(PartKind kind) {
    return info(kind).role == PartRole::Gate && info(kind).inputs == 2;
}

constexpr bool canInvertInputs(PartKind kind) {
    return info(kind).inputs > 0 && info(kind).role != PartRole::Pin;
}

/// The kind of gate that gathers the first inputs of a wide one.
constexpr PartKind gathererOf(PartKind kind) {
    if (kind == PartKind::Nand) return PartKind::And;
    if (kind == PartKind::Nor) return PartKind::Or;
    return kind == PartKind::Xnor ? PartKind::Xor : kind;
}

/// Beside the part itself.
inline std::size_t hiddenPartsOf(const Part& part) {
    return static_cast<std::size_t>(std::popcount(part.inverted) + std::max(part.width - 2, 0));
}

/// Makes those parts, and returns what the part itself reads. `sourceOf(pin)` and `add(kind, name, inputs)` give
/// numbers, of which -1 is no wire. The names lie inside the part, as in a chip.
std::array<int, 2> plainInputsOf(const Part& part, const auto& sourceOf, const auto& add) {
    std::array inputs{-1, -1};
    for (int pin = 0; pin < part.inputCount(); ++pin) {
        if (pin >= 2) {
            const PartKind kind = gathererOf(part.kind);
            inputs[0] = add(kind, std::string(info(kind).word) + std::to_string(pin), inputs);
        }
        int& source = inputs[std::min(pin, 1)] = sourceOf(pin);
        if (part.isInverted(pin)) source = add(PartKind::Not, "not" + std::to_string(pin + 1), std::array{source, -1});
    }
    return inputs;
}

}  // namespace robugs
