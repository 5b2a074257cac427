#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/states/language.h"

// What the editor does to a machine's states and pins. Those that change what it does want compileStates afterwards.

namespace robugs {

using DiagramPlaces = std::set<DiagramPlace>;

/// Whether it has nothing that drawing states would replace.
bool isBlankForStates(const Circuit& circuit);

/// "state 3", or whatever such name is free.
std::string freeStateName(const std::vector<DrawnState>& states);
/// Also removes the arrows that lead to states that go.
void removeFromDiagram(std::vector<DrawnState>& states, const DiagramPlaces& places);
void moveStates(std::vector<DrawnState>& states, const DiagramPlaces& places, Point shift);
void makeStartState(std::vector<DrawnState>& states, int state);

/// Some states, with the arrows between them and all pins, compiled.
Circuit copyStates(const Circuit& machine, const DiagramPlaces& places);
/// Adds the states of `pasted` with its first at `at`, and any pins that are missing. Returns their places.
DiagramPlaces pasteStates(Circuit& machine, Circuit pasted, Point at);

/// Pins that stay keep their labels. A new name in the place of one that has gone also takes its place in the texts.
/// Throws Error for a name that is bad or given twice.
void setMachinePins(Circuit& machine, const Pinout& pinout);

}  // namespace robugs
