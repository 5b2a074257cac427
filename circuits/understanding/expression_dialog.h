#pragma once

#include <optional>

#include "core/board/shape.h"

class QWidget;

namespace robugs {

class BoardSession;

/// The input of the selected wire, or the first of the one selected part.
std::optional<Pin> selectedInput(const BoardSession& session);

/// Asks for an expression for the selected input, and builds its gates as one step.
void askForExpression(BoardSession& session, QWidget* parent, const QWidget& board);

}  // namespace robugs
