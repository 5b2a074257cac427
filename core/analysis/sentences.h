#pragma once

#include <string>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs {

struct Sentence {
    std::string part;  ///< "chip/part" inside a chip; empty for a remark on them all
    std::string text;  ///< "Pushes forward unless it sees food on the right."
};

/// When each effector and output pin acts, and then when each toggle, delay or loop that those sentences name does.
/// It stops at a hundred. findFault must find nothing.
std::vector<Sentence> sentencesOf(const Circuit& circuit);

}  // namespace robugs
