#pragma once

#include <functional>
#include <optional>

#include "core/board/shape.h"

class QWidget;

namespace robugs {

class BoardSession;

/// The input of the selected wire, or the first of the one selected part.
std::optional<Pin> selectedInput(const BoardSession& session);

/// Asks for an expression for the selected input, and builds its gates as one step. Then calls `built`.
void askForExpression(BoardSession& session, QWidget* parent, const QWidget& board, const std::function<void()>& built);

}  // namespace robugs
