#pragma once

#include <string>
#include <vector>

#include "core/states/language.h"

namespace robugs {

/// What is true when an arrow is taken: a part or its opposite. No part is false.
struct ArrowSignal {
    std::string part;
    bool isInverted = false;
};
/// By state, and then by arrow.
using ArrowSignals = std::vector<std::vector<ArrowSignal>>;

/// Replaces all parts but the pins with the gates and delays of the circuit's states. Throws DiagramError.
/// Files hold only the states, so what this makes of them must never change.
ArrowSignals compileStates(Circuit& circuit);

/// False without states, and if a program has changed the parts since.
bool isMadeFromItsStates(const Circuit& circuit);

}  // namespace robugs
