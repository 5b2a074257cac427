#pragma once

#include "playfields/playfield_document.h"
#include "playfields/robugs/robug_hand.h"
#include "playfields/robugs/robug_selection.h"
#include "playfields/view/field_colours.h"

namespace robugs {

/// What the tools, actions and panels of one playfield editor work on. It all outlives them.
struct FieldContext {
    PlayfieldDocument& document;
    RobugHand& hand;
    RobugSelection& selection;
    FieldColours& colours;
};

}  // namespace robugs
