#pragma once

#include <optional>

#include "core/states/language.h"

class QWidget;

namespace robugs {

class StateSession;

// Each opens a dialog called "states.dialog" and returns at once. Accepting it makes one edit.

void askForNewState(StateSession& session, Point at, QWidget* parent);
/// Without `to`, it offers a new state at `at`.
void askForNewArrow(StateSession& session, int from, std::optional<int> to, Point at, QWidget* parent);
void askToEditInDiagram(StateSession& session, DiagramPlace place, QWidget* parent);
void askForMachinePins(StateSession& session, QWidget* parent);

}  // namespace robugs
