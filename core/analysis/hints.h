#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs {

enum class HintKind : std::uint8_t { ThrustersCancel, RestlessLoop, UnwiredInput, ReachesNothing };

/// Something that is allowed, but probably not meant.
struct Hint {
    HintKind kind = HintKind::UnwiredInput;
    std::vector<std::string> parts;  ///< of the outermost board
    std::string text;                ///< one sentence
};

/// In the order of HintKind. The search for thrusters that cancel and for restless loops has a fixed budget, so it may
/// miss them in a large circuit; what it reports is so. findFault must find nothing.
std::vector<Hint> findHints(const Circuit& circuit);

}  // namespace robugs
