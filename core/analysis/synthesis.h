#pragma once

#include "core/analysis/expression.h"
#include "core/board/edits.h"

namespace robugs {

/// Drives an input by an expression, in place of its wire. Detectors and gates that already give what is asked for
/// are used again; gates that served only the old wire go. New parts go in front of the input, and no other
/// moves. An edit like those of core/board/edits.h.
void wireExpression(Circuit& circuit, const Pin& input, const Expression& expression);

}  // namespace robugs
