#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/circuit/circuit.h"

// Logic as text: `food_radar.left and not bumper.front`. docs/understanding.md has the language.

namespace robugs {

inline constexpr std::size_t kMaxExpressionLength = 1000;
inline constexpr int kMaxExpressionDepth = 32;

/// what() is "column 12: cause".
class ExpressionError : public Error {
public:
    /// `column` counts from 1.
    ExpressionError(std::size_t column, const std::string& cause)
        : Error("column " + std::to_string(column) + ": " + cause) {}
};

/// One part that an expression asks for, or a wire's source that it names.
struct Term {
    static constexpr int kOff = -1;

    std::string source;  ///< if not empty, the rest does not count
    PartKind kind = PartKind::On;
    Facing facing = Facing::Front;
    std::array<int, 2> operands{kOff, kOff};  ///< earlier terms
};

/// Each term follows its operands, and the last is the whole. Plain `off` has none.
using Expression = std::vector<Term>;

/// A part of `circuit` goes by its name, and by its label unless another has that as its name or label too.
/// Throws ExpressionError.
Expression parseExpression(std::string_view text, const Circuit& circuit);

/// The logic that drives a wire's source (or none, if it is empty), spelled out as far as memory, loops, chance and
/// chips, with its constants folded. Where that would be long, just the source's name.
std::string expressionText(const Circuit& circuit, std::string_view source);

/// How an expression names a source.
std::string expressionWord(const Circuit& circuit, std::string_view source);

/// The words for the detectors that have a facing, or for those that have none, as a list for people.
std::string expressionDetectors(bool directed);

/// How to write the first `most` of the circuit's sources, apart from gates without a label. Detectors without one
/// go by kind and facing, once each.
std::vector<std::string> expressionNames(const Circuit& circuit, std::size_t most);

}  // namespace robugs
