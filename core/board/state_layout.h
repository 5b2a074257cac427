#pragma once

#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/circuit/state_diagram.h"

// How large states and their arrows' words are, and where states go. None of it depends on a font.

namespace robugs {

/// Its deeds, wrapped. The further lines of a deed are indented.
std::vector<std::string> deedLinesOf(const std::vector<std::string>& deeds);
/// The condition of an arrow, wrapped. One of several has its number.
std::vector<std::string> conditionLinesOf(const DrawnState& state, int arrow);
/// Of its box, in steps of the grid.
Point sizeOfState(const DrawnState& state);

/// Places all states, so that those with an arrow between them are near, and the first is on the left.
void arrangeStates(std::vector<DrawnState>& states, const Poll& poll = {});
/// Places those that have no place: as above if none has, and otherwise underneath.
void placeLooseStates(std::vector<DrawnState>& states);

}  // namespace robugs
