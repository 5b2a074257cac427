#pragma once

#include "core/analysis/expression.h"
#include "core/board/edits.h"

namespace robugs {

/// Drives an input by an expression, in place of its wire. Detectors and gates that already give what is asked for
/// are used again; gates that served only the old wire go. A board that was tidy is tidied again, and on any other the
/// new parts go in front of the input. An edit like those of core/board/edits.h.
void wireExpression(Circuit& circuit, const Pin& input, const Expression& expression);

}  // namespace robugs
